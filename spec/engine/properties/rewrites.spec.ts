import fc from 'fast-check';
import type { RulePass, Techniques } from '../../../engine/evaluation/options';
import { printPlan } from '../../../engine/evaluation/plan';
import { ProofChecker } from '../../../engine/proofs/checker';
import { heightOf, listed, modelOf, naiveModelOf, proofsOf, rowsOf, RUNS, spell } from './models';
import { tuplesOf } from './naive';
import { tangledCases } from './random-case';

const PLAIN = { dense: false, independent: false, projection: false };
const FEWER_RUNS = { ...RUNS, numRuns: Math.ceil(RUNS.numRuns / 2) };

describe.each<[string, Techniques, RegExp]>([
  ['independent premises tried once', { independent: true }, /^once/],
  ['dead variables projected away', { projection: true }, /^project away/],
  ['both', { independent: true, projection: true }, /^once/],
])('with %s', (_name, forced, sign) => {
  test("random programs give the naive evaluator's tuples and heights, and the plain evaluator's proofs", () => {
    const used = { cases: new Set(), inRecursion: new Set() };
    fc.assert(
      fc.property(tangledCases, (given) => {
        const onPass = ({ plan, added }: RulePass) => {
          const lines = printPlan(plan);
          if (added === 0 || !lines.some((line) => sign.test(line))) return;
          used.cases.add(given);
          if (lines.some((line) => line.includes('recent'))) used.inRecursion.add(given);
        };
        const model = modelOf(given, { techniques: { ...PLAIN, ...forced }, onPass });
        const naive = naiveModelOf(given);
        const naiveRows = (name: string) => tuplesOf(naive, name).map(({ values }) => values);
        expect(listed(given, rowsOf(model))).toEqual(listed(given, naiveRows));
        const proofs = proofsOf(model);
        expect(proofs.map((proof) => heightOf(proof))).toEqual(
          proofs.map(({ fact }) => naive.get(fact.relation.name)?.get(JSON.stringify(fact.values))),
        );
        const checker = new ProofChecker(model.program, naiveRows, (name) => model.facts.rows(name));
        expect(proofs.flatMap((proof) => checker.check(proof))).toEqual([]);
        expect(spell(proofs)).toEqual(spell(proofsOf(modelOf(given, { techniques: PLAIN }))));
      }),
      FEWER_RUNS,
    );
    expect(used.cases.size).toBeGreaterThan(FEWER_RUNS.numRuns / 8);
    expect(used.inRecursion.size).toBeGreaterThan(FEWER_RUNS.numRuns / 16);
  });
});
