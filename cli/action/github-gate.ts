import { spawnSync } from 'node:child_process';
import { randomUUID } from 'node:crypto';
import { appendFileSync } from 'node:fs';
import { refuse } from '../../engine/problems';
import { ARCHIVE, gate, type LastRelease, unpack } from './gate';
import { ARTIFACT_PREFIX } from './github-capture';
import { variable } from './job';

interface Job {
  readonly name: string;
  readonly status: string;
  readonly conclusion: string | null;
  readonly run_attempt: number;
}

interface Artifact {
  readonly name: string;
  readonly expired: boolean;
}

const HARMLESS = ['success', 'skipped', 'neutral'];

export async function gateOnGithub(): Promise<number> {
  // The runner would obey a test title that looks like a workflow command.
  const pause = randomUUID();
  console.log(`::stop-commands::${pause}`);
  const service = { since: process.env.BGSTM_SINCE, gather, fetchEarlier };
  const { code, summary } = await gate(service).finally(() => console.log(`::${pause}::`));
  if (summary) appendFileSync(variable('GITHUB_STEP_SUMMARY'), summary);
  return code;
}

function gather(folder: string): string[] {
  const run = variable('GITHUB_RUN_ID');
  // Jobs first: one that has ended by now has uploaded all that it will.
  const jobs = list<Job>(`actions/runs/${run}/jobs?filter=all&per_page=100`, 'jobs');
  const artifacts = download(run, folder);
  const expired = artifacts.some((each) => each.expired) ? ['Captures of this run have expired. Push again.'] : [];
  return [...gapsOf(jobs, artifacts), ...expired];
}

function gapsOf(jobs: readonly Job[], artifacts: readonly Artifact[]): string[] {
  // A job can't learn the name under which it is listed, but the gate is the only one that has not ended.
  const open = jobs.filter(({ status }) => status !== 'completed');
  if (open.length !== 1) {
    const names = open.map(({ name }) => JSON.stringify(name)).join(', ') || 'none';
    return [`Only the gate may still be running, but GitHub lists ${names}. Add the others to its "needs".`];
  }
  const oldest = Math.min(...artifacts.map(({ name }) => parseInt(name.slice(ARTIFACT_PREFIX.length))));
  return jobs.flatMap(({ name, conclusion, run_attempt: attempt }) => {
    if (conclusion === null || HARMLESS.includes(conclusion)) return [];
    const ending = `${JSON.stringify(name)} ended as ${conclusion} in attempt ${attempt}`;
    if (name !== open[0].name) return `${ending}. A re-run does not erase that: push again.`;
    return attempt < oldest ? `${ending}, and the captures that it judged are gone. Push again.` : [];
  });
}

function fetchEarlier({ commit, name }: LastRelease, folder: string): void {
  const release = ghUnlessAbsent('api', `repos/${repository()}/releases/tags/${encodeURIComponent(name)}`);
  const assets = release ? (JSON.parse(release.toString()) as { assets: { name: string }[] }).assets : [];
  if (assets.some((asset) => asset.name === ARCHIVE)) {
    return unpack(
      gh('release', 'download', `--repo=${repository()}`, `--pattern=${ARCHIVE}`, '--output=-', '--', name),
      folder,
    );
  }
  // A pull request's base is no release. Only those who may push can have started its runs.
  const runs = list<{ id: number }>(`actions/runs?head_sha=${commit}&event=push&per_page=100`, 'workflow_runs');
  for (const id of runs.map((run) => String(run.id))) {
    if (id !== variable('GITHUB_RUN_ID')) download(id, `${folder}/${id}`);
  }
}

/** Returns the run's artifacts of captures, with those that have expired. */
function download(run: string, folder: string): Artifact[] {
  const all = list<Artifact>(`actions/runs/${run}/artifacts?per_page=100`, 'artifacts');
  const ours = all.filter(({ name }) => name.startsWith(ARTIFACT_PREFIX));
  // gh fails where there is nothing to download.
  if (ours.some(({ expired }) => !expired)) {
    gh('run', 'download', run, `--repo=${repository()}`, `--pattern=${ARTIFACT_PREFIX}*`, `--dir=${folder}`);
  }
  return ours;
}

const repository = () => variable('GITHUB_REPOSITORY');

function list<Item>(path: string, key: string): Item[] {
  const pages = gh('api', `repos/${repository()}/${path}`, '--paginate', '--slurp').toString();
  return (JSON.parse(pages) as Record<string, Item[]>[]).flatMap((page) => page[key]);
}

function gh(...args: string[]): Buffer {
  return ghUnlessAbsent(...args) ?? refuseGh(args, 'HTTP 404');
}

function ghUnlessAbsent(...args: string[]): Buffer | undefined {
  const { status, stdout, stderr, error } = spawnSync('gh', args, { maxBuffer: Infinity });
  if (status === 0) return stdout;
  const reason = error?.message ?? stderr.toString().trim();
  return reason.includes('HTTP 404') ? undefined : refuseGh(args, reason);
}

function refuseGh(args: readonly string[], reason: string): never {
  return refuse(
    `"gh ${args.slice(0, 2).join(' ')}" failed: ${reason}`,
    'The gate needs gh, and the permissions "actions: read" and "contents: read". If it has them, re-run it.',
  );
}
