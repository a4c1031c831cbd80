import { REPORT_FORMATS } from '../formats';
import type { Report } from '../formats/documents';
import type { Lines } from '../io';
import type { Terminal } from '../text/terminal';

/** The text and JSON formats show an assessment alone, so its comparison with a baseline is added here. */
export function* renderReport(report: Report, format: string, terminal: Terminal): Lines {
  const { baseline, all } = report;
  const assessment = baseline && format === 'json' ? { ...report.assessment, baseline } : report.assessment;
  yield* REPORT_FORMATS[format]()({ ...report, assessment }, terminal);
  if (baseline && format === 'text') {
    yield* (require('../text/baseline') as typeof import('../text/baseline')).baselineLines(baseline, terminal, all);
  }
}
