import type { Fact, Relation } from '../../../engine/language/syntax';
import { describeLocation } from '../../../engine/problems';
import { stepsOf } from '../../../engine/proofs/steps';
import type { Evaluation } from '../../shared/pack';
import { unmatchedWaiver } from '../../shared/relations';
import { say } from './wording';

/** What a reader should know though it is no finding. */
export interface Notices {
  /** How many there are, including those left out. */
  readonly total: number;
  /** Each with the place of the first source fact behind it, if any. */
  readonly shown: readonly { readonly sentence: string; readonly place?: string }[];
}

export function unmatchedRecordsOf(evaluation: Evaluation, limit: number): Notices {
  return noticesOf(evaluation, [unmatchedWaiver, ...(evaluation.pack.unmatchedRecords ?? [])], limit);
}

export function otherGroundsOf(evaluation: Evaluation, limit: number): Notices {
  return noticesOf(evaluation, evaluation.pack.otherGrounds ?? [], limit);
}

function noticesOf(evaluation: Evaluation, relations: readonly Relation[], limit: number): Notices {
  const { model } = evaluation;
  const facts = relations.flatMap((relation) =>
    model.rows({ relation, values: [] }, limit).map((values) => ({ relation, values })),
  );
  return {
    total: relations.reduce((sum, relation) => sum + model.count({ relation, values: [] }), 0),
    shown: facts
      .slice(0, limit)
      .map((fact) => ({ sentence: say(fact.relation.sentence, fact), place: placeOf(fact, evaluation) })),
  };
}

function placeOf(fact: Fact, { model, loaded }: Evaluation): string | undefined {
  const proof = model.prove(fact);
  for (const step of stepsOf(proof ? [proof] : [])) {
    if (step.kind === 'source') return describeLocation(loaded.originOf(step.origin));
  }
  return undefined;
}
