import { refuse } from '../../engine/problems';
import { ARCHIVE, gate, type LastRelease, unpack } from './gate';
import { variable } from './job';

interface Job {
  readonly id: number;
  readonly name: string;
  readonly status: string;
  readonly allow_failure: boolean;
  readonly artifacts_file?: object;
}

/** A job of a later stage is `created`. */
const HARMLESS = ['success', 'skipped', 'manual', 'scheduled', 'created'];

export async function gateOnGitlab(): Promise<number> {
  const { env } = process;
  // The first is set only where the pipeline tests the result of the merge.
  const since = env.CI_MERGE_REQUEST_TARGET_BRANCH_SHA || env.CI_MERGE_REQUEST_DIFF_BASE_SHA;
  const { code, archive } = await gate({ since, gather: gaps, fetchEarlier });
  if (archive && (env.CI_COMMIT_TAG || env.CI_COMMIT_BRANCH === variable('CI_DEFAULT_BRANCH'))) {
    const request = { method: 'PUT', headers: jobToken(), body: new Uint8Array(archive) };
    await ask(packageOf(variable('CI_COMMIT_SHA')), request, PACKAGES);
  }
  return code;
}

/** GitLab has brought the artifacts already, but only those of each job's last try. */
async function gaps(): Promise<string[]> {
  const jobs = await listJobs();
  const gateName = variable('CI_JOB_NAME');
  if (!jobs.some(({ name }) => name === gateName)) return ['GitLab does not list this job, so it may hide others.'];
  return jobs.flatMap((job) => {
    if (job.name === gateName || HARMLESS.includes(job.status)) return [];
    const which = `${JSON.stringify(job.name)} (job ${job.id})`;
    if (job.status !== 'failed' && job.status !== 'canceled') {
      return `${which} is still ${job.status}. Put the gate in a later stage.`;
    }
    const isLastTry = !jobs.some(({ id, name }) => name === job.name && id > job.id);
    if (job.status === 'failed' && job.allow_failure && job.artifacts_file && isLastTry) return [];
    return `${which} ended as ${job.status}. A retry does not erase that: run a new pipeline.`;
  });
}

async function listJobs(): Promise<Job[]> {
  const { BGSTM_TOKEN } = process.env;
  const headers = BGSTM_TOKEN ? { 'PRIVATE-TOKEN': BGSTM_TOKEN } : undefined;
  const path = `pipelines/${variable('CI_PIPELINE_ID')}/jobs?include_retried=true&per_page=100`;
  const jobs: Job[] = [];
  for (let page: string | null = '1'; page;) {
    const response = await ask(
      `${path}&page=${page}`,
      { headers },
      'Set BGSTM_TOKEN to a token with the scope read_api.',
    );
    jobs.push(...((await response.json()) as Job[]));
    page = response.headers.get('x-next-page');
  }
  return jobs;
}

async function fetchEarlier({ commit }: LastRelease, folder: string): Promise<void> {
  const response = await ask(packageOf(commit), { headers: jobToken() }, PACKAGES, 404);
  if (response.ok) unpack(Buffer.from(await response.arrayBuffer()), folder);
}

const PACKAGES = "Check that the project's package registry is on, and retry the job.";
const packageOf = (commit: string) => `packages/generic/bgstm-captures/${commit}/${ARCHIVE}`;
const jobToken = () => ({ 'JOB-TOKEN': variable('CI_JOB_TOKEN') });

async function ask(path: string, request: RequestInit, remedy: string, tolerated?: number): Promise<Response> {
  const address = `${variable('CI_API_V4_URL')}/projects/${variable('CI_PROJECT_ID')}/${path}`;
  const response = await fetch(address, request).catch(() => refuse(`${address} can't be reached.`, 'Retry the job.'));
  if (response.ok || response.status === tolerated) return response;
  return refuse(`GitLab answered ${response.status} for ${address}.`, remedy);
}
