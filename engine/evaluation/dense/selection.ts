import { heightOf } from '../../storage/stamps';
import type { Table } from '../../storage/table';
import type { BitMatrix, Workspace } from './bit-matrix';
import { UNIT, type Domains } from './domains';

/** A column must hold this code, or the same as an earlier column. */
export type ColumnTest = { column: number; code: number } | { column: number; sameAs: number };

/** The rows of a table that match an atom, lowest first, as values of at most two variables. */
export class Selection {
  readonly rows: Int32Array;

  constructor(
    readonly table: Table,
    /** The column of each variable. */
    readonly columns: ReadonlyMap<string, number>,
    tests: readonly ColumnTest[] = [],
  ) {
    const { cells, width, size } = table;
    let rows = new Int32Array(size);
    for (let row = 0; row < size; row++) rows[row] = row;
    for (const test of tests) {
      const expected = (row: number): number => ('code' in test ? test.code : cells[row * width + test.sameAs]);
      rows = rows.filter((row) => cells[row * width + test.column] === expected(row));
    }
    const height = (row: number): number => heightOf(table.stamp(row));
    const isSorted = rows.every((row, at) => at === 0 || height(rows[at - 1]) <= height(row));
    this.rows = isSorted ? rows : rows.sort((a, b) => height(a) - height(b));
  }

  /** Infinite past the last row. */
  heightAt(at: number): number {
    return at < this.rows.length ? heightOf(this.table.stamp(this.rows[at])) : Infinity;
  }

  addValuesTo(domains: Domains): void {
    const { cells, width } = this.table;
    for (const [variable, column] of this.columns) {
      const domain = domains.of(variable);
      for (let at = 0; at < this.rows.length; at++) domain.add(cells[this.rows[at] * width + column]);
    }
  }
}

/** Feeds a selection into a matrix, as the rounds reach the heights of its rows. */
export class Arrivals {
  private arrived = 0;
  private readonly numbers: readonly ((row: number) => number)[];

  constructor(
    private readonly selection: Selection,
    variables: readonly [row: string, column: string],
    domains: Domains,
    private readonly space: Workspace,
  ) {
    const { table, columns } = selection;
    this.numbers = variables.map((variable) => {
      const [domain, column] = [domains.of(variable), columns.get(variable) ?? 0];
      return (row) => (variable === UNIT ? 0 : domain.numberOf(table.cells[row * table.width + column]));
    });
  }

  get nextHeight(): number {
    return this.selection.heightAt(this.arrived);
  }

  /** Adds the rows up to a height, but for those with a value outside its domain. */
  feed(matrix: BitMatrix, height: number): void {
    const { selection, space } = this;
    const [rowOf, columnOf] = this.numbers;
    for (; this.arrived < selection.rows.length && this.nextHeight <= height; this.arrived++) {
      const row = rowOf(selection.rows[this.arrived]);
      const column = columnOf(selection.rows[this.arrived]);
      if (row >= 0 && column >= 0) space.gather(row * matrix.stride + (column >> 5), 1 << column);
    }
    space.drainInto(matrix);
  }

  /** Takes the rows up to a height as read. */
  skip(height: number): this {
    while (this.nextHeight <= height) this.arrived++;
    return this;
  }
}
