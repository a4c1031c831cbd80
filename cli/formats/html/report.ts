import type { Finding } from '../../../rules/runtime/assessment';
import type { Lines } from '../../io';
import type { Report } from '../documents';
import { KINDS, ofKind, takingTurns } from '../finding-kinds';
import { answersSection } from './answers';
import { changesSections } from './changes';
import { findingsSection } from './findings';
import { historySection } from './history';
import { matrixSection } from './matrix';
import { page } from './page';
import { verdictHeader } from './verdict';

/** One file that needs nothing else. Each part keeps to its share of the bytes in `budget.ts`. */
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

function worstFirst(findings: readonly Finding[]): Finding[] {
  const [blocking, ...lesser] = KINDS.map((kind) => ofKind(kind, findings));
  const refuting = blocking.filter(({ refutes }) => refutes);
  return [refuting, blocking.filter(({ refutes }) => !refutes), ...lesser].flatMap(takingTurns);
}
