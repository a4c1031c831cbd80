import { displayValue } from '../../../engine/language/printer';
import type { Fact, Relation } from '../../../engine/language/syntax';
import { describeLocation } from '../../../engine/problems';
import { stepsOf } from '../../../engine/proofs/steps';
import type { Origin } from '../../../facts/origin';
import type { Evaluation } from '../../shared/pack';
import { assessedAt, unmatchedWaiver } from '../../shared/relations';
import type { Summary } from '../assessment';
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

export function assessedAtOf(evaluation: Evaluation): Summary['assessed_at'] {
  const [values] = evaluation.model.rows({ relation: assessedAt, values: [] });
  if (!values) return undefined;
  const { object = 'a rule' } = firstOrigin({ relation: assessedAt, values }, evaluation) ?? {};
  return { time: String(displayValue(values[0], 'instant')), source: object };
}

function placeOf(fact: Fact, evaluation: Evaluation): string | undefined {
  const origin = firstOrigin(fact, evaluation);
  return origin && describeLocation(origin);
}

function firstOrigin(fact: Fact, { model, loaded }: Evaluation): Origin | undefined {
  const proof = model.prove(fact);
  for (const step of stepsOf(proof ? [proof] : [])) {
    if (step.kind === 'source') return loaded.originOf(step.origin);
  }
  return undefined;
}
