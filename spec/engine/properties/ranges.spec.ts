import fc from 'fast-check';
import type { Techniques } from '../../../engine/evaluation/options';
import { printPlan } from '../../../engine/evaluation/plan';
import type { Value } from '../../../engine/language/syntax';
import { evaluate } from '../../../engine/model';
import { ProofChecker } from '../../../engine/proofs/checker';
import { heightOf } from '../../../engine/storage/stamps';
import { fromText, type Data } from '../datalogui/from-text';
import { messagesOf } from '../parser/problems-of';
import { Dice } from './dice';
import { modelOf, proofsOf, RUNS, spell } from './models';
import { evaluateNaively, tuplesOf } from './naive';
import { cases } from './random-case';

const MOST = Number.MAX_SAFE_INTEGER;
const ARITIES = { e: 2, f: 2, u: 1, t: 3, low: 2, p: 2, q: 2 };
const VALUES = {
  number: [0, 1, 2, 3, 4, 5, -1, -3, 2 ** 30 - 1, 2 ** 30, 2 ** 30 + 1],
  float: [0, 0.1, 0.2, 0.30000000000000004, 0.3, 1, 2, -0.1, -2.5, 4e15],
  symbol: ['', 'a', 'ab', 'b', 'B', '10', '9', '\u{1F600}', '\uFF5E'],
};
const EXTREMES = { number: [MOST, -MOST, MOST - 1, 2 ** 52], float: [1.7e308, -1.7e308, 1e-308], symbol: [] };
const FORCED = { dense: false, ranges: true, solving: true };
const OFF = { ranges: false, solving: false };
const range = (length: number) => Array.from({ length }, (_, at) => at);

interface Written {
  readonly text: string;
  readonly data: Data;
}

/** `low` has rows of many heights. `p` is recursive, and `q` holds what aggregates give. */
function randomProgram(dice: Dice, withExtremes: boolean): Written {
  const type = dice.pick(['number', 'number', 'float', 'symbol'] as const);
  const values = dice.shuffle<Value>(VALUES[type]).slice(0, 6);
  if (withExtremes) values.push(...dice.shuffle<Value>(EXTREMES[type]).slice(0, 1));
  const constant = () =>
    type === 'symbol'
      ? JSON.stringify(dice.pick(values))
      : dice.pick(type === 'float' ? ['0.1', '0.2', '2.0', '-1.5', '0.0'] : ['1', '2', '3', '-2', '0']);
  let names = 0;
  const comparison = (known: string[], fresh: string[]): string => {
    const [x, y, c] = [dice.pick(known), dice.pick(fresh), constant()];
    const sums = [
      [`${y} - ${x}`, c],
      [y, `${x} + ${c}`],
      [`${c} - ${y}`, x],
      [`${x} + ${y}`, `${dice.pick(known)} - ${c}`],
    ];
    const others = [
      [`${y} * ${c}`, x],
      [`(${x} - ${y}) / ${c}`, constant()],
      [y, `${c} / ${x}`],
      [`max(${y} - ${x}, ${x} - ${dice.pick(fresh)})`, c],
      [`${y} % ${c}`, x],
      [`${y} - ${dice.pick(fresh)}`, x],
      [`${x} / ${y}`, c],
      [`(${x} % 4) * ${y}`, c],
      [`to_number(${y})`, `to_number(${x})`],
    ];
    const texts = [
      [y, `cat(${x}, ${c})`],
      [`cat(${y}, ${c})`, x],
      [`strlen(${y})`, `strlen(${x})`],
    ];
    const plain = [
      [y, x],
      [y, x],
      [y, c],
      [`max(${y}, ${c})`, x],
    ];
    const [left, right] = dice.shuffle(
      dice.pick(dice.pick(type === 'symbol' ? [plain, plain, texts] : [plain, sums, sums, others])),
    );
    const operator = dice.pick(['<', '<=', '>', '>=', '<', '>', '=', '=', '!=']);
    const defined = `d${names++}`;
    return dice.chance(15) ? `${defined} = ${left}, ${defined} ${operator} ${right}` : `${left} ${operator} ${right}`;
  };
  const premises = (readable: string[]): string => {
    const key = () => dice.pick(['k', 'k', '_', '_', 'w', 'w', 'y', constant()]);
    const name = dice.pick(readable);
    const terms = dice.shuffle(['y', ...range(ARITIES[name as 'e'] - 1).map(key)]);
    const fresh = terms.includes('w') ? ['y', 'y', 'w'] : ['y'];
    const extras = [
      `!u(${dice.pick(fresh)})`,
      `low(${dice.pick(fresh)}, _)`,
      `f(y, z), ${comparison(['y', 'x'], ['z'])}`,
      'e(k, v)',
      `t(${dice.shuffle([dice.pick(fresh), dice.pick(['k', '_']), 'z'])}), ${comparison(['x'], ['z'])}`,
    ];
    if (type !== 'symbol') extras.push(`f(y + ${constant()}, x)`, `!e(y - x, _)`);
    const tests = dice.several(1, 2, () => comparison(['x', 'x', 'k'], fresh));
    const more = dice.chance(45) ? dice.several(1, 2, () => dice.pick(extras)) : [];
    return dice.shuffle([`${name}(${terms})`, ...tests, ...more]).join(', ');
  };
  const join = () =>
    `p(${dice.pick(['x, y', 'k, x', 'x, k'])}) :- ${dice.pick(['e', 'low', 'p'])}(k, x), ${premises(['u', 'f', 't', 'low', 'low', 'p'])}.`;
  const fold = () => {
    const body = premises(['u', 'f', 't', 'low']);
    const value = /\bw\b/.test(body) && dice.chance(60) ? 'w' : 'y';
    const extremes = [`min ${value}`, `max ${value}`];
    const sums = [`sum ${value}`, `mean ${value}`, `min (x - ${value})`, `max (${value} % ${constant()})`];
    const operator = dice.pick(['count', 'count', ...extremes, ...(type === 'symbol' ? [] : sums)]);
    const result = {
      count: { number: 'n', float: 'to_float(n)', symbol: 'to_string(n)' }[type],
      mean: type === 'number' ? 'to_number(n)' : 'n',
    }[operator.split(' ')[0]];
    return `q(x, ${result ?? 'n'}) :- e(k, x), n = ${operator} : { ${body} }.`;
  };
  const text = [
    ...Object.entries(ARITIES).map(([name, arity]) => `.decl ${name}(${range(arity).map((at) => `c${at}: ${type}`)})`),
    'low(x, y) :- f(x, y). low(x, z) :- low(x, y), f(y, z).',
    ...dice.several(1, 2, join),
    ...dice.several(1, 2, fold),
  ].join('\n');
  const rows = (count: number, arity: number) => range(count).map(() => range(arity).map(() => dice.pick(values)));
  return { text, data: { e: rows(6, 2), f: rows(7, 2), u: rows(4, 1), t: rows(14, 3), p: rows(2, 2) } };
}

