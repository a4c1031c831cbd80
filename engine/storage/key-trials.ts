import { chain, type Rows } from './table-index';

const MOST_COMPLETIONS = 4;

/**
 * Stands in for an index on a finished table, where the other columns take only a few values between them, as the
 * attempt of a result does. It completes the key in each of those ways and asks the table, so nothing is built.
 */
export class KeyTrials {
  readonly key: Int32Array;
  /** As in an index, but set only for the rows that `first` has found. */
  readonly next: Int32Array;

  private constructor(
    private readonly table: Rows,
    private readonly columns: readonly number[],
    /** For each completion, where a row that has it starts. */
    private readonly completions: readonly number[],
  ) {
    this.key = new Int32Array(columns.length);
    this.next = new Int32Array(table.size);
  }

  static on(table: Rows, columns: readonly number[]): KeyTrials | undefined {
    const { cells, width, size } = table;
    const others = [...table.key.keys()].filter((column) => !columns.includes(column));
    const completions: number[] = [];
    for (let start = 0; start < size * width; start += width) {
      let at = 0;
      while (at < completions.length && !agree(cells, completions[at], start, others)) at++;
      if (at === MOST_COMPLETIONS) return undefined;
      if (at === completions.length) completions.push(start);
    }
    return new KeyTrials(table, columns, completions);
  }

  catchUp(): this {
    return this;
  }

  /** The matching row with the least stamp, or -1. */
  first(): number {
    const { table, columns, key, next } = this;
    let first = -1;
    for (const start of this.completions) {
      for (let column = 0; column < table.arity; column++) table.key[column] = table.cells[start + column];
      for (let at = 0; at < columns.length; at++) table.key[columns[at]] = key[at];
      const row = table.find();
      if (row >= 0) first = chain(table, next, first, row);
    }
    return first;
  }
}

function agree(cells: Int32Array, a: number, b: number, columns: readonly number[]): boolean {
  for (let at = 0; at < columns.length; at++) if (cells[a + columns[at]] !== cells[b + columns[at]]) return false;
  return true;
}
