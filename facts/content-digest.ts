/** Hex digits that depend on the content alone, for ids that must be the same on every machine. */
export function contentDigest(content: unknown, length: number): string {
  const { createHash }: typeof import('node:crypto') = require('node:crypto');
  return createHash('sha256').update(JSON.stringify(content)).digest('hex').slice(0, length);
}
