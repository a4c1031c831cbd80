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

test('rows that come in order, and then out of it, are kept once with their least stamp', () => {
  const row = fc.tuple(fc.integer({ min: -2, max: 2 }), fc.integer({ min: -2, max: 2 }), fc.nat(500));
  const property = fc.property(fc.array(row), fc.array(row), fc.boolean(), (first, rest, isQueued) => {
    const table = new Table(2);
    const least = new Map<string, number>();
    for (const [a, b, stamp] of [...first.sort((x, y) => x[0] - y[0] || x[1] - y[1]), ...rest]) {
      table.key.set([a, b]);
      if (isQueued) table.queue(stamp);
      else table.insert(stamp);
      least.set(`${a} ${b}`, Math.min(stamp, least.get(`${a} ${b}`) ?? stamp));
    }
    expect(table.flush().size).toBe(least.size);
    for (const [codes, stamp] of least) {
      expect(table.stamp(table.select([0, 1], codes.split(' ').map(Number))[0])).toBe(stamp);
    }
  });
  fc.assert(property, { seed: 1 });
});

test('an index on one column finds every row, least stamp first, as its codes spread out', () => {
  const code = fc.oneof(
    { weight: 30, arbitrary: fc.integer({ min: -5, max: 5 }) },
    { weight: 10, arbitrary: fc.integer({ min: -600, max: 600 }) },
    { weight: 1, arbitrary: fc.constantFrom(-(2 ** 30), 2 ** 30, 2 ** 31 - 1) },
  );
  const property = fc.property(fc.array(fc.array(fc.tuple(code, fc.nat(9)))), code, (batches, other) => {
    const table = new Table(2);
    const index = table.index([0]);
    const added: number[] = [];
    for (const batch of batches) {
      for (const [each, stamp] of batch) {
        table.key.set([each, added.push(each)]);
        table.insert(stamp);
      }
      index.catchUp();
      for (const asked of new Set([...added, other])) {
        const rows: number[] = [];
        for (let row = index.firstWith(asked); row >= 0; row = index.next[row]) rows.push(row);
        expect(rows.filter((row) => table.stamp(row) < table.stamp(rows[0]))).toEqual([]);
        expect(rows.sort((a, b) => a - b)).toEqual([...added.keys()].filter((row) => added[row] === asked));
      }
    }
  });
  fc.assert(property, { seed: 1 });
});
