import { Grid, rangeOf } from './grid';
import { absorb, BATCH, batchHashes, enlarged, finish, hashCells, prefetch } from './hashing';

/** An index on one column is direct while its codes span at most this many for each row, or a small range. */
const SPAN_PER_ROW = 4;
const SMALL_SPAN = 1024;

/** What a lookup reads of a table. */
export interface Rows {
  readonly arity: number;
  readonly width: number;
  readonly key: Int32Array;
  readonly cells: Int32Array;
  readonly size: number;
  stamp(row: number): number;
  find(): number;
}

/**
 * Chains together the rows of a table that agree on some columns.
 *
 * A chain starts with its least stamp, so a premise that only has to exist reads one row and still gets the
 * shortest proof. That holds while stamps do not change, so a recursive stratum drops its indexes when it ends.
 */
export class Index {
  readonly key: Int32Array;
  /** The row that follows each row in its chain, or -1. */
  next: Int32Array = new Int32Array(0);
  /** Open addressing over pairs: the hash of a chain's key, and its first row + 1. */
  private slots: Int32Array = new Int32Array(16);
  /** In place of `slots`, for codes that lie close together: the first row + 1 of each code, from `least` up. */
  private direct: Int32Array | undefined;
  private least = 0;
  /** In place of `slots` for several columns, until the table grows. */
  private grid: Grid | undefined;
  private readonly columns: Int32Array;
  private chains = 0;
  private indexed = 0;

  constructor(
    private readonly table: Rows,
    columns: readonly number[],
  ) {
    this.columns = Int32Array.from(columns);
    this.key = new Int32Array(columns.length);
    this.direct = columns.length === 1 ? new Int32Array(0) : undefined;
  }

  /** The first row that matches `key`, or -1. */
  first(): number {
    if (this.grid) return this.grid.rowAt(this.key);
    if (this.direct) return this.firstWith(this.key[0]);
    return this.slots[this.slotOfKey(hashCells(this.key, 0, this.key.length)) + 1] - 1;
  }

  /** `first` for an index on one column. No two cells have one hash, so no row need be read. */
  firstWith(code: number): number {
    const { slots, direct } = this;
    if (direct) {
      const place = code - this.least;
      return place >= 0 && place < direct.length ? direct[place] - 1 : -1;
    }
    const hash = finish(absorb(0, code));
    const mask = slots.length - 2;
    let slot = hash & mask;
    while (slots[slot] !== hash && slots[slot + 1] !== 0) slot = (slot + 2) & mask;
    return slots[slot + 1] - 1;
  }

  catchUp(): this {
    if (this.indexed < this.table.size) this.addRows();
    return this;
  }

  private addRows(): void {
    const { size } = this.table;
    if (this.next.length < size) this.next = enlarged(this.next, Math.max(size, this.next.length * 2));
    if (this.grid) [this.grid, this.indexed] = [undefined, 0];
    else if (this.indexed === 0 && !this.direct) this.grid = Grid.over(this.table, [...this.columns]);
    if (this.grid) this.fill(this.grid);
    while (this.direct && !this.addDirectly(this.direct)) this.layOut();
    while (this.indexed < size) {
      const count = Math.min(BATCH, size - this.indexed);
      for (let at = 0; at < count; at++) batchHashes[at] = this.hashOfRow(this.indexed + at);
      prefetch(this.slots, this.slots.length - 2, count);
      for (let at = 0; at < count; at++) this.add(this.indexed++, batchHashes[at]);
    }
  }

  private fill(grid: Grid): void {
    const { table, next } = this;
    for (let row = 0; row < table.size; row++) {
      const place = grid.placeOf(table, row);
      grid.rows[place] = chain(table, next, grid.rows[place] - 1, row) + 1;
    }
    this.indexed = table.size;
  }

  /** Tells whether it has added every row. It stops at a code that is out of range. */
  private addDirectly(direct: Int32Array): boolean {
    const { table, next, least } = this;
    const { cells, width, size } = table;
    const column = this.columns[0];
    let row = this.indexed;
    for (; row < size; row++) {
      const place = cells[row * width + column] - least;
      if (place < 0 || place >= direct.length) break;
      direct[place] = chain(table, next, direct[place] - 1, row) + 1;
    }
    this.indexed = row;
    return row === size;
  }

  /** Starts again, with a range that holds every code, or by hashing. A table that grows gets room on both sides. */
  private layOut(): void {
    const { least, span } = rangeOf(this.table, this.columns[0]);
    const room = this.indexed > 0 ? span : 0;
    this.direct = span <= this.table.size * SPAN_PER_ROW + SMALL_SPAN ? new Int32Array(span + 2 * room) : undefined;
    this.least = this.direct ? least - room : 0;
    this.indexed = 0;
  }

  private add(row: number, hash: number): void {
    const { table, key, columns, next, slots } = this;
    for (let at = 0; at < key.length; at++) key[at] = table.cells[row * table.width + columns[at]];
    const slot = this.slotOfKey(hash);
    const first = slots[slot + 1] - 1;
    slots[slot] = hash;
    slots[slot + 1] = chain(table, next, first, row) + 1;
    if (first < 0 && ++this.chains * 20 > slots.length * 7) this.rehash();
  }

  private hashOfRow(row: number): number {
    const { cells, width } = this.table;
    const { columns } = this;
    let hash = 0;
    for (let at = 0; at < columns.length; at++) hash = absorb(hash, cells[row * width + columns[at]]);
    return finish(hash);
  }

  private slotOfKey(hash: number): number {
    const { slots, key, columns } = this;
    const { cells, width } = this.table;
    const mask = slots.length - 2;
    for (let slot = hash & mask; ; slot = (slot + 2) & mask) {
      if (slots[slot + 1] === 0) return slot;
      if (slots[slot] !== hash) continue;
      const start = (slots[slot + 1] - 1) * width;
      let at = 0;
      while (at < key.length && cells[start + columns[at]] === key[at]) at++;
      if (at === key.length) return slot;
    }
  }

  private rehash(): void {
    const old = this.slots;
    const slots = new Int32Array(old.length * (this.table.size > 2 * this.indexed ? 4 : 2));
    const mask = slots.length - 2;
    for (let from = 0; from < old.length; from += 2) {
      if (old[from + 1] === 0) continue;
      let slot = old[from] & mask;
      while (slots[slot + 1] !== 0) slot = (slot + 2) & mask;
      slots[slot] = old[from];
      slots[slot + 1] = old[from + 1];
    }
    this.slots = slots;
  }
}

/** Adds a row to the chain that starts at `first`, or to none, and returns the row with the least stamp as its start. */
export function chain(table: Rows, next: Int32Array, first: number, row: number): number {
  if (first < 0 || table.stamp(row) <= table.stamp(first)) {
    next[row] = first;
    return row;
  }
  next[row] = next[first];
  next[first] = row;
  return first;
}
