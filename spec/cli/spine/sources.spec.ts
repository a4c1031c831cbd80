import { readdirSync } from 'node:fs';
import { join } from 'node:path';
import { bgstm, scratch } from '../../support/cli';
import { playwrightSample } from '../../support/reports';
import type { Files } from '../../support/scratch';

function project(files: Files, sources: readonly object[] = [{ kind: 'playwright', path: 'out/*.json' }]): string {
  return scratch({ ...files, 'bgstm.json': { version: 1, release: { id: 'R', candidate: 'c' }, sources } });
}

const samples = (...names: string[]) =>
  Object.fromEntries(names.map((name) => [`out/${name}.json`, playwrightSample(name)]));

test.each([
  ['both shards', ['shard-1-of-2', 'shard-2-of-2'], 'complete', /playwright, complete\n {2}Files: +2: out\/shard-1/],
  ['one shard of two', ['shard-1-of-2'], 'partial', /playwright, partial\n/],
  ['a merged report', ['merged-shard-missing'], 'unknown', /of unknown extent\n[^]*Unmapped: [^]*"expect"/],
])('with %s, the extent is shown and the exit code is 0', async (_name, names, extent, shown) => {
  const cwd = project(samples(...names));
  expect(await bgstm(['sources'], { cwd })).toEqual({ code: 0, stdout: expect.stringMatching(shown), stderr: '' });
  const { sources } = JSON.parse((await bgstm(['sources', '--format', 'json'], { cwd })).stdout);
  expect(sources).toMatchObject([{ kind: 'playwright', extent, files: Object.keys(samples(...names)) }]);
});

test('many files make no long output, unless all are asked for', async () => {
  const report = playwrightSample('all-passed-push');
  const cwd = project(Object.fromEntries(Array.from({ length: 120 }, (_, index) => [`out/${index}.json`, report])));
  expect((await bgstm(['sources'], { cwd })).stdout.split('\n').length).toBeLessThan(25);
  const [source] = JSON.parse((await bgstm(['sources', '--format', 'json'], { cwd })).stdout).sources;
  expect([source.files.length, source.omitted.files]).toEqual([100, 20]);
  expect((await bgstm(['sources', '--all'], { cwd })).stdout).toContain('out/99.json');
});

test("a file's name can't steer the terminal", async () => {
  const cwd = project({ 'out/\u001b[2J.json': playwrightSample('all-passed-push') });
  expect((await bgstm(['sources'], { cwd })).stdout).toContain('out/\\u001b[2J.json');
});

test('a project with no sources is told so', async () => {
  expect((await bgstm(['sources'], { cwd: project({}, []) })).stdout).toContain('no sources');
});

test('a report that is partial says what it lacks', async () => {
  const cwd = project(samples('shard-1-of-2'));
  expect((await bgstm(['sources'], { cwd })).stdout).toMatch(/Missing: .*shard/);
});

describe('files that look like reports and are not read', () => {
  const JUNIT = '<testsuite name="shop"/>';
  const unread = async (files: Files) => {
    const cwd = project({ ...samples('all-passed-push'), ...files });
    return JSON.parse((await bgstm(['sources', '--format', 'json'], { cwd })).stdout).unread;
  };

  test.each<[string, Files[string], string | null, string | null]>([
    ['build/a.xml', JUNIT, 'junit', null],
    ['TestResults/a.trx', '<?xml version="1.0"?><TestRun id="1"/>', 'trx', null],
    ['a.xml', '<!-- <x> --><Catch2TestRun name="shop"/>', null, 'Catch2 XML'],
    ['a.json', { stats: { passes: 1, failures: 0 }, tests: [] }, 'mocha', null],
    ['a.json', { stats: { passes: 1, failures: 0 }, results: [] }, null, 'Mochawesome JSON'],
    ['a.jsonl', '{"Action":"run","Package":"shop"}\n', 'go-test', null],
    ['a.tap', 'TAP version 13\nok 1\n', null, 'TAP'],
    ['out/a.xml', '<html>502</html>', null, null],
  ])('%s is named', async (name, content, kind, format) => {
    expect(await unread({ [name]: content })).toEqual([{ kind, format, files: [name], omitted: 0 }]);
  });

  test("settings, fixtures and bgstm's own reports are not", async () => {
    const cwd = project({ ...samples('all-passed-push'), 'pom.xml': '<project/>', 'fixtures/a.xml': JUNIT });
    await bgstm(['check', ...['xml', 'json', 'sarif.json'].flatMap((end) => ['--output', `reports/a.${end}`])], {
      cwd,
    });
    await bgstm(['seal', '--output', 'reports/bundle.json'], { cwd });
    expect(readdirSync(join(cwd, 'reports'))).toHaveLength(4);
    expect((await bgstm(['sources'], { cwd })).stdout).not.toContain('Not read');
  });

  test.each(['init', 'sources'])('%s gives a format a few lines, and --all names every file', async (command) => {
    const files = Object.fromEntries(Array.from({ length: 200 }, (_, at) => [`perl/${at}.tap`, '1..1\n']));
    const cwd = command === 'init' ? scratch(files) : project(files, []);
    const { stdout } = await bgstm([command], { cwd });
    expect(stdout).toMatch(/TAP, which bgstm can't read.*\n +perl\/0\.tap.*\n.*bgstm sources --all/);
    expect((await bgstm(['sources', '--all'], { cwd })).stdout.match(/\.tap/g)).toHaveLength(200);
  });
});
