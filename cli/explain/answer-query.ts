import { displayValue } from '../../engine/language/printer';
import { checkWordsGiven } from '../../engine/lint/values-never-given';
import { parseQuery } from '../../engine/parser/parse-query';
import { releaseOf } from '../../rules/runtime/assess/assess';
import { derivationOf } from '../../rules/runtime/derivation';
import { assumptionsOf } from '../../rules/runtime/what-if/assumptions';
import type { Evaluation } from '../../rules/shared/pack';
import type { Answer } from '../formats/documents';
import type { Progress } from '../io';

interface QueryOptions {
  readonly limit?: number;
  readonly explain?: boolean;
  readonly unfold?: boolean;
  readonly monitor?: Progress;
}

export function answerQuery(
  evaluation: Evaluation,
  query: string,
  { limit, explain, unfold, monitor }: QueryOptions,
): Omit<Answer, 'projectArguments'> {
  const { model, loaded } = evaluation;
  const parsed = parseQuery(query, model.program.relations);
  checkWordsGiven(parsed, model);
  const result = model.ask(parsed);
  const rows = result.rows.slice(0, limit);
  if (explain) monitor?.enter('Proving');
  return {
    assumptions: assumptionsOf(evaluation),
    release: releaseOf(evaluation),
    columns: result.columns.map(({ name }) => name),
    rows: rows.map((row) => row.map((value, at) => displayValue(value, result.columns[at].type.base))),
    omitted: result.rows.length - rows.length,
    derivations: explain ? rows.map((row) => derivationOf(result.prove(row, { unfold }), loaded.originOf)) : undefined,
  };
}
