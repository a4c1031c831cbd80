import { realpathSync } from 'node:fs';
import { join, relative } from 'node:path';
import { valueAt } from '../../files/data-file';
import { findCommits } from '../../git/find-commits';
import { evidenceFolderAround } from '../find-evidence';
import { commitLookup } from '../relations';
import { cloneAround } from './disk';
import { readBase } from './read-base';
import { readDigests } from './read-digests';
import { readReproductions } from './read-reproductions';
import { evaluatedPart, readAxes } from './read-run-records';
import { type RecordContext, RecordFiles } from './record-files';

/** Records what is kept about runs. Returns the files that it read, relative to the root. */
export function readRecords(given: RecordContext): string[] {
  const around = given.evidenceFolder ?? evidenceFolderAround(given.root);
  const evidence = around && realpathSync(around);
  const records = new RecordFiles(seenFromRealPath(given, around ?? given.root));
  const { evidenceFolder, runs, options, problems } = records.context;
  const { base } = options;

  for (const run of runs) readAxes(records, run);
  const repository = evidence && problems.attempt(() => readDigests(records, evidence));
  problems.attempt(() => readSourceCommits(records, repository));
  if (base !== undefined) problems.attempt(() => readBase(records, evidence, base));
  if (evidenceFolder !== undefined) problems.attempt(() => readReproductions(records, evidenceFolder));
  return [...records.filesRead].sort();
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

/**
 * Looks for each run's source commit in the clone that holds it. Where a list of digests is written from another
 * folder than the top of that clone, the evidence is a copy from elsewhere, and the clone can't speak for it.
 */
function readSourceCommits(records: RecordFiles, repository: string | undefined): void {
  const clone = cloneAround(records.context.root);
  const stated = records.context.runs.flatMap((run) => {
    const commit = valueAt(evaluatedPart(records, run, 'manifest.json')?.data, ['source_commit']);
    return typeof commit === 'string' && /^[0-9a-f]{40}$/.test(commit) ? [{ ...run, commit }] : [];
  });
  if (stated.length === 0) return;
  const found = clone === undefined ? new Set() : commitsIn(records, clone, stated);
  const isOwnClone = clone !== undefined && (repository ?? clone) === clone;
  for (const { id, folder, commit } of stated) {
    const lookup = found.has(commit) ? 'in the clone' : isOwnClone ? 'not in the clone' : 'out of reach';
    const state = records.from(records.file(join(folder, 'manifest.json')), id);
    state(commitLookup, [id, commit, lookup], ['source_commit']);
  }
}

function commitsIn(records: RecordFiles, clone: string, stated: readonly { commit: string }[]): Set<string> {
  const commits = stated.map(({ commit }) => commit);
  const { hashes } = findCommits(records.file(clone), commits);
  // The hash of a tag leads to a commit, but is none.
  return new Set(commits.filter((commit, at) => hashes[at] === commit));
}
