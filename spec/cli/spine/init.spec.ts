import { execFileSync } from 'node:child_process';
import { existsSync, readdirSync, readFileSync, symlinkSync, utimesSync } from 'node:fs';
import { join, resolve } from 'node:path';
import { fileURLToPath } from 'node:url';
import { parse } from 'yaml';
import { inputFile } from '../../../facts/files/find-files';
import { recognise } from '../../../facts/spine/discovery/recognise';
import { walkFolder } from '../../../facts/spine/discovery/walk-folder';
import { DEFAULT_PROJECT } from '../../../facts/spine/project/project-file';
import { bgstm, EXAMPLE, ROOT, scratch, writeFiles } from '../../support/cli';
import { jestReport, junitReport, playwrightSample, RAN_AT } from '../../support/reports';
import type { Files } from '../../support/scratch';

const SAMPLE_COMMIT: string = JSON.parse(playwrightSample('all-passed-push')).config.metadata.gitCommit.hash;

function git(cwd: string, args: readonly string[], date = '2020-01-01T00:00:00Z'): string {
  const env = { ...process.env, GIT_AUTHOR_DATE: date, GIT_COMMITTER_DATE: date };
  const settings = ['user.name=t', 'user.email=t@example.com', 'commit.gpgsign=false', 'tag.gpgsign=false'];
  const line = [...settings.flatMap((setting) => ['-c', setting]), ...args];
  return execFileSync('git', line, { cwd, env, encoding: 'utf8', stdio: 'pipe' }).trim();
}

function commit(cwd: string, date?: string): string {
  git(cwd, ['commit', '--allow-empty', '-m', 'A change'], date);
  return git(cwd, ['rev-parse', 'HEAD']);
}

function folderWith(files: Files, repository: 'none' | 'empty' | 'one commit' = 'one commit'): string {
  const cwd = scratch(files);
  if (repository !== 'none') git(cwd, ['init']);
  if (repository === 'one commit') commit(cwd);
  return cwd;
}

async function init(cwd: string) {
  const { code, stdout, stderr } = await bgstm(['init'], { cwd });
  expect({ code, stderr }).toEqual({ code: 0, stderr: '' });
  const text = readFileSync(join(cwd, 'bgstm.yaml'), 'utf8');
  return { said: stdout.replace(/\s+/g, ' '), text, project: parse(text) };
}

async function verdictIn(cwd: string, ...flags: string[]): Promise<string> {
  const { stdout, stderr } = await bgstm(['check', '--format', 'json', ...flags], { cwd });
  return stderr || JSON.parse(stdout).verdict;
}

const PASSING = { 'reports/jest.json': jestReport({ 'pays TC-001': 'passed' }) };

describe('a check straight after init', () => {
  const many = Object.fromEntries(Array.from({ length: 300 }, (_, index) => [`case ${index}`, 'passed']));

  test.each<[string, Files, Parameters<typeof folderWith>[1], string]>([
    ['a passing Jest report', PASSING, 'one commit', 'READY'],
    ['a failing Jest report', { 'a.json': jestReport({ 'pays TC-001': 'failed' }) }, 'one commit', 'NOT_READY'],
    ['tests with no ids', { 'a.json': jestReport({ pays: 'passed', later: 'todo' }) }, 'one commit', 'READY'],
    ['a skipped test with an id', { 'a.json': jestReport({ 'TC-1': 'pending' }) }, 'none', 'INSUFFICIENT_EVIDENCE'],
    ['one failure among many tests', { 'a.json': jestReport({ ...many, z: 'failed' }) }, 'none', 'NOT_READY'],
    ['JUnit with no time', { 'target/surefire-reports/TEST-a.xml': junitReport() }, 'one commit', 'READY'],
    ['JUnit with no zone', { 'build/a.xml': junitReport(RAN_AT.slice(0, -1)) }, 'one commit', 'READY'],
    ['a UTF-16 report', { 'a.xml': Buffer.from(`\ufeff${junitReport(RAN_AT)}`, 'utf16le') }, 'one commit', 'READY'],
    ['manual results', { 'a.csv': 'Test ID,Result\nTC-001,fail\n' }, 'one commit', 'NOT_READY'],
    [
      'a table that names an obligation',
      { ...PASSING, 'a.csv': 'Risk ID,Obligations\nRISK-1,QO-1\n' },
      'none',
      'INSUFFICIENT_EVIDENCE',
    ],
    ['no repository', PASSING, 'none', 'READY'],
    ['a repository with no commits', PASSING, 'empty', 'READY'],
    ['no reports', {}, 'one commit', 'INSUFFICIENT_EVIDENCE'],
    ['nothing at all', {}, 'none', 'INSUFFICIENT_EVIDENCE'],
    ['Playwright with a commit, alone', { 'a.json': playwrightSample('all-passed-push') }, 'none', 'READY'],
    ['Playwright with no commit', { 'a.json': playwrightSample('v1.50-no-commit') }, 'one commit', 'NOT_READY'],
  ])('with %s', async (_name, files, repository, verdict) => {
    const cwd = folderWith(files, repository);
    const { text } = await init(cwd);
    expect(await verdictIn(cwd)).toBe(verdict);
    expect(text.split('\n').length).toBeLessThan(45);
  });

  test('counts shards beside their merged report once', async () => {
    const names = ['shard-1-of-2', 'shard-2-of-2', 'merged-both-shards'];
    const cwd = scratch(Object.fromEntries(names.map((name) => [`out/${name}.json`, playwrightSample(name)])));
    expect((await init(cwd)).project.sources).toEqual([{ kind: 'playwright', path: 'out/*.json' }]);
    expect((await bgstm(['sources'], { cwd })).stdout).toContain('runs 1,');
  });

  test('stops at a cut-off report, of which init warns', async () => {
    const cwd = folderWith({ ...PASSING, 'reports/cut.json': jestReport({ a: 'failed' }).slice(0, -20) });
    expect((await init(cwd)).said).toMatch(/Mend these.*reports\/cut\.json/);
    expect((await bgstm(['check'], { cwd })).code).toBe(3);
  });
});

