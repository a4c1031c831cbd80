import { plainName, relationIn } from '../../../engine/language/names';
import { displayValue } from '../../../engine/language/printer';
import { sayFact } from '../../../engine/language/sentences';
import type { Relation, Value } from '../../../engine/language/syntax';
import type { Model } from '../../../engine/model';
import { fairSample } from '../../../facts/lists';
import type { Evaluation, Question } from '../../shared/pack';
import type { AnswerRow, QuestionAnswer } from '../assessment';

/** How many rows of each answer an assessment holds. */
const ROWS_PER_ANSWER = 50;

export function answersOf({ pack, model }: Evaluation, limit = ROWS_PER_ANSWER): QuestionAnswer[] {
  return (pack.questions ?? []).map((question) => {
    const { words, relation, none } = question;
    const total = model.count({ relation, values: [] });
    return {
      name: plainName(relation.name),
      question: words,
      query: relationIn(model.program, relation).name,
      columns: relation.columns.map(({ name }) => name),
      total,
      rows: tuplesOf(model, question, limit).map((values) => rowOf(relation, values)),
      ...(total === 0 && { none }),
    };
  });
}

function tuplesOf(model: Model, { relation, kinds = [] }: Question, limit: number): Value[][] {
  if (kinds.length === 0) return model.rows({ relation, values: [] }, limit);
  const places = kinds.map((kind) => relation.columns.findIndex(({ name }) => name === kind));
  const groups = model.distinct({ relation, values: [] }, places).map((kind) => {
    const values = relation.columns.map((_column, at): Value | undefined => kind[places.indexOf(at)]);
    return model.rows({ relation, values }, limit);
  });
  return fairSample(groups, limit);
}

function rowOf(relation: Relation, values: readonly Value[]): AnswerRow {
  return {
    values: values.map((value, at) => displayValue(value, relation.columns[at].type.base)),
    sentence: sayFact({ relation, values }),
  };
}
