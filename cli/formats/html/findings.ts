import type { Origin } from '../../../facts/origin';
import type { Derivation, DerivationStep, Finding } from '../../../rules/runtime/assessment';
import type { Report } from '../documents';
import { KINDS, kindOf, ofKind } from '../finding-kinds';
import { Budget, SHARES } from './budget';
import { contrastOf, fullDetails, subjectTitle } from './details';
import { anchorOf, digestOf, linkTo, type CrossLinks } from './links';
import { linked, LONGEST_TEXT, markup, type Markup } from './markup';
import { badge, capitalised, command, leftOut, type Section } from './parts';

/** Bounds the recursion, and keeps well within the nesting that browsers parse. */
const DEEPEST = 40;

const LARGEST_PROOF = 250_000;

/** Facts give this time to what has none, so that it is never taken for later than anything. */
const NO_TIME = '1970-01-01T00:00:00Z';

/** The findings are worst first. Words have a share of their own, so that no proof costs a finding its place. */
export function findingsSection(findings: readonly Finding[], links: CrossLinks, report: Report): Section {
  const section = { id: 'findings', title: 'Findings' };
  if (findings.length === 0) return { ...section, body: markup`<p class="hint">There are no findings.</p>` };
  const fitting = new Budget(SHARES.findings).take(findings, (each) => article(each, links, noProof(each, report)));
  const shown = findings.slice(0, fitting.length);
  const proofs = new Budget(SHARES.proofs);
  const articles = shown.map((finding, at) => {
    const proof = proofBlock(finding, report);
    return proof.bytes <= LARGEST_PROOF && proofs.admits(proof) ? article(finding, links, proof) : fitting[at];
  });
  const rest = findings.slice(shown.length);
  const kinds = KINDS.map((kind) => [kind, ofKind(kind, rest).length] as const);
  const breakdown = kinds.flatMap(([kind, count]) => (count > 0 ? `${kind} ${count}` : [])).join(', ');
  const body = markup`${leftOut(rest.length, `Findings (${breakdown})`, [command(report, 'check', '--all')])}
    ${filters(shown)}${articles}`;
  return { ...section, body };
}

/** Hidden until the script shows them, as they do nothing without it. */
function filters(findings: readonly Finding[]): Markup {
  const option = (name: string) => markup`<option>${name}</option>`;
  const kinds = KINDS.filter((kind) => findings.some((finding) => kindOf(finding) === kind));
  const rules = new Budget(SHARES.ruleFilter).take([...new Set(findings.map(({ rule }) => rule))].sort(), option);
  return markup`<div id="filters" role="search" hidden>
    <label>Search <input id="search" type="search" placeholder="An id or any words"></label>
    <label>Severity <select id="kind"><option value="">All</option>${kinds.map(option)}</select></label>
    <label>Rule <select id="rule"><option value="">All</option>${rules}</select></label>
  </div>
  <p id="count" class="hint" role="status"></p>`;
}

function article(finding: Finding, links: CrossLinks, proof: Markup): Markup {
  const { finding_id, rule, claim, reason, next_step } = finding;
  const kind = kindOf(finding);
  const anchor = anchorOf(finding_id);
  return markup`<article id="${anchor}" class="finding" data-kind="${kind}" data-rule="${rule}" tabindex="-1">
    <div class="words">
      <p class="tags">
        ${badges(finding)} <code>${linkTo(anchor, finding_id)}</code> ${finding.human_review_required && markup`<small>needs a person to review</small> `}
      </p>
      <h3>${claim}</h3> ${subjectTitle(finding, links)} <dl>
        ${reason && markup`<dt>Why</dt> <dd>${reason}</dd> `}
        ${next_step && markup`<dt>Next</dt> <dd>${next_step}</dd> `}
        ${fullDetails(finding, links)}
      </dl>
      ${contrastOf(finding, links)}
    </div>
    ${proof}
  </article>`;
}

