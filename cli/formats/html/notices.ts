import type { Assumptions, Override } from '../../../rules/runtime/assessment';
import { WHAT_IF } from '../../text/assumptions';
import { counted } from '../../text/layout';
import { describeOverride } from '../../text/overrides';
import type { Report } from '../documents';
import { Budget, SHARES } from './budget';
import { markup, type Markup } from './markup';
import { badge, bullets, command, folded, leftOut } from './parts';

const ROOM = 8;

/** What a reader must know before trusting the verdict. */
export function notices(report: Report): Markup {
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
