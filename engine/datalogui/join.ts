import type * as Library from '@datalogui/datalog';
import type { Value } from '../language/syntax';
import { groupsOf, picker, type Table } from './table';

type Datum = Record<string, Value>;

export function sharedNames(left: Table, right: Table): string[] {
  return left.names.filter((name) => right.names.includes(name));
}

/** How many rows a join would give, known before any is made. */
export function joinSize(left: Table, right: Table): number {
  const shared = sharedNames(left, right);
  const [fewer, more] = [left, right].map((table) => groupsOf(table, shared)).sort((a, b) => a.size - b.size);
  return [...fewer].reduce((size, [key, rows]) => size + rows.length * (more.get(key)?.length ?? 0), 0);
}

/**
 * The natural join of two tables, by @datalogui/datalog. The library is right only on a query of two positive atoms
 * over fresh tables that are not empty, with no constant and no repeated variable, so it is given nothing else.
 * Each row goes in as its shared values and its number, which keeps equal rows apart.
 */
export function join(left: Table, right: Table): Table {
  const shared = sharedNames(left, right);
  const added = right.names.filter((name) => !shared.includes(name));
  const names = [...left.names, ...added];
  const [lefts, rights] = [dataOf(left, right, shared, 'left'), dataOf(right, left, shared, 'right')];
  if (lefts.length === 0 || rights.length === 0) return { names, rows: [] };

  const { intoTable, query }: typeof Library = require('@datalogui/datalog');
  const pairs = query<Datum>((variables) => {
    for (const data of [lefts, rights]) {
      intoTable(data)(Object.fromEntries(Object.keys(data[0]).map((column) => [column, variables[column]])));
    }
  });
  const addedOf = picker(right, added);
  const rows = pairs
    .view()
    .readAllData()
    .map((pair) => [...left.rows[Number(pair.left)], ...addedOf(right.rows[Number(pair.right)])]);
  return { names, rows };
}

/**
 * Sorted, as the library inserts into a sorted array. Loading is its main cost, and a recursive rule loads in every
 * round, so the larger side leaves out keys that the smaller lacks. A cross product joins on one constant column.
 */
function dataOf(table: Table, other: Table, shared: readonly string[], side: 'left' | 'right'): Datum[] {
  const keyIn = picker(table, shared);
  const numbers =
    table.rows.length > other.rows.length
      ? [...groupsOf(other, shared).keys()].flatMap((key) => groupsOf(table, shared).get(key) ?? [])
      : [...table.rows.keys()];
  return numbers
    .map((number) => ({ key: shared.length === 0 ? [0] : keyIn(table.rows[number]), number }))
    .sort((a, b) => compareRows(a.key, b.key))
    .map(({ key, number }) => ({ ...Object.fromEntries(key.map((value, at) => [`key${at}`, value])), [side]: number }));
}

export function compareRows(a: readonly Value[], b: readonly Value[]): number {
  const at = a.findIndex((value, place) => value !== b[place]);
  if (at < 0) return 0;
  return a[at] < b[at] ? -1 : 1;
}
