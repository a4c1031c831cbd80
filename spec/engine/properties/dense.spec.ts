import fc from 'fast-check';
import { link } from '../../../engine/checks/link';
import { moduleOf } from '../../../engine/language/modules';
import { printRule } from '../../../engine/language/printer';
import { evaluate } from '../../../engine/model';
import { ProofChecker } from '../../../engine/proofs/checker';
import { FactSet } from '../../../engine/storage/fact-set';
import { heightOf } from '../../../engine/storage/stamps';
import { fromText } from '../datalogui/from-text';
import { messagesOf } from '../parser/problems-of';
import { Dice } from './dice';
import { evaluateNaively, tuplesOf } from './naive';
import { cases } from './random-case';

const RUNS = { numRuns: Number(process.env.PROPERTY_RUNS ?? 60), seed: Number(process.env.PROPERTY_SEED ?? 2) };
const ARITIES = { e: 2, f: 2, u: 1, t: 3, low: 2, near: 1, p: 2, q: 2, r: 1, z: 0 };
const range = (length) => Array.from({ length }, (_, at) => at);

/** `low` and `near` have rows of many heights, which the random rules for `p`, `q`, `r` and `z` read. */
function randomProgram(dice, nodes) {
  const type = dice.pick(['number', 'symbol']);
  const value = (node) => (type === 'number' ? (node - 2) * 2 ** 29 : `n${node}`);
  const constant = () => JSON.stringify(value(dice.below(nodes)));
  const rule = () => {
    const names = ['a'];
    const term = () => (dice.chance(12) ? constant() : dice.pick(names));
    const atom = (name, terms) => `${name}(${dice.shuffle(terms.slice(0, ARITIES[name]))})`;
    const body = dice.several(1, 3, (at) => {
      const from = dice.chance(75) ? names.at(-1) : dice.pick(names);
      names.push(`v${at}`);
      return atom(dice.pick(['e', 'f', 'low', 'p', 'p', 'q', 'q', 't']), [from, `v${at}`, dice.pick(['_', from])]);
    });
    const extras = [
      () => atom(dice.pick(['u', 'near', 'r', 'z']), [term()]),
      () => atom(dice.pick(['low', 'p', 'q']), [term(), dice.chance(30) ? '_' : term()]),
      () => `!${atom(dice.pick(['e', 'low', 'u']), [term(), dice.chance(30) ? '_' : term()])}`,
      () => dice.shuffle([dice.pick(names), term()]).join(dice.pick([' != ', ' != ', ' = ', ' < ', ' <= ', ' > '])),
    ];
    body.push(...dice.several(0, 2, () => dice.pick(extras)()));
    const ends = dice.chance(70) ? ['a', names.at(-1)] : [term(), term()];
    return `${atom(dice.pick(['p', 'p', 'q', 'q', 'r', 'z']), ends)} :- ${dice.shuffle(body).join(', ')}.`;
  };
  const rules = ['p(x, y) :- e(x, y).', 'q(x, y) :- low(y, x), u(x).', ...dice.several(2, 5, rule)];
  const text = [
    ...Object.entries(ARITIES).map(([name, arity]) => `.decl ${name}(${range(arity).map((at) => `c${at}: ${type}`)})`),
    'low(x, y) :- f(x, y). low(x, z) :- low(x, y), f(y, z). near(x) :- u(x). near(y) :- near(x), e(x, y).',
    ...dice.shuffle(rules),
  ].join('\n');
  const rows = (count, arity) => range(count).map(() => range(arity).map(() => value(dice.below(nodes))));
  const data = { e: rows(nodes + 2, 2), f: rows(nodes, 2), u: rows(nodes >> 1, 1), t: rows(nodes, 3), q: rows(2, 2) };
  return { text, data };
}

const programs = (nodes) =>
  fc
    .noBias(fc.array(fc.nat(9999), { minLength: 900, maxLength: 900 }))
    .map((rolls) => randomProgram(new Dice(rolls), nodes));

/** Every tuple with its stamp, and the rules that ran over bits. */
function run({ program, facts }, dense, limits = {}) {
  const passes = [];
  const model = evaluate(program, facts, { ...limits, techniques: { dense }, onPass: (pass) => passes.push(pass) });
  const tuples = [...program.relations.values()].flatMap((relation) => {
    const view = model.database.view(relation);
    return view.select([]).map((row) => ({ relation, values: view.values(row), stamp: view.table.stamp(row) }));
  });
  const overBits = passes.filter(({ technique, added }) => technique?.startsWith('rows of bits') && added > 0);
  const stamps = tuples.map(({ relation, values, stamp }) => `${relation.name}${JSON.stringify(values)} ${stamp}`);
  return { model, tuples, passes, stamps: stamps.sort().join('\n'), overBits: overBits.map(({ rule }) => rule) };
}

