import { groupBy, sortedGroups } from '../../../facts/lists';
import type { Assessment, Finding } from '../../../rules/runtime/assessment';
import { theRest } from '../../text/layout';
import type { Report } from '../documents';
import { takingTurns } from '../finding-kinds';
import { detailSentences, waiverSentences } from '../report-words';
import { bulletList, fitted, leftOut, type Room } from './blocks';
import { markdownCode, markdownLink, markdownText } from './text';

const MOST_LINKS = 3;
const ROOM_FOR_IDS = 500;

export function blockerBlocks(findings: readonly Finding[], report: Report, room: Room): string[] {
  const shown = fitted({ items: takingTurns(findings), show: (finding) => blockerBlock(finding, report) }, room);
  const byRule = groupBy(findings, ({ rule }) => rule);
  const counts = Array.from(byRule, ([rule, group]) => `${group.length} ${rule}`);
  const say = (more: string) => `${leftOut(more)} In all: ${markdownText(counts.join(', '))}.`;
  return [...shown, ...theRest(findings.length, shown.length, say)];
}

function blockerBlock(finding: Finding, report: Report): string {
  const { finding_id, claim, reason, next_step, refutes, human_review_required } = finding;
  const labels = [refutes && 'refutes the release', human_review_required && 'needs a person to review'].filter(
    Boolean,
  );
  const links = sourceLinks(finding);
  const points = [
    ...detailSentences(report, finding).map((detail) => markdownText(detail)),
    reason && `Why: ${markdownText(reason)}`,
    next_step && `**Next:** ${markdownText(next_step)}`,
    links.length > 0 && `Sources: ${links.join(', ')}`,
  ].filter(Boolean);
  return [
    `**${markdownCode(finding_id)}**${labels.length > 0 ? ` (${labels.join(', ')})` : ''}: ${markdownText(claim)}`,
    points.map((point) => `- ${point}`).join('\n'),
  ].join('\n\n');
}

function sourceLinks({ derivation }: Finding): string[] {
  const linked = derivation.steps.flatMap(({ origin }) => (origin?.url ? [{ ...origin, url: origin.url }] : []));
  return [...groupBy(linked, ({ url }) => url)]
    .flatMap(([url, [{ object }]]) => markdownLink(object, url) ?? [])
    .slice(0, MOST_LINKS);
}

export function findingLine(finding: Finding): string {
  const { finding_id, claim, next_step, status } = finding;
  const sequel = status === 'waived' ? waiverSentences(finding).join('; ') : next_step;
  return `${markdownCode(finding_id)}: ${markdownText(claim)} ${markdownText(sequel)}`;
}

/** One line per status, so that a thousand obligations take little more room than ten. */
export function obligationList(obligations: Assessment['obligations'], room: Room): string {
  const items = sortedGroups(obligations, ({ status }) => status);
  const show = ([status, group]: (typeof items)[number]) => {
    const ids = fitted({ items: group, show: ({ id }) => markdownCode(id) }, { ...room, characters: ROOM_FOR_IDS });
    const rest = theRest(group.length, ids.length, (more) => `_${more} left out_`);
    return `**${group.length}** ${markdownText(status)}: ${[...ids, ...rest].join(', ')}`;
  };
  return bulletList({ items, show }, room);
}
