import { ProblemList } from '../files/problem-list';
import { captureTime } from './capture-time';
import { isObject, jsonText } from './json-value';
import { recordAssertions } from './record-assertions';
import { recordEvidence } from './record-evidence';
import { recordProvenance } from './record-provenance';
import * as inputs from './relations';
import type { RunFiles, State } from './run-files';

export function recordRun(files: RunFiles, state: State, asOf?: number): void {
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

function recordManifest({ id, manifest: { data, locate } }: RunFiles, state: State): void {
  state(inputs.run, [id, data.execution_status], locate(['execution_status']));
  state(inputs.capturedAt, [id, data.captured_at], locate(['captured_at']));
  if (data.hypothesis) state(inputs.hypothesis, [id, data.hypothesis], locate(['hypothesis']));
  if (data.hypothesis_claim_level) {
    state(inputs.hypothesisLevel, [id, data.hypothesis_claim_level], locate(['hypothesis_claim_level']));
  }
  if (data.role_aware_aggregation) state(inputs.roleAware, [id], locate(['role_aware_aggregation']));
}

function recordResult({ id, result }: RunFiles, state: State): void {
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
