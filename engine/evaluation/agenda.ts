import { heightOf } from '../storage/stamps';
import type { Table } from '../storage/table';

/** The rows of one table that have not yet been joined with anything, by height. */
export class Agenda {
  private readonly byHeight = new Map<number, number[]>();
  private listed = 0;

  constructor(readonly table: Table) {}

  get isEmpty(): boolean {
    return this.byHeight.size === 0;
  }

  /** Lists the rows that were added or lowered since the last call. */
  collect(): void {
    const { table } = this;
    if (table.lowered.length > 0) {
      for (const row of table.lowered) if (row < this.listed) this.rowsAt(heightOf(table.stamp(row))).push(row);
      table.lowered = [];
    }
    while (this.listed < table.size) {
      const height = heightOf(table.stamp(this.listed));
      const rows = this.rowsAt(height);
      do rows.push(this.listed++);
      while (this.listed < table.size && heightOf(table.stamp(this.listed)) === height);
    }
  }

  /** Removes the rows of one height. A row that was lowered after it was listed has had its turn. */
  take(height: number): readonly number[] {
    const rows = this.byHeight.get(height);
    if (!rows) return NONE;
    this.byHeight.delete(height);
    const isCurrent = (row: number): boolean => heightOf(this.table.stamp(row)) === height;
    return rows.every(isCurrent) ? rows : rows.filter(isCurrent);
  }

  private rowsAt(height: number): number[] {
    let rows = this.byHeight.get(height);
    if (!rows) this.byHeight.set(height, (rows = []));
    return rows;
  }
}

const NONE: readonly number[] = [];
