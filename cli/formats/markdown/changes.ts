import type { Changes, ComparedFinding } from '../../../rules/runtime/assessment';
import { isUnchanged } from '../../../rules/runtime/compare/compare';
import { arrow } from '../../text/changes';
import { bulletList, type Room } from './blocks';
import { markdownCode, markdownText } from './text';

export function markdownChanges(changes: Changes, room: Room): string[] {
  const { verdict, obligations, appeared, gone, changed } = changes;
  const [before, after] = [verdict.before, verdict.after].map(markdownText);
  if (isUnchanged(changes)) return [`Nothing changes: the verdict is still ${after}.`];

  const entry = (label: string) => (finding: ComparedFinding) => () =>
    `**${label}** ${markdownCode(finding.finding_id)} (${weightOf(finding)}): ${markdownText(finding.claim)}`;
  const items = [
    ...appeared.map(entry('New')),
    ...changed.map((move) => entry('Changed')(move.after)),
    ...obligations.map((move) => () => `**Moved** ${markdownCode(move.id)}: ${markdownText(arrow(move))}`),
    ...gone.map(entry('Gone')),
  ];
  const tally = `Findings: ${appeared.length} new, ${changed.length} changed, ${gone.length} gone.`;
  return [
    `The verdict ${before === after ? `is still ${after}` : `moves from ${before} to ${after}`}. ${tally}`,
    bulletList({ items, show: (line) => line() }, room),
  ];
}

function weightOf({ severity, status }: ComparedFinding): string {
  return status === 'waived' ? `${severity}, waived` : severity;
}