function badges({ status, severity, refutes }: Finding): Markup {
  if (status === 'waived') return badge(`waived, ${severity}`, 'neutral');
  if (severity === 'blocking') return badge(refutes ? 'blocking, refutes' : severity, 'bad');
  return badge(severity, severity === 'warning' ? 'doubtful' : 'neutral');
}

function proofBlock(finding: Finding, report: Report): Markup {
  const { derivation } = finding;
  const explain = (fact: string) => explainCommand(fact, report);
  const more = `More facts stand behind this finding: ${derivation.omitted}. Their proofs are left out; see `;
  return markup`<details class="proof">
    <summary>Proof</summary>
    ${proofOf(derivation, `step-${digestOf(finding.finding_id)}`, explain)}
    ${derivation.omitted > 0 && markup`<p class="left-out">${more}${explain(finding.finding_id)}</p>`}
  </details>`;
}

function noProof({ finding_id }: Finding, report: Report): Markup {
  return markup`<p class="left-out">Proof left out. To see it: ${explainCommand(finding_id, report)}</p>`;
}

/** A command that is cut short would not run, so a very long id gets one that does not name it. */
function explainCommand(id: string, report: Report): Markup {
  return id.length > LONGEST_TEXT / 4 ? command(report, 'check', '--format', 'json') : command(report, 'explain', id);
}

/** Each step opens to its premises. One that is needed again refers to its first place, which the script copies. */
function proofOf({ roots, steps }: Derivation, prefix: string, explain: (fact: string) => Markup): Markup {
  const byId = new Map(steps.map((step, at) => [step.id, { step, anchor: `${prefix}-${at}` }]));
  const opened = new Set<string>();

  function list(ids: readonly string[], depth: number): Markup {
    const items = ids.flatMap((id) => byId.get(id) ?? []).map(({ step, anchor }) => item(step, anchor, depth));
    return markup`<ul>${items}</ul>`;
  }

  function item(step: DerivationStep, anchor: string, depth: number): Markup {
    const { id, kind, premises = [], rule, truncated } = step;
    const sentence = capitalised(sentenceOf(step));
    if (kind === 'folded' || (depth === DEEPEST && premises.length > 0)) {
      return markup`<li class="leaf">${sentence} <small>a long chain; to open it: ${explain(id)} with <code>--unfold</code></small></li>`;
    }
    if (premises.length === 0) return markup`<li class="leaf">${sentence} <small>${groundOf(step)}</small></li>`;
    const summary = markup`<summary>${sentence}${rule && markup` <small>rule ${rule}</small>`}</summary>`;
    if (opened.has(id)) {
      return markup`<li><details>${summary}<a class="same" href="#${anchor}">Proved above</a></details></li>`;
    }
    opened.add(id);
    return markup`<li><details>${summary}<div id="${anchor}">
      ${list(premises, depth + 1)}
      ${truncated && markup`<small>Only some of the matches are shown.</small>`}
    </div></details></li>`;
  }

  return list(roots, 0);
}

function sentenceOf({ sentence, values, kind }: DerivationStep): string {
  const isUndated = kind === 'comparison' || values?.includes(NO_TIME);
  return isUndated ? sentence.replaceAll(NO_TIME, 'an unknown time') : sentence;
}

function groundOf({ kind, origin, rule }: DerivationStep): Markup | string {
  if (origin) return sourceOf(origin);
  if (kind === 'absent') return 'looked for, and not found';
  return rule ? `rule ${rule}` : 'calculated';
}

function sourceOf({ system, object, file, line, pointer, url, assumed }: Origin): Markup {
  if (assumed) return markup`<b>assumed: no source states it</b>`;
  const place = line === undefined ? `${file}${pointer ? `#${pointer}` : ''}` : `${file}:${line}`;
  return markup`<span class="source">${linked(`${system} ${object}`, url)}, <code>${place}</code></span>`;
}
