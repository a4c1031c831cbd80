function sha256(): import('node:crypto').Hash {
  const { createHash }: typeof import('node:crypto') = require('node:crypto');
  return createHash('sha256');
}

/** Hex digits that depend on the content alone, for ids that must be the same on every machine. */
export function contentDigest(content: unknown, length: number): string {
  return sha256().update(JSON.stringify(content)).digest('hex').slice(0, length);
}

const BATCH = 256;

/** The `contentDigest` of `[...before, items, ...after]`, for items that are too many to hold at once. */
export class ListDigest {
  private readonly hash = sha256();
  private batch: unknown[] = [];
  private separator = '';

  constructor(before: readonly unknown[]) {
    this.hash.update(JSON.stringify([...before, []]).slice(0, -2));
  }

  add(item: unknown): void {
    if (this.batch.push(item) === BATCH) this.flush();
  }

  end(after: readonly unknown[], length: number): string {
    this.flush();
    return this.hash
      .update(JSON.stringify([[], ...after]).slice(2))
      .digest('hex')
      .slice(0, length);
  }

  private flush(): void {
    if (this.batch.length === 0) return;
    this.hash.update(this.separator).update(JSON.stringify(this.batch).slice(1, -1));
    this.batch = [];
    this.separator = ',';
  }
}
