import { Grid } from './grid';
import { absorb, BATCH, batchHashes, enlarged, finish, hashCells, prefetch } from './hashing';
import { KeyTrials } from './key-trials';
import { heightOf } from './stamps';
import { Index } from './table-index';

/** Scanning this many times costs about as much as building an index. */
const SCANS_PER_INDEX = 4;

/** Hashing again is slow, so the slots of a table that grows grow by much. */
const GROWTH = 4;

export class TableFull extends Error {}

/**
 * A set of tuples of codes. Row `r` is `cells[r * width …]`: its codes, then its stamp. Rows are only appended.
 *
 * Callers write a tuple into `key`, then call `find`, `insert` or `queue`, so that a join allocates nothing.
 */
export class Table {
  readonly width: number;
  readonly key: Int32Array;
  cells: Int32Array;
  size = 0;
  limit = 2 ** 30 - 1;
  /** How many tuples have been queued, repeats included. */
  offered = 0;
  /** Rows whose height fell since the evaluator last emptied this list. */
  lowered: number[] = [];
  /** Open addressing. A slot holds its row + 1 in the bits under the mask, and the rest of its hash above them. */
  private slots: Int32Array = new Int32Array(8);
  /** Whether `slots` has every row. Nothing is hashed until a whole tuple is looked up, or might be a repeat. */
  private isHashed = false;
  /** Whether it is unhashed, and each row's codes come after the last's, as those of a sorted file or a counter do. */
  private isRising = true;
  /** Serves `find` in place of `slots`, until a row is added. */
  private grid: Grid | undefined;
  private queued: Int32Array = new Int32Array(0);
  private queueLength = 0;
  private readonly indexes = new Map<string, Index>();
  private readonly trials = new Map<string, KeyTrials>();
  private readonly scans = new Map<string, number>();

  constructor(readonly arity: number) {
    this.width = arity + 1;
    this.key = new Int32Array(arity);
    this.cells = new Int32Array(this.width * 4);
  }

  stamp(row: number): number {
    return this.cells[row * this.width + this.arity];
  }

  /** The row that holds `key`, or -1. */
  find(): number {
    if (!this.isHashed && !this.grid) this.prepareFind();
    if (this.grid) return this.grid.rowAt(this.key);
    return this.rowIn(this.slotOf(this.key, 0, hashCells(this.key, 0, this.arity)));
  }

  /** A faster `find`, for a table of two columns. */
  findPair(a: number, b: number): number {
    if (!this.isHashed) {
      this.key[0] = a;
      this.key[1] = b;
      return this.find();
    }
    const { slots, cells } = this;
    const hash = finish(absorb(absorb(0, a), b));
    const mask = slots.length - 1;
    for (let slot = hash & mask; slots[slot] !== 0; slot = (slot + 1) & mask) {
      const row = (slots[slot] & mask) - 1;
      if (((slots[slot] ^ hash) & ~mask) === 0 && cells[row * 3] === a && cells[row * 3 + 1] === b) return row;
    }
    return -1;
  }

  /** Adds `key` and returns its row. A tuple that is there keeps the better proof, or its first origin. */
  insert(stamp: number): number {
    if (this.isRising && this.rises()) return this.push(this.key, 0, stamp);
    if (!this.isHashed) this.hashAll();
    return this.put(this.key, 0, hashCells(this.key, 0, this.arity), stamp);
  }

  /** A faster `insert`, which takes effect by the next `flush`. */
  queue(stamp: number): void {
    this.offered++;
    if (this.isRising) return void this.insert(stamp);
    const { key, arity } = this;
    const start = this.queueLength * this.width;
    if (start === this.queued.length) this.queued = new Int32Array(BATCH * this.width);
    const { queued } = this;
    for (let column = 0; column < arity; column++) queued[start + column] = key[column];
    queued[start + arity] = stamp;
    if (++this.queueLength === BATCH) this.flush();
  }

  flush(): this {
    const { queued, queueLength, width, arity } = this;
    if (queueLength === 0) return this;
    this.queueLength = 0;
    if (!this.isHashed) this.hashAll();
    for (let at = 0; at < queueLength; at++) batchHashes[at] = hashCells(queued, at * width, arity);
    prefetch(this.slots, this.slots.length - 1, queueLength);
    this.prefetchRows(queueLength);
    for (let at = 0; at < queueLength; at++) this.put(queued, at * width, batchHashes[at], queued[at * width + arity]);
    return this;
  }

  /**
   * Adds `count` rows, and returns where the first starts in `cells`. The caller fills them with tuples that it knows
   * to be new and distinct.
   */
  extend(count: number): number {
    if (this.size + count > this.limit) throw new TableFull();
    const start = this.size * this.width;
    const end = start + count * this.width;
    if (end > this.cells.length) this.cells = enlarged(this.cells, Math.max(end, this.cells.length * 2));
    this.size += count;
    if (count > 0) [this.isHashed, this.isRising, this.grid] = [false, false, undefined];
    return start;
  }

  /** Whether `key` comes after the last row. */
  private rises(): boolean {
    const { key, cells, arity, size } = this;
    if (size === 0) return true;
    const last = (size - 1) * this.width;
    for (let column = 0; column < arity; column++) {
      if (key[column] !== cells[last + column]) return key[column] > cells[last + column];
    }
    return false;
  }

  private prepareFind(): void {
    const grid = Grid.over(this, [...this.key.keys()]);
    if (!grid) return this.hashAll(2);
    for (let row = 0; row < this.size; row++) grid.rows[grid.placeOf(this, row)] = row + 1;
    this.grid = grid;
    this.isRising = false;
  }

