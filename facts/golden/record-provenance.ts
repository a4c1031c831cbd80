import { valueAt } from '../files/data-file';
import { provenanceGap, statesProvenance } from './relations';
import type { RunFiles, State } from './run-files';

const ANY_TEXT = /^/;
const FORMS = new Map([
  ['source_commit', /^[0-9a-f]{40}$/],
  ['environment.subscription_kind', ANY_TEXT],
  ['environment.region', ANY_TEXT],
  ['environment.runtime', ANY_TEXT],
  ['environment.sku', ANY_TEXT],
  ['recipe_digest', /^sha256:[0-9a-f]{64}$/],
  ['hypothesis_claim_level', ANY_TEXT],
]);
const PLACEHOLDER = /^(?:|unknown|none|null|na|tbd|placeholder|notavailable|<.*)$/;

/** Whether a run needs these keys is for the rules to say. */
export function recordProvenance({ id, manifest }: RunFiles, state: State): void {
  for (const [key, form] of FORMS) {
    const path = key.split('.');
    const gap = gapOf(valueAt(manifest.data, path) ?? null, form);
    if (gap) state(provenanceGap, [id, key, gap], manifest.locate(gap === 'missing' ? [] : path));
    if (gap !== 'missing') state(statesProvenance, [id, key], manifest.locate(path));
  }
}

function gapOf(value: unknown, form: RegExp): string | undefined {
  if (value === null) return 'missing';
  if (typeof value !== 'string') return 'malformed';
  const bare = value.toLowerCase().replace(/^sha256:|[\s./\\_-]/g, '');
  if (PLACEHOLDER.test(bare) || new Set(bare).size === 1) return 'a placeholder';
  return form.test(value) ? undefined : 'malformed';
}
