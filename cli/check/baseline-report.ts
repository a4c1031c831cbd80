import { packNamed } from '../../rules/packs';
import { checkBaseline, compareWithBaseline } from '../../rules/runtime/compare/compare-baseline';
import { readAssessment } from '../../rules/runtime/compare/read-assessment';
import type { Report } from '../formats/documents';
import type { Io } from '../io';
import { checkReport, type CheckOptions } from './check-report';

/** The baseline is read first, so that a bad one is refused before a long evaluation. */
export function baselineReport(file: string, gating: boolean, options: CheckOptions, io: Io): Report {
  const pack = packNamed(options.pack);
  const baseline = { file, assessment: readAssessment(file, io.cwd) };
  checkBaseline(baseline, pack);
  const report = checkReport(options, io);
  return { ...report, baseline: compareWithBaseline(baseline, report.assessment, gating ? pack : undefined) };
}
