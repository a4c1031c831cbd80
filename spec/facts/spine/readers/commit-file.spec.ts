import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { bgstm, scratch } from '../../../support/cli';
import { jestReport, junitReport, RAN_AT } from '../../../support/reports';
import type { Files } from '../../../support/scratch';

const [A, B] = ['a1'.repeat(20), 'b2'.repeat(20)];
const JEST = jestReport({ 'TC-1 works': 'passed' });

function playwrightReport(hash?: string): object {
  const results = [{ status: 'passed', retry: 0, startTime: RAN_AT }];
  const tests = [{ projectName: '', expectedStatus: 'passed', status: 'expected', results }];
  return {
    config: { metadata: { gitCommit: { hash } }, projects: [] },
    suites: [{ title: 'a.ts', file: 'a.ts', specs: [{ title: 'TC-1 works', file: 'a.ts', tests }] }],
    errors: [],
    stats: { startTime: RAN_AT, expected: 1, unexpected: 0, flaky: 0, skipped: 0 },
  };
}

function runsOf(files: Files, options: object = {}) {
  const sources = [{ kind: 'jest', path: 'reports/*', sha_file: 'reports/*.txt', ...options }];
  const project = { version: 1, release: { id: 'R', candidate: A }, sources };
  const cwd = scratch({ 'bgstm.json': project, 'reports/r': JEST, 'reports/commit.txt': `${A}\n`, ...files });
  return bgstm(['query', 'run_commit', '--format', 'csv'], { cwd });
}

it.each<[string, Files, object?]>([
  ['a Jest report', {}],
  ['a JUnit report', { 'reports/r': junitReport(RAN_AT) }, { kind: 'junit' }],
  ['a Playwright report', { 'reports/r': playwrightReport() }, { kind: 'playwright' }],
  ['a report that records its start', { 'reports/r': playwrightReport(A.slice(0, 8)) }, { kind: 'playwright' }],
  ['a report, as PowerShell writes it', { 'reports/commit.txt': Buffer.from(`\ufeff${A}\r\n`, 'utf16le') }],
  ['shards that agree', { 'reports/other.txt': A.toUpperCase() }],
])('sha_file gives the commit of %s', async (_, files, options = {}) => {
  expect(await runsOf(files, options)).toMatchObject({ stderr: '', stdout: expect.stringContaining(A) });
});

it.each<[string, Files, object, string]>([
  ['a missing file', {}, { sha_file: 'gone.txt' }, 'No file matches "gone.txt"'],
  ['an empty file', { 'reports/commit.txt': '' }, {}, 'The file is empty'],
  ['a ref, which would follow the checkout', { 'reports/commit.txt': 'HEAD\n' }, {}, 'one commit hash'],
  ['two hashes', { 'reports/commit.txt': `${A}\n${B}\n` }, {}, 'one commit hash'],
  ['files that disagree', { 'reports/other.txt': B }, {}, 'not the commit that reports/commit.txt holds'],
  ['sha beside it', {}, { sha: A }, 'both "sha" and "sha_file"'],
  ['a report of another commit', { 'reports/r': playwrightReport(B) }, { kind: 'playwright' }, `is of commit ${B}`],
])('sha_file refuses %s', async (_, files, options, message) => {
  expect(await runsOf(files, options)).toMatchObject({ code: 3, stderr: expect.stringContaining(message) });
});

it.each<[string, Files, string]>([
  ['uses a file beside the report', { 'out/unit/commit.txt': A }, '\n    sha_file: out/unit/commit.txt\n'],
  ['uses a file above the report', { 'out/GIT_SHA': A }, '\n    sha_file: out/GIT_SHA\n'],
  ['passes over a file that holds no hash', { 'out/commit.txt': 'Fix it' }, '\n    sha: unversioned\n'],
  ['passes over a file in the root', { 'commit.txt': A }, '\n    sha: unversioned\n'],
])('init %s', async (_, files, line) => {
  const cwd = scratch({ 'out/unit/jest.json': JEST, ...files });
  await bgstm(['init'], { cwd });
  expect(readFileSync(join(cwd, 'bgstm.yaml'), 'utf8')).toContain(line);
  expect((await bgstm(['check'], { cwd })).code).toBe(0);
});
