import { groupBy } from '../../facts/group-by';
import type { FindingSummary } from '../../rules/assessment';

/** One finding of each rule in turn, so that a flood from one does not crowd out the others. Refuting ones lead a turn. */
export function takingTurns<Finding extends FindingSummary>(findings: readonly Finding[]): Finding[] {
  return [...groupBy(findings, ({ rule }) => rule).values()]
    .flatMap((group) => group.map((finding, turn) => ({ finding, turn })))
    .sort((a, b) => a.turn - b.turn || Number(b.finding.refutes) - Number(a.finding.refutes))
    .map(({ finding }) => finding);
}
