import type { Relation, Value } from '../../engine/language/syntax';
import type { Location } from '../../engine/problems';
import type { Path } from '../files/data-file';
import { ProblemList } from '../files/problem-list';
import { captureTime } from './capture-time';
import { isNumber, isObject, jsonText, jsonType } from './json-value';
import type { JsonDocument } from './read-strict-json';
import { evidenceFile, observation, ratio, ratioPart, ratioShaped } from './relations';
import type { RunFiles, State } from './run-files';

/** For each field, what an operator may be applied to: the value as it stands or, of a ratio, the quotient. */
export type Measured = ReadonlyMap<string, { readonly value: unknown; readonly location: Location }>;

export function recordEvidence(files: RunFiles, state: State): Measured {
  const { id, evidence } = files;
  if (!evidence || Object.keys(evidence.data).length === 0) return new Map();
  const namesRun = (evidence.data.run_id ?? null) !== null;
  if (namesRun) checkBinding(files, evidence);
  state(evidenceFile, [id, namesRun ? 'this run' : 'no run'], evidence.locate(namesRun ? ['run_id'] : []));
  const observations = namesRun ? evidence.data.observations : evidence.data;
  return new Map(
    Object.entries(isObject(observations) ? observations : {}).map(([field, value]) => {
      const location = evidence.locate(namesRun ? ['observations', field] : [field]);
      state(observation, [id, field, jsonType(value), jsonText(value)], location);
      const quotient = recordRatio(value, (relation, values) => state(relation, [id, field, ...values], location));
      return [field, { value: quotient ?? value, location }];
    }),
  );
}

function recordRatio(value: unknown, add: (relation: Relation, values: Value[]) => void): number | undefined {
  if (!isObject(value) || !['numerator', 'denominator', 'ratio'].every((key) => key in value)) return undefined;
  add(ratioShaped, []);
  for (const part of ['denominator', 'per_file_limit']) {
    if (isNumber(value[part])) add(ratioPart, [part, Math.sign(Number(value[part])) || 0]);
  }
  const { numerator, denominator } = value;
  const quotient = isNumber(numerator) && isNumber(denominator) ? Number(numerator) / Number(denominator) : NaN;
  if (!Number.isFinite(quotient)) return undefined;
  add(ratio, [jsonText(quotient)]);
  return quotient;
}

/** Evidence that names a run must be of this run, resource and moment. */
function checkBinding({ id, manifest }: RunFiles, evidence: JsonDocument): void {
  const problems = new ProblemList();
  const reject = (path: Path, message: string, remedy = 'Use the evidence that this run collected.') =>
    problems.add(() => ({ message, remedy, location: evidence.locate(path) }));
  const { run_id, resource_id = null, captured_at, observations } = evidence.data;
  const { resource_id: resource = null, capture_window: window } = manifest.data;

  if (run_id !== id) reject(['run_id'], `The evidence is of the run ${jsonText(run_id)}, not of ${id}.`);
  if (resource !== null && resource_id !== resource) {
    reject(['resource_id'], `The evidence is of the resource ${jsonText(resource_id)}, not of ${resource}.`);
  }
  if (!isObject(observations)) {
    reject(['observations'], 'The observations are not an object.', 'Write them as { "field": value }.');
  }
  problems.attempt(() => {
    const captured = captureTime(evidence, ['captured_at']);
    const stated = (...path: string[]) => captureTime(manifest, path);
    const when = `The evidence was captured at ${String(captured_at)}`;
    if (captured !== stated('captured_at')) {
      const remedy = 'A capture keeps its time: record a new capture as a new run.';
      reject(['captured_at'], `${when}, but the manifest says ${manifest.data.captured_at}.`, remedy);
    }
    if (
      window &&
      (captured < stated('capture_window', 'started_at') || captured > stated('capture_window', 'ended_at'))
    ) {
      reject(['captured_at'], `${when}, outside the capture_window of the manifest.`);
    }
  });
  problems.throwIfAny();
}
