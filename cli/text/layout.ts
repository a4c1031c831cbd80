const PLAIN = /^[ -~]*$/;
const SHORTEST_ROOM = 20;

/** In terminal cells. */
export function widthOf(text: string): number {
  return PLAIN.test(text) ? text.length : (require('string-width') as typeof import('string-width'))(text);
}

export function padEnd(text: string, width: number): string {
  return text + ' '.repeat(Math.max(0, width - widthOf(text)));
}

export function counted(count: number, noun: string): string {
  return `${count} ${noun}${count === 1 ? '' : 's'}`;
}

/** What a list leaves out, or nothing. `say` puts the words "N more" in the format's own phrase. */
export function theRest<Said>(total: number, shown: number, say: (more: string) => Said): Said[] {
  return total > shown ? [say(`${total - shown} more`)] : [];
}

/** Cuts text to a width, and marks the cut. */
export function clip(text: string, width: number): string {
  if (widthOf(text) <= width) return text;
  let kept = '';
  for (const character of text) {
    if (widthOf(kept + character) >= width) break;
    kept += character;
  }
  return `${kept}…`;
}

/** By length, not by width on a terminal, so that it bounds the size of a file. No character is cut in half. */
export function shortened(text: string, length: number): string {
  return text.length <= length ? text : `${text.slice(0, length - 1).replace(/\p{Cs}$/u, '')}…`;
}

/** Breaks text at spaces, hanging under the label. A long word stays whole, so that an id or a path can be copied. */
export function wrap(text: string, label: string, width: number, maxLines = Infinity): string[] {
  const margin = ' '.repeat(widthOf(label));
  const room = Math.max(width - margin.length, SHORTEST_ROOM);
  const lines: string[] = [];
  for (const word of text.split(' ')) {
    const joined = `${lines.at(-1)} ${word}`;
    if (lines.length > 0 && widthOf(joined) <= room) lines[lines.length - 1] = joined;
    else if (lines.length < maxLines) lines.push(word);
    else {
      lines[lines.length - 1] = clip(joined, room);
      break;
    }
  }
  const fitted = maxLines === Infinity ? lines : lines.map((line) => clip(line, room * 2));
  return fitted.map((line, at) => (at === 0 ? label : margin) + line);
}

/** As many items as fit on a line, and a mark if there are more. */
export function listWithin(items: readonly string[], width: number): string {
  const room = Math.max(width, SHORTEST_ROOM);
  let list = clip(items[0] ?? '', room - ', …'.length);
  for (let at = 1; at < items.length; at++) {
    const longer = `${list}, ${items[at]}`;
    if (widthOf(at === items.length - 1 ? longer : `${longer}, …`) > room) return `${list}, …`;
    list = longer;
  }
  return list;
}
