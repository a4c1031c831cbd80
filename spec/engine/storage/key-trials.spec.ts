import fc from 'fast-check';
import { KeyTrials } from '../../../engine/storage/key-trials';
import { Table } from '../../../engine/storage/table';

function tableOf(rows: readonly (readonly number[])[]): Table {
  const table = new Table(4);
  for (const [stamp, ...cells] of rows) {
    table.key.set(cells);
    table.insert(stamp);
  }
  return table;
}

test('trials find the rows that a scan finds, the least stamp first', () => {
  const bit = fc.integer({ min: 0, max: 1 });
  const rows = fc.array(fc.tuple(fc.integer({ min: 64, max: 999 }), bit, bit, bit, bit), { size: 'medium' });
  const property = fc.property(rows, bit, bit, (given, a, b) => {
    const table = tableOf(given);
    const trials = KeyTrials.on(table, [0, 2])!;
    trials.key.set([a, b]);
    const found: number[] = [];
    for (let row = trials.first(); row >= 0; row = trials.next[row]) found.push(row);
    expect(found.toSorted()).toEqual(table.select([0, 2], [a, b]).sort());
    expect(found.filter((row) => table.stamp(row) < table.stamp(found[0]))).toEqual([]);
  });
  fc.assert(property, { seed: 1 });
});

test('with five ways to complete a key, an index is left to do the work', () => {
  expect(KeyTrials.on(tableOf([1, 2, 3, 4, 5].map((value) => [64, 0, value, 0, 0])), [0, 2])).toBeUndefined();
});
