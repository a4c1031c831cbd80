import fc from 'fast-check';
import { link } from '../../../engine/checks/link';
import { deriveWithDatalogui } from '../../../engine/datalogui/derive';
import { moduleOf } from '../../../engine/language/modules';
import { printFact } from '../../../engine/language/printer';
import type { Literal, Value } from '../../../engine/language/syntax';
import { evaluate, type Model } from '../../../engine/model';
import { ProofChecker } from '../../../engine/proofs/checker';
import { stepsOf, type FactStep, type Step } from '../../../engine/proofs/steps';
import { FactSet } from '../../../engine/storage/fact-set';
import { Dice } from './dice';
import { FEATURES, featuresOf } from './features';
import { evaluateNaively, tuplesOf, type Heights } from './naive';
import { cases, shuffles, type Case } from './random-case';

/** For a longer search: `PROPERTY_RUNS=5000 PROPERTY_SEED=7 npx jest spec/engine/properties`. */
const RUNS = { numRuns: Number(process.env.PROPERTY_RUNS ?? 130), seed: Number(process.env.PROPERTY_SEED ?? 2) };

function modelOf({ relations, clauses, facts }: Case): Model {
  const set = new FactSet();
  for (const { relation, values } of facts) set.add(relation, values);
  return evaluate(link([moduleOf('random', clauses, relations)]), set);
}

function naiveModelOf({ relations, clauses, facts }: Case): Heights {
  const program = {
    relations: new Map(relations.map((relation) => [relation.name, relation])),
    rules: moduleOf('random', clauses).rules,
  };
  return evaluateNaively(program, (name) =>
    facts.filter((fact) => fact.relation.name === name).map((f) => f.values.slice()),
  );
}

function rowsOf(model: Model): (name: string) => Value[][] {
  return (name) => model.rows({ relation: model.program.relations.get(name)!, values: [] });
}

function naiveRowsOf(given: Case): (name: string) => Value[][] {
  const naive = naiveModelOf(given);
  return (name) => tuplesOf(naive, name).map((tuple) => tuple.values);
}

function listed({ relations }: Case, rows: (name: string) => Value[][]): string[] {
  return relations.flatMap((relation) => rows(relation.name).map((values) => printFact({ relation, values }))).sort();
}

function proofsOf(model: Model): FactStep[] {
  return [...model.program.relations.values()].flatMap((relation) =>
    model.rows({ relation, values: [] }).map((values) => model.prove({ relation, values }, { unfold: true })!),
  );
}

function heightOf(step: Step): number {
  if (step.kind === 'folded') return step.height;
  return step.kind === 'derived' ? 1 + Math.max(0, ...step.premises.map(heightOf)) : 0;
}

/** Everything that a proof says, as text. */
function spell(proofs: readonly Step[]): string[] {
  const steps = stepsOf(proofs);
  const numbers = new Map<unknown, number>(steps.map((step, at) => [step, at]));
  return steps.map((step) =>
    JSON.stringify(step, (key, value) => {
      if (key === 'premises') return value.map((premise: Step) => numbers.get(premise));
      return key === 'relation' || key === 'rule' ? value.name : value;
    }),
  );
}

function shuffleBody(body: readonly Literal[], by: Dice): Literal[] {
  return by
    .shuffle(body)
    .map((literal) => (literal.kind === 'aggregate' ? { ...literal, body: shuffleBody(literal.body, by) } : literal));
}

function forAll(check: (given: Case, by: Dice) => void): void {
  fc.assert(
    fc.property(cases, shuffles, (given, rolls) => check(given, new Dice(rolls))),
    RUNS,
  );
}

describe('on random stratified programs', () => {
  test('the native engine derives what the naive evaluator does', () =>
    forAll((given) => expect(listed(given, rowsOf(modelOf(given)))).toEqual(listed(given, naiveRowsOf(given)))));

  test('the datalogui engine derives what the naive evaluator does', () =>
    forAll((given) => {
      const { program, facts } = modelOf(given);
      const derived = deriveWithDatalogui(program, facts);
      expect(listed(given, (name) => derived.get(name)!)).toEqual(listed(given, naiveRowsOf(given)));
    }));

  test('every tuple has a proof of itself that the checker accepts', () =>
    forAll((given) => {
      const model = modelOf(given);
      const checker = new ProofChecker(model.program, naiveRowsOf(given), (name) => model.facts.rows(name));
      const proofs = proofsOf(model);
      expect(proofs.map((proof) => printFact(proof.fact)).sort()).toEqual(listed(given, rowsOf(model)));
      expect(proofs.flatMap((proof) => checker.check(proof))).toEqual([]);
    }));

  test('no proof is higher than it need be', () =>
    forAll((given) => {
      const naive = naiveModelOf(given);
      const wrong = proofsOf(modelOf(given)).filter(
        (proof) => heightOf(proof) !== naive.get(proof.fact.relation.name)?.get(JSON.stringify(proof.fact.values)),
      );
      expect(wrong.map((proof) => `${printFact(proof.fact)} at ${heightOf(proof)}`)).toEqual([]);
    }));

  test('shuffling the facts changes no proof', () =>
    forAll((given, by) => {
      const shuffled = modelOf({ ...given, facts: by.shuffle(given.facts) });
      expect(spell(proofsOf(shuffled))).toEqual(spell(proofsOf(modelOf(given))));
    }));

  test('shuffling the rules and their bodies changes no relation', () =>
    forAll((given, by) => {
      const clauses = by.shuffle(given.clauses).map(({ head, body }) => ({ head, body: shuffleBody(body, by) }));
      const shuffled = modelOf({ ...given, clauses });
      const derived = deriveWithDatalogui(shuffled.program, shuffled.facts);
      const expected = listed(given, rowsOf(modelOf(given)));
      expect(listed(given, rowsOf(shuffled))).toEqual(expected);
      expect(listed(given, (name) => derived.get(name)!)).toEqual(expected);
    }));
});

describe('the generator', () => {
  let models: Model[];
  beforeAll(() => {
    models = fc.sample(fc.tuple(cases, shuffles), RUNS).map(([given]) => modelOf(given));
  });

  test('derives tuples with every feature of the language', () => {
    const derived = models.flatMap(proofsOf).filter((proof) => proof.kind === 'derived');
    const seen = new Set(derived.flatMap(featuresOf));
    expect(FEATURES.filter((feature) => !seen.has(feature))).toEqual([]);
  });

  test('makes proofs many rules high', () => {
    expect(models.flatMap(proofsOf).some((proof) => heightOf(proof) >= 6)).toBe(true);
  });

  test('fills most derived relations, and leaves some relations of each kind empty', () => {
    const filledShare = (input: boolean) => {
      const filled = models.flatMap((model) =>
        [...model.program.relations.values()]
          .filter((relation) => relation.input === input)
          .map((relation) => model.has({ relation, values: [] })),
      );
      return filled.filter(Boolean).length / filled.length;
    };
    for (const share of [filledShare(false), filledShare(true)]) {
      expect(share).toBeGreaterThan(0.5);
      expect(share).toBeLessThan(0.98);
    }
  });
});
