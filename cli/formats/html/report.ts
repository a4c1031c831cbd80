import { createHash } from 'node:crypto';
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { groupBy } from '../../../facts/lists';
import { answersOf } from '../../../rules/runtime/assess/answers';
import type { Assessment, Finding, QuestionAnswer } from '../../../rules/runtime/assessment';
import { sortedNaturally } from '../../../rules/shared/overview';
import type { Lines } from '../../io';
import { counted } from '../../text/layout';
import type { Report } from '../documents';
import { KINDS, ofKind, takingTurns } from '../finding-kinds';
import { Budget, SHARES } from './budget';
import { changesSections } from './changes';
import { findingsSection } from './findings';
import { historySection } from './history';
import { CrossLinks, linkTo, withSoundLinks } from './links';
import { markup, Markup } from './markup';
import { matrixSection, obligationList } from './matrix';
import { bullets, capitalised, command, folded, leftOut, type Section } from './parts';
import { verdictHeader } from './verdict';

const STYLES = ['base.css', 'sections.css', 'history.css', 'print.css'];

const ROOM = 10;

/** One file that needs nothing else. Each part keeps to its share of the bytes in `budget.ts`. */
export function htmlReport(report: Report): Lines {
  const { evaluation, assessment } = report;
  const { matrix = obligationList(report), history } = evaluation.pack.overview?.(evaluation) ?? {};
  const findings = worstFirst(
    sortedWithin(
      assessment.findings,
      ({ rule }) => rule,
      ({ finding_id }) => finding_id,
    ),
  );
  const links = new CrossLinks(evaluation, findings, matrix);
  const sections = [
    ...changesSections(report),
    answersSection(report),
    matrixSection(matrix, links, report),
    history && historySection(history, links, report),
    findingsSection(findings, links, report),
  ].filter((section) => section !== undefined);
  return [page(assessment, verdictHeader(report, findings, links), sections)];
}

/** Keeps the order of the groups. */
function sortedWithin<Each>(
  items: readonly Each[],
  groupOf: (item: Each) => string,
  idOf: (item: Each) => string,
): Each[] {
  return [...groupBy(items, groupOf).values()].flatMap((group) => sortedNaturally(group, idOf));
}

function worstFirst(findings: readonly Finding[]): Finding[] {
  const [blocking, ...lesser] = KINDS.map((kind) => ofKind(kind, findings));
  const refuting = blocking.filter(({ refutes }) => refutes);
  return [refuting, blocking.filter(({ refutes }) => !refutes), ...lesser].flatMap(takingTurns);
}

/** Where most questions have no answer, as in a project with no requirements, those are folded away. */
function answersSection(report: Report): Section | undefined {
  const answers = answersOf(report.evaluation);
  if (answers.length === 0) return undefined;
  const list = (some: readonly QuestionAnswer[]) =>
    some.map((answer) => answerOf(answer, new Budget(SHARES.answers / answers.length), report));
  const empty = answers.filter(({ total }) => total === 0);
  const body =
    empty.length * 2 <= answers.length
      ? markup`${list(answers)}`
      : markup`${list(answers.filter(({ total }) => total > 0))}
        <details class="more"><summary>${counted(empty.length, 'question')} with nothing to report</summary>${list(empty)}</details>`;
  return { id: 'answers', title: 'Answers', body };
}

function answerOf(answer: QuestionAnswer, budget: Budget, report: Report): Markup {
  const { question, query, columns, total, rows, none } = answer;
  const { kinds = [] } = report.evaluation.pack.questions?.find(({ words }) => words === question) ?? {};
  const sorted = sortedWithin(
    rows,
    ({ values }) => JSON.stringify(kinds.map((kind) => values[columns.indexOf(kind)])),
    ({ values }) => values.join('\0'),
  );
  const shown = budget.take(sorted, ({ sentence }) => markup`<li>${capitalised(sentence)}</li>`);
  return markup`<div class="answer">
    <h3>${question}</h3>
    <div>
      ${total === 0 ? markup`<p class="hint">${capitalised(none ?? 'None.')}</p>` : folded(shown, ROOM, bullets)}
      ${leftOut(total - shown.length, 'Answers', [command(report, 'query', query)])}
    </div>
  </div>`;
}

function page({ release, verdict, assumptions }: Assessment, header: Markup, sections: Section[]): string {
  const style = new Markup(STYLES.map(asset).join(''));
  const script = new Markup(asset('report.js'));
  const policy = [
    "default-src 'none'",
    `style-src '${hashOf(style)}'`,
    `script-src '${hashOf(script)}'`,
    "base-uri 'none'",
    "form-action 'none'",
  ];
  const content = markup`${header}
    <nav aria-label="Sections">${sections.map(({ id, title }) => linkTo(id, title))}</nav>
    <main>${sections.map(sectionOf)}</main>`;
  return markup`<!doctype html>
    <html lang="en">
    <head>
      <meta charset="utf-8">
      <meta http-equiv="Content-Security-Policy" content="${policy.join('; ')}">
      <meta name="viewport" content="width=device-width, initial-scale=1">
      <title>${assumptions && 'What if: '}${release.id}: ${verdict}</title>
      <style>${style}</style>
    </head>
    <body>
      <p id="absent" class="notice" role="status" hidden></p>
      ${withSoundLinks(content)}
      <footer>Derived by bgstm from the project's sources, which remain the systems of record.</footer>
      <script>${script}</script>
    </body>
    </html>`.source;
}

function sectionOf({ id, title, body }: Section): Markup {
  return markup`<section id="${id}" aria-labelledby="${id}-title"><h2 id="${id}-title">${title}</h2>${body}</section>`;
}

/** A browser hashes the text with its line ends made LF, whatever a checkout made of them. */
function asset(name: string): string {
  return readFileSync(join(__dirname, 'assets', name), 'utf8').replaceAll('\r\n', '\n');
}

function hashOf({ source }: Markup): string {
  return `sha256-${createHash('sha256').update(source).digest('base64')}`;
}
