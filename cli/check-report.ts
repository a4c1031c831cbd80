import { assessEvaluation, outcomeOf } from '../rules/assess';
import type { Assessment } from '../rules/assessment';
import { isAssumed } from '../rules/assumptions';
import type { Evaluation } from '../rules/pack';
import type { Report } from './formats/documents';
import type { Io } from './io';
import { openProjectOf, projectArguments, type ProjectOptions } from './project-flags';

export type CheckOptions = ProjectOptions & { readonly all?: boolean };

export function checkReport(options: CheckOptions, io: Io): Report {
  const evaluation = openProjectOf(options, io);
  const assessment = withChanges(assessEvaluation(evaluation), evaluation);
  const outcome = outcomeOf(evaluation, assessment.verdict);
  return { assessment, evaluation, outcome, all: options.all ?? false, projectArguments: projectArguments(options) };
}

function withChanges(assessment: Assessment, evaluation: Evaluation): Assessment {
  if (!isAssumed(evaluation)) return assessment;
  const { compareAssessments } = require('../rules/compare') as typeof import('../rules/compare');
  return { ...assessment, changes: compareAssessments(assessEvaluation(evaluation.actual), assessment) };
}
