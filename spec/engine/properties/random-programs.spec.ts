import fc from 'fast-check';
import { deriveWithDatalogui } from '../../../engine/datalogui/derive';
import { printFact } from '../../../engine/language/printer';
import type { Literal } from '../../../engine/language/syntax';
import type { Model } from '../../../engine/model';
import { ProofChecker } from '../../../engine/proofs/checker';
import { Dice } from './dice';
import { FEATURES, featuresOf } from './features';
import { heightOf, listed, modelOf, naiveModelOf, naiveRowsOf, proofsOf, rowsOf, RUNS, spell } from './models';
import { cases, shuffles, type Case } from './random-case';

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
