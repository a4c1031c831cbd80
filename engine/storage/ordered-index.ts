import type { BaseType } from '../language/column-types';
import type { Value } from '../language/syntax';
import type { Dictionary } from './dictionary';
import { addFootprint } from './footprint';
import type { Table } from './table';

const built = new WeakMap<Table, Map<string, OrderedIndex>>();

/** The chains of an index on a finished table, each sorted by one more column when it is first read. */
export class OrderedIndex {
  private readonly chains = new Map<number, SortedRows>();
  private asked: Uint8Array | undefined;
  private readonly size: number;

  private constructor(
    readonly table: Table,
    readonly column: number,
    private readonly bases: readonly BaseType[],
    private readonly dictionary: Dictionary,
  ) {
    this.size = table.size;
  }

  static existing(table: Table, keys: readonly number[], column: number): OrderedIndex | undefined {
    const index = built.get(table)?.get(`${keys} ${column}`);
    return index?.size === table.size ? index : undefined;
  }

  static on(table: Table, keys: readonly number[], column: number, bases: readonly BaseType[], dictionary: Dictionary) {
    const index = this.existing(table, keys, column) ?? new OrderedIndex(table, column, bases, dictionary);
    built.set(table, (built.get(table) ?? new Map<string, OrderedIndex>()).set(`${keys} ${column}`, index));
    return index;
  }

  /** The rows of the chain that starts at `first`. */
  sorted(first: number, next: Int32Array): SortedRows {
    const known = this.chains.get(first);
    if (known) return known;
    const rows: number[] = [];
    for (let row = first; row >= 0; row = next[row]) rows.push(row);
    addFootprint('table', rows.length * Int32Array.BYTES_PER_ELEMENT);
    const values = rows.map((row) => this.value(row, this.column));
    const order = rows
      .map((_row, at) => at)
      .sort((a, b) => (values[a] < values[b] ? -1 : values[a] > values[b] ? 1 : 0));
    const sorted = new SortedRows(new Int32Array(order.map((at) => rows[at])), this);
    this.chains.set(first, sorted);
    return sorted;
  }

  /** As `sorted`, but nothing the first few times that a chain is asked for. `patience` is at most 255. */
  sortedAfter(patience: number, first: number, next: Int32Array): SortedRows | undefined {
    const asked = (this.asked ??= new Uint8Array(this.size));
    if (asked[first] >= patience) return this.sorted(first, next);
    asked[first]++;
    return undefined;
  }

  code(row: number, column: number): number {
    return this.table.cells[row * this.table.width + column];
  }

  /** The column after the last stands for the stamp. */
  value(row: number, column: number): Value {
    if (column === this.table.arity) return this.table.stamp(row);
    return this.dictionary.decode(this.code(row, column), this.bases[column]);
  }
}

/** Rows in rising order, with summaries of their columns. Each summary is made when it is first asked for. */
export class SortedRows {
  private readonly envelopes: Int32Array[] = [];
  private readonly trees: Int32Array[] = [];
  private readonly sums: Float64Array[] = [];

  constructor(
    readonly rows: Int32Array,
    private readonly index: OrderedIndex,
  ) {}

  /**
   * For each position, the code of the greatest value up to it, or else of the least value from it on. Either way the
   * values never fall, so any column can be searched. For the column of the order they are the column itself.
   */
  envelope(column: number, isGreatest: boolean): Int32Array {
    return (this.envelopes[2 * column + +isGreatest] ??= this.envelopeOf(column, isGreatest));
  }

  /** The row with the greatest or the least value, among the positions from `start` up to but without `end`. */
  extreme(column: number, isGreatest: boolean, start: number, end: number): number {
    const { rows } = this;
    const tree = (this.trees[2 * column + +isGreatest] ??= this.treeOf(column, isGreatest));
    let best = rows[start];
    for (let low = start + rows.length, high = end + rows.length; low < high; low >>= 1, high >>= 1) {
      if (low & 1) best = this.better(best, tree[low++], column, isGreatest);
      if (high & 1) best = this.better(best, tree[--high], column, isGreatest);
    }
    return best;
  }

  /** Exact only if no sum of the column's values can pass 2^53. */
  sum(column: number, start: number, end: number): number {
    const sums = (this.sums[column] ??= this.sumsOf(column));
    return sums[end] - sums[start];
  }

  private envelopeOf(column: number, isGreatest: boolean): Int32Array {
    const { rows, index } = this;
    const codes = new Int32Array(rows.length);
    const step = isGreatest ? 1 : -1;
    for (let at = isGreatest ? 0 : rows.length - 1, best = rows[at]; at >= 0 && at < rows.length; at += step) {
      best = column === index.column ? rows[at] : this.better(best, rows[at], column, isGreatest);
      codes[at] = index.code(best, column);
    }
    return codes;
  }

  /** A segment tree: the rows are its second half, and node `n` holds the better of nodes `2n` and `2n + 1`. */
  private treeOf(column: number, isGreatest: boolean): Int32Array {
    const { rows } = this;
    const tree = new Int32Array(2 * rows.length);
    tree.set(rows, rows.length);
    for (let node = rows.length - 1; node > 0; node--)
      tree[node] = this.better(tree[2 * node], tree[2 * node + 1], column, isGreatest);
    return tree;
  }

  private sumsOf(column: number): Float64Array {
    const sums = new Float64Array(this.rows.length + 1);
    this.rows.forEach((row, at) => (sums[at + 1] = sums[at] + Number(this.index.value(row, column))));
    return sums;
  }

  private better(a: number, b: number, column: number, isGreatest: boolean): number {
    return this.index.value(a, column) < this.index.value(b, column) === isGreatest ? b : a;
  }
}
