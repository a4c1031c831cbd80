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
