import { join } from 'node:path';
import fc from 'fast-check';
import { Database } from '../../../engine/evaluation/database';
import type { Techniques } from '../../../engine/evaluation/options';
import { focus } from '../../../engine/evaluation/focus';
import type { Pattern } from '../../../engine/language/syntax';
import { Model } from '../../../engine/model';
import { ProofChecker } from '../../../engine/proofs/checker';
import { openProject } from '../../../rules/runtime/assess/open-project';
import { Dice } from './dice';
import { modelOf, naiveRowsOf, RUNS, spell } from './models';
import { shuffles, tangledCases } from './random-case';

/** A question about each derived relation. Most take their values from a fact that holds, and the rest mix two. */
function goalsOf(model: Model, dice: Dice): Pattern[] {
  return [...new Set(model.program.rules.map(({ head }) => head.relation))].map((relation) => {
    const rows = model.rows({ relation, values: [] });
    const [one, other] = rows.length > 0 ? [dice.pick(rows), dice.pick(rows)] : [[], []];
    return { relation, values: one.map((value, at) => dice.pick([value, value, other[at], undefined, undefined])) };
  });
}

test.each<[string, Techniques]>([
  ['loops', { dense: false }],
  ['every other technique', { dense: true, independent: true, projection: true }],
])(
  "a question derived on demand, with %s, has the naive evaluator's answers and the whole model's proofs",
  (_name, others) => {
    const numRuns = Math.ceil(RUNS.numRuns / 2);
    const narrowed = { questions: 0, recursions: 0 };
    fc.assert(
      fc.property(tangledCases, shuffles, (given, rolls) => {
        const whole = modelOf(given, { techniques: { demand: false } });
        const naiveRows = naiveRowsOf(given);
        const checker = new ProofChecker(whole.program, naiveRows, (name) => whole.facts.rows(name));
        for (const goal of goalsOf(whole, new Dice(rolls))) {
          const { relation, values } = goal;
          const options = { techniques: { ...others, demand: true } };
          const focused = new Model(focus(new Database(whole.program, whole.facts, options), [goal]));
          const rows = focused.rows(goal);
          const matching = naiveRows(relation.name).filter((row) =>
            values.every((value, at) => [undefined, row[at]].includes(value)),
          );
          expect(rows.map((row) => JSON.stringify(row)).sort()).toEqual(
            matching.map((row) => JSON.stringify(row)).sort(),
          );
          const proofsIn = (model: Model) => rows.map((row) => model.prove({ relation, values: row })!);
          expect(spell(proofsIn(focused))).toEqual(spell(proofsIn(whole)));
          expect(proofsIn(focused).flatMap((proof) => checker.check(proof))).toEqual([]);

          const all = { relation, values: [] };
          if (rows.length === 0 || focused.count(all) === whole.count(all)) continue;
          narrowed.questions++;
          if (whole.database.stratumOf(relation)?.recursive) narrowed.recursions++;
        }
      }),
      { ...RUNS, numRuns },
    );
    expect(narrowed.questions).toBeGreaterThan(numRuns / 4);
    expect(narrowed.recursions).toBeGreaterThan(numRuns / 8);
  },
);

test('a question about any relation of the example project has the same answers and proofs on demand', () => {
  const { model: whole } = openProject({ project: join(__dirname, '../../../facts/examples/checkout') });
  let narrowed = 0;
  for (const goal of goalsOf(whole, new Dice(fc.sample(shuffles, { ...RUNS, numRuns: 20 }).flat()))) {
    if (goal.values.every((value) => value === undefined)) continue;
    const database = new Database(whole.program, whole.facts, { techniques: { demand: true } });
    const focused = new Model(focus(database, [goal]));
    const proofsIn = (model: Model) => model.rows(goal).map((values) => model.prove({ ...goal, values })!);
    expect(spell(proofsIn(focused))).toEqual(spell(proofsIn(whole)));
    if (focused.count({ ...goal, values: [] }) < whole.count({ ...goal, values: [] })) narrowed++;
  }
  expect(narrowed).toBeGreaterThan(10);
});
