/** A member's name, or an index. */
export type Key = string | number;

export const ROOT = '$';

const SHORTHAND = /^[A-Za-z_]\w*$/;

/** One spelling for each node. It is an RFC 9535 path, so it can be copied into an entry. */
export function childPath(parent: string, key: Key): string {
  if (typeof key === 'number') return `${parent}[${key}]`;
  if (SHORTHAND.test(key)) return `${parent}.${key}`;
  return `${parent}[${JSON.stringify(key)}]`;
}

/** With `[*]` for each index. */
export function foldedPath(path: string): string {
  return path.includes('[')
    ? path.replace(/"(?:[^"\\]|\\.)*"|\[\d+\]/g, (each) => (each[0] === '"' ? each : '[*]'))
    : path;
}
