import { join } from 'node:path';
import type { Relation } from '../../../engine/language/syntax';
import { refuse } from '../../../engine/problems';
import { type DataFile, valueAt } from '../../files/data-file';
import { ProblemList } from '../../files/problem-list';
import { meantWord } from '../../files/words';
import { sha256In } from './digest-list';
import { isFile } from './disk';
import type { RecordFiles, RunInScope, AddFact } from './record-files';
import * as facts from './relations';

interface RunPart extends DataFile {
  readonly state: AddFact;
}

/** The two axes of a run: how far it may be relied on, and how its observations were obtained. */
export function readAxes(records: RecordFiles, run: RunInScope): void {
  const axes = [
    ['manifest.json', ['evidence_trust', 'retention_status'], facts.RETENTION_STATUSES, facts.statedRetention],
    ['evidence.json', ['capture_provenance', 'trust'], facts.PROVENANCES, facts.captureProvenance],
  ] as const;
  for (const [name, keys, words, relation] of axes) {
    const part = evaluatedPart(records, run, name);
    part?.state(facts.rawFile, [run.id, records.file(join(run.folder, name)).name]);
    if (part) records.context.problems.attempt(() => stateAxis(part, run, keys, words, relation));
  }
  const state = records.from(records.file(join(run.folder, 'manifest.json')), run.id);
  for (const aspect of ['retention', 'provenance']) state(facts.reportRow, [run.id, aspect, `${run.id} ${aspect}`]);
}

function stateAxis(part: RunPart, run: RunInScope, keys: readonly string[], words: readonly string[], of: Relation) {
  let first: string | undefined;
  for (const key of keys) {
    const value = valueAt(part.data, [key]);
    if (value === undefined || value === null) continue;
    const word = typeof value === 'string' ? meantWord(value, words) : undefined;
    // The early key `trust` held the words of both axes.
    if (word === undefined && key === 'trust') continue;
    if (word === undefined) refuse(`This is not a ${key}.`, `Write one of ${words.join(', ')}.`, part.locate([key]));
    if (word !== (first ??= word)) refuse(`${keys.join(' and ')} disagree.`, 'Keep one of them.', part.locate([key]));
    part.state(of, [run.id, word], [key]);
  }
}

/** What a reproduction record asks of a run that it names. */
export function readCitedRun(records: RecordFiles, run: RunInScope): void {
  for (const name of facts.RUN_FILES) {
    const file = records.file(join(run.folder, name));
    if (isFile(file.path)) records.from(file, run.id)(facts.partDigest, [run.id, name, records.digest(file)]);
  }
  const manifest = evaluatedPart(records, run, 'manifest.json');
  for (const key of facts.PLACE_KEYS) {
    const value = valueAt(manifest?.data, ['environment', key]);
    if (typeof value !== 'string' || value.trim() === '') continue;
    manifest?.state(facts.runPlace, [run.id, key, value.trim().toLowerCase()], ['environment', key]);
  }
  const provenance = readPart(records, run, 'provenance.json');
  if (provenance) stateProvenance(provenance, run.id);
}

function stateProvenance({ data, state }: RunPart, run: string): void {
  const scenario = valueAt(data, ['scenario']);
  if (typeof scenario === 'string') state(facts.provenanceScenario, [run, scenario], ['scenario']);
  if (valueAt(data, ['cleanup_verified']) === true) state(facts.cleanupVerified, [run], ['cleanup_verified']);
  for (const name of facts.RUN_FILES) {
    const digest = sha256In(valueAt(data, ['digests', name]));
    if (digest) state(facts.provenanceDigest, [run, name, digest], ['digests', name]);
  }
}

/** The reader of runs reports what is wrong with these files, so it is not said twice. */
export function evaluatedPart(records: RecordFiles, run: RunInScope, name: string): RunPart | undefined {
  return new ProblemList().attempt(() => readPart(records, run, name));
}

function readPart(records: RecordFiles, { id, folder }: RunInScope, name: string): RunPart | undefined {
  const file = records.file(join(folder, name));
  return isFile(file.path) ? { ...records.data(file), state: records.from(file, id) } : undefined;
}
