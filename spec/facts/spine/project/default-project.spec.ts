import { existsSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { DEFAULT_PROJECT } from '../../../../facts/spine/project/project-file';
import { Repository } from '../../../laws/repository';
import { bgstm, ROOT, scratch, spawnBgstm, spawnNode, writeFiles } from '../../../support/cli';

const REPORT =
  '<testsuite name="cart" tests="1"><testcase classname="cart" name="pays" file="test/cart.js"/></testsuite>';

function started() {
  const repository = new Repository();
  repository.commit('Start', { 'test/cart.js': 'pays' });
  repository.git('tag', 'v1.0.0');
  return { repository, root: repository.folder, cwd: join(repository.folder, 'test') };
}

function capture(cwd: string) {
  const script = `require('fs').writeFileSync('junit.xml', ${JSON.stringify(REPORT)})`;
  expect(spawnBgstm(['capture', '--', process.execPath, '-e', script], { cwd }).code).toBe(0);
}

function captured() {
  const scene = started();
  capture(scene.root);
  return scene;
}

async function assessed(cwd: string, ...flags: string[]) {
  const { stdout, stderr } = await bgstm(['check', '--format', 'json', '--as-of', '2027-01-01', ...flags], { cwd });
  expect(stderr).toBe('');
  return JSON.parse(stdout);
}

describe('in a folder within a repository that has captures', () => {
  const { root, cwd } = captured();

  test.each([
    [['check'], 'Verdict READY'],
    [['check', '--project', '..', '--release', 'R7'], 'Release R7'],
    [['query', 'obligation(Id)'], 'all-tests'],
    [['explain', 'obligation("all-tests")'], '[default project]'],
    [['plan'], 'READY'],
    [['sources'], '2 sources'],
    [['rules', 'obligation'], 'obligation'],
    [['lint'], 'no rule modules'],
    [['seal', '--output', join(scratch(), 'b.json')], 'Sealed v1.0.0 as READY'],
  ])('%j needs no project file', async (args, words) => {
    expect(await bgstm(args, { cwd })).toEqual({ code: 0, stdout: expect.stringContaining(words), stderr: '' });
  });

  test('nor does the library', () => {
    const script = `console.log(require(${JSON.stringify(ROOT)}).assess().verdict)`;
    expect(spawnNode(['-e', script], { cwd }).stdout).toBe('READY\n');
  });

  test('a report that was captured is not called unread', async () => {
    writeFiles(root, { 'other.xml': REPORT });
    const { unread } = JSON.parse((await bgstm(['sources', '--format', 'json'], { cwd })).stdout);
    expect(unread).toMatchObject([{ files: ['other.xml'] }]);
  });
});

test('a repository with no captures is told how to make one, and so is init', async () => {
  const { root, cwd } = started();
  for (const flags of [[], ['--project', root]]) {
    const stderr = expect.stringContaining('bgstm capture -- COMMAND');
    expect(await bgstm(['check', ...flags], { cwd })).toMatchObject({ code: 3, stderr });
  }
  expect((await bgstm(['init'], { cwd: root })).stdout).toContain('bgstm capture -- pytest');
  capture(root);
  expect((await assessed(cwd)).verdict).toBe('READY');
});

test('init writes what was assumed, and finds the records that were made before', async () => {
  const { repository, root, cwd } = captured();
  writeFiles(root, { 'test/cart.js': 'pays twice' });
  repository.git('commit', '--all', '--message', 'Change');
  const waive = [
    'waive',
    'unsupported-obligation:all-tests',
    '--by',
    'QA',
    '--reason',
    'Later',
    '--until',
    '2999-01-01',
  ];
  expect((await bgstm(waive, { cwd })).code).toBe(0);
  expect(existsSync(join(root, 'bgstm.records.yaml'))).toBe(true);
  const summary = async () => (await assessed(cwd)).findings.map(({ finding_id, status }) => `${finding_id} ${status}`);
  const before = await summary();
  expect(before).toContain('unsupported-obligation:all-tests waived');

  expect((await bgstm(['init'], { cwd: root })).stdout).toContain('Next: bgstm check');
  expect(readFileSync(join(root, 'bgstm.yaml'), 'utf8')).toContain(DEFAULT_PROJECT);
  expect(await summary()).toEqual(before);
});

test('a project file above the repository comes first, and a repository within it has no share in its captures', async () => {
  const { repository, root } = captured();
  repository.git('clone', '.', 'inner');
  const cwd = join(root, 'inner');
  expect((await bgstm(['check'], { cwd })).stderr).toContain('has no captures');
  capture(cwd);
  writeFiles(root, { 'bgstm.yaml': 'version: 1\nrelease: { id: outer, candidate: c }\n' });
  expect((await assessed(cwd)).release.id).toBe('outer');
});

test('a pattern matches a test by its file', async () => {
  const { root } = captured();
  writeFiles(root, { 'bgstm.yaml': DEFAULT_PROJECT.replace("'*'", 'test/*.js, src/*') });
  const { stdout } = await bgstm(['query', 'pattern_selects(_, Pattern, _)'], { cwd: root });
  expect([stdout.includes('test/*.js'), stdout.includes('src/*')]).toEqual([true, false]);
});

test('the reference shows the default project', () => {
  expect(readFileSync(join(ROOT, 'docs/reference/project-file.md'), 'utf8')).toContain(DEFAULT_PROJECT);
});
