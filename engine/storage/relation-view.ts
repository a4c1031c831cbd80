import type { BaseType } from '../language/column-types';
import type { Pattern, Relation, Value } from '../language/syntax';
import type { Dictionary } from './dictionary';
import { Table } from './table';

/** Reads a table as values of a relation. */
export class RelationView {
  private readonly bases: readonly BaseType[];

  constructor(
    readonly relation: Relation,
    readonly table: Table,
    private readonly dictionary: Dictionary,
  ) {
    this.bases = relation.columns.map((column) => column.type.base);
  }

  /** The matching rows, in no particular order. */
  select(values: Pattern['values']): number[] {
    const columns: number[] = [];
    const codes: number[] = [];
    for (const [column, value] of values.entries()) {
      if (value === undefined) continue;
      if (!fits(value, this.bases[column])) return [];
      columns.push(column);
      codes.push(this.dictionary.encode(value));
    }
    return this.table.select(columns, codes);
  }

  values(row: number): Value[] {
    const { cells, width } = this.table;
    return this.bases.map((base, column) => this.dictionary.decode(cells[row * width + column], base));
  }

  /** Orders rows by their values. */
  readonly compare = (a: number, b: number): number => {
    const { cells, width, arity } = this.table;
    for (let column = 0; column < arity; column++) {
      const [left, right] = [cells[a * width + column], cells[b * width + column]];
      if (left !== right) return this.dictionary.compare(left, right, this.bases[column]);
    }
    return 0;
  };

  project(rows: readonly number[], columns: readonly number[]): RelationView {
    const { cells, width } = this.table;
    const projected = new Table(columns.length);
    for (const row of rows) {
      for (let at = 0; at < columns.length; at++) projected.key[at] = cells[row * width + columns[at]];
      projected.insert(0);
    }
    const relation = { name: this.relation.name, columns: columns.map((column) => this.relation.columns[column]) };
    return new RelationView(relation, projected, this.dictionary);
  }
}

export function fits(value: Value, base: BaseType | undefined): boolean {
  if (base === 'float') return Number.isFinite(value);
  return base === 'symbol' ? typeof value === 'string' : base !== undefined && Number.isSafeInteger(value);
}
