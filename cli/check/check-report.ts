import { assessEvaluation, outcomeOf, summarize } from '../../rules/runtime/assess/assess';
import type { Assessment, Summary } from '../../rules/runtime/assessment';
import { isAssumed } from '../../rules/runtime/what-if/assumptions';
import type { Evaluation } from '../../rules/shared/pack';
import { openProjectOf, projectArguments, type ProjectOptions } from '../flags/project-flags';
import type { Report } from '../formats/documents';
import { print, type Io } from '../io';
import { timeWarningsOf } from '../rules/time-warnings';

export type CheckOptions = ProjectOptions & { readonly all?: boolean };

export function checkReport(options: CheckOptions, io: Io): Report {
  return reportBy(withChanges, options, io);
}

/** Enough for the text report, which shows no proofs, and answers only with --all. */
export function summaryReport(options: CheckOptions, io: Io): Report<Summary> {
  const judge = (evaluation: Evaluation) =>
    (options.all || isAssumed(evaluation) ? withChanges : summarize)(evaluation);
  return reportBy(judge, options, io);
}

function reportBy<Judged extends Summary>(
  judge: (evaluation: Evaluation) => Judged,
  options: CheckOptions,
  io: Io,
): Report<Judged> {
  const evaluation = openProjectOf(options, io);
  const assessment = judge(evaluation);
  print(io.stderr, timeWarningsOf(evaluation, io.cwd));
  const outcome = outcomeOf(evaluation, assessment.verdict);
  return { assessment, evaluation, outcome, all: options.all ?? false, projectArguments: projectArguments(options) };
}

function withChanges(evaluation: Evaluation): Assessment {
  const assessment = assessEvaluation(evaluation);
  if (!isAssumed(evaluation)) return assessment;
  const { compareAssessments } =
    require('../../rules/runtime/compare/compare') as typeof import('../../rules/runtime/compare/compare');
  return { ...assessment, changes: compareAssessments(assessEvaluation(evaluation.actual), assessment) };
}
