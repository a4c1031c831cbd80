import { join } from 'node:path';
import { valueAt } from '../../files/data-file';
import { findCommits } from '../../git/find-commits';
import { commitLookup } from '../relations';
import { cloneAround } from './disk';
import { evaluatedPart } from './read-run-records';
import type { Recorder } from './recorder';

/**
 * Looks for each run's source commit in the clone that holds it. Where a list of digests is written from another
 * folder than the top of that clone, the evidence is a copy from elsewhere, and the clone can't speak for it.
 */
export function readSourceCommits(recorder: Recorder, repository: string | undefined): void {
  const clone = cloneAround(recorder.context.root);
  const stated = recorder.context.runs.flatMap((run) => {
    const commit = valueAt(evaluatedPart(recorder, run, 'manifest.json')?.data, ['source_commit']);
    return typeof commit === 'string' && /^[0-9a-f]{40}$/.test(commit) ? [{ ...run, commit }] : [];
  });
  if (stated.length === 0) return;
  const found = clone === undefined ? new Set() : commitsIn(recorder, clone, stated);
  const isOwnClone = clone !== undefined && (repository ?? clone) === clone;
  for (const { id, folder, commit } of stated) {
    const lookup = found.has(commit) ? 'in the clone' : isOwnClone ? 'not in the clone' : 'out of reach';
    const state = recorder.from(recorder.file(join(folder, 'manifest.json')), id);
    state(commitLookup, [id, commit, lookup], ['source_commit']);
  }
}

function commitsIn(recorder: Recorder, clone: string, stated: readonly { commit: string }[]): Set<string> {
  const commits = stated.map(({ commit }) => commit);
  const { hashes } = findCommits(recorder.file(clone), commits);
  // The hash of a tag leads to a commit, but is none.
  return new Set(commits.filter((commit, at) => hashes[at] === commit));
}