const programs = (withExtremes: boolean): Written[] =>
  fc
    .sample(fc.noBias(fc.array(fc.nat(9999), { minLength: 600, maxLength: 600 })), RUNS)
    .map((rolls) => randomProgram(new Dice(rolls), withExtremes));

/** Every tuple with its stamp, and the lines of every plan. */
function run({ text, data }: Written, techniques: Techniques) {
  const { program, facts } = fromText(text, data);
  const lines = new Set<string>();
  const model = evaluate(program, facts, {
    techniques,
    onPass: ({ plan }) => printPlan(plan).forEach((line) => lines.add(line.trim())),
  });
  const tuples = [...program.relations.values()].flatMap((relation) => {
    const view = model.database.view(relation);
    return view
      .select([])
      .map((row) => [relation.name + JSON.stringify(view.values(row)), view.table.stamp(row)] as const);
  });
  return { model, tuples, stamps: tuples.map(String).sort().join('\n'), lines: [...lines] };
}

describe('ranges and solutions, when forced', () => {
  it('give the tuples and heights of the naive evaluator, and the stamps and proofs of plain loops', () => {
    const seen = programs(false).flatMap((written, at) => {
      const others = { dense: false, independent: at % 2 === 0, projection: at % 4 < 2 };
      const { model, tuples, stamps, lines } = run(written, { ...FORCED, ...others });
      const plain = run(written, { ...OFF, ...others });
      expect([written, stamps]).toEqual([written, plain.stamps]);
      const sources = (name: string) => model.facts.rows(name);
      const naive = evaluateNaively(model.program, sources);
      expect(tuples.map(([tuple, stamp]) => `${tuple} ${heightOf(stamp)}`).sort()).toEqual(
        [...naive].flatMap(([name, rows]) => [...rows].map(([row, height]) => `${name}${row} ${height}`)).sort(),
      );
      const checker = new ProofChecker(
        model.program,
        (name) => tuplesOf(naive, name).map(({ values }) => values),
        sources,
      );
      const proofs = proofsOf(model);
      expect(proofs.flatMap((proof) => checker.check(proof))).toEqual([]);
      expect(spell(proofs).join('\n')).toBe(spell(proofsOf(plain.model)).join('\n'));
      return lines;
    });
    const forms = [
      /^solve/,
      /^range .* by y$/,
      /^range .* by k, y/,
      /total$/,
      /least$/,
      /greatest$/,
      /best match$/,
      /^range \w+\+\w+/,
    ];
    expect(forms.filter((form) => !seen.some((line) => form.test(line)))).toEqual([]);
  });

  it('overflow exactly when plain loops do', () => {
    const stopped = programs(true).filter((written) => {
      const [forced, plain] = [FORCED, { ...FORCED, ...OFF }].map((techniques) => {
        let stamps = '';
        const messages = messagesOf(() => ({ stamps } = run(written, techniques)));
        return { written, stamps, faulty: messages.map((message) => /Rule \S+/.exec(message)?.[0]) };
      });
      expect(forced).toEqual(plain);
      return plain.faulty.length > 0;
    });
    expect(stopped.length).toBeGreaterThan(RUNS.numRuns / 10);
    expect(stopped.length).toBeLessThan(RUNS.numRuns * 0.7);
  });

  it('count the rows of a join that is too large to be made in one go', () => {
    const text = `.decl e(a: number, b: number) .decl q(a: number, n: number)
      q(x, n) :- e(x, _), n = count : { e(y, _), e(y, _), e(y, _), e(_, y), y > x }.`;
    for (const size of range(6)) {
      const written = { text, data: { e: range(4).flatMap((from) => range(size + 1).map((to) => [from, to])) } };
      expect(run(written, FORCED).stamps).toBe(run(written, OFF).stamps);
    }
  });

  it('change no proof of a program with every feature of the language', () => {
    for (const given of fc.sample(cases, { ...RUNS, numRuns: RUNS.numRuns >> 1 })) {
      const [forced, plain] = [FORCED, OFF].map((techniques) =>
        spell(proofsOf(modelOf(given, { techniques }))).join('\n'),
      );
      expect(forced).toBe(plain);
    }
  });
});