describe('the commit of a report', () => {
  test('when guessed, is pinned, marked, and counts for no other code', async () => {
    const cwd = folderWith(PASSING);
    const head = git(cwd, ['rev-parse', 'HEAD']);
    const { project, text, said } = await init(cwd);
    expect(project.sources[2].sha).toBe(head);
    expect(text).toContain('# ASSUMED: It records no commit');
    expect(said).toContain(`taken to be of ${head.slice(0, 7)}`);
    writeFiles(cwd, { 'cart.js': 'changed' });
    git(cwd, ['add', 'cart.js']);
    commit(cwd);
    expect(await verdictIn(cwd)).toBe('INSUFFICIENT_EVIDENCE');
  });

  test.each([
    ['by its own time', { 'a.xml': junitReport(RAN_AT) }, '2030-01-01'],
    ['by the time of its file', { 'a.xml': junitReport() }, '2021-01-01'],
  ])('is not taken for a HEAD that is newer %s', async (_name, files, written) => {
    const cwd = folderWith(files);
    utimesSync(join(cwd, 'a.xml'), new Date(written), new Date(written));
    commit(cwd, '2025-01-01T00:00:00Z');
    expect((await init(cwd)).said).toContain('older than HEAD');
    expect(await verdictIn(cwd)).toBe('INSUFFICIENT_EVIDENCE');
  });

  test('when recorded, is never replaced, even beside a report with none', async () => {
    const cwd = folderWith({
      'out/a.json': playwrightSample('all-passed-push'),
      'out/b.json': playwrightSample('v1.50-no-commit'),
    });
    const { project, said } = await init(cwd);
    expect(project.sources[2]).toEqual({ kind: 'playwright', path: 'out/a.json' });
    expect(said).toContain(`--candidate ${SAMPLE_COMMIT}`);
  });

  test('in a folder with no repository, counts for no real commit', async () => {
    const cwd = folderWith(PASSING, 'none');
    await init(cwd);
    expect(await verdictIn(cwd, '--candidate', SAMPLE_COMMIT)).toBe('INSUFFICIENT_EVIDENCE');
  });
});

describe('fixed defects', () => {
  test.each([
    ['the last release', ['v1.0.0', 'v1.1.0', ''], '2021'],
    ['the release before a tagged HEAD', ['v1.0.0', 'v1.1.0', 'v1.2.0'], '2021'],
    ['the last release, not a trial or another tag', ['1.0', 'v2.0.0-rc.1', 'deployed', ''], '2020'],
    ['the start, with only HEAD tagged', ['', 'shop@1.10'], undefined],
  ])('are covered since %s', async (_name, tags, year) => {
    const cwd = folderWith({ 'bugs.json': { bugs: [{ id: 1, status: 'NEW' }] } }, 'empty');
    tags.forEach((tag, index) => {
      commit(cwd, `${2020 + index}-01-01T00:00:00Z`);
      if (tag) git(cwd, ['tag', ...(index % 2 ? ['-m', 'Notes'] : []), tag], '2029-01-01T00:00:00Z');
    });
    const { project } = await init(cwd);
    expect(project.obligations.at(-1)).toEqual({
      id: 'fixed-defects',
      applies_to: 'fixed-defects',
      since: year && `${year}-01-01T00:00:00Z`,
    });
  });
});

