/** A piece of a file's text keeps all of that text alive, and a copy of it does not. */
export function copied<T>(value: T): T {
  return typeof value === 'string' && value.length > 12 ? JSON.parse(JSON.stringify(value)) : value;
}

/** Values that repeat, each kept once. A column that has had only one value takes no room for its rows. */
export class Column<T> {
  /** Each distinct one, in the order in which they came. A count, such as a line, may be its own code and not be here. */
  readonly values: T[] = [];
  private interned?: { readonly byKey: Map<unknown, number>; codes: Int32Array };
  private length = 0;
  private lastKey: unknown;
  private lastCode = 0;

  /** Values with one `key` are equal. */
  push(value: T, key: unknown = value): void {
    if (this.length === 0 || key !== this.lastKey) {
      this.lastCode = this.length === 0 ? this.values.push(copied(value)) - 1 : this.intern(value, key);
      this.lastKey = key === value ? this.decode(this.lastCode) : key;
    }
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
    return this.decode(this.interned ? this.interned.codes[row] : 0);
  }

  private decode(code: number): T {
    return code < 0 ? (~code as T) : this.values[code];
  }

  private intern(value: T, key: unknown): number {
    const { byKey } = (this.interned ??= {
      byKey: new Map([[this.lastKey, 0]]),
      codes: new Int32Array(this.length + 8),
    });
    if (typeof value === 'number' && value === (value & 0x7fffffff)) return ~value;
    let code = byKey.get(key);
    if (code === undefined) {
      const kept = copied(value);
      byKey.set(key === value ? kept : key, (code = this.values.push(kept) - 1));
    }
    return code;
  }
}
