import fc from 'fast-check';
import { Table } from '../../../engine/storage/table';

test('a selection is the same whichever indexes exist, and however often it is made', () => {
  const cell = fc.integer({ min: 0, max: 3 });
  const tuple = fc.tuple(cell, cell, cell, cell);
  const columns = fc.subarray([0, 1, 2, 3]);
  const property = fc.property(
    fc.array(tuple, { minLength: 2 }),
    fc.array(columns),
    columns,
    (rows, indexed, asked) => {
      const table = new Table(4);
      for (const [at, row] of rows.entries()) {
        if (at === rows.length - 1) for (const each of indexed) table.index(each).catchUp();
        table.key.set(row);
        table.insert(0);
      }
      const distinct = [...new Map(rows.map((row) => [row.join(), row])).values()];
      for (const like of rows) {
        const codes = asked.map((column) => like[column]);
        const expected = [...distinct.keys()].filter((at) =>
          asked.every((column) => distinct[at][column] === like[column]),
        );
        expect(table.select(asked, codes).sort()).toEqual(expected.sort());
      }
    },
  );
  fc.assert(property, { seed: 1 });
});

test('a selection sees a row that is added after many like it', () => {
  const table = new Table(3);
  const add = (...cells: number[]) => {
    table.key.set(cells);
    table.insert(0);
  };
  add(1, 2, 0);
  for (let times = 0; times < 10; times++) expect(table.select([0, 1], [1, 2])).toEqual([0]);
  add(1, 2, 9);
  expect(table.select([0, 1], [1, 2]).sort()).toEqual([0, 1]);
});

test.each(['find', 'insert', 'queue'])('rows that were added unhashed are seen by %s', (use) => {
  const table = new Table(1);
  table.insert(0);
  const start = table.extend(100);
  for (let row = 1; row <= 100; row++) table.cells[start + 2 * (row - 1)] = row;
  table.key[0] = 70;
  if (use === 'queue') table.queue(0);
  else expect(use === 'find' ? table.find() : table.insert(0)).toBe(70);
  expect(table.flush().size).toBe(101);
});
