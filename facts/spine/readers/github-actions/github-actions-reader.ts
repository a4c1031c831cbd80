import type { GithubActionsOptions } from '../../../../schemas/types';
import { listFirst } from '../../../lists';
import { gateJob } from '../../relations';
import { EntityBatch } from '../entity-batch';
import type { Reader, Reading } from '../reader';
import { Contents, listingGaps } from './contents';
import { mergedCommits, type Merge } from './merged-commits';
import type { Attempt } from './records';

const MOST_NAMED = 5;
/** Where gh stops when it is given no limit: runs and pull requests. */
const DEFAULT_LIMITS = [20, 30];

export const githubActionsReader: Reader<GithubActionsOptions> = {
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
    const gate = [source.options.gate ?? []].flat();
    for (const job of gate) {
      source.state(gateJob, [job], () => ({ system: 'bgstm', object: job, ...source.locate(['gate']) }));
    }
    return summarise(contents, merges, gate);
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

function buildId(run: number): string {
  return `GHA-${run}`;
}

function summarise(contents: Contents, merges: readonly Merge[], gate: readonly string[]): Reading {
  const { attempts, jobs, artifacts, commits, pullRequests, pages, untotalled } = contents;
  const gaps = listingGaps(pages);
  const hidden = withHiddenAttempts(attempts);
  const runs = new Set(attempts.map(({ run }) => run));
  const counts = {
    runs: runs.size,
    attempts: new Set(attempts.map(({ run, attempt }) => `${run}/${attempt}`)).size,
    jobs: new Set(jobs.map(({ id }) => id)).size,
    artifacts: new Set(artifacts).size,
    commits: new Set(commits.map(({ sha }) => sha)).size,
    'pull requests': new Set(pullRequests.map(({ number }) => number)).size,
  };
  const numbers = (requests: readonly { number: number }[]) => requests.map(({ number }) => `#${number}`);
  const unmapped = [
    ...naming('Runs with earlier attempts that are not exported, and may have failed', hidden.map(buildId)),
    ...naming(
      'Runs of which only jobs are exported',
      jobs.filter(({ run }) => !runs.has(run)).map(({ run }) => buildId(run)),
    ),
    ...naming(
      'Names under "gate" that no exported job has',
      gate.filter((job) => !jobs.some(({ name }) => name === job)),
    ),
    ...naming(
      'Pull requests that are not merged, and pick nothing',
      numbers(pullRequests.filter(({ merged }) => !merged)),
    ),
    ...naming(
      'Merged pull requests that name no merge commit',
      numbers(pullRequests.filter(({ merged, mergedAs }) => merged && !mergedAs)),
    ),
    ...naming(
      'Pull requests whose commits are not exported, so that only the head is picked',
      numbers(merges.filter(({ headOnly }) => headOnly).map(({ request }) => request)),
    ),
    ...(artifacts.length > 0 ? ["Artifacts are only counted: an obligation's artifacts are those of a test."] : []),
    ...untotalled.map(describeUntotalled),
  ];
  const read = Object.entries(counts).filter(([, count]) => count > 0);
  return {
    read: read.length > 0 ? Object.fromEntries(read) : { runs: 0 },
    unmapped,
    extent: gaps.length > 0 ? 'partial' : untotalled.length > 0 || hidden.length > 0 ? 'unknown' : 'complete',
    gaps,
  };
}

/** A listing has only the latest attempt of each run. */
function withHiddenAttempts(attempts: readonly Attempt[]): number[] {
  const seen = new Set(attempts.map(({ run, attempt }) => `${run}/${attempt}`));
  return attempts.filter(({ run, attempt }) => attempt > 1 && !seen.has(`${run}/${attempt - 1}`)).map(({ run }) => run);
}

function naming(what: string, names: readonly string[]): string[] {
  return names.length === 0 ? [] : [`${what}: ${listFirst(names, MOST_NAMED)}.`];
}

function describeUntotalled({ file, records }: Contents['untotalled'][number]): string {
  if (records === 0) return `${file} is an empty list.`;
  const hint = DEFAULT_LIMITS.includes(records) ? ` It has ${records} records, which is a default limit of gh.` : '';
  return `${file} states no total, so missing records can't be told.${hint}`;
}
