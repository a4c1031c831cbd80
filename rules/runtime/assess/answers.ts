import { displayValue } from '../../../engine/language/printer';
import { sayFact } from '../../../engine/language/sentences';
import type { Model } from '../../../engine/model';
import type { Relation, Value } from '../../../engine/language/syntax';
import type { AnswerRow, QuestionAnswer } from '../assessment';
import type { Evaluation } from '../../shared/pack';

/** Something that a reviewer asks. Each tuple of the relation is one answer, and its sentence says it. */
export interface Question {
  readonly words: string;
  readonly relation: Relation;
  /** What to say when the relation is empty. */
  readonly none: string;
  /** Columns with few values, which tell kinds of answer apart. The kinds share a limit, so that each shows. */
  readonly kinds?: readonly string[];
}

/** How many rows of each answer an assessment holds. */
const ROWS_PER_ANSWER = 50;

export function answersOf({ pack, model }: Evaluation, limit = ROWS_PER_ANSWER): QuestionAnswer[] {
  return (pack.questions ?? []).map((question) => {
    const { words, relation, none } = question;
    const total = model.count({ relation, values: [] });
    return {
      name: relation.name,
      question: words,
      query: relation.name,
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
  return model
    .distinct({ relation, values: [] }, places)
    .map((kind) => relation.columns.map((_column, at): Value | undefined => kind[places.indexOf(at)]))
    .flatMap((values) => model.rows({ relation, values }, limit).map((tuple, turn) => ({ tuple, turn })))
    .map((row, place) => ({ ...row, place }))
    .sort((a, b) => a.turn - b.turn)
    .slice(0, limit)
    .sort((a, b) => a.place - b.place)
    .map(({ tuple }) => tuple);
}

function rowOf(relation: Relation, values: readonly Value[]): AnswerRow {
  return {
    values: values.map((value, at) => displayValue(value, relation.columns[at].type.base)),
    sentence: sayFact({ relation, values }),
  };
}
