import { groupBy } from '../../lists';
import type { Records } from './document';

export const CONCERN_FIELDS = ['test', 'browser', 'variant', 'environment', 'artifact', 'job', 'severity'] as const;

export type ConcernEntry = NonNullable<Records['waivers']['concerns']>[number];

/** The values of each field, sorted, in the order of the fields. One that is left out names none. */
export function valuesOf(entry: ConcernEntry): string[][] {
  return CONCERN_FIELDS.map((field) => {
    const values = [entry[field] ?? []].flat();
    return values.length === 0 ? [''] : [...new Set(values)].sort();
  });
}

/** Few entries that cover exactly these cases. Those that differ in one field become one, with a list there. */
export function entriesFor(cases: readonly Readonly<Record<string, string | null>>[]): ConcernEntry[] {
  const rows = cases.map((each) => CONCERN_FIELDS.map((field) => [each[field] ?? '']));
  const distinct = (at: number) => new Set(rows.map((row) => row[at][0])).size;
  // The field with the most values goes first, so that its long list is written as seldom as can be.
  const order = [...CONCERN_FIELDS.keys()].map((at) => [at, distinct(at)]).sort(([, a], [, b]) => b - a);
  return order
    .reduce((merged, [at]) => mergedOn(merged, at), rows)
    .map((row) =>
      Object.fromEntries(
        row.flatMap((values, at) =>
          values.some(Boolean) ? [[CONCERN_FIELDS[at], values.length > 1 ? values : values[0]]] : [],
        ),
      ),
    );
}

function mergedOn(rows: readonly string[][][], at: number): string[][][] {
  const alike = groupBy(rows, (row) => JSON.stringify(row.with(at, [])));
  return Array.from(alike.values(), (group) => group[0].with(at, [...new Set(group.flatMap((row) => row[at]))].sort()));
}
