import { assessEvaluation } from '../../rules/runtime/assess/assess';
import { withBaseline } from '../../rules/runtime/compare/baseline-facts';
import { checkBaseline, compareWithBaseline } from '../../rules/runtime/compare/compare-baseline';
import { readAssessmentFile, type AssessmentFile } from '../../rules/runtime/compare/read-assessment';
import { findPack } from '../../rules/runtime/own-pack/find-pack';
import { isOwnPack } from '../../rules/shared/own-pack';
import type { Evaluation } from '../../rules/shared/pack';
import { openProjectOf, type ProjectOptions } from '../flags/project-flags';
import type { Report } from '../formats/documents';
import type { Io } from '../io';
import { checkReport, type CheckOptions } from './check-report';

/** The baseline is read first, so that a bad one is refused before a long evaluation. */
export function baselineReport(file: string, gating: boolean, options: CheckOptions, io: Io): Report {
  const baseline = readBaseline(file, options, io);
  const report = checkReport(options, io);
  checkBaseline(baseline, report.evaluation.pack);
  return {
    ...report,
    baseline: compareWithBaseline(baseline, report.assessment, gating ? report.evaluation : undefined),
  };
}

/** The project with the gate's relations, to explain or query. */
export function openWithBaseline(file: string, options: ProjectOptions, io: Io): Evaluation {
  const baseline = readBaseline(file, options, io);
  const evaluation = openProjectOf(options, io);
  checkBaseline(baseline, evaluation.pack);
  return withBaseline(evaluation, assessEvaluation(evaluation), baseline);
}

function readBaseline(file: string, options: ProjectOptions, io: Io): AssessmentFile {
  const baseline = readAssessmentFile(file, io.cwd);
  // A user's pack may come from a bundle, and is then known only when that is open.
  if (!isOwnPack(baseline.assessment.pack ?? '')) checkBaseline(baseline, findPack(options.pack, io.cwd));
  return baseline;
}
