import { evaluate, parseQuery } from '../../../engine';
import type { EvaluationOptions, RulePass } from '../../../engine/evaluation/options';
import { printPlan } from '../../../engine/evaluation/plan';
import { Seen } from '../../../engine/evaluation/rewrites/projection';
import { fromText, type Data } from '../datalogui/from-text';

const range = (length: number) => Array.from({ length }, (_, at) => at);
const chain = (length: number) => range(length).map((node) => [node, node + 1]);

/** A model that the data alone steer, and what it has done so far. */
function watched(text: string, data: Data, options: EvaluationOptions = {}) {
  const { program, facts } = fromText(text, data);
  const passes: RulePass[] = [];
  const model = evaluate(program, facts, { ...options, onPass: (pass) => passes.push(pass) });
  return {
    ask: (query: string) => model.ask(parseQuery(query, program.relations)).rows,
    derived: () => passes.reduce((all, { added }) => all + added, 0),
    plans: () => passes.flatMap(({ plan }) => printPlan(plan)),
  };
}

const PATHS = '.decl e(a: number, b: number) .decl p(a: number, b: number) p(x, y) :- e(x, y).';
const LEFT = `${PATHS} p(x, z) :- p(x, y), e(y, z).`;
const RIGHT = `${PATHS} p(x, z) :- e(x, y), p(y, z).`;
const DOUBLING = `${PATHS} p(x, z) :- p(y, z), p(x, y).`;

describe('a constant in a question', () => {
  describe.each([
    ['left', LEFT],
    ['right', RIGHT],
    ['both sides', DOUBLING],
  ])('about a recursion on the %s', (_side, rules) => {
    it.each([
      ['p(297, Y)', [[298], [299], [300]]],
      ['p(X, 2)', [[0], [1]]],
      ['p(X, Y), X = 299', [[299, 300]]],
      [
        'e(297, X), p(X, Y)',
        [
          [298, 299],
          [298, 300],
        ],
      ],
      ['e(299, X), !p(X, _)', [[300]]],
      ['N = count : { p(295, _) }', [[5]]],
    ])('derives few of its 45,150 tuples for %s', (query, rows) => {
      const { ask, derived } = watched(rules, { e: chain(300) });
      expect(ask(query)).toEqual(rows);
      expect(derived()).toBeLessThan(50);
    });
  });

  it.each([
    ['the rules', 'start(297). start(299).', {}],
    ['the input', '', { start: [[297], [299]] }],
  ])('may stand in a short list in %s', (_where, listed, data) => {
    const { ask, derived } = watched(`${RIGHT} .decl start(a: number) ${listed}`, { e: chain(300), ...data });
    expect(ask('start(X), p(X, 300)')).toEqual([[297], [299]]);
    expect(ask('start(X), p(X, Y)')).toHaveLength(4);
    expect(derived()).toBeLessThan(1000);
  });

  it('leaves the relation whole for the next question, which then derives nothing but its answer', () => {
    const { ask, derived } = watched(RIGHT, { e: chain(20) });
    expect(ask('p(18, Y)')).toHaveLength(2);
    expect(ask('p(X, Y)')).toHaveLength(210);
    const before = derived();
    expect(ask('p(17, Y)')).toHaveLength(3);
    expect(derived() - before).toBe(3);
  });

  it('gives way to the whole relation when many questions come', () => {
    const { ask, derived } = watched(RIGHT, { e: chain(40) });
    for (const node of range(40)) expect(ask(`p(${node}, Y)`)).toHaveLength(40 - node);
    expect(derived()).toBeLessThan(10 * 820);
  });

  it('does not pass through a relation that negates what it would narrow', () => {
    const rules = `${LEFT} .decl cut(a: number, b: number) cut(x, y) :- e(x, y), !p(y, 0).`;
    expect(watched(rules, { e: [...chain(3), [7, 8], [8, 0]] }).ask('cut(1, Y), p(Y, Z)')).toEqual([[2, 3]]);
  });

  it('does not chase a demand down through arithmetic', () => {
    const rules = '.decl f(n: number, x: number) f(0, 1). f(n + 1, x * 2) :- f(n, x), f(n - 0, _), n < 9.';
    expect(watched(rules, {}).ask('f(5, X)')).toEqual([[32]]);
  });
});

