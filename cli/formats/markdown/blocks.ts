import { theRest } from '../../text/layout';

/** What a list may take up, besides one line that counts the rest. */
export interface Room {
  readonly characters: number;
  readonly items: number;
}

export interface List<Item> {
  readonly items: readonly Item[];
  /** Where the items are only the first of more. */
  readonly total?: number;
  readonly show: (item: Item) => string;
}

const BETWEEN_ITEMS = '\n- '.length;

/** As many whole items as fit. One that is too large does not keep out those after it. */
export function fitted<Item>({ items, show }: List<Item>, room: Room): string[] {
  const shown: string[] = [];
  let left = room.characters;
  for (const item of items.slice(0, room.items)) {
    const text = show(item);
    if (text.length + BETWEEN_ITEMS > left) continue;
    shown.push(text);
    left -= text.length + BETWEEN_ITEMS;
  }
  return shown;
}

export function bulletList<Item>(list: List<Item>, room: Room): string {
  const shown = fitted(list, room);
  const rest = theRest(list.total ?? list.items.length, shown.length, leftOut);
  return [...shown, ...rest].map((text) => `- ${text}`).join('\n');
}

export function leftOut(more: string): string {
  return `_${more} left out._`;
}

/** Markdown is not read inside `<summary>`, so the summary must be words of our own. */
export function folded(summary: string, blocks: readonly string[]): string {
  return [`<details>\n<summary>${summary}</summary>`, ...blocks, '</details>'].join('\n\n');
}
