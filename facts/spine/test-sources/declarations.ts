/** A name that a line of source gives to a test or to a group of tests. */
export interface Declaration {
  /** `text` is any other quoted text, which a table or a wrapped call may use as a title. */
  readonly kind: 'function' | 'title' | 'group' | 'text';
  /** Its fixed parts. There are several where values are filled in between them. */
  readonly pieces: readonly string[];
  /** The line without it. */
  readonly frame: string;
}

/** A longer line is generated or minified. */
const LONGEST_LINE = 1000;
const COMMENT = /^\s*(?:\/\/|\/?\*|#)/;
const FUNCTION = /\b(?:def|func|fn|fun|void|function)\s+(?:([\p{L}\p{N}_]+)|`([^`]+)`)\s*[(<[]/u;
const QUOTED = /(['"`])((?:\\.|(?!\1)[^\\])*)\1/g;
const PLACEHOLDER = /\$\{[^}]*\}|%[sdifjopvq#$]|\$[a-z][\w.]*|\{\w*\}/i;
const ESCAPE = /\\(?:u\{([\da-f]{1,5})\}|u([\da-f]{4})|x([\da-f]{2})|(.))/gi;

/** Such as `it(`, `test.skip(`, `t.Run(` or `test.each(rows)(`, at the start of a statement. */
const callOf = (names: string) =>
  new RegExp(String.raw`(?:^|[{;>])\s*(?:await\s+|@)?(?:\w+\.)?[xf]?(?:${names})(?:\.\w+)*(?:\(.*\))?\s*\(?\s*$`);
const GROUP_CALL = callOf('describe|context|suite');
const TEST_CALL = callOf('it|test|specify|scenario|Run|DisplayName');
const AFTER_TABLE = /^\s*(?:\]\)|`)\(\s*$/;

export function declarationsIn(line: string): Declaration[] {
  if (line.length > LONGEST_LINE || COMMENT.test(line)) return [];
  const [, word, phrase] = FUNCTION.exec(line) ?? [];
  const name = word ?? phrase;
  const quoted = Array.from(line.matchAll(QUOTED), ({ 0: whole, 2: content, index }): Declaration[] => {
    const [before, after] = [line.slice(0, index), line.slice(index + whole.length)];
    const isTitle = TEST_CALL.test(before) || AFTER_TABLE.test(before);
    const kind = GROUP_CALL.test(before) ? 'group' : isTitle ? 'title' : 'text';
    const text = unescaped(content);
    const frame = (before + after).trim();
    const pieces = [...text.split(PLACEHOLDER), ...(/^\s*\+/.test(after) ? [''] : [])];
    const asWritten: Declaration = { kind, pieces: [plainTitle(text)], frame };
    return kind === 'title' && pieces.length > 1 ? [asWritten, { kind, pieces, frame }] : [asWritten];
  }).flat();
  return name ? [{ kind: 'function', pieces: [name], frame: line.replace(name, '').trim() }, ...quoted] : quoted;
}

function unescaped(text: string): string {
  return text.replace(ESCAPE, (_whole, point?: string, unit?: string, byte?: string, letter: string = '') => {
    const code = point ?? unit ?? byte;
    return code ? String.fromCodePoint(Number.parseInt(code, 16)) : letter.replace(/[nrt]/, ' ');
  });
}

/** XML does not keep the white space of a title. */
export function plainTitle(title: string): string {
  return title.replace(/\s+/g, ' ').trim();
}

export function fillsIn(pieces: readonly string[], title: string): boolean {
  const [first, last] = [pieces[0], pieces[pieces.length - 1]];
  if (!title.startsWith(first)) return false;
  let end = first.length;
  for (const piece of pieces.slice(1, -1)) {
    const at = title.indexOf(piece, end);
    if (at < 0) return false;
    end = at + piece.length;
  }
  return title.slice(end).endsWith(last);
}
