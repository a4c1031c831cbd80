import * as library from '@datalogui/datalog';
import { crossCheck } from '../../../engine/datalogui/cross-check';
import { deriveWithDatalogui } from '../../../engine/datalogui/derive';
import type { Pattern, Value } from '../../../engine/language/syntax';
import { evaluate } from '../../../engine/model';
import { InputError } from '../../../engine/problems';
import { fromText, type Data } from './from-text';

const ONE = '(x: number)';
const TWO = '(x: number, y: number)';

function derive(text: string, data: Data, limit?: number): Value[][] | undefined {
  const { program, facts } = fromText(text, data);
  return deriveWithDatalogui(program, facts, limit).get('out');
}

const upTo = (size: number) => Array.from({ length: size }, (_, at) => [at]);
const chain = (size: number) => upTo(size).map(([at]) => [at, at + 1]);

type Pair = { p: number; q: number };
type Free = Record<'x' | 'y' | 'z' | 'w', number>;

function singles(...values: number[]) {
  const table = library.newTable<{ p: number }>({ p: library.NumberType });
  for (const p of values) table.assert({ p });
  return table;
}

const pairs = (rows: number[][]) => library.intoTable<Pair>(rows.map(([p, q]) => ({ p, q })));
const ask = (query: (free: Free) => void) => library.query<Free>(query).view().readAllData();

describe('where the library answers wrongly, the engine answers rightly', () => {
  test('the negation of an empty relation', () => {
    const [a, n] = [singles(1), singles()];
    const raw = ask(({ x }) => [a({ p: x }), n.not({ p: x })]);
    expect(raw).toEqual([]);
    const text = `.decl a${ONE} .decl n${ONE} .decl out${ONE} out(x) :- a(x), !n(x).`;
    expect(derive(text, { a: [[1]], n: [] })).toEqual([[1]]);
  });

  test('a constant in a negation', () => {
    const [a, n] = [singles(0), pairs([[1, 0]])];
    const raw = ask(({ x }) => [a({ p: x }), n.not({ p: x, q: 1 })]);
    expect(raw).toEqual([]);
    const text = `.decl a${ONE} .decl n${TWO} .decl out${ONE} out(x) :- a(x), !n(x, 1).`;
    expect(derive(text, { a: [[0]], n: [[1, 0]] })).toEqual([[0]]);
  });

  test('a repeated variable', () => {
    const a = pairs([[1, 2]]);
    expect(ask(({ x }) => a({ p: x, q: x }))).toEqual([{ x: 2 }]);
    expect(derive(`.decl a${TWO} .decl out${ONE} out(x) :- a(x, x).`, { a: [[1, 2]] })).toEqual([]);
  });

  test('a join of three atoms', () => {
    const data = { a: [[1, 0]], b: [...upTo(3).map(([z]) => [0, z]), [2, 1]], c: [[2, 0]] };
    const [a, b, c] = [data.a, data.b, data.c].map(pairs);
    const raw = ask(({ x, y, z, w }) => [a({ p: x, q: y }), b({ p: y, q: z }), c({ p: z, q: w })]);
    expect(raw).toEqual([]);
    const text = `.decl a${TWO} .decl b${TWO} .decl c${TWO} .decl out(x: number, y: number, z: number, w: number)
      out(x, y, z, w) :- a(x, y), b(y, z), c(z, w).`;
    expect(derive(text, data)).toEqual([[1, 0, 2, 0]]);
  });
});

describe('deriveWithDatalogui', () => {
  const declared = `.decl a${ONE} .decl e${TWO} .decl out${ONE}`;

  test('has the library do its joins', () => {
    const query = jest
      .spyOn(require('@datalogui/datalog'), 'query')
      .mockReturnValue(library.query(({ x }: Free) => singles()({ p: x })));
    try {
      expect(derive(`${declared} out(y) :- a(x), e(x, y).`, { a: [[0]], e: chain(1) })).toEqual([]);
    } finally {
      query.mockRestore();
    }
    expect(derive(`${declared} out(y) :- a(x), e(x, y).`, { a: [[0]], e: chain(1) })).toEqual([[1]]);
  });

  test('follows a chain of 1,000', () => {
    const text = `${declared} out(x) :- a(x). out(y) :- out(x), e(x, y).`;
    expect(derive(text, { a: [[0]], e: chain(1000) })).toEqual(upTo(1001));
  });

  test.each([
    ['atoms written apart', 'out(y) :- a(x), a(y), e(x, y).', 99],
    ['an equation', 'out(y) :- a(x), a(y), y = x + 1.', 99],
    ['an expression as an argument', 'out(x) :- a(x + 1), a(x).', 99],
    ['an atom that only has to hold', 'out(x) :- a(x), e(y, z).', 100],
  ])('makes no cross product for %s', (_, rule, size) => {
    expect(derive(`${declared} ${rule}`, { a: upTo(100), e: chain(100) }, 400)).toHaveLength(size);
  });

  test('applies a guard before the arithmetic that it guards', () => {
    const text = `${declared} out(y) :- a(x), y = x * x, x < 10.`;
    expect(derive(text, { a: [[3], [2 ** 40]], e: [] })).toEqual([[9]]);
  });

  test.each([
    ['too many source facts', 'out(x) :- a(x).', 99, /The input is too large .* limit is 99 rows/],
    ['a large join', 'out(x + y) :- a(x), a(y).', 9999, /A join in .*out#1 is too large/],
    ['endless recursion', 'out(x) :- a(x). out(x + 1) :- out(x).', 500, /With out, the model is too large/],
    ['a sum out of range', 'out(n) :- n = sum 9007199254740991 : { a(_) }.', 500, /A sum is beyond/],
  ])('refuses %s', (_, rule, limit, message) => {
    const run = () => derive(`${declared} ${rule}`, { a: upTo(100), e: [] }, limit);
    expect(run).toThrow(InputError);
    expect(run).toThrow(message);
  });
});

describe('crossCheck', () => {
  function checkAltered(alter: (rows: Value[][]) => Value[][]): void {
    const { program, facts } = fromText(`.decl a${ONE} .decl out${ONE} out(x) :- a(x).`, { a: upTo(3) });
    const model = evaluate(program, facts);
    const rows = (all: Pattern) => (all.relation.name === 'out' ? alter(model.rows(all)) : model.rows(all));
    crossCheck({ program, facts, rows });
  }

  test('accepts a right model', () => expect(() => checkAltered((rows) => rows)).not.toThrow());

  test('names the first tuple that the native engine lacks', () =>
    expect(() => checkAltered((rows) => rows.slice(0, 1))).toThrow('only the datalogui engine derives out(1).'));

  test('names a tuple that the native engine has too many', () =>
    expect(() => checkAltered((rows) => [...rows, [7]])).toThrow('only the native engine derives out(7).'));
});
