import type { Dictionary } from '../../engine/storage/dictionary';
import { enlarged, finish } from '../../engine/storage/hashing';

/** A slot holds a hash, where the symbol's bytes start and end in the pool, and its code. A free slot ends at 0. */
const [HASH, START, END, CODE, SLOT] = [0, 1, 2, 3, 4];

/** Gives the code of a symbol from its UTF-8 bytes, so that a string is made only for one that is new. */
export class SymbolCache {
  private slots: Int32Array = new Int32Array(SLOT * 1024);
  private pool: Int32Array = new Int32Array(4096);
  private poolLength = 1;
  private size = 0;

  constructor(private readonly dictionary: Dictionary) {}

  /** `words` holds the symbol's bytes four to a cell, in `count` cells. No byte is 0, so padding is unambiguous. */
  find(words: Int32Array, count: number, hash: number): number {
    const { slots, pool } = this;
    const mask = slots.length - SLOT;
    for (let slot = finish(hash) & mask; slots[slot + END] !== 0; slot = (slot + SLOT) & mask) {
      const start = slots[slot + START];
      if (slots[slot + HASH] !== hash || slots[slot + END] - start !== count) continue;
      let at = 0;
      while (at < count && pool[start + at] === words[at]) at++;
      if (at === count) return slots[slot + CODE];
    }
    return -1;
  }

  add(words: Int32Array, count: number, hash: number, symbol: string): number {
    const code = this.dictionary.encodeSymbol(symbol);
    const start = this.poolLength;
    this.poolLength += count;
    if (this.poolLength > this.pool.length) this.pool = enlarged(this.pool, this.poolLength * 2);
    for (let at = 0; at < count; at++) this.pool[start + at] = words[at];
    this.place(hash, start, start + count, code);
    if (++this.size * 2 * SLOT > this.slots.length) this.grow();
    return code;
  }

  private place(hash: number, start: number, end: number, code: number): void {
    const { slots } = this;
    const mask = slots.length - SLOT;
    let slot = finish(hash) & mask;
    while (slots[slot + END] !== 0) slot = (slot + SLOT) & mask;
    slots[slot + HASH] = hash;
    slots[slot + START] = start;
    slots[slot + END] = end;
    slots[slot + CODE] = code;
  }

  private grow(): void {
    const old = this.slots;
    this.slots = new Int32Array(old.length * 2);
    for (let slot = 0; slot < old.length; slot += SLOT) {
      if (old[slot + END] !== 0) this.place(old[slot + HASH], old[slot + START], old[slot + END], old[slot + CODE]);
    }
  }
}
