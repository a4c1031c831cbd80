import type { Lines } from '../io';
import type { Report } from './documents';
import { answersSection } from './html/answers';
import { changesSections } from './html/changes';
import { findingsSection } from './html/findings';
import { historySection } from './html/history';
import { matrixSection } from './html/matrix';
import { page } from './html/page';
import { verdictHeader } from './html/verdict';
import { worstFirst } from './html/worst-first';

/** One file that needs nothing else. Each part keeps to its share of the bytes in `html/budget.ts`. */
export function htmlReport(report: Report): Lines {
  const { evaluation, assessment } = report;
  const { matrix, history } = evaluation.pack.overview?.(evaluation) ?? {};
  const findings = worstFirst(assessment.findings);
  const sections = [
    ...changesSections(report),
    answersSection(report),
    matrix && matrixSection(matrix, report),
    history && historySection(history, report),
    findingsSection(findings, report),
  ].filter((section) => section !== undefined);
  return [page(assessment, verdictHeader(report, findings), sections)];
}
