import { createHash } from 'node:crypto';
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { answersOf } from '../../../rules/runtime/assess/answers';
import type { Assessment, Finding, QuestionAnswer } from '../../../rules/runtime/assessment';
import type { Lines } from '../../io';
import type { Report } from '../documents';
import { KINDS, ofKind, takingTurns } from '../finding-kinds';
import { Budget, SHARES } from './budget';
import { changesSections } from './changes';
import { findingsSection } from './findings';
import { historySection } from './history';
import { markup, Markup } from './markup';
import { matrixSection } from './matrix';
import { bullets, capitalised, command, folded, leftOut, type Section } from './parts';
import { verdictHeader } from './verdict';

const STYLES = ['base.css', 'sections.css', 'history.css', 'print.css'];

const ROOM = 10;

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

function answersSection(report: Report): Section | undefined {
  const answers = answersOf(report.evaluation);
  if (answers.length === 0) return undefined;
  const body = answers.map((answer) => answerOf(answer, new Budget(SHARES.answers / answers.length), report));
  return { id: 'answers', title: 'Answers', body: markup`${body}` };
}

function answerOf({ question, query, total, rows, none }: QuestionAnswer, budget: Budget, report: Report): Markup {
  const shown = budget.take(rows, ({ sentence }) => markup`<li>${capitalised(sentence)}</li>`);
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
      ${header}
      <nav aria-label="Sections">${sections.map(({ id, title }) => markup`<a href="#${id}">${title}</a>`)}</nav>
      <main>${sections.map(sectionOf)}</main>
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