describe.each([
  ['as given', (rows: number[][]) => rows],
  ['reversed', (rows: number[][]) => rows.toReversed()],
])('errors, with the input %s', (_order, ordered) => {
  const DOUBLES = `${PATHS} p(x, z) :- p(x, y), e(y, w), z = w * 2.`;
  const e = ordered([...chain(3), [10, 11], [11, 2 ** 52]]);

  it('name the rule as written, if the question needs what fails', () => {
    expect(() => watched(DOUBLES, { e }).ask('p(10, Y)')).toThrow(/computes a number beyond.*z = w \* 2\.(?!.*demand)/);
    expect(() => watched(LEFT, { e: ordered(chain(50)) }, { maxTuples: 20 }).ask('p(0, Y)')).toThrow(
      /takes p past 20 tuples: p\(x, y\) :- e\(x, y\)\. /,
    );
  });

  it('do not come from what the question does not need', () => {
    expect(watched(DOUBLES, { e }).ask('p(0, Y)')).toEqual([[1], [4]]);
    expect(watched(LEFT, { e: ordered(chain(50)) }, { maxTuples: 20 }).ask('p(49, Y)')).toEqual([[50]]);
  });

  it('do not come from a demanded value that no fact has', () => {
    const rules = `${LEFT} p(x, y) :- e(x, _), e(x + 1, y).`;
    expect(watched(rules, { e: ordered(chain(3)) }).ask(`p(${Number.MAX_SAFE_INTEGER}, Y)`)).toEqual([]);
  });

  it('come from independent premises, though an earlier row satisfies them', () => {
    const rules = `${PATHS} .decl q(a: number) q(x) :- p(x, _), e(_, y), y * y > 0.`;
    const { ask } = watched(
      rules,
      { e: ordered([...chain(200), [0, 2 ** 40]]) },
      { techniques: { independent: true } },
    );
    expect(() => ask('q(X)')).toThrow(/computes a number beyond/);
  });
});

describe('the data choose', () => {
  const clusters = range(400 * 36).map((at) => [Math.floor(at / 6), Math.floor(at / 36) * 6 + (at % 6)]);

  it('to try independent premises once', () => {
    const rules =
      '.decl c(a: number) .decl d(a: number) .decl p(a: number) p(0). p(x + 1) :- d(y), p(x), c(y), x < 99.';
    const { ask, plans } = watched(rules, { c: range(300).map((at) => [2 * at]), d: range(300).map((at) => [3 * at]) });
    expect(ask('p(X)')).toHaveLength(100);
    expect(plans()).toContain('once');
  });

  it.each([
    ['to project where paths meet', range(900).map((at) => [at % 30, Math.floor(at / 30)]), 900, true],
    ['to project where paths meet in small clusters', clusters, 400 * 36, true],
    ['not to project where none do', chain(900), 897, false],
  ])('%s', (_name, e, size, projects) => {
    const rules =
      '.decl e(a: number, b: number) .decl p(a: number, b: number) p(a, f) :- e(c, d), e(a, b), e(d, f), e(b, c).';
    const { ask, plans } = watched(rules, { e }, { techniques: { dense: false } });
    expect(ask('p(X, Y)')).toHaveLength(size);
    expect(plans().some((line) => line.startsWith('project away'))).toBe(projects);
  });
});

describe('a projection', () => {
  /** How many of the keys go on. */
  function passed(seen: Seen, keys: readonly number[]): number {
    return keys.filter((key) => {
      seen.key[0] = key;
      return seen.betters(0);
    }).length;
  }

  it('stops remembering while nothing repeats, and starts again when much does', () => {
    const seen = new Seen(1);
    expect(passed(seen, range(50_000))).toBe(50_000);
    expect(passed(seen, range(50_000).slice(-1000))).toBeGreaterThan(900);
    const repeating = range(30_000).map((at) => at % 1000);
    passed(seen, repeating);
    expect(passed(seen, repeating)).toBe(0);
  });
});

describe('a cycle among edges that crowd round a few nodes', () => {
  const skewed = (at: number, step: number) => Math.floor(8000 ** ((at * step) % 1));
  const e = range(30_000).map((at) => [skewed(at, Math.SQRT2), skewed(at, Math.PI)]);

  it.each(['e(x, y), e(y, z), e(z, x)', 'e(x, y), e(z, x), e(y, z)', 'e(z, x), e(x, y), e(y, z)'])(
    'is not followed from its least node, as %s',
    (body) => {
      const text = `.decl e(a: number, b: number) .decl t(a: number, b: number, c: number)
        t(x, y, z) :- ${body}, x < y, x < z.`;
      const { ask, plans } = watched(text, { e });
      ask('N = count : { t(_, _, _) }');
      const [, second] = plans().filter((line) => / e\(/.test(line));
      expect(second).toMatch(/^(lookup|range) e\(y, z\)/);
    },
  );
});
