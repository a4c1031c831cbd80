import { valueAt } from '../files/data-file';
import { ProblemList } from '../files/problem-list';
import { isObject, jsonText } from './json-value';
import { recordAssertions } from './record-assertions';
import { captureTime, recordEvidence } from './record-evidence';
import * as inputs from './relations';
import { provenanceGap, statesProvenance } from './relations';
import type { RunFiles, AddFact } from './run-files';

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

export function recordRun(files: RunFiles, state: AddFact, asOf?: number): void {
  const { manifest } = files;
  const problems = new ProblemList();
  const window = manifest.data.capture_window ? ['started_at', 'ended_at'] : [];
  for (const path of [['captured_at'], ...window.map((end) => ['capture_window', end])]) {
    problems.attempt(() => captureTime(manifest, path, asOf));
  }
  problems.throwIfAny();

  recordManifest(files, state);
  recordProvenance(files, state);
  const measured = problems.attempt(() => recordEvidence(files, state));
  problems.attempt(() => recordAssertions(files, measured ?? new Map(), state));
  recordResult(files, state);
  problems.throwIfAny();
}

function recordManifest({ id, manifest: { data, locate } }: RunFiles, state: AddFact): void {
  state(inputs.run, [id, data.execution_status], locate(['execution_status']));
  state(inputs.capturedAt, [id, data.captured_at], locate(['captured_at']));
  if (data.hypothesis) state(inputs.hypothesis, [id, data.hypothesis], locate(['hypothesis']));
  if (data.hypothesis_claim_level) {
    state(inputs.hypothesisLevel, [id, data.hypothesis_claim_level], locate(['hypothesis_claim_level']));
  }
  if (data.role_aware_aggregation) state(inputs.roleAware, [id], locate(['role_aware_aggregation']));
}

function recordResult({ id, result }: RunFiles, state: AddFact): void {
  if (!result) return;
  const textOf = (value: unknown) => (typeof value === 'string' ? value : jsonText(value));
  state(inputs.storedResult, [id], result.locate([]));
  for (const [key, value] of Object.entries(result.data)) {
    if (key === 'assertion_outcomes' && isObject(value)) {
      for (const [assertion, outcome] of Object.entries(value)) {
        state(inputs.storedOutcome, [id, assertion, textOf(outcome)], result.locate([key, assertion]));
      }
    } else state(inputs.storedValue, [id, key, textOf(value)], result.locate([key]));
  }
}

/** Whether a run needs these keys is for the rules to say. */
function recordProvenance({ id, manifest }: RunFiles, state: AddFact): void {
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
