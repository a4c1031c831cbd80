import { enlarged } from '../storage/hashing';
import { heightOf } from '../storage/stamps';
import type { Table } from '../storage/table';

/** The rows that a round joins: the first `count` of `rows`. */
export interface Recent {
  readonly rows: Int32Array;
  readonly count: number;
}

/** A run is the rows from one up to another, and where the next run of their height starts. No run starts at 0. */
const [FROM, TO, NEXT, RUN] = [0, 1, 2, 3];

/**
 * The rows of one table that have not yet been joined with anything, by height. A recursion can take millions of
 * rounds of one row, so a round allocates nothing.
 */
export class Agenda implements Recent {
  rows: Int32Array = new Int32Array(4);
  count = 0;
  /** By height, where its first run starts. */
  private firsts: Int32Array = new Int32Array(16);
  private runs: Int32Array = new Int32Array(4 * RUN);
  private end = RUN;
  private waiting = 0;
  private listed = 0;

  constructor(readonly table: Table) {}

  /** Lists the rows that were added or lowered since the last call, and tells whether any row waits. */
  collect(): boolean {
    const { table } = this;
    if (this.waiting === 0) this.end = RUN;
    if (table.lowered.length > 0) {
      for (const row of table.lowered) if (row < this.listed) this.list(heightOf(table.stamp(row)), row, row + 1);
      table.lowered = [];
    }
    while (this.listed < table.size) {
      const from = this.listed++;
      const height = heightOf(table.stamp(from));
      while (this.listed < table.size && heightOf(table.stamp(this.listed)) === height) this.listed++;
      this.list(height, from, this.listed);
    }
    return this.waiting > 0;
  }

  /** Makes the rows of one height the recent ones. A row that was lowered after it was listed has had its turn. */
  take(height: number): void {
    const { table, firsts, runs } = this;
    let count = 0;
    for (let run = height < firsts.length ? firsts[height] : 0; run > 0; run = runs[run + NEXT], this.waiting--) {
      const most = count + runs[run + TO] - runs[run + FROM];
      if (most > this.rows.length) this.rows = enlarged(this.rows, 2 * most);
      for (let row = runs[run + FROM]; row < runs[run + TO]; row++) {
        if (heightOf(table.stamp(row)) === height) this.rows[count++] = row;
      }
    }
    this.count = count;
  }

  private list(height: number, from: number, to: number): void {
    if (height >= this.firsts.length) this.firsts = enlarged(this.firsts, 2 * height);
    if (this.end === this.runs.length) this.runs = enlarged(this.runs, 2 * this.end);
    const { firsts, runs, end } = this;
    runs[end + FROM] = from;
    runs[end + TO] = to;
    runs[end + NEXT] = firsts[height];
    firsts[height] = end;
    this.end += RUN;
    this.waiting++;
  }
}