describe('the search', () => {
  test.each([
    ['github-actions', '{"total_count":0,"workflow_runs":[]}{"total_count":0,"workflow_runs":[]}'],
    ['github-actions', '[{"databaseId":1,"headSha":"abc"}]'],
    ['github-actions', '{"message":"Bad credentials","documentation_url":"https://example.com"}'],
    ['bugzilla', '{"bugs":[{"id":1,"status":"NEW"}]}'],
    ['bugzilla', 'bug_id,"bug_status","resolution"\n1,NEW,---\n'],
    ['openproject', '{"_type":"WorkPackageCollection","total":0,"_embedded":{"elements":[]}}'],
    ['csv', 'Manual tests\n\nTest ID;Result\nTC-001;PASSED\n'],
    ['csv', 'Requirement ID,Title\nREQ-001,Pay\n'],
    [undefined, '{"method":"onConfigure","params":{"config":{"rootDir":"."},"suites":[]}}'],
    [undefined, 'id,severity,result\n1,high,pass\n'],
    [undefined, '{"name":"shop","bugs":{"url":"https://example.com"},"config":{}}'],
    [undefined, '<!-- <testsuite> --><project><testsuite/></project>'],
  ])('finds the kind %s in %j', (kind, content) => {
    expect(recognise(inputFile(scratch({ 'data.xml': content }), 'data.xml'))).toBe(kind);
  });

  test('enters git-ignored folders, but not libraries, test data, other projects or links', async () => {
    const report = jestReport({ a: 'failed' });
    const elsewhere = ['node_modules/x', 'spec/fixtures', 'other'].map((folder) => [`${folder}/a.json`, report]);
    const cwd = folderWith({
      ...PASSING,
      ...Object.fromEntries(elsewhere),
      '.gitignore': 'reports\n',
      'other/bgstm.yaml': 'version: 1',
      'reports/empty.json': '',
    });
    symlinkSync(cwd, join(cwd, 'loop'));
    const { project, said } = await init(cwd);
    expect(project.sources.map(({ path }: { path: string }) => path)).toEqual(['.', undefined, 'reports/jest.json']);
    expect(said).toContain('no known format. reports/empty.json');
  });

  test('at its bound, has seen the likely folders, and says that it stopped', () => {
    const root = scratch({ 'a/1.json': '', 'b/2.json': '', 'c/3.json': '', 'test-results/4.json': '' });
    const { files, cutShort } = walkFolder(root, { folders: 3, files: 10, depth: 5 });
    expect([files.map(({ name }) => name), cutShort]).toEqual([['a/1.json', 'test-results/4.json'], true]);
  });
});

describe('the file', () => {
  test('is the default project, with the sources that were found', async () => {
    const { sources, ...rest } = parse(DEFAULT_PROJECT);
    expect((await init(folderWith({}))).text).toContain(DEFAULT_PROJECT);
    expect((await init(folderWith(PASSING))).project).toEqual({
      ...rest,
      sources: [...sources, expect.objectContaining({ kind: 'jest' })],
    });
  });

  test('keeps odd file names as they are', async () => {
    const titles = ['says "no": #1, [x]', "it's \\ \u007f\u2028 *", '__proto__'];
    const report = jestReport(Object.fromEntries(titles.map((title) => [title, 'passed'])));
    const names = ['[a] #1/true.json', '[a] #1/x: {y}\n.json'];
    const cwd = folderWith(Object.fromEntries(names.map((name) => [name, report])));
    const { project } = await init(cwd);
    expect(project.sources[2].path).toEqual(names);
    expect(await verdictIn(cwd)).toBe('READY');
  });

  test.each([
    ['the running copy', {}, (cwd: string, hint: string) => resolve(cwd, fileURLToPath(hint)), ROOT],
    ["the project's copy", { 'node_modules/bgstm/schemas/project.json': '{}' }, join, undefined],
  ])('names the schema of %s', async (_name, files, pathOf, home) => {
    const cwd = scratch(files);
    const hint = /^# yaml-language-server: \$schema=(.*)/.exec((await init(cwd)).text)?.[1] ?? '';
    expect(pathOf(cwd, hint)).toBe(join(home ?? join(cwd, 'node_modules/bgstm'), 'schemas/project.json'));
  });

  test.each<[string[], Files]>([
    [[], { 'bgstm.yaml': 'mine' }],
    [[], { 'bgstm.json': 'mine' }],
    [[], { 'package.json': { bgstm: { project: 'qa' } }, 'qa/bgstm.yaml': 'mine' }],
    [['--example'], { 'playwright.json': 'mine' }],
  ])('is not written by init %j over %j', async (flags, files) => {
    const cwd = scratch(files);
    const snapshot = () => readdirSync(cwd).map((name) => name !== 'qa' && readFileSync(join(cwd, name), 'utf8'));
    const before = snapshot();
    expect((await bgstm(['init', ...flags], { cwd })).code).toBe(3);
    expect(snapshot()).toEqual(before);
  });

  test('goes in the folder that is named, which must exist', async () => {
    const cwd = scratch();
    expect((await bgstm(['init', '--folder', 'my app'], { cwd })).code).toBe(3);
    writeFiles(join(cwd, 'my app'), PASSING);
    expect((await bgstm(['init', '--folder', 'my app'], { cwd })).stdout).toContain("bgstm check --project 'my app'");
    expect(existsSync(join(cwd, 'my app', 'bgstm.yaml'))).toBe(true);
  });

  test('with --example, is judged as the example is', async () => {
    const cwd = scratch();
    await bgstm(['init', '--example'], { cwd });
    expect(await bgstm(['check'], { cwd })).toEqual(await bgstm(['check'], { cwd: EXAMPLE }));
  });
});
