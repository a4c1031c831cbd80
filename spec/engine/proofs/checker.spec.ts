import type { Fact, Value } from '../../../engine/language/syntax';
import { evaluate } from '../../../engine/model';
import { checkProof, ProofChecker } from '../../../engine/proofs/checker';
import type * as Steps from '../../../engine/proofs/steps';
import { fromText } from '../datalogui/from-text';

const { program, facts } = fromText(
  `.decl edge(from: number, to: number)
   .decl shut(node: number, reason: symbol)
   .decl reach(node: number)
   .decl hub(node: number, exits: number, last: number)
   reach(0).
   reach(x) :- reach(x).
   reach(y) :- reach(x), edge(x, y).
   hub(x, n + 10, m) :- reach(x), edge(x, _), !shut(x, _), x < 5, n = count : { edge(x, _) }, m = max y : { edge(x, y) }.`,
  {
    edge: JSON.parse('[[0, 1], [1, 2], [1, 3], [2, 3], [2, 4]]'),
    shut: [[2, 'flood']],
  },
);
const model = evaluate(program, facts);
const fact = (name: string, ...values: Value[]): Fact => ({ relation: program.relations.get(name)!, values });
const relations = (name: string) => model.rows(fact(name));
const sources = (name: string) => facts.rows(name);
const check = (step: Steps.Step) => checkProof(step, program, relations, sources);
const source = (name: string, ...values: Value[]): Steps.SourceStep => ({
  kind: 'source',
  fact: fact(name, ...values),
  origin: 0,
});

const proof = model.prove(fact('hub', 1, 12, 3)) as Steps.DerivedStep;
const [reach, , absent, less, count, max] = proof.premises as [
  Steps.DerivedStep,
  Steps.SourceStep,
  Steps.AbsenceStep,
  Steps.ComparisonStep,
  Steps.AggregateStep,
  Steps.AggregateStep,
];
const withPremise = (at: number, step: Steps.Step): Steps.Step => ({
  ...proof,
  premises: proof.premises.with(at, step),
});

/** `reach(node)` by the rule `reach(x) :- reach(x)`. */
function restated(node: number, premises: Steps.Step[]): Steps.DerivedStep {
  return { kind: 'derived', fact: fact('reach', node), rule: program.rules[1], bindings: { x: node }, premises };
}

function circular(): Steps.Step {
  const premises: Steps.Step[] = [];
  premises.push(restated(9, [restated(9, premises)]));
  return premises[0];
}

describe('the checker accepts', () => {
  test.each<[string, Steps.Step]>([
    ['a proof by the engine', proof],
    ['a folded step whose fact holds', withPremise(0, { kind: 'folded', fact: reach.fact, height: 2 })],
    ['another tuple for a wildcard', withPremise(1, source('edge', 1, 3))],
    ['a count that says that it shows only some facts', withPremise(4, { ...count, premises: [], truncated: true })],
  ])('%s', (_, step) => expect(check(step)).toEqual([]));

  test('a sum that counts a match with no value, and adds nothing for it', () => {
    const text = '.decl a(x: number) .decl total(n: number) total(n) :- n = sum (6 / x) : { a(x) }.';
    const divided = fromText(text, { a: [[0], [2]] });
    const relation = divided.program.relations.get('total')!;
    const step = evaluate(divided.program, divided.facts).prove({ relation, values: [3] })!;
    const rows = (name: string) => divided.facts.rows(name);
    expect(step).toMatchObject({ premises: [{ matches: 2 }] });
    expect(checkProof(step, divided.program, rows, rows)).toEqual([]);
  });

  test('a proof 20,000 steps deep', () => {
    let step = reach;
    for (let depth = 0; depth < 20_000; depth++) step = restated(1, [step]);
    expect(check(step)).toEqual([]);
  });
});

