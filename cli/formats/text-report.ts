import { groupBy, sortedGroups } from '../../facts/lists';
import { type Notices, otherGroundsOf, unmatchedRecordsOf } from '../../rules/runtime/assess/notices';
import type { Summary, FindingSummary, QuestionAnswer } from '../../rules/runtime/assessment';
import { subjectOf } from '../finding-ids';
import { findingLines } from '../text/finding';
import { listWithin, padEnd, theRest, widthOf, wrap } from '../text/layout';
import { departureLines } from '../text/overrides';
import { releaseSentence, suggestedCommand, basisSentences } from '../text/phrases';
import { safeText } from '../text/safe-text';
import type { Terminal } from '../text/terminal';
import type { Report } from './documents';
import { ofKind, takingTurns, tallyOf, type Kind } from './finding-kinds';
import { detailSentences, OTHER_GROUNDS } from './report-words';

interface Section {
  readonly title: string;
  readonly kind: Kind;
  /** How many findings are shown before the rest fold into a count per rule. */
  readonly room: number;
  /** Whether a finding shows only its claim. */
  readonly brief: boolean;
}

type FilledSection = Section & { readonly findings: readonly FindingSummary[] };

const SECTIONS: readonly Section[] = [
  { title: 'Blocking', kind: 'blocking', room: 5, brief: false },
  { title: 'Warnings', kind: 'warning', room: 2, brief: false },
  { title: 'Notes', kind: 'note', room: 4, brief: true },
  { title: 'Waived', kind: 'waived', room: 3, brief: true },
];

const VERDICT_COLORS = { holds: 'green', refuted: 'red', unknown: 'yellow' } as const;
const LINES_PER_PARAGRAPH = 3;
const NOTICES_SHOWN = 3;

export function* textReport(report: Report<Summary>, terminal: Terminal): Iterable<string> {
  const { assessment, outcome, all } = report;
  const { colors } = terminal;
  const sections = SECTIONS.map((section) => ({ ...section, findings: ofKind(section.kind, assessment.findings) }));
  const filled = sections.filter(({ findings }) => findings.length > 0);
  const tally = tallyOf(assessment.findings);

  if (assessment.assumptions) {
    const { assumptionLines } = require('../text/assumptions') as typeof import('../text/assumptions');
    yield* [...assumptionLines(assessment.assumptions, terminal, all), ''];
  }
  yield releaseSentence(assessment);
  yield `Verdict ${colors.bold(colors[VERDICT_COLORS[outcome]](safeText(assessment.verdict)))}: ${tally}${assessment.assumptions ? ' (under assumptions)' : ''}`;
  yield* basisSentences(assessment).map((sentence) => colors.dim(safeText(sentence)));
  yield* departureLines(assessment, terminal);
  if (assessment.changes) {
    const { changeLines } = require('../text/changes') as typeof import('../text/changes');
    yield* ['', colors.bold('What the assumptions change')];
    yield* changeLines(assessment.changes, terminal, all);
  }
  if (assessment.obligations.length > 0) {
    yield* ['', colors.bold('Obligations')];
    yield* obligationLines(assessment.obligations, all, terminal);
  }
  for (const section of filled) {
    yield* ['', colors.bold(section.title)];
    yield* sectionLines(section, report, terminal);
  }
  const room = all ? Infinity : NOTICES_SHOWN;
  yield* noticeLines(OTHER_GROUNDS, otherGroundsOf(report.evaluation, room), report, terminal);
  yield* noticeLines('Records that match nothing', unmatchedRecordsOf(report.evaluation, room), report, terminal);
  const { answers = [] } = assessment;
  if (all) for (const answer of answers) yield* ['', ...answerLines(answer, report, terminal)];
  if (filled.length > 0) yield* furtherCommands(filled, report);
  if (report.baseline) {
    const { baselineLines } = require('../text/baseline') as typeof import('../text/baseline');
    yield* baselineLines(report.baseline, terminal, all);
  }
}

