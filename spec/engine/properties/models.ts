import { link } from '../../../engine/checks/link';
import type { EvaluationOptions } from '../../../engine/evaluation/options';
import { moduleOf } from '../../../engine/language/modules';
import { printFact } from '../../../engine/language/printer';
import type { Value } from '../../../engine/language/syntax';
import { evaluate, type Model } from '../../../engine/model';
import { stepsOf, type FactStep, type Step } from '../../../engine/proofs/steps';
import { FactSet } from '../../../engine/storage/fact-set';
import { evaluateNaively, tuplesOf, type Heights } from './naive';
import type { Case } from './random-case';

/** For a longer search: `PROPERTY_RUNS=5000 PROPERTY_SEED=7 npx jest spec/engine/properties`. */
export const RUNS = { numRuns: Number(process.env.PROPERTY_RUNS ?? 130), seed: Number(process.env.PROPERTY_SEED ?? 2) };

export function modelOf({ relations, clauses, facts }: Case, options?: EvaluationOptions): Model {
  const set = new FactSet();
  for (const { relation, values } of facts) set.add(relation, values);
  return evaluate(link([moduleOf('random', clauses, relations)]), set, options);
}

export function naiveModelOf({ relations, clauses, facts }: Case): Heights {
  const program = {
    relations: new Map(relations.map((relation) => [relation.name, relation])),
    rules: moduleOf('random', clauses).rules,
  };
  return evaluateNaively(program, (name) =>
    facts.filter((fact) => fact.relation.name === name).map((f) => f.values.slice()),
  );
}

export function rowsOf(model: Model): (name: string) => Value[][] {
  return (name) => model.rows({ relation: model.program.relations.get(name)!, values: [] });
}

export function naiveRowsOf(given: Case): (name: string) => Value[][] {
  const naive = naiveModelOf(given);
  return (name) => tuplesOf(naive, name).map((tuple) => tuple.values);
}

export function listed({ relations }: Case, rows: (name: string) => Value[][]): string[] {
  return relations.flatMap((relation) => rows(relation.name).map((values) => printFact({ relation, values }))).sort();
}

export function proofsOf(model: Model): FactStep[] {
  return [...model.program.relations.values()].flatMap((relation) =>
    model.rows({ relation, values: [] }).map((values) => model.prove({ relation, values }, { unfold: true })!),
  );
}

export function heightOf(step: Step): number {
  if (step.kind === 'folded') return step.height;
  return step.kind === 'derived' ? 1 + Math.max(0, ...step.premises.map(heightOf)) : 0;
}

/** Everything that a proof says, as text. */
export function spell(proofs: readonly Step[]): string[] {
  const steps = stepsOf(proofs);
  const numbers = new Map<unknown, number>(steps.map((step, at) => [step, at]));
  return steps.map((step) =>
    JSON.stringify(step, (key, value) => {
      if (key === 'premises') return value.map((premise: Step) => numbers.get(premise));
      return key === 'relation' || key === 'rule' ? value.name : value;
    }),
  );
}
