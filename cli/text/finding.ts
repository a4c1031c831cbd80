import type { FindingSummary } from '../../rules/runtime/assessment';
import { wrap } from './layout';
import { safeText } from './safe-text';
import type { Terminal } from './terminal';

interface FindingStyle {
  readonly indent?: string;
  /** Leaves out the reason and the next step. */
  readonly brief?: boolean;
  /** For each paragraph. */
  readonly maxLines?: number;
  readonly labels?: readonly string[];
  /** What its ids stand for. */
  readonly details?: readonly string[];
}

const SEVERITY_COLORS = { blocking: 'red', warning: 'yellow', note: 'cyan' } as const;

export function findingLines(finding: FindingSummary, { colors, width }: Terminal, style: FindingStyle): string[] {
  const { indent = '', brief, maxLines } = style;
  const labels = [
    ...(style.labels ?? []),
    ...(finding.package ? [`from ${safeText(finding.package)}`] : []),
    ...(finding.refutes ? ['refutes the release'] : []),
    ...(finding.human_review_required ? ['needs a person to review'] : []),
    ...(finding.status === 'waived' ? ['waived'] : []),
  ];
  const id = colors[SEVERITY_COLORS[finding.severity]](safeText(finding.finding_id));
  const paragraph = (label: string, text: string) =>
    text ? wrap(safeText(text), `${indent}  ${label}`, width, maxLines) : [];
  return [
    indent + id + (labels.length > 0 ? colors.dim(`  (${labels.join(', ')})`) : ''),
    ...paragraph('', finding.claim),
    ...(style.details ?? []).flatMap((detail) => paragraph('- ', detail)),
    ...(brief ? [] : [...paragraph('Why:  ', finding.reason), ...paragraph('Next: ', finding.next_step)]),
  ];
}
