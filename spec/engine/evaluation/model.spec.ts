import { evaluate, FactSet, InputError, link, parseProgram, parseQuery } from '../../../engine';
import { printPlan } from '../../../engine/evaluation/plan';
import { stepsOf } from '../../../engine/proofs/steps';

function load(text, rows = {}, options = {}) {
  const program = link([parseProgram(text, { file: 'test.dl' }).module]);
  const facts = new FactSet();
  for (const [name, tuples] of Object.entries(rows)) {
    for (const tuple of tuples) facts.add(program.relations.get(name), tuple);
  }
  const passes = [];
  const model = evaluate(program, facts, { ...options, onPass: (pass) => passes.push(pass) });
  const at = (name, ...values) => ({ relation: program.relations.get(name), values });
  return { model, at, passes, facts, program };
}

const range = (length) => Array.from({ length }, (_, at) => at);

const REACH = `
  .decl edge(a: number, b: number)
  .decl reach(a: number)
  reach(0).
  reach(Y) :- reach(X), edge(X, Y).`;

describe('a long chain', () => {
  const { model, at } = load(REACH, { edge: range(100_000).map((node) => [node, node + 1]) });

  it('is one folded step', () => {
    expect(model.prove(at('reach', 100_000))).toMatchObject({ kind: 'folded', height: 100_001 });
  });

  it('opens without a deep stack', () => {
    expect(stepsOf([model.prove(at('reach', 100_000), { unfold: true })])).toHaveLength(200_001);
  });
});

describe('a rule that derives without end', () => {
  it.each([
    [
      'by rounds',
      'n(X + 1) :- n(X).',
      { maxRounds: 50 },
      /test\.dl:3:1: Rule test:n#2 still derives .* 50 rounds.*--max-rounds/,
    ],
    [
      'by tuples',
      'n(X + Y + 1) :- n(X), n(Y).',
      { maxTuples: 500 },
      /Rule test:n#2 takes n past 500 tuples.*--max-tuples/,
    ],
    ['by the size of a number', 'n(X * 2 + 1) :- n(X).', {}, /Rule test:n#2 computes a number beyond/],
  ])('is stopped %s, and leaves no partial answer', (_name, rule, options, message) => {
    const { model, at } = load(`.decl n(x: number)\nn(0).\n${rule}`, {}, options);
    expect(() => model.count(at('n'))).toThrow(message);
    expect(() => model.count(at('n'))).toThrow(InputError);
  });
});

describe('work done', () => {
  const TWO = `
    .decl a, b, c(x: number)
    a(1). b(X) :- a(X). c(X) :- a(X).`;

  it('is only what a query needs, and is not repeated', () => {
    const { model, program, passes } = load(TWO);
    model.ask(parseQuery('b(X)', program.relations));
    model.ask(parseQuery('b(Y)', program.relations));
    expect(passes.map(({ rule }) => rule.head.relation.name)).toEqual(['a', 'b', 'answer', 'answer']);
  });

  it('joins each row once, though better proofs turn up late', () => {
    const program = `${REACH}
      .decl spread(a: number)
      .decl hop(a: number, b: number)
      spread(X) :- reach(X), X % 2 = 0.
      spread(Y) :- spread(X), hop(X, Y).`;
    const { model, at, passes } = load(program, {
      edge: range(400).map((node) => [node, node + 1]),
      hop: range(200).map((node) => [node * 2, node * 2 + 2]),
    });
    expect(model.prove(at('spread', 400))).toMatchObject({ height: 202 });
    expect(passes.filter(({ rule }) => rule.name === 'test:spread#2')).toHaveLength(201);
  });

  it('follows one plan however the body is written, and filters as soon as it can', () => {
    const rows = { big: range(5000).map((node) => [node, node + 1]), small: range(100).map((node) => [node * 6 + 1]) };
    const plans = ['big(X, Y), big(Y, Z), small(X), X < 3', 'X < 3, big(Y, Z), small(X), big(X, Y)'].map((body) => {
      const { model, at, passes } = load(
        `.decl big(a: number, b: number)\n.decl small, out(a: number)\nout(Z) :- ${body}.`,
        rows,
      );
      expect(model.rows(at('out'))).toEqual([[3]]);
      return printPlan(passes[0].plan);
    });
    expect(plans[1]).toEqual(plans[0]);
    expect(plans[0].map((line) => line.split(' ')[0])).toEqual([
      'scan',
      'check',
      expect.not.stringMatching('scan'),
      'lookup',
    ]);
  });
});

it('derives thousands of strata that wait on each other', () => {
  const rules = range(3000).map((at) => `.decl r${at + 1}(x: number)\nr${at + 1}(X) :- r${at}(X).`);
  const { model, at } = load(`.decl r0(x: number)\nr0(7).\n${rules.join('\n')}`);
  expect(model.rows(at('r3000'))).toEqual([[7]]);
});

it('keeps hostile text out of generated code', () => {
  const text = '"]); throw new Error(`${1}`); //';
  const { model, at } = load(`.decl a, b(x: symbol)\nb(X) :- a(X), X >= ${JSON.stringify(text)}, X < "A".`, {
    a: [[text], ['z']],
  });
  expect(model.rows(at('b'))).toEqual([[text]]);
});

describe('a fact set', () => {
  it('is changed neither by its forks nor by evaluation', () => {
    const { facts, at, model } = load(`${REACH} edge(5, 6).`, {
      edge: [
        [0, 1],
        [1, 2],
      ],
    });
    const fork = facts.fork({ without: [at('edge', 1)] });
    fork.add(at('edge').relation, [8, 9]);
    facts.add(at('edge').relation, [2, 3]);
    expect(fork.rows('edge')).toEqual([
      [0, 1],
      [8, 9],
    ]);
    expect(model.rows(at('edge'))).toEqual([
      [0, 1],
      [1, 2],
      [5, 6],
    ]);
    expect(facts.rows('edge')).toEqual([
      [0, 1],
      [1, 2],
      [2, 3],
    ]);
  });

  it.each([[['1', 2]], [[1.5, 2]], [[1]], [[2 ** 53, 0]]])('refuses %j for two numbers', (values) => {
    expect(() => load(REACH, { edge: [values] })).toThrow(/does not fit \.decl edge/);
  });
});

it.each([
  'o(X * X) :- a(X), b(X).',
  'o(Y) :- a(X), Y = X * X, b(X).',
  'o(Y) :- a(X), Y = X * X, X < 10.',
  'o(Y) :- a(X), b(X), Y = X ^ 2, a(Y - 6).',
  'o(9) :- a(X), b(X), X * X > 0.',
])('derives and proves %s, though a guarded value would overflow', (rule) => {
  const { model, at } = load(`.decl a, b, o(x: number)\n${rule}`, { a: [[3], [2 ** 40]], b: [[3], [4], [5]] });
  expect(model.rows(at('o'))).toEqual([[9]]);
  expect(model.prove(at('o', 9))).toMatchObject({ kind: 'derived', bindings: { X: 3 } });
});
