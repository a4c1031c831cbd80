import type { Relation, Value } from '../../engine/language/syntax';
import { refuse, type Location } from '../../engine/problems';
import { valueAt, type DataFile, type Path } from '../files/data-file';
import { requireTime } from '../files/parse-time';
import { ProblemList } from '../files/problem-list';
import { splitTime } from '../files/time-spellings';
import { isNumber, isObject, jsonText, jsonType } from './json-value';
import type { JsonDocument } from './read-strict-json';
import { evidenceFile, observation, ratio, ratioPart, ratioShaped } from './relations';
import type { RunFiles, AddFact } from './run-files';

/** For each field, what an operator may be applied to: the value as it stands or, of a ratio, the quotient. */
export type Measured = ReadonlyMap<string, { readonly value: unknown; readonly location: Location }>;

export function recordEvidence(files: RunFiles, state: AddFact): Measured {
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

/** Microseconds since 1970. `asOf` is in milliseconds, and without it no time counts as being in the future. */
export function captureTime({ data, locate }: DataFile, path: Path, asOf?: number): bigint {
  const text = valueAt(data, path);
  const location = locate(path);
  if (typeof text !== 'string' || splitTime(text)?.clock === undefined) {
    const remedy = 'Write when the evidence was collected, like 2026-09-10T14:00:00Z.';
    return refuse(`${path.join('.')} is not a time of day with a zone.`, remedy, location);
  }
  const milliseconds = requireTime(text, location);
  if (asOf !== undefined && milliseconds > asOf) {
    refuse(`${text} is later than --as-of.`, 'Correct the time, or assess at a later one.', location);
  }
  const beyond = /:\d\d[.,]\d{3}(\d{1,3})/.exec(text)?.[1] ?? '';
  return BigInt(milliseconds) * 1000n + BigInt(beyond.padEnd(3, '0'));
}
