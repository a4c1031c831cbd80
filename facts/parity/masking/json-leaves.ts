import type { Path } from '../../files/data-file';
import { closingQuote } from '../../files/json-structure';

/** A key, a string or a number. The offsets of the first two leave out their quotes, and `raw` keeps their escapes. */
export interface Leaf {
  readonly type: 'key' | 'string' | 'number';
  readonly start: number;
  readonly raw: string;
  readonly value: string;
}

/** The value of a JSON document, which may have a byte order mark, or undefined for other text. */
export function parsedJson(text: string): unknown {
  if (!/^\ufeff?\s*(?:[{[]\s*["{[\]}\dtfn-]|"|-?\d[\d.eE+-]*\s*$)/.test(text)) return undefined;
  try {
    return JSON.parse(text.startsWith('\ufeff') ? text.slice(1) : text);
  } catch {
    return undefined;
  }
}

const NUMBER = /[\d.eE+-]+/y;

/** Walks valid JSON without recursion, repeated keys and all. `path` is reused, and ends in a key when it is visited. */
export function eachLeaf(text: string, visit: (leaf: Leaf, path: Path) => void): void {
  const path: (string | number)[] = [];
  let expectsKey = false;
  for (let at = 0; at < text.length; at++) {
    const character = text[at];
    if (character === '"') {
      const start = at + 1;
      at = closingQuote(text, at);
      const raw = text.slice(start, at);
      const value: string = raw.includes('\\') ? JSON.parse(`"${raw}"`) : raw;
      if (expectsKey) path[path.length - 1] = value;
      visit({ type: expectsKey ? 'key' : 'string', start, raw, value }, path);
      expectsKey = false;
    } else if (character === ',') {
      const last = path[path.length - 1];
      if (typeof last === 'number') path[path.length - 1] = last + 1;
      else expectsKey = true;
    } else if (character === '{' || character === '[') {
      expectsKey = character === '{';
      path.push(expectsKey ? '' : 0);
    } else if (character === '}' || character === ']') {
      path.pop();
      expectsKey = false;
    } else if (character === '-' || (character >= '0' && character <= '9')) {
      NUMBER.lastIndex = at;
      const raw = NUMBER.exec(text)![0];
      visit({ type: 'number', start: at, raw, value: raw }, path);
      at += raw.length - 1;
    }
  }
}

export function jsonPathOf(path: Path): string {
  const step = (each: string | number) =>
    typeof each === 'string' && /^[A-Za-z_]\w*$/.test(each) ? `.${each}` : `[${JSON.stringify(each)}]`;
  return `$${path.map(step).join('')}`;
}