function expectLeastProofs(given) {
  const { program, facts } = given;
  const { model, tuples, stamps, overBits } = run(given, true);
  expect(stamps).toBe(run(given, false).stamps);
  const naive = evaluateNaively(program, (name) => facts.rows(name));
  expect(
    tuples.map(({ relation, values, stamp }) => `${relation.name}${JSON.stringify(values)} ${heightOf(stamp)}`).sort(),
  ).toEqual([...naive].flatMap(([name, rows]) => [...rows].map(([row, height]) => `${name}${row} ${height}`)).sort());
  const rowsOf = (name) => tuplesOf(naive, name).map(({ values }) => values);
  const checker = new ProofChecker(program, rowsOf, (name) => facts.rows(name));
  expect(tuples.flatMap((tuple) => checker.check(model.prove(tuple, { unfold: true })))).toEqual([]);
  return overBits;
}

describe('rows of bits, when forced', () => {
  it('give the least proofs of random joins, of every form', () => {
    const seen = [];
    fc.assert(
      fc.property(programs(5), ({ text, data }) => void seen.push(...expectLeastProofs(fromText(text, data)))),
      RUNS,
    );
    const texts = seen.map(printRule).filter((text) => /^[pqrz]\(/.test(text));
    const forms = [/^r/, /^z/, /!\w/, /!=/, /</, / = /, /"/, /_/, /t\(/, /\((\w+), \1\)/, /^p.* p\(.* [pq]\(/];
    expect(forms.filter((form) => !texts.some((text) => form.test(text)))).toEqual([]);
  });

  it('give the least proofs of programs that mix them with other rules', () => {
    const seen = fc.sample(cases, RUNS).flatMap(({ relations, clauses, facts: rows }) => {
      const facts = new FactSet();
      for (const { relation, values } of rows) facts.add(relation, values);
      return expectLeastProofs({ program: link([moduleOf('random', clauses, relations)]), facts });
    });
    expect(seen.length).toBeGreaterThan(RUNS.numRuns / 2);
  });

  it('give the stamps of the loops when a row is several words long', () => {
    for (const { text, data } of fc.sample(programs(70), { ...RUNS, numRuns: RUNS.numRuns / 4 })) {
      const given = fromText(text, data);
      const { stamps, overBits } = run(given, true);
      expect(overBits).not.toEqual([]);
      expect(stamps).toBe(run(given, false).stamps);
    }
  });

  it('stop at a limit when the loops do, with the same message', () => {
    const stopped = fc.sample(programs(8), { ...RUNS, numRuns: RUNS.numRuns / 2 }).flatMap(({ text, data }, at) => {
      const limits = at % 2 === 0 ? { maxTuples: 15 + (at % 30) } : { maxRounds: 1 + (at % 5) };
      const [dense, sparse] = [true, false].map((on) => messagesOf(() => run(fromText(text, data), on, limits)));
      expect(dense).toEqual(sparse);
      return dense;
    });
    expect(stopped.join()).toMatch('--max-tuples');
    expect(stopped.join()).toMatch('--max-rounds');
  });

  it('do not derive a relation that only an idle rule negates', () => {
    const text = `.decl e(a: number, b: number) .decl huge(a: number) .decl p(a: number) .decl q(a: number)
      huge(x * 9007199254740991) :- e(_, x).
      p(1). p(y) :- p(x), e(x, y). q(x) :- p(x), e(x, 7). p(x) :- q(x), !huge(x).`;
    const { program, facts } = fromText(text, { e: [[1, 2]] });
    const model = evaluate(program, facts, { techniques: { dense: true } });
    expect(model.rows({ relation: program.relations.get('p'), values: [] })).toEqual([[1], [2]]);
  });
});

describe('rows of bits, when the data decide', () => {
  const DECLARED = ['e', 'low', 'p'].map((name) => `.decl ${name}(a: number, b: number)`).join(' ');
  const CLOSURE = `${DECLARED} p(x, y) :- e(x, y). p(x, z) :- p(x, y), e(y, z).`;
  const edges = (nodes, ...steps) => range(nodes).flatMap((node) => steps.map((by) => [node, (node * by + 1) % nodes]));

  it('take over a recursion under way, and shorten proofs that it has found', () => {
    const text = `${DECLARED} low(x, y) :- e(x, y), x % 4 = 0. low(x, y + 1) :- low(x, y), y < 100.
      p(x, y) :- low(x, y). p(x, z) :- p(x, y), p(y, z). p(x, y) :- e(x, y). p(x, z) :- low(x, y), p(z, y).`;
    const given = fromText(text, { e: edges(101, 2, 3) });
    const { stamps, passes, overBits } = run(given, undefined);
    expect(overBits).not.toEqual([]);
    expect(passes.some(({ rule, technique, added }) => overBits.includes(rule) && !technique && added > 0)).toBe(true);
    expect(stamps).toBe(run(given, false).stamps);
  });

  it('run a long join that is not recursive', () => {
    const given = fromText(`${DECLARED} p(a, d) :- e(c, d), e(a, b), e(b, c).`, {
      e: edges(101, 2, 3, 5, 7, 11, 13, 17),
    });
    const { stamps, overBits } = run(given, undefined);
    expect(overBits).toHaveLength(1);
    expect(stamps).toBe(run(given, false).stamps);
  });

  it.each([
    ['a small closure', edges(20, 2, 3)],
    ['a sparse closure', range(20_000).flatMap((node) => (node % 4 === 0 ? [] : [[node - 1, node]]))],
  ])('leave %s to the loops', (_name, e) => {
    expect(run(fromText(CLOSURE, { e }), undefined).overBits).toEqual([]);
  });
});
