import type { Relation, Value } from '../../engine/language/syntax';
import type { Model } from '../../engine/model';

/** The distinct values of one column, sorted, among the tuples that have the given values in other columns. */
export function column(
  model: Model,
  relation: Relation,
  wanted: string,
  given: Readonly<Record<string, Value | undefined>> = {},
): string[] {
  const names = relation.columns.map(({ name }) => name);
  const at = names.indexOf(wanted);
  const rows = model.rows({ relation, values: names.map((name) => given[name]) });
  return [...new Set(rows.map((row) => String(row[at])))].sort();
}
