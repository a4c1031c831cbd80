import { answersOf } from '../../../rules/runtime/assess/answers';
import type { Assessment, Changes, ComparedFinding, QuestionAnswer } from '../../../rules/runtime/assessment';
import { isUnchanged } from '../../../rules/runtime/compare/compare';
import type { BaselineComparison } from '../../../rules/runtime/compare/compare-baseline';
import { arrow } from '../../text/changes';
import { counted, theRest } from '../../text/layout';
import { departureLists } from '../../text/overrides';
import { releaseSentence, suggestedCommand, basisSentences } from '../../text/phrases';
import type { Report } from '../documents';
import { countedKind, KINDS, ofKind, tallyOf } from '../finding-kinds';
import {
  assumptionSentences,
  groundSentences,
  OTHER_GROUNDS,
  overrideSentences,
  UNDER_ASSUMPTIONS,
} from '../report-words';
import { bulletList, fitted, folded, leftOut, type Room } from './blocks';
import { blockerBlocks, findingLine, obligationList } from './findings';
import { LONGEST_TEXT, markdownCode, markdownText } from './text';

/**
 * GitHub refuses a comment of more than 65,536 characters. The lists can take 51,500 in all, and the few lines that
 * are in no list are each bounded by `LONGEST_TEXT`.
 */
const ROOMS = {
  /** For the assumptions, the overrides and the gate's failures, each. */
  caveats: { characters: 1500, items: 20 },
  /** Or, where nothing blocks, for the other grounds. */
  blocking: { characters: 20_000, items: 20 },
  /** For the baseline and the assumptions, each. */
  changes: { characters: 3000, items: 20 },
  obligations: { characters: 3000, items: 30 },
  /** For warnings, notes and waived findings, each. */
  lesser: { characters: 2000, items: 20 },
  answers: { characters: 12_000, items: 10 },
} satisfies Record<string, Room>;

type RoomFor = (name: keyof typeof ROOMS) => Room;

const MARKS = { holds: '✅', refuted: '❌', unknown: '⚠️' } as const;
/** What an answer needs besides its rows. */
const ANSWER_FRAME = 300;

export function markdownReport(report: Report): string[] {
  const { assessment, evaluation, outcome, baseline, all, projectArguments } = report;
  const { verdict, findings, assumptions, changes, obligations } = assessment;
  const room: RoomFor = (name) => (all ? { ...ROOMS[name], items: Infinity } : ROOMS[name]);
  const lesser = KINDS.filter((kind) => kind !== 'blocking').flatMap((kind) => {
    const items = ofKind(kind, findings);
    if (items.length === 0) return [];
    return folded(countedKind(items.length, kind), [bulletList({ items, show: findingLine }, room('lesser'))]);
  });
  const answers = answersOf(evaluation, all ? undefined : ROOMS.answers.items);
  const blocks = [
    `## ${assumptions ? `${markdownText(verdict)} (under assumptions)` : `${MARKS[outcome]} ${markdownText(verdict)}`}`,
    [
      `${markdownText(releaseSentence(assessment))}${assessment.since ? ';' : ':'} ${tallyOf(findings)}.`,
      ...basisSentences(assessment).map((sentence) => markdownText(sentence)),
    ].join(' '),
    ...gateBlocks(baseline, room('caveats')),
    ...caveatBlocks(assessment, room('caveats')),
    ...section('Blocking findings', blockerBlocks(ofKind('blocking', findings), report, room('blocking'))),
    ...section(OTHER_GROUNDS, [bulletList({ items: groundSentences(report), show: markdownText }, room('blocking'))]),
    ...section('Changes since the baseline', baseline ? markdownChanges(baseline.changes, room('changes')) : []),
    ...section('What the assumptions change', changes ? markdownChanges(changes, room('changes')) : []),
    ...section('Obligations', [obligationList(obligations, room('obligations'))]),
    ...section('Other findings', lesser),
    ...section('Questions', answerBlocks(answers, room('answers'), projectArguments)),
    `Every finding in full: ${commandCode(['check', '--all'], projectArguments)}`,
  ];
  return [blocks.filter(Boolean).join('\n\n')];
}

function section(title: string, blocks: readonly string[]): string[] {
  return blocks.some(Boolean) ? [`### ${title}`, ...blocks] : [];
}

function gateBlocks(baseline: BaselineComparison | undefined, room: Room): string[] {
  if (!baseline?.gate) return [];
  const items = baseline.gate.failures.map(({ finding_id, reason }) =>
    finding_id ? `${finding_id}: ${reason}` : reason,
  );
  return [markdownText(baseline.gate.summary), bulletList({ items, show: markdownText }, room)];
}

function caveatBlocks(assessment: Assessment, room: Room): string[] {
  const listed = (title: string, items: string[]) =>
    items.length > 0 ? [`**${title}**`, bulletList({ items, show: markdownText }, room)] : [];
  return [
    ...listed(UNDER_ASSUMPTIONS, assumptionSentences(assessment)),
    ...listed('Overrides', overrideSentences(assessment)),
    ...departureLists(assessment).flatMap(([title, sentences]) => listed(title, sentences)),
  ];
}

function answerBlocks(answers: readonly QuestionAnswer[], room: Room, projectArguments: readonly string[]): string[] {
  if (answers.length === 0) return [];
  const show = ({ question, query, total, rows, none = 'None' }: QuestionAnswer) => {
    const heading = `**${markdownText(question)}**`;
    if (total === 0) return `${heading}\n\n${markdownText(none)}`;
    const command = commandCode(['query', query], projectArguments);
    const characters = room.characters / answers.length - ANSWER_FRAME - command.length;
    const list = bulletList({ items: rows, total, show: (row) => markdownText(row.sentence) }, { ...room, characters });
    return [heading, list, `Query: ${command}`].join('\n\n');
  };
  const shown = fitted({ items: answers, show }, { ...room, items: Infinity });
  const rest = theRest(answers.length, shown.length, leftOut);
  return [folded(`Answers to ${counted(answers.length, 'question')}`, [...shown, ...rest])];
}

/** A command that was cut short would do something else. */
function commandCode(words: readonly string[], projectArguments: readonly string[]): string {
  const whole = suggestedCommand([...words, ...projectArguments]);
  if (whole.length <= LONGEST_TEXT) return markdownCode(whole);
  return `${markdownCode(suggestedCommand(words))}, with the flags of this run`;
}

function markdownChanges(changes: Changes, room: Room): string[] {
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