describe('ranges and solutions, when the data decide', () => {
  const DECLARED = '.decl e(k: number, t: number) .decl f(k: number, t: number) .decl p(a: number, b: number)';
  const events = (count: number, step: number) => range(count).map((at) => [at % 2, (at * step) % 1009]);
  const both = (count: number) => ({ e: events(count, 7), f: events(count, 11) });
  const planOf = (rules: string, data: Data): string => {
    const written = { text: `${DECLARED} ${rules}`, data };
    const { stamps, lines } = run(written, { dense: false });
    expect(stamps).toBe(run(written, { dense: false, ...OFF }).stamps);
    return lines.filter((line) => /^(range|solve)/.test(line)).join('\n');
  };

  describe.each([
    ['p(x, y) :- e(k, x), f(k, y), y >= x, y - x < 3.', /^range .* by k, [xy]$/],
    ['p(x, y) :- e(_, x), f(_, y), d = y - x, d > 0, d / 2 < 1 * 2.', /^range .* by [xy]$/],
    ['p(k, x) :- e(k, x), count : { f(k, y), y > x } < 3.', /for its total$/],
    ['p(x, s) :- e(_, x), s = sum k : { f(k, y), y <= x }.', /for its total$/],
    ['p(x, m) :- e(k, x), m = max y : { f(k, y), y < x, y % 3 = 0 }.', /for its greatest$/],
    ['p(k, x) :- e(k, x), e(j, y), y > x, j != k.', /for its best match$/],
    ['p(0, 0). p(0, y) :- p(0, x), e(_, y), y > x, y <= x + 9.', /^range e/],
    ['p(x, y) :- e(_, x), f(_, y), max(x - y, y - x) < 2.', /^range/],
    ['p(x, n) :- e(k, x), n = count : { e(k, y), f(_, y), y > x }.', /^range [ef]\+[ef].* total$/],
    ['p(x, y) :- e(_, x), f(_, y), x + 1 = y - 1.', /^solve/],
    [
      'p(0, 0). p(1, 1). p(n + 1, (x + y) % 9) :- p(n, x), p(n - 1, y), e(_, m), m = 7, n < count : e(_, _).',
      /^solve n/,
    ],
  ])('%s', (rules, form) => {
    it('is narrowed over many rows', () => expect(planOf(rules, both(600))).toMatch(form));
    it('is left alone over few', () => expect(planOf(rules, both(20))).toBe(''));
  });

  it('start from the head, whichever premise is smaller, if one match will then do', () => {
    const data = { e: events(900, 7), f: events(300, 11) };
    expect(planOf('p(k, x) :- f(_, y), e(k, x), y > x.', data)).toMatch(/^range f.* for its best match$/);
    expect(planOf('p(k, y) :- e(_, x), f(k, y), y > x.', data)).toMatch(/^range e.* for its best match$/);
  });

  it('find one common key among many rare ones', () => {
    const sharing = (count: number) => ({ e: range(4000).map((at) => [at < count ? -1 : at, at]) });
    const rule = 'p(x, y) :- e(k, x), e(k, y), y > x, y < x + 3.';
    expect(planOf(rule, sharing(900))).toMatch(/^range e.* by k/);
    expect(planOf(rule, sharing(0))).toBe('');
  });
});
