import { Grid } from '../../../engine/storage/grid';
import { Table } from '../../../engine/storage/table';

const range = (length: number) => Array.from({ length }, (_, at) => at);

/** Sorted, with gaps between the codes and holes among the combinations. */
const ROWS = range(60).flatMap((run) =>
  range(50).flatMap((test) =>
    range((run + test) % 3).map((attempt) => [7 * run - 100, 3 * test, attempt, (run * test + 5 * attempt + run) % 4]),
  ),
);

function tableOf(rows: readonly number[][]): Table {
  const table = new Table(3);
  for (const [run, test, attempt, stamp] of rows) {
    table.key.set([run, test, attempt]);
    table.insert(stamp);
  }
  return table;
}

function expectLookups(table: Table, rows: readonly number[][]): void {
  const index = table.index([0, 1]).catchUp();
  for (const run of [-101, -100, -99, -93, 5, 313, 314, 2 ** 31 - 1]) {
    const ofRun = [...rows.keys()].filter((row) => rows[row][0] === run);
    for (const test of range(152).map((at) => at - 2)) {
      const expected = ofRun.filter((row) => rows[row][1] === test);
      const found: number[] = [];
      index.key.set([run, test]);
      for (let row = index.first(); row >= 0; row = index.next[row]) found.push(row);
      expect(found.toSorted((a, b) => a - b)).toEqual(expected);
      expect(found.filter((row) => table.stamp(row) < table.stamp(found[0]))).toEqual([]);
      expect(table.select([0, 1, 2], [run, test, 1])).toEqual(expected.filter((row) => rows[row][2] === 1));
    }
  }
}

test('a grid is made only where the rows fill a good part of it', () => {
  expect(Grid.over(tableOf(ROWS), [0, 1])?.rows).toHaveLength(60 * 50);
  expect(Grid.over(tableOf(ROWS), [0, 1, 2])?.rows).toHaveLength(60 * 50 * 2);
  expect(Grid.over(tableOf(range(3000).map((at) => [at, at, 0, 0])), [0, 1])).toBeUndefined();
  expect(Grid.over(tableOf(range(3000).map((at) => [at * 1000, 0, 0, 0])), [0, 1])).toBeUndefined();
});

test.each([
  ['in order', [314, 0, 1, 0]],
  ['out of order', [-99, 1, 1, 0]],
])('lookups over a grid find what a scan does, and then a row that is added %s', (_name, added) => {
  const table = tableOf(ROWS);
  expectLookups(table, ROWS);
  table.key.set(added.slice(0, 3));
  table.insert(added[3]);
  expectLookups(table, [...ROWS, added]);
});
