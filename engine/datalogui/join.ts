import type * as Library from '@datalogui/datalog';
import type { Value } from '../language/syntax';
import { keyOf, picker, type Table } from './table';

type Datum = Record<string, Value>;

export function sharedNames(left: Table, right: Table): string[] {
  return left.names.filter((name) => right.names.includes(name));
}

/** How many rows a join would give, known before any is made. */
export function joinSize(left: Table, right: Table): number {
  const shared = sharedNames(left, right);
  const counts = new Map<string, number>();
  for (const key of keysOf(left, shared)) counts.set(key, (counts.get(key) ?? 0) + 1);
  return keysOf(right, shared).reduce((size, key) => size + (counts.get(key) ?? 0), 0);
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

function keysOf(table: Table, names: readonly string[]): string[] {
  return table.rows.map(picker(table, names)).map(keyOf);
}

/**
 * Sorted, as the library inserts into a sorted array. Loading is its main cost, and a recursive rule loads in every
 * round, so the larger side leaves out keys that the smaller lacks. A cross product joins on one constant column.
 */
function dataOf(table: Table, other: Table, shared: readonly string[], side: 'left' | 'right'): Datum[] {
  const keyIn = picker(table, shared);
  const wanted = table.rows.length > other.rows.length ? new Set(keysOf(other, shared)) : undefined;
  return table.rows
    .map((row, number) => ({ key: shared.length === 0 ? [0] : keyIn(row), number }))
    .filter(({ key }) => shared.length === 0 || (wanted?.has(keyOf(key)) ?? true))
    .sort((a, b) => compareRows(a.key, b.key))
    .map(({ key, number }) => ({ ...Object.fromEntries(key.map((value, at) => [`key${at}`, value])), [side]: number }));
}

export function compareRows(a: readonly Value[], b: readonly Value[]): number {
  const at = a.findIndex((value, place) => value !== b[place]);
  if (at < 0) return 0;
  return a[at] < b[at] ? -1 : 1;
}
