import { dirname } from 'node:path';
import { refuse } from '../../engine/problems';
import { conform } from '../files/conform';
import { inputFile } from '../files/find-files';
import { requireTime } from '../files/parse-time';
import { ProblemList } from '../files/problem-list';
import { readData } from '../files/read-data';
import type { LoadedFacts, LoadOptions } from '../loaded-facts';
import { Recorder } from '../recorder';
import { checkManifest } from './check-manifest';
import { checkPlan } from './check-plan';
import { Entry, type RecordEntry } from './entry';
import { recordManifest } from './record-manifest';
import { recordPlan } from './record-plan';

const MANIFEST_KEYS = ['manifest_version', 'claim_custody', 'risks', 'decision'];
const PLAN_KEYS = ['planned_runs', 'capacity_status'];

/** Reads a verification manifest or a metered plan, whichever the file holds. */
export function loadReadiness(path: string, { asOf }: LoadOptions = {}): LoadedFacts {
  const root = dirname(path);
  const file = inputFile(root, path);
  const data = readData(file);
  const problems = new ProblemList();
  const top = new Entry(data, problems);
  const recorder = new Recorder();
  const record: RecordEntry = (relation, values, entry, object = entry.id) =>
    recorder.add(relation, values, () => {
      const { file, line, pointer } = data.locate(entry.path);
      return { system: 'testforge', object, file, ...(line !== undefined && { line }), ...(pointer && { pointer }) };
    });
  const now = asOf === undefined ? undefined : requireTime(asOf, { file: '--as-of' });
  const hasAny = (keys: readonly string[]) => keys.some((key) => top.value(key) !== undefined);

  if (hasAny(MANIFEST_KEYS)) {
    problems.attempt(() => conform(data, 'readiness-manifest'));
    checkManifest(top);
    problems.throwIfAny();
    recordManifest(top, record);
  } else if (hasAny(PLAN_KEYS)) {
    problems.attempt(() => conform(data, 'readiness-plan'));
    checkPlan(top, now);
    if (now === undefined)
      top.fault(
        'A metered plan is judged at a stated time.',
        'Give it with --as-of, as in --as-of 2026-09-10T14:00:00Z.',
      );
    problems.throwIfAny();
    if (now !== undefined) recordPlan(top, now, record);
    problems.throwIfAny();
  } else {
    refuse(
      'This is neither a verification manifest nor a metered plan.',
      'A manifest has "manifest_version", and a plan has "planned_runs".',
      { file: file.name },
    );
  }
  return recorder.loaded(root, [file.name]);
}
