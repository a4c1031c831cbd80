import type { Assessment, Assumptions, Finding, Override } from '../../../rules/runtime/assessment';
import { WHAT_IF } from '../../text/assumptions';
import { counted, shortened, theRest } from '../../text/layout';
import { departureLists, describeOverride } from '../../text/overrides';
import { releaseSentence, basisSentences } from '../../text/phrases';
import type { Report } from '../documents';
import { countedKind, KINDS, ofKind } from '../finding-kinds';
import { groundSentences, OTHER_GROUNDS } from '../report-words';
import { Budget, SHARES } from './budget';
import { briefDetails, contrastOf, subjectTitle } from './details';
import { anchorOf, linkTo, type CrossLinks } from './links';
import { markup, type Markup } from './markup';
import { badge, bullets, command, folded, leftOut, OUTCOME_TONES } from './parts';

const ROOM = 8;

const MOST_BLOCKERS = 5;
const MOST_WARNINGS = 3;
const LONGEST_SUMMARY = 400;
const MEANINGS = {
  holds: 'No open finding blocks it.',
  refuted: 'The evidence speaks against it.',
  unknown: 'The evidence does not settle it. That is neither a pass nor a failure.',
} as const;

/** The findings are worst first. */
export function verdictHeader(report: Report, findings: readonly Finding[], links: CrossLinks): Markup {
  const { verdict, assumptions } = report.assessment;
  const [tone, meaning] = [OUTCOME_TONES[report.outcome], MEANINGS[report.outcome]];
  const grounds = groundSentences(report).map((sentence) => markup`<li>${sentence}</li>`);
  return markup`<header>
    <p class="release">${releaseLine(report.assessment)}</p>
    <div class="verdict ${tone}">
      <h1>${inWords(verdict)}${assumptions && ', under assumptions'}</h1>
      <p>${[meaning, ...basisSentences(report.assessment)].join(' ')}</p>
      <p class="tally">${tally(report).map((each) => markup`<span>${each}</span> `)}<code>${verdict}</code></p>
    </div>
    ${notices(report)}
    ${attention(report, findings, links)}
    ${grounds.length > 0 && markup`<h2>${OTHER_GROUNDS}</h2>${bullets(grounds)}`}
  </header>`;
}

function releaseLine(assessment: Assessment): Markup {
  if (assessment.since) return markup`<b>${releaseSentence(assessment)}</b>`;
  const { id, name, candidate } = assessment.release;
  return markup`<b>${id}</b> ${name && markup`<span>${name}</span> `}${candidate && markup`<code>${candidate}</code>`}`;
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
function attention(report: Report, findings: readonly Finding[], links: CrossLinks): Markup | false {
  const blockers = ofKind('blocking', findings);
  const blocked = blockers.length > 0;
  const listed = blocked ? blockers : findings.filter(({ severity }) => severity !== 'note');
  if (listed.length === 0) return false;
  const budget = new Budget(SHARES.blockers);
  const shown = budget.take(listed.slice(0, MOST_BLOCKERS), (finding, at) => entry(finding, links, at === 0));
  const warnings = blocked ? ofKind('warning', findings) : [];
  const claims = budget.take(warnings.slice(0, MOST_WARNINGS), (finding) => markup`<li>${claimLink(finding)}</li>`);
  const plannable = blocked && report.evaluation.pack.planner !== undefined;
  return markup`<h2>${blocked ? 'What blocks it, and what to do next' : 'What remains'}</h2>
    <ol class="blockers">${shown}</ol>
    <p class="hint">
      ${underFindings(listed.length, shown.length)}
      ${plannable && markup`For one merged list of actions: ${command(report, 'plan')}`}
    </p>
    ${warnings.length > 0 && markup`<h2>Warnings</h2>${bullets(claims)}<p class="hint">${underFindings(warnings.length, claims.length)}</p>`}`;
}

function underFindings(total: number, shown: number): Markup[] {
  return theRest(total, shown, (more) => markup`And ${more} under ${linkTo('findings', 'Findings')}. `);
}

function claimLink({ finding_id, claim }: Finding): Markup {
  return linkTo(anchorOf(finding_id), shortened(claim, LONGEST_SUMMARY));
}

function entry(finding: Finding, links: CrossLinks, isFirst: boolean): Markup {
  return markup`<li>
    ${claimLink(finding)}${subjectTitle(finding, links)}${briefDetails(finding, links)}
    ${isFirst && contrastOf(finding, links)}
    <p>${finding.status === 'waived' ? 'Waived.' : finding.next_step && markup`<small>Next</small> ${shortened(finding.next_step, LONGEST_SUMMARY)}`}</p>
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
    ${departureLists(report.assessment).map(([title, sentences]) => departureNotice(title, sentences, json))}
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

function departureNotice(title: string, sentences: readonly string[], json: Markup): Markup {
  const shown = new Budget(SHARES.overrides).take(sentences, (sentence) => markup`<li>${sentence}</li>`);
  return markup`<div class="notice">
    <h2>${title}</h2>
    ${folded(shown, ROOM, bullets)}
    ${leftOut(sentences.length - shown.length, 'Entries', [json])}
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
