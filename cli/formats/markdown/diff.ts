import { type ComparedFinding } from '../../../rules/runtime/assessment';
import { isUnchanged } from '../../../rules/runtime/compare/compare';
import type { Cause, Difference, Ground } from '../../../rules/runtime/compare/compare-facts';
import { arrow, placeOf, SHORTENED, weightMove, weightOf } from '../../text/changes';
import { describeRelease } from '../../text/phrases';
import type { Diff, Side } from '../documents';
import { caveatsOf } from '../report-words';
import { bulletList, type Room } from './blocks';
import { markdownCode, markdownLink, markdownText } from './text';

/** Together they stay within the 65,536 characters of a pull request comment. */
const ROOMS = {
  section: { characters: 12_000, items: 25 },
  caveats: { characters: 2_000, items: 10 },
  facts: { characters: 2_000, items: 4 },
};
const BOUNDLESS: Room = { characters: Infinity, items: Infinity };

type Rooms = (name: keyof typeof ROOMS) => Room;

export function markdownDiff({ old, new: now, changes, all }: Diff): string[] {
  const room: Rooms = (name) => (all ? BOUNDLESS : ROOMS[name]);
  const { before, after } = changes.verdict;
  const blocks = [
    `## Verdict ${markdownText(before === after ? `still ${after}` : arrow(changes.verdict))}`,
    ...sideBlocks('Old', old, room),
    ...sideBlocks('New', now, room),
    ...(isUnchanged(changes) ? ['Nothing changes.'] : changeBlocks(changes, room)),
  ];
  return blocks.filter(Boolean).flatMap((block, at) => (at === 0 ? [block] : ['', block]));
}

function sideBlocks(label: string, { file, assessment }: Side, room: Rooms): string[] {
  return [
    `**${label}** ${markdownCode(file)}: ${markdownText(describeRelease(assessment.release))}`,
    bulletList({ items: caveatsOf(assessment), show: markdownText }, room('caveats')),
  ];
}

function changeBlocks({ obligations, appeared, gone, changed, behind }: Difference, room: Rooms): string[] {
  const causes = new Map(behind.findings.map((cause) => [cause.id, cause]));
  const routes = new Map(behind.obligations.map(({ id, through }) => [id, through]));
  const section = <Item>(title: string, items: readonly Item[], show: (item: Item) => string) =>
    items.length === 0 ? [] : [`### ${title} (${items.length})`, bulletList({ items, show }, room('section'))];
  const entry = ({ finding_id, claim }: ComparedFinding, weight: string) =>
    [
      `${markdownCode(finding_id)} (${weight}): ${markdownText(claim)}`,
      ...causeLines(causes.get(finding_id), room('facts')),
    ].join('\n  ');

  return [
    ...section('Obligations that moved', obligations, ({ id, ...move }) => {
      const through = (routes.get(id) ?? []).map(markdownCode).join(', ');
      return `${markdownCode(id)}: ${markdownText(arrow(move))}${through && `, through ${through}`}`;
    }),
    ...section('New findings', appeared, (finding) => entry(finding, weightOf(finding))),
    ...section('Changed findings', changed, (move) => entry(move.after, weightMove(move))),
    ...section('Findings that are gone', gone, (finding) => entry(finding, `was ${weightOf(finding)}`)),
  ];
}

function causeLines(cause: Cause | undefined, room: Room): string[] {
  if (!cause) return [];
  const list = (label: string, items: readonly Ground[]) =>
    items.length === 0 ? [] : bulletList({ items, show: (item) => `${label}: ${groundText(item)}` }, room).split('\n');
  return [...list('Entered', cause.entered), ...list('Left', cause.left), ...(cause.partial ? [`- ${SHORTENED}`] : [])];
}

function groundText(ground: Ground): string {
  const { sentence, origin } = ground;
  const place = placeOf(ground);
  return `${markdownText(sentence)} (${origin ? (markdownLink(place, origin.url ?? '') ?? markdownCode(place)) : place})`;
}
