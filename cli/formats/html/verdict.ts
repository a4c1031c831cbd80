import type { Finding } from '../../../rules/runtime/assessment';
import { counted, shortened } from '../../text/layout';
import type { Report } from '../documents';
import { countedKind, KINDS, kindOf, ofKind } from '../finding-kinds';
import { groundSentences, OTHER_GROUNDS } from '../report-words';
import { Budget, SHARES } from './budget';
import { markup, type Markup } from './markup';
import { notices } from './notices';
import { bullets, command } from './parts';

const MOST_BLOCKERS = 5;
const LONGEST_SUMMARY = 400;
const OUTCOMES = {
  holds: { tone: 'good', meaning: 'No open finding blocks it.' },
  refuted: { tone: 'bad', meaning: 'The evidence speaks against it.' },
  unknown: { tone: 'doubtful', meaning: 'The evidence does not settle it. That is neither a pass nor a failure.' },
} as const;

/** The findings are worst first. */
export function verdictHeader(report: Report, findings: readonly Finding[]): Markup {
  const { release, verdict, assumptions } = report.assessment;
  const { tone, meaning } = OUTCOMES[report.outcome];
  const grounds = groundSentences(report).map((sentence) => markup`<li>${sentence}</li>`);
  return markup`<header>
    <p class="release">
      <b>${release.id}</b> ${release.name && markup`<span>${release.name}</span> `}
      ${release.candidate && markup`<code>${release.candidate}</code>`}
    </p>
    <div class="verdict ${tone}">
      <h1>${inWords(verdict)}${assumptions && ', under assumptions'}</h1>
      <p>${meaning}</p>
      <p class="tally">${tally(report).map((each) => markup`<span>${each}</span> `)}<code>${verdict}</code></p>
    </div>
    ${notices(report)}
    ${attention(report, findings)}
    ${grounds.length > 0 && markup`<h2>${OTHER_GROUNDS}</h2>${bullets(grounds)}`}
  </header>`;
}

function inWords(verdict: string): string {
  return verdict.slice(0, 1) + verdict.slice(1).replaceAll('_', ' ').toLowerCase();
}

function tally({ assessment: { findings, obligations }, evaluation: { pack } }: Report): string[] {
  const counts = KINDS.map((kind) => [ofKind(kind, findings).length, kind] as const);
  const supported = obligations.filter(({ status }) => pack.statuses.get(status) === 'holds').length;
  return [
    ...counts.map(([count, kind]) => (count > 0 || kind !== 'waived') && countedKind(count, kind)),
    supported > 0 && `${supported} of ${counted(obligations.length, 'obligation')} supported`,
  ].filter((each) => each !== false);
}

/** What blocks the release or, if nothing does, what would be accepted with it. */
function attention(report: Report, findings: readonly Finding[]): Markup | false {
  const blocked = findings.some((finding) => kindOf(finding) === 'blocking');
  const listed = [...findings.entries()].filter(([, finding]) =>
    blocked ? kindOf(finding) === 'blocking' : finding.severity !== 'note',
  );
  if (listed.length === 0) return false;
  const shown = new Budget(SHARES.blockers).take(listed.slice(0, MOST_BLOCKERS), ([at, finding]) => entry(finding, at));
  const rest = listed.length - shown.length;
  const plannable = blocked && report.evaluation.pack.planner !== undefined;
  return markup`<h2>${blocked ? 'What blocks it, and what to do next' : 'What remains'}</h2>
    <ol class="blockers">${shown}</ol>
    <p class="hint">
      ${rest > 0 && markup`And ${rest} more under <a href="#findings">Findings</a>. `}
      ${plannable && markup`For one merged list of actions: ${command(report, 'plan')}`}
    </p>`;
}

function entry({ claim, next_step, status }: Finding, at: number): Markup {
  return markup`<li>
    <a href="#finding-${at}">${shortened(claim, LONGEST_SUMMARY)}</a>
    <span>${status === 'waived' ? 'Waived.' : shortened(next_step, LONGEST_SUMMARY)}</span>
  </li>`;
}
