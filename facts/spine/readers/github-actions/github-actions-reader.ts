import { EntityBatch } from '../entity-batch';
import type { Reader } from '../reader';
import { Contents } from './contents';
import { mergedCommits } from './merged-commits';
import { buildId, summarise } from './summarise';

export const githubActionsReader: Reader = {
  read(source) {
    const contents = new Contents(source.problems);
    for (const file of source.files) source.problems.attempt(() => contents.read(file));
    const merges = mergedCommits(contents.pullRequests, contents.commits);

    const batch = new EntityBatch('github-actions');
    addBuilds(batch, contents);
    // Picks stand apart from commits, so that they add to what git says and give no commit an empty history.
    for (const { sha, parents, picks, location } of contents.commits) {
      batch.add('commits', { sha, parents }, location);
      if (picks.length > 0) batch.add('picks', { sha, of: picks }, location);
    }
    for (const { sha, commits, request } of merges) {
      batch.add('picks', { sha, of: commits, url: request.url }, request.location);
    }
    batch.recordIn(source);
    return summarise(contents, merges);
  },
};

/** A job declares no build: it does not name the event, without which its head_sha would be taken for the commit tested. */
function addBuilds(batch: EntityBatch, { attempts, jobs }: Contents): void {
  for (const { run, attempt, sha, event, url, state, started, location } of attempts) {
    batch.add('builds', { id: buildId(run), sha, event, url }, location);
    batch.add('build_states', { build: buildId(run), attempt, state, started_at: started }, location);
  }
  for (const { run, attempt, name, state, location } of jobs) {
    batch.add('build_states', { build: buildId(run), attempt, job: name, state }, location);
  }
}
