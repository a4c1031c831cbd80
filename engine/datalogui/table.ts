import type { Value } from '../language/syntax';

/** Rows of values for some variables. Equal rows may repeat, as an aggregate counts each of them. */
export interface Table {
  readonly names: readonly string[];
  readonly rows: readonly Value[][];
}

/** The one way in which an empty body holds. */
export const UNIT: Table = { names: [], rows: [[]] };

export function keyOf(values: readonly Value[]): string {
  return JSON.stringify(values);
}

/** Reads the given variables from a row of the table. */
export function picker(table: Table, names: readonly string[]): (row: readonly Value[]) => Value[] {
  const places = names.map((name) => table.names.indexOf(name));
  return (row) => places.map((place) => row[place]);
}

const groupings = new WeakMap<Table, Map<string, Map<string, number[]>>>();

/** The numbers of the rows, by their values for the given variables. Kept, as a table never changes. */
export function groupsOf(table: Table, names: readonly string[]): ReadonlyMap<string, readonly number[]> {
  const known = groupings.get(table) ?? new Map<string, Map<string, number[]>>();
  let groups = known.get(keyOf(names));
  if (!groups) {
    groups = new Map();
    for (const [number, key] of table.rows.map(picker(table, names)).map(keyOf).entries()) {
      if (!groups.get(key)?.push(number)) groups.set(key, [number]);
    }
    groupings.set(table, known.set(keyOf(names), groups));
  }
  return groups;
}

/** The distinct rows over the given variables. */
export function project(table: Table, names: readonly string[]): Table {
  const distinct = new Map(table.rows.map(picker(table, names)).map((row) => [keyOf(row), row]));
  return { names, rows: [...distinct.values()] };
}

/** Gives a variable a value in each row, or tests it if it has one. A row with no value is dropped. */
export function bind(table: Table, name: string, valueIn: (row: Value[]) => Value | undefined): Table {
  const place = table.names.indexOf(name);
  if (place >= 0) return { ...table, rows: table.rows.filter((row) => row[place] === valueIn(row)) };
  const rows = table.rows.flatMap((row) => {
    const value = valueIn(row);
    return value === undefined ? [] : [[...row, value]];
  });
  return { names: [...table.names, name], rows };
}