  private hashAll(growth = GROWTH): void {
    let { length } = this.slots;
    while (this.size * 10 > length * 7) length *= growth;
    this.rehash(length);
    this.isHashed = true;
    this.grid = undefined;
    this.isRising = false;
  }

  private prefetchRows(count: number): void {
    const { slots, cells, width } = this;
    const mask = slots.length - 1;
    let sum = 0;
    for (let at = 0; at < count; at++) {
      const entry = slots[batchHashes[at] & mask];
      if (entry !== 0 && ((entry ^ batchHashes[at]) & ~mask) === 0) sum ^= cells[((entry & mask) - 1) * width];
    }
    batchHashes[BATCH] = sum;
  }

  private put(tuple: Int32Array, from: number, hash: number, stamp: number): number {
    const slot = this.slotOf(tuple, from, hash);
    const row = this.rowIn(slot);
    if (row < 0) return this.append(tuple, from, slot, hash, stamp);
    const known = this.stamp(row);
    if (stamp < known && known >= 0) {
      this.cells[row * this.width + this.arity] = stamp;
      if (heightOf(stamp) < heightOf(known)) this.lowered.push(row);
    }
    return row;
  }

  private rowIn(slot: number): number {
    return (this.slots[slot] & (this.slots.length - 1)) - 1;
  }

  /** The slot that holds the tuple at `from`, or the free one where it belongs. */
  private slotOf(tuple: Int32Array, from: number, hash: number): number {
    const { slots, cells, arity, width } = this;
    const mask = slots.length - 1;
    for (let slot = hash & mask; ; slot = (slot + 1) & mask) {
      const entry = slots[slot];
      if (entry === 0) return slot;
      if (((entry ^ hash) & ~mask) !== 0) continue;
      const start = ((entry & mask) - 1) * width;
      let column = 0;
      while (column < arity && cells[start + column] === tuple[from + column]) column++;
      if (column === arity) return slot;
    }
  }

  private append(tuple: Int32Array, from: number, slot: number, hash: number, stamp: number): number {
    const row = this.push(tuple, from, stamp);
    const { slots } = this;
    slots[slot] = (hash & -slots.length) | this.size;
    if (this.size * 10 > slots.length * 7) this.rehash(slots.length * GROWTH);
    return row;
  }

  private push(tuple: Int32Array, from: number, stamp: number): number {
    if (this.size >= this.limit) throw new TableFull();
    const start = this.size * this.width;
    if (start === this.cells.length) this.cells = enlarged(this.cells, start * (start < 2 ** 24 ? 4 : 2));
    const { cells, arity } = this;
    for (let column = 0; column < arity; column++) cells[start + column] = tuple[from + column];
    cells[start + arity] = stamp;
    return this.size++;
  }

  private rehash(length: number): void {
    const { cells, width, arity, size } = this;
    const slots = new Int32Array(length);
    const mask = length - 1;
    for (let row = 0; row < size; row++) {
      const hash = hashCells(cells, row * width, arity);
      let slot = hash & mask;
      while (slots[slot] !== 0) slot = (slot + 1) & mask;
      slots[slot] = (hash & ~mask) | (row + 1);
    }
    this.slots = slots;
  }

  hasIndex(columns: readonly number[]): boolean {
    return columns.length === this.arity || this.indexes.has(columns.join());
  }

  /** The index on `columns`. It sees new rows only when told to catch up. */
  index(columns: readonly number[]): Index {
    const index = this.indexes.get(columns.join()) ?? new Index(this, columns);
    this.indexes.set(columns.join(), index);
    return index;
  }

  /** For a few lookups, while no row is added. It avoids building an index where it can. */
  briefIndex(columns: readonly number[]): Index | KeyTrials {
    if (columns.length === 1 || this.hasIndex(columns)) return this.index(columns);
    const known = this.trials.get(columns.join());
    const trials = known?.next.length === this.size ? known : KeyTrials.on(this, columns);
    if (trials) this.trials.set(columns.join(), trials);
    return trials ?? this.index(columns);
  }

  dropIndexes(): void {
    this.indexes.clear();
  }

  /** The rows whose `columns`, in rising order, hold `codes`. It scans until an index would have paid for itself. */
  select(columns: readonly number[], codes: readonly number[]): number[] {
    if (columns.length === this.arity) {
      this.key.set(codes);
      return [this.find()].filter((row) => row >= 0);
    }
    const scans = (this.scans.get(columns.join()) ?? 0) + 1;
    this.scans.set(columns.join(), scans);
    const indexed = columns.length > 0 && (scans > SCANS_PER_INDEX || this.hasIndex(columns));
    if (!indexed) return this.scan(columns, codes);
    const index = this.briefIndex(columns).catchUp();
    index.key.set(codes);
    const rows: number[] = [];
    for (let row = index.first(); row >= 0; row = index.next[row]) rows.push(row);
    return rows;
  }

  private scan(columns: readonly number[], codes: readonly number[]): number[] {
    const { cells, width, size } = this;
    const rows: number[] = [];
    for (let row = 0; row < size; row++) {
      let at = 0;
      while (at < columns.length && cells[row * width + columns[at]] === codes[at]) at++;
      if (at === columns.length) rows.push(row);
    }
    return rows;
  }

  copy(without: ReadonlySet<number> = new Set()): Table {
    const copy = new Table(this.arity);
    for (let row = 0; row < this.size; row++) {
      if (without.has(row)) continue;
      for (let column = 0; column < this.arity; column++) copy.key[column] = this.cells[row * this.width + column];
      copy.queue(this.stamp(row));
    }
    return copy.flush();
  }
}
