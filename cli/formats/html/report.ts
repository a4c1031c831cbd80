import { answersOf } from '../../../rules/runtime/assess/answers';
import type { Finding, QuestionAnswer } from '../../../rules/runtime/assessment';
import type { Lines } from '../../io';
import type { Report } from '../documents';
import { KINDS, ofKind, takingTurns } from '../finding-kinds';
import { Budget, SHARES } from './budget';
import { changesSections } from './changes';
import { findingsSection } from './findings';
import { historySection } from './history';
import { markup, type Markup } from './markup';
import { matrixSection } from './matrix';
import { page } from './page';
import { bullets, capitalised, command, folded, leftOut, type Section } from './parts';
import { verdictHeader } from './verdict';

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