function* furtherCommands(filled: readonly FilledSection[], report: Report<Summary>): Iterable<string> {
  const [first] = byUrgency(filled[0].findings);
  yield* ['', `Proof of a finding: ${suggestedCommand(['explain', first.finding_id, ...report.projectArguments])}`];
  if (report.all) return;
  const everything = suggestedCommand(['check', '--all', ...report.projectArguments]);
  if (filled.some(({ findings, room }) => findings.length > room)) yield `Every finding:      ${everything}`;
  if (report.evaluation.pack.questions?.length) yield `Questions answered: ${everything}`;
}

function* noticeLines(
  title: string,
  { shown, total }: Notices,
  report: Report<Summary>,
  terminal: Terminal,
): Iterable<string> {
  if (total === 0) return;
  yield* ['', terminal.colors.bold(title)];
  for (const { sentence, place } of shown) {
    const text = safeText(place ? `${place}: ${sentence}` : sentence);
    yield* wrap(text, '  - ', terminal.width, report.all ? Infinity : LINES_PER_PARAGRAPH);
  }
  yield* restLines(total, shown.length, ['check', '--all', ...report.projectArguments]);
}

function restLines(total: number, shown: number, command: readonly string[]): string[] {
  return theRest(total, shown, (more) => `  + ${more}: ${suggestedCommand(command)}`);
}

function* answerLines(answer: QuestionAnswer, report: Report<Summary>, { colors, width }: Terminal): Iterable<string> {
  const { question, query, rows, total, none } = answer;
  yield* wrap(safeText(question), '', width).map((line) => colors.bold(line));
  if (none !== undefined) yield* wrap(safeText(none), '  ', width);
  for (const { sentence } of rows) yield* wrap(safeText(sentence), '  - ', width);
  yield* restLines(total, rows.length, ['query', query, ...report.projectArguments]);
}

/** One row per status, so that a thousand obligations take no more room than ten. */
function* obligationLines(obligations: Summary['obligations'], all: boolean, { width }: Terminal): Iterable<string> {
  const groups = sortedGroups(obligations, ({ status }) => safeText(status));
  const statusWidth = groups.reduce((widest, [status]) => Math.max(widest, widthOf(status)), 0);
  const countWidth = groups.reduce((widest, [, group]) => Math.max(widest, String(group.length).length), 0);
  for (const [status, group] of groups) {
    const label = `  ${padEnd(status, statusWidth)}  ${String(group.length).padStart(countWidth)}  `;
    const ids = group.map(({ id }) => safeText(id));
    yield* all ? wrap(ids.join(', '), label, width) : [label + listWithin(ids, width - widthOf(label))];
  }
}

function* sectionLines(section: FilledSection, report: Report<Summary>, terminal: Terminal): Iterable<string> {
  const { all } = report;
  const ordered = byUrgency(section.findings);
  const shown = new Set(all ? ordered : takingTurns(ordered).slice(0, section.room));
  const style = all ? { indent: '  ' } : { indent: '  ', brief: section.brief, maxLines: LINES_PER_PARAGRAPH };
  const gap = all || !section.brief ? [''] : [];
  for (const [at, finding] of ordered.filter((each) => shown.has(each)).entries()) {
    if (at > 0) yield* gap;
    yield* findingLines(finding, terminal, {
      ...style,
      details: section.kind === 'blocking' ? detailSentences(report, finding) : [],
    });
  }
  if (shown.size < ordered.length) yield* gap;

  for (const [rule, group] of groupBy(ordered, (finding) => finding.rule)) {
    const rest = group.filter((finding) => !shown.has(finding));
    if (rest.length === 0) continue;
    const label = `  + ${rest.length} ${rest.length < group.length ? 'more ' : ''}${safeText(rule)}: `;
    const subjects = rest.map((finding) => safeText(subjectOf(finding)));
    yield label + listWithin(subjects, terminal.width - widthOf(label));
  }
}

function byUrgency(findings: readonly FindingSummary[]): FindingSummary[] {
  return findings.toSorted((a, b) => Number(b.refutes) - Number(a.refutes));
}
