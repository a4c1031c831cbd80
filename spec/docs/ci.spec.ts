import { execFileSync, spawnSync } from 'node:child_process';
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { parse } from 'yaml';
import { shellWord } from '../../cli/text/phrases';
import { job, run } from '../facts/spine/readers/github-actions/exports';
import { MAIN, ROOT, scratch, writeFiles } from '../support/cli';

const page = readFileSync(join(ROOT, 'docs/ci.md'), 'utf8');
const [project, workflow, reporting] = Array.from(page.matchAll(/^```yaml\n([^]*?)^```/gm), (match) => match[1]);
const steps: { run?: string }[] = parse(workflow).jobs.gate.steps;
const lines = steps.flatMap((step) => (step.run?.startsWith('npx bgstm ') ? [step.run] : []));
const npx = `npx() { shift; ${shellWord(process.execPath)} ${shellWord(MAIN)} "$@"; }`;

function reportOn(commitHash: string) {
  const ci = { commitHash, buildHref: 'https://github.com/acme/shop/actions/runs/7' };
  const results = [{ status: 'passed', retry: 0, startTime: '2026-09-10T10:05:00Z', attachments: [] }];
  const tests = [{ projectName: 'chromium', expectedStatus: 'passed', status: 'expected', annotations: [], results }];
  const specs = [{ id: '1', title: 'TC-001 pays', file: 'pay.spec.ts', line: 1, column: 1, tags: [], tests }];
  return {
    config: { metadata: { ci }, projects: [] },
    suites: [{ title: 'pay.spec.ts', file: 'pay.spec.ts', specs }],
    errors: [],
  };
}

/** A clone as the gate job finds it, once the exports are made. */
function workspace(testJob: string): string {
  const cwd = scratch({ 'bgstm.yaml': project });
  const settings = ['user.name=Test', 'user.email=test@example.com', 'commit.gpgsign=false'].flatMap((each) => [
    '-c',
    each,
  ]);
  const git = (...args: string[]) => execFileSync('git', [...settings, ...args], { cwd, encoding: 'utf8' }).trim();
  git('init', '-q');
  git('commit', '-q', '--allow-empty', '-m', 'Start');
  const head = git('rev-parse', 'HEAD');
  writeFiles(cwd, {
    'evidence/reports/report-1/report.json': reportOn(head),
    'evidence/github/attempt-1.json': run(7, { head_sha: head, status: 'in_progress', conclusion: null }),
    'evidence/github/jobs.json': { total_count: 2, jobs: [job('test', testJob), job('gate', null, { id: 71 })] },
    'evidence/github/pulls.json': [],
  });
  return cwd;
}

test.each([
  ['success', [0, 0, 0], 'READY'],
  ['cancelled', [0, 0, 2], 'INSUFFICIENT_EVIDENCE'],
])('after a test job ends as %s, the steps of the workflow exit with %j', (testJob, codes, verdict) => {
  const cwd = workspace(testJob);
  expect(lines.map((line) => spawnSync('bash', ['-c', `${npx}\n${line}`], { cwd }).status)).toEqual(codes);
  expect(JSON.parse(readFileSync(join(cwd, 'assessment.json'), 'utf8')).verdict).toBe(verdict);
});

test('the step for a summary and alerts writes both, and does not gate', () => {
  const cwd = workspace('cancelled');
  const [write, upload] = parse(reporting);
  const env = { ...process.env, GITHUB_STEP_SUMMARY: 'summary' };
  expect(spawnSync('bash', ['-c', `${npx}\n${write.run}`], { cwd, env }).status).toBe(0);
  expect(readFileSync(join(cwd, 'summary'), 'utf8')).toMatch(/^## .* INSUFFICIENT_EVIDENCE\n/);
  expect(JSON.parse(readFileSync(join(cwd, upload.with.sarif_file), 'utf8')).runs[0].results).not.toEqual([]);
});
