import type { Assumptions, Finding, Override } from '../../../rules/runtime/assessment';
import { WHAT_IF } from '../../text/assumptions';
import { counted, shortened, theRest } from '../../text/layout';
import { describeOverride } from '../../text/overrides';
import { timeSentences } from '../../text/phrases';
import type { Report } from '../documents';
import { countedKind, KINDS, kindOf, ofKind } from '../finding-kinds';
import { groundSentences, OTHER_GROUNDS } from '../report-words';
import { Budget, SHARES } from './budget';
import { markup, type Markup } from './markup';
import { badge, bullets, command, folded, leftOut } from './parts';

const ROOM = 8;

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
      <p>${[meaning, ...timeSentences(report.assessment)].join(' ')}</p>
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
  const plannable = blocked && report.evaluation.pack.planner !== undefined;
  return markup`<h2>${blocked ? 'What blocks it, and what to do next' : 'What remains'}</h2>
    <ol class="blockers">${shown}</ol>
    <p class="hint">
      ${theRest(listed.length, shown.length, (more) => markup`And ${more} under <a href="#findings">Findings</a>. `)}
      ${plannable && markup`For one merged list of actions: ${command(report, 'plan')}`}
    </p>`;
}

function entry({ claim, next_step, status }: Finding, at: number): Markup {
  return markup`<li>
    <a href="#finding-${at}">${shortened(claim, LONGEST_SUMMARY)}</a>
    <span>${status === 'waived' ? 'Waived.' : shortened(next_step, LONGEST_SUMMARY)}</span>
  </li>`;
}

/** What a reader must know before trusting the verdict. */
function notices(report: Report): Markup {
  const { assumptions, overrides } = report.assessment;
  const gate = report.baseline?.gate;
  const json = command(report, 'check', '--format', 'json');
  const gateBadge = gate && (gate.passed ? badge('gate passed', 'good') : badge('gate failed', 'bad'));
  return markup`${assumptions && assumptionNotice(assumptions, json)}
    ${overrides && overrideNotice(overrides, json)}
    ${gate && markup`<div class="notice"><p>${gateBadge} ${gate.summary}</p></div>`}`;
}

function assumptionNotice({ assumed, removed, omitted }: Assumptions, json: Markup): Markup {
  const facts = [...assumed.map((fact) => ['Assumed', fact]), ...removed.map((fact) => ['Removed', fact])];
  const shown = new Budget(SHARES.assumptions).take(
    facts,
    ([how, fact]) => markup`<li>${how} <code>${fact}</code></li>`,
  );
  return markup`<div class="notice">
    <h2>${WHAT_IF}</h2>
    ${folded(shown, ROOM, bullets)}
    ${leftOut(facts.length - shown.length, 'Facts', [json])}
    ${omitted > 0 && markup`<p>${counted(omitted, 'more fact')} removed.</p>`}
  </div>`;
}

function overrideNotice(overrides: readonly Override[], json: Markup): Markup {
  const shown = new Budget(SHARES.overrides).take(
    overrides,
    (override) => markup`<li><code>${override.rule}</code> ${describeOverride(override)}</li>`,
  );
  return markup`<div class="notice">
    <h2>This project overrides rules</h2>
    ${bullets(shown)}
    ${leftOut(overrides.length - shown.length, 'Overrides', [json])}
  </div>`;
}
