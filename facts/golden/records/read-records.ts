import { realpathSync } from 'node:fs';
import { join, relative } from 'node:path';
import { evidenceFolderAround } from '../find-evidence';
import type { RecordContext } from './context';
import { readBase } from './read-base';
import { readDigests } from './read-digests';
import { readReproductions } from './read-reproductions';
import { readAxes } from './read-run-records';
import { readSourceCommits } from './read-source-commits';
import { Recorder } from './recorder';

/** Records what is kept about runs. Returns the files that it read, relative to the root. */
export function readRecords(given: RecordContext): string[] {
  const around = given.evidenceFolder ?? evidenceFolderAround(given.root);
  const evidence = around && realpathSync(around);
  const recorder = new Recorder(seenFromRealPath(given, around ?? given.root));
  const { evidenceFolder, runs, options, problems } = recorder.context;
  const { base } = options;

  for (const run of runs) readAxes(recorder, run);
  const repository = evidence && problems.attempt(() => readDigests(recorder, evidence));
  problems.attempt(() => readSourceCommits(recorder, repository));
  if (base !== undefined) problems.attempt(() => readBase(recorder, evidence, base));
  if (evidenceFolder !== undefined) problems.attempt(() => readReproductions(recorder, evidenceFolder));
  return [...recorder.filesRead].sort();
}

/** The repository is above the real folder, not above a link to it. Names relative to the root stay the same. */
function seenFromRealPath(context: RecordContext, folder: string): RecordContext {
  const real = realpathSync(folder);
  const move = (path: string) => join(real, relative(folder, path));
  return {
    ...context,
    root: move(context.root),
    evidenceFolder: context.evidenceFolder && real,
    runs: context.runs.map((run) => ({ ...run, folder: move(run.folder) })),
  };
}
