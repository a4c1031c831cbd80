/** Values that repeat, each kept once. A column that has had only one value takes no room for its rows. */
export class Column<T> {
  /** Each distinct one, in the order in which they came. */
  readonly values: T[] = [];
  private interned?: { readonly byKey: Map<unknown, number>; codes: Int32Array };
  private length = 0;
  private lastKey: unknown;
  private lastCode = 0;

  /** Values with one `key` are equal. */
  push(value: T, key: unknown = value): void {
    if (this.length === 0) this.values.push(value);
    else if (key !== this.lastKey) this.lastCode = this.intern(value, key);
    this.lastKey = key;
    const { interned } = this;
    if (interned) {
      if (this.length === interned.codes.length) {
        const larger = new Int32Array(this.length * 2);
        larger.set(interned.codes);
        interned.codes = larger;
      }
      interned.codes[this.length] = this.lastCode;
    }
    this.length++;
  }

  at(row: number): T {
    return this.values[this.interned ? this.interned.codes[row] : 0];
  }

  private intern(value: T, key: unknown): number {
    const { byKey } = (this.interned ??= {
      byKey: new Map([[this.lastKey, 0]]),
      codes: new Int32Array(this.length + 8),
    });
    let code = byKey.get(key);
    if (code === undefined) byKey.set(key, (code = this.values.push(value) - 1));
    return code;
  }
}
