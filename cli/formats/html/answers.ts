import { answersOf } from '../../../rules/runtime/assess/answers';
import type { QuestionAnswer } from '../../../rules/runtime/assessment';
import type { Report } from '../documents';
import { Budget, SHARES } from './budget';
import { markup, type Markup } from './markup';
import { bullets, capitalised, command, folded, leftOut, type Section } from './parts';

const ROOM = 10;

export function answersSection(report: Report): Section | undefined {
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
