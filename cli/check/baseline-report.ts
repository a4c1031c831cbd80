import { packNamed } from '../../rules/packs';
import { assessEvaluation } from '../../rules/runtime/assess/assess';
import { withBaseline } from '../../rules/runtime/compare/baseline-facts';
import { checkBaseline, compareWithBaseline } from '../../rules/runtime/compare/compare-baseline';
import { readAssessmentFile, type AssessmentFile } from '../../rules/runtime/compare/read-assessment';
import type { Evaluation } from '../../rules/shared/pack';
import { openProjectOf, type ProjectOptions } from '../flags/project-flags';
import type { Report } from '../formats/documents';
import type { Io } from '../io';
import { checkReport, type CheckOptions } from './check-report';

/** The baseline is read first, so that a bad one is refused before a long evaluation. */
export function baselineReport(file: string, gating: boolean, options: CheckOptions, io: Io): Report {
  const baseline = readBaseline(file, options, io);
  const report = checkReport(options, io);
  return {
    ...report,
    baseline: compareWithBaseline(baseline, report.assessment, gating ? report.evaluation : undefined),
  };
}

/** The project with the gate's relations, to explain or query. */
export function openWithBaseline(file: string, options: ProjectOptions, io: Io): Evaluation {
  const baseline = readBaseline(file, options, io);
  const evaluation = openProjectOf(options, io);
  return withBaseline(evaluation, assessEvaluation(evaluation), baseline);
}

function readBaseline(file: string, options: ProjectOptions, io: Io): AssessmentFile {
  const pack = packNamed(options.pack);
  const baseline = readAssessmentFile(file, io.cwd);
  checkBaseline(baseline, pack);
  return baseline;
}
