import { execFileSync, spawnSync } from 'node:child_process';
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { parse } from 'yaml';
import { shellWord } from '../../cli/text/phrases';
import { job, run } from '../facts/spine/readers/github-actions/exports';
import { MAIN, ROOT, scratch, writeFiles } from '../support/cli';

const page = readFileSync(join(ROOT, 'docs/sources/github-actions.md'), 'utf8');
const [project, workflow, reporting] = Array.from(page.matchAll(/^```yaml\n([^]*?)^```/gm), (match) => match[1]);
const steps: { run?: string }[] = parse(workflow).jobs.gate.steps;
const lines = steps.flatMap((step) => (step.run?.startsWith('npx bgstm ') ? [step.run] : []));
const npx = `npx() { shift; ${shellWord(process.execPath)} ${shellWord(MAIN)} "$@"; }`;

function reportOn(commitHash: string, attempt: number, status = 'passed') {
  const ci = { commitHash, buildHref: 'https://github.com/acme/shop/actions/runs/7' };
  const results = [{ status, retry: 0, startTime: `2026-09-10T1${attempt}:05:00Z`, attachments: [] }];
  const tests = [
    {
      projectName: 'chromium',
      expectedStatus: 'passed',
      status: status === 'passed' ? 'expected' : 'unexpected',
      annotations: [],
      results,
    },
  ];
  const specs = [{ id: '1', title: 'TC-001 pays', file: 'pay.spec.ts', line: 1, column: 1, tags: [], tests }];
  return {
    config: { metadata: { ci }, projects: [] },
    suites: [{ title: 'pay.spec.ts', file: 'pay.spec.ts', specs }],
    errors: [],
  };
}

/** How the jobs of an attempt ended, and the status in its report if that is still there. */
type Attempt = { jobs: Record<string, string | null>; report?: string };
const gating = (test: string): Attempt => ({ jobs: { test, gate: null }, report: 'passed' });

/** A clone as the gate job finds it, once the exports are made. */
function workspace(attempts: Attempt[]): string {
  const cwd = scratch({ 'bgstm.yaml': project });
  const settings = ['user.name=Test', 'user.email=test@example.com', 'commit.gpgsign=false'].flatMap((each) => [
    '-c',
    each,
  ]);
  const env = { ...process.env, GIT_AUTHOR_DATE: '2026-09-10T09:00:00Z', GIT_COMMITTER_DATE: '2026-09-10T09:00:00Z' };
  const git = (...args: string[]) => execFileSync('git', [...settings, ...args], { cwd, env, encoding: 'utf8' }).trim();
  git('init', '-q');
  git('commit', '-q', '--allow-empty', '-m', 'Start');
  const head = git('rev-parse', 'HEAD');
  const jobs: object[] = [];
  attempts.forEach(({ jobs: endings, report }, index) => {
    const attempt = index + 1;
    const state = attempt < attempts.length ? { conclusion: 'failure' } : { status: 'in_progress', conclusion: null };
    const started = { head_sha: head, run_attempt: attempt, run_started_at: `2026-09-10T1${attempt}:00:00Z` };
    writeFiles(cwd, { [`evidence/github/attempt-${attempt}.json`]: run(7, { ...started, ...state }) });
    if (report)
      writeFiles(cwd, { [`evidence/reports/report-${attempt}/report.json`]: reportOn(head, attempt, report) });
    for (const [name, ending] of Object.entries(endings))
      jobs.push(job(name, ending, { id: jobs.length, run_attempt: attempt }));
  });
  writeFiles(cwd, {
    'evidence/github/jobs.json': { total_count: jobs.length, jobs },
    'evidence/github/pulls.json': [],
  });
  return cwd;
}

test('the release waits for every other job to succeed', () => {
  const { release, ...others } = parse(workflow).jobs;
  expect(release.needs).toEqual(Object.keys(others));
  expect(release.if).toBeUndefined();
});

const red = { test: 'failure', gate: 'failure', release: 'skipped' };

test.each<[string, Attempt[], number]>([
  ['a green test job', [gating('success')], 0],
  ['a cancelled one', [gating('cancelled')], 2],
  ['a red one with a green report', [gating('failure')], 2],
  ['"Re-run failed jobs"', [{ jobs: red, report: 'failed' }, gating('success')], 2],
  ['"Re-run all jobs", which drops the red report', [{ jobs: red }, gating('success')], 2],
  ['a failure of the gate alone', [{ jobs: { ...red, test: 'success' } }, gating('success')], 0],
  ['a failure to publish', [{ jobs: { test: 'success', gate: 'success', release: 'failure' } }, gating('success')], 0],
])('after %s, only the last step of the gate decides', (_, attempts, code) => {
  const cwd = workspace(attempts);
  const [codes, verdict] = [[0, 0, code], code === 0 ? 'READY' : 'INSUFFICIENT_EVIDENCE'];
  expect(lines.map((line) => spawnSync('bash', ['-c', `${npx}\n${line}`], { cwd }).status)).toEqual(codes);
  expect(JSON.parse(readFileSync(join(cwd, 'assessment.json'), 'utf8')).verdict).toBe(verdict);
});

test('the step for a summary and alerts writes both, and does not gate', () => {
  const cwd = workspace([gating('cancelled')]);
  const [write, upload] = parse(reporting);
  const env = { ...process.env, GITHUB_STEP_SUMMARY: 'summary' };
  expect(spawnSync('bash', ['-c', `${npx}\n${write.run}`], { cwd, env }).status).toBe(0);
  expect(readFileSync(join(cwd, 'summary'), 'utf8')).toMatch(/^## .* INSUFFICIENT_EVIDENCE\n/);
  expect(JSON.parse(readFileSync(join(cwd, upload.with.sarif_file), 'utf8')).runs[0].results).not.toEqual([]);
});
