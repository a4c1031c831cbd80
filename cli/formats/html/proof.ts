import type { Origin } from '../../../facts/origin';
import type { Derivation, DerivationStep } from '../../../rules/runtime/assessment';
import { linked, markup, type Markup } from './markup';
import { capitalised } from './parts';

/** Bounds the recursion, and keeps well within the nesting that browsers parse. */
const DEEPEST = 40;

/** Each step opens to its premises. One that is needed again refers to its first place, which the script copies. */
export function proofOf({ roots, steps }: Derivation, prefix: string, explain: (fact: string) => Markup): Markup {
  const byId = new Map(steps.map((step, at) => [step.id, { step, anchor: `${prefix}-${at}` }]));
  const opened = new Set<string>();

  function list(ids: readonly string[], depth: number): Markup {
    const items = ids.flatMap((id) => byId.get(id) ?? []).map(({ step, anchor }) => item(step, anchor, depth));
    return markup`<ul>${items}</ul>`;
  }

  function item(step: DerivationStep, anchor: string, depth: number): Markup {
    const { id, kind, premises = [], rule, truncated } = step;
    const sentence = capitalised(step.sentence);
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
