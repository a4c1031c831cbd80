function sha256(): import('node:crypto').Hash {
  const { createHash }: typeof import('node:crypto') = require('node:crypto');
  return createHash('sha256');
}

/** Hex digits that depend on the content alone, for ids that must be the same on every machine. */
export function contentDigest(content: unknown, length: number): string {
  return sha256().update(JSON.stringify(content)).digest('hex').slice(0, length);
}

const ESCAPED = /[^ !#-[\]-\ud7ff]/;

/** False only if JSON writes the text as it is. */
export const hasEscapes = (text: string): boolean => text !== '' && ESCAPED.test(text);

/** `JSON.stringify` of a text, and several times as quick where it has nothing to escape. */
export function quoted(text: string): string {
  return hasEscapes(text) ? JSON.stringify(text) : `"${text}"`;
}

const CHUNK = 16_384;

/** The `contentDigest` of `[...before, items, ...after]`, for items that are too many to hold at once. */
export class ListDigest {
  private readonly hash = sha256();
  private pending: string;
  private separator = '';

  constructor(before: readonly unknown[]) {
    this.pending = JSON.stringify([...before, []]).slice(0, -2);
  }

  /** The item is given as `JSON.stringify` would write it. */
  add(json: string): void {
    this.pending += this.separator + json;
    this.separator = ',';
    if (this.pending.length < CHUNK) return;
    this.hash.update(this.pending);
    this.pending = '';
  }

  end(after: readonly unknown[], length: number): string {
    const rest = this.pending + JSON.stringify([[], ...after]).slice(2);
    return this.hash.update(rest).digest('hex').slice(0, length);
  }
}
