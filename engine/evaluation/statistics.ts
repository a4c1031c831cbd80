import type { Dictionary } from '../storage/dictionary';
import { absorb, finish } from '../storage/hashing';
import type { Table } from '../storage/table';

const SAMPLE_SIZE = 2000;
const MOST_BUCKETS = 2 ** 17;

const measured = new WeakMap<Table, { size: number; distinct: number[] }>();

/** About how many values a column holds. Measured again when the table has doubled. */
export function distinctValues(table: Table, column: number): number {
  let known = measured.get(table);
  if (!known || table.size > 2 * known.size) measured.set(table, (known = { size: table.size, distinct: [] }));
  return (known.distinct[column] ??= linearCount(table, column));
}

/** Estimates from how many hash buckets stay empty (Whang, Vander-Zanden and Taylor, 1990). */
function linearCount({ cells, width, size }: Table, column: number): number {
  const buckets = new Uint8Array(Math.min(MOST_BUCKETS, 2 ** Math.ceil(Math.log2(2 * size + 2))));
  const mask = buckets.length - 1;
  let empty = buckets.length;
  for (let at = column; at < size * width; at += width) {
    if (at > column && cells[at] === cells[at - width]) continue;
    const bucket = finish(absorb(0, cells[at])) & mask;
    empty -= 1 - buckets[bucket];
    buckets[bucket] = 1;
  }
  return Math.max(1, Math.min(size, buckets.length * Math.log(buckets.length / empty)));
}

/** About what share of the rows hold `code` in a column: a failure is rare, though there are only three outcomes. */
export function shareOf({ cells, width, size }: Table, column: number, code: number): number {
  const samples = Math.min(size, SAMPLE_SIZE);
  let hits = 0;
  for (let sample = 0; sample < samples; sample++) {
    const row = samples === size ? sample : (finish(absorb(0, sample)) >>> 0) % size;
    if (cells[row * width + column] === code) hits++;
  }
  return Math.max(hits, 0.5) / Math.max(samples, 1);
}

const extents = new WeakMap<Table, Extent[]>();

export function extentOf(table: Table, column: number, dictionary: Dictionary): Extent {
  const known = extents.get(table) ?? [];
  extents.set(table, known);
  return (known[column] ??= new Extent(table, column, dictionary));
}

/** What a column of numbers holds, exactly. It keeps up with a table that grows. */
export class Extent {
  private magnitude = 0;
  private measured = 0;
  private readonly distinct = new Set<number>();
  private listed = 0;

  constructor(
    private readonly table: Table,
    private readonly column: number,
    private readonly dictionary: Dictionary,
  ) {}

  /** The largest magnitude. */
  largest(): number {
    for (; this.measured < this.table.size; this.measured++)
      this.magnitude = Math.max(
        this.magnitude,
        Math.abs(Number(this.dictionary.decode(this.code(this.measured), 'number'))),
      );
    return this.magnitude;
  }

  codes(): number[] {
    while (this.listed < this.table.size) this.distinct.add(this.code(this.listed++));
    return [...this.distinct];
  }

  private code(row: number): number {
    return this.table.cells[row * this.table.width + this.column];
  }
}
