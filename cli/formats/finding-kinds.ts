import { groupBy, inTurns } from '../../facts/lists';
import type { FindingSummary } from '../../rules/runtime/assessment';
import { counted } from '../text/layout';

export const KINDS = ['blocking', 'warning', 'note', 'waived'] as const;

/** The heading under which a report counts and lists a finding. */
export type Kind = (typeof KINDS)[number];

export function kindOf({ status, severity }: FindingSummary): Kind {
  return status === 'waived' ? status : severity;
}

export function ofKind<Finding extends FindingSummary>(kind: Kind, findings: readonly Finding[]): Finding[] {
  return findings.filter((finding) => kindOf(finding) === kind);
}

export function countedKind(count: number, kind: Kind): string {
  return kind === 'warning' || kind === 'note' ? counted(count, kind) : `${count} ${kind}`;
}

/** As in `3 blocking, 1 note`. */
export function tallyOf(findings: readonly FindingSummary[]): string {
  const counts = KINDS.map((kind) => [ofKind(kind, findings).length, kind] as const);
  return counts.flatMap(([count, kind]) => (count > 0 ? countedKind(count, kind) : [])).join(', ') || 'no findings';
}

/** One finding of each rule in turn, so that a flood from one does not crowd out the others. Refuting ones lead a turn. */
export function takingTurns<Finding extends FindingSummary>(findings: readonly Finding[]): Finding[] {
  return inTurns(groupBy(findings, ({ rule }) => rule).values(), (a, b) => Number(b.refutes) - Number(a.refutes));
}
