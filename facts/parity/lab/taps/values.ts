import { isUtf8 } from 'node:buffer';
import type { Node } from 'jsonc-parser';

const NUMBER = /^-?(0|[1-9]\d*)(\.\d+)?([eE][+-]?\d+)?$/;
/** UUIDs and times, which differ from run to run. */
const GENERATED = /[\da-f]{8}(-[\da-f]{4}){3}-[\da-f]{12}|\d{4}-\d\d-\d\d[T ]\d\d:\d\d[\d:.]*/gi;

export const arrayJson = (items: readonly string[]) => `[${items.join(',')}]`;

export function objectJson(members: readonly (readonly [name: string, json: string])[]): string {
  return `{${members.map(([name, json]) => `${JSON.stringify(name)}:${json}`).join(',')}}`;
}

/** JSON has no NaN or Infinity, so those are text. */
export const numberJson = (text: string) => (NUMBER.test(text) ? text : JSON.stringify(text));

/** Only objects and arrays are embedded, or the texts `a` and `"a"` would be one value. */
export function textJson(text: string): string {
  if (!/^\s*[[{]/.test(text) || /^\s*\{\s*"\$base64"/.test(text)) return JSON.stringify(text);
  try {
    JSON.parse(text);
    return text;
  } catch {
    return JSON.stringify(text);
  }
}

export function bytesJson(bytes: Uint8Array | null | undefined): string {
  if (!bytes) return 'null';
  const buffer = Buffer.from(bytes);
  return isUtf8(buffer) ? textJson(buffer.toString()) : `{"$base64":"${buffer.toString('base64')}"}`;
}

/** One text for one value, whatever its spacing, escapes and order of keys. Numbers keep their digits. */
export function canonical(json: string): string {
  const { parseTree }: typeof import('jsonc-parser') = require('jsonc-parser');
  const write = (node: Node): string => {
    const inner = node.children?.map(write) ?? [];
    if (node.type === 'object') return `{${inner.sort().join(',')}}`;
    if (node.type === 'array') return arrayJson(inner);
    if (node.type === 'property') return inner.join(':');
    return node.type === 'number' ? json.slice(node.offset, node.offset + node.length) : JSON.stringify(node.value);
  };
  return write(parseTree(json)!);
}

/**
 * Sorts what has no order of its own. Generated values count last, and numbers by size, so that the two sides' items
 * line up although their ids differ.
 */
export function inStableOrder<T>(items: readonly T[], jsonOf: (item: T) => string): T[] {
  if (items.length < 2) return [...items];
  const keyed = items.map((item) => {
    const whole = canonical(jsonOf(item));
    const steady = whole
      .replace(GENERATED, '')
      .replace(/\d+/g, (digits) => String.fromCharCode(digits.length) + digits);
    return { item, key: `${steady}\0${whole}` };
  });
  return keyed.sort((a, b) => (a.key < b.key ? -1 : Number(a.key > b.key))).map(({ item }) => item);
}
