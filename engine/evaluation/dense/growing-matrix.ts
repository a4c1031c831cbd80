import type { Table } from '../../storage/table';
import { BitMatrix, countBits, highestBit, NoRoom, type Workspace } from './bit-matrix';
import type { Domains } from './domains';
import { Arrivals, type Selection } from './selection';

/** A stretch of the matrix's log that one rule added in one round. */
interface Batch {
  readonly from: number;
  readonly to: number;
  readonly stamp: number;
}

/** A relation that rules add to, as bits. Its table stays as it was until `write`. */
export class GrowingMatrix {
  readonly matrix: BitMatrix;
  /** The rows that the table had at the start. */
  readonly arrivals: Arrivals;
  /** Those of them that are higher than the first round. A rule may yet find them a shorter proof. */
  private readonly tentative?: BitMatrix;
  private readonly table: Table;
  private readonly batches: Batch[] = [];
  private added = 0;

  constructor(
    selection: Selection,
    private readonly axes: readonly [row: string, column: string],
    height: number,
    private readonly domains: Domains,
    space: Workspace,
  ) {
    const [rows, columns] = axes.map((name) => domains.of(name).size);
    this.table = selection.table;
    this.matrix = new BitMatrix(rows, columns, space);
    this.arrivals = new Arrivals(selection, axes, domains, space);
    const later = new Arrivals(selection, axes, domains, space).skip(height);
    if (later.nextHeight < Infinity) later.feed((this.tentative = new BitMatrix(rows, columns, space)), Infinity);
  }

  /** Adds the recent bits of a rule's body, and tells how many tuples the table will gain by them. */
  absorb({ log, from, to }: BitMatrix, stamp: number): number {
    const { matrix, tentative } = this;
    const start = matrix.logged;
    for (let at = from; at < to; at += 2) matrix.add(log[at], log[at + 1]);
    if (matrix.logged > start) this.batches.push({ from: start, to: matrix.logged, stamp });
    let count = 0;
    for (let at = start; at < matrix.logged; at += 2) {
      count += countBits(matrix.log[at + 1] & ~(tentative ? tentative.words[matrix.log[at]] : 0));
    }
    if (this.table.size + (this.added += count) > this.table.limit) throw new NoRoom();
    return count;
  }

  write(): void {
    const { table, tentative } = this;
    const [rows, columns] = this.axes.map((name) => this.domains.of(name).codes());
    if (tentative) for (const batch of this.batches) this.lower(batch, tentative, rows, columns);
    let end = table.extend(this.added);
    for (const batch of this.batches) end = this.append(batch, end, rows, columns);
  }

  /** Restamps the tentative rows of a batch, and takes them out of it. */
  private lower({ from, to, stamp }: Batch, { words }: BitMatrix, rows: Int32Array, columns: Int32Array): void {
    const { log, stride } = this.matrix;
    const { table } = this;
    for (let at = from; at < to; at += 2) {
      for (let rest = log[at + 1] & words[log[at]]; rest !== 0;) {
        const bit = highestBit(rest);
        rest ^= 1 << bit;
        const pair = [rows[(log[at] / stride) | 0], columns[((log[at] % stride) << 5) + bit]];
        table.key.set(pair.slice(2 - table.arity));
        table.insert(stamp);
      }
      log[at + 1] &= ~words[log[at]];
    }
  }

  private append({ from, to, stamp }: Batch, start: number, rows: Int32Array, columns: Int32Array): number {
    const { log, stride } = this.matrix;
    const { cells, arity } = this.table;
    let end = start;
    for (let at = from; at < to; at += 2) {
      const row = (log[at] / stride) | 0;
      const code = rows[row];
      const first = (log[at] - row * stride) << 5;
      for (let rest = log[at + 1]; rest !== 0;) {
        const bit = highestBit(rest);
        rest ^= 1 << bit;
        if (arity > 1) cells[end++] = code;
        if (arity > 0) cells[end++] = columns[first + bit];
        cells[end++] = stamp;
      }
    }
    return end;
  }
}