describe('the checker catches', () => {
  const misfit = (nth: number) => `has a premise ${nth} that does not fit`;
  const shut = (...values: Value[]): Steps.Step => ({ kind: 'absent', pattern: fact('shut', ...values) });

  test.each<[string, Steps.Step, string]>([
    ['a changed conclusion', { ...proof, fact: fact('hub', 1, 13, 3) }, 'is not the head of'],
    ['a conclusion in another relation', { ...reach, fact: fact('edge', 1) }, 'is not the head of'],
    ['a conclusion cut short', { ...proof, fact: fact('hub', 1, 12) }, 'is not the head of'],
    ['an invented rule', { ...proof, rule: { ...proof.rule, body: [] }, premises: [] }, 'not a rule of the program'],
    ['a changed binding', { ...reach, bindings: { ...reach.bindings, x: 7 } }, misfit(1)],
    ['a missing binding', { ...reach, bindings: { y: 1 } }, 'gives no value to x'],
    ['a dropped premise', { ...proof, premises: proof.premises.slice(0, 5) }, 'has 5 premises'],
    ['premises out of order', { ...reach, premises: reach.premises.toReversed() }, misfit(1)],
    ['a true premise about something else', withPremise(1, source('edge', 0, 1)), misfit(2)],
    ['a premise of the wrong kind', withPremise(2, less), misfit(3)],
    ['an invented source fact', withPremise(1, source('edge', 1, 9)), 'edge(1, 9) is not among the source facts'],
    ['a source fact cut short', source('edge', 1), 'is not among the source facts'],
    ['a number given as text', source('edge', '1', 2), 'is not among the source facts'],
    ['a derived fact passed off as a source', withPremise(0, source('reach', 1)), 'is not among the source facts'],
    ['a false folded fact', { kind: 'folded', fact: fact('reach', 9), height: 3 }, 'is not in its relation'],
    ['a false absence', shut(2), 'is false, as a tuple matches'],
    ['an absence narrower than the rule asks', withPremise(2, shut(1, 'fire')), misfit(3)],
    ['the absence of something else', withPremise(2, shut(3)), misfit(3)],
    ['an absence from another relation', withPremise(2, { ...absent, pattern: fact('hub', 1) }), misfit(3)],
    ['a false comparison', { ...less, left: 5 }, '5 < 5 is false'],
    ['a comparison of other values', withPremise(3, { ...less, right: 6 }), misfit(4)],
    ['another operator', withPremise(3, { ...less, operator: '!=' }), misfit(4)],
    ['a wrong count', { ...count, value: 3 }, 'the relations give 2'],
    ['a wrong number of matches', { ...max, matches: 1 }, 'claims 1 matches'],
    ['a max that is not the greatest', { ...max, value: 2, premises: [source('edge', 1, 2)] }, 'the relations give 3'],
    ['a max over nothing', { ...max, bindings: { x: 9 } }, 'the relations give no value'],
    ['the wrong witness of a max', { ...max, premises: [source('edge', 1, 2)] }, 'does not contribute'],
    ['a max with no witness', { ...max, premises: [] }, 'leaves out a fact'],
    ['a count that hides a fact', { ...count, premises: count.premises.slice(1) }, 'leaves out a fact'],
    ['the count of another group', withPremise(4, { ...count, bindings: { x: 2 } }), misfit(5)],
    ['a local variable pinned as a key', withPremise(5, { ...max, bindings: { x: 1, y: 3 } }), misfit(6)],
    ['another aggregate', withPremise(4, { ...count, aggregate: { ...count.aggregate, body: [] } }), misfit(5)],
    ['a result that the aggregate does not give', { ...proof, bindings: { ...proof.bindings, n: 5 } }, misfit(5)],
    ['a cycle', circular(), 'reach(9) rests on itself'],
  ])('%s', (_, step, fault) => expect(check(step)).toContainEqual(expect.stringContaining(fault)));
});

describe('a checker that is kept', () => {
  test('reads only the relations that it needs, once each', () => {
    const read = jest.fn(relations);
    const checker = new ProofChecker(program, read, sources);
    for (const step of [proof, { ...absent }, { ...count }]) expect(checker.check(step)).toEqual([]);
    expect(read.mock.calls.flat().sort()).toEqual(['edge', 'shut']);
  });

  test('does not look at a sound step twice', () => {
    const checker = new ProofChecker(program, relations, sources);
    const looked = jest.fn(() => reach.bindings);
    const watched = Object.defineProperty({ ...reach }, 'bindings', { get: looked });
    for (const step of [watched, withPremise(0, watched)]) expect(checker.check(step)).toEqual([]);
    expect(looked).toHaveBeenCalledTimes(1);
  });

  test('reports a bad step in every proof that uses it', () => {
    const checker = new ProofChecker(program, relations, sources);
    const bad = restated(9, [source('reach', 9)]);
    for (const step of [bad, bad, restated(9, [bad])]) expect(checker.check(step)).toHaveLength(1);
  });
});
