import { basename, dirname, join } from 'node:path';
import type { RecordContext } from './context';
import { DIGEST_LIST } from './digest-list';
import { isFile } from './disk';
import { readBase } from './read-base';
import { readDigests } from './read-digests';
import { readReproductions } from './read-reproductions';
import { readAxes } from './read-run-records';
import { Recorder } from './recorder';

/** Records what is kept about runs. Returns the files that it read, relative to the root. */
export function readRecords(context: RecordContext): string[] {
  const { evidenceFolder, runs, options, problems } = context;
  // A single run that could not be read has been reported already.
  if (evidenceFolder === undefined && runs.length === 0) return [];
  const recorder = new Recorder(context);
  const evidence = evidenceFolder ?? evidenceAbove(runs[0].folder);
  const { base } = options;

  for (const run of runs) readAxes(recorder, run);
  if (evidence !== undefined) problems.attempt(() => readDigests(recorder, evidence));
  if (base !== undefined) problems.attempt(() => readBase(recorder, evidence, base));
  if (evidenceFolder !== undefined) problems.attempt(() => readReproductions(recorder, evidenceFolder));
  return [...recorder.filesRead].sort();
}

function evidenceAbove(runFolder: string): string | undefined {
  const parent = dirname(runFolder);
  if (basename(parent) === 'runs') return dirname(parent);
  return basename(parent) === 'evidence' || isFile(join(parent, DIGEST_LIST)) ? parent : undefined;
}
