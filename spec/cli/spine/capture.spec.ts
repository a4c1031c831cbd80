import { execFileSync, spawn, spawnSync } from 'node:child_process';
import { once } from 'node:events';
import { cpSync, readdirSync, readFileSync, rmSync, utimesSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { putRecord } from '../../../facts/store/store';
import { bgstm, MAIN, scratch, spawnBgstm, writeFiles } from '../../support/cli';
import { jestReport } from '../../support/reports';

const PROJECT = {
  version: 1,
  release: { id: 'R', candidate: 'HEAD' },
  sources: [{ kind: 'git', path: '.' }, { kind: 'captures' }],
  obligations: [{ id: 'pay', tests: ['TC-1'] }],
};
const junit = (body = '', name = 'TC-1') =>
  `<testsuite name="s"><testcase name="${name}">${body}</testcase></testsuite>`;
const PASS = junit();
const FAIL = junit('<failure message="no"/>');

/** Writes what FILES holds, so that no argument names a report. With HOLD, it waits for a line first. */
const RUNNER = `const fs = require('fs'), { FILES = '{}', EXIT = 0, HOLD } = process.env;
  const work = () => {
    for (const [path, text] of Object.entries(JSON.parse(FILES))) {
      fs.mkdirSync(require('path').dirname(path), { recursive: true });
      fs.writeFileSync(path, text);
    }
    process.exit(Number(EXIT));
  };
  if (HOLD) { console.log('started'); process.stdin.once('data', work); } else work();`;

function shard(current: number) {
  const results = [{ status: 'passed', retry: 0, startTime: '2024-05-01T10:00:00Z' }];
  const tests = [{ status: 'expected', expectedStatus: 'passed', projectName: 'chromium', results }];
  const specs = [{ title: `TC-${current}`, file: 'a.spec.ts', tests }];
  const config = { projects: [], shard: { current, total: 2 }, webServer: { env: { KEY: 'hunter2' } } };
  return JSON.stringify({ config, suites: [{ title: 'a.spec.ts', file: 'a.spec.ts', specs }], errors: [] });
}

class Repository {
  readonly cwd = scratch({ 'app.js': 'one\n', 'test/a.test.js': '', '.gitignore': 'out/\n', 'bgstm.json': PROJECT });
  readonly store = join(this.cwd, '.bgstm', 'runs');

  constructor() {
    this.git('init', '-q');
    this.commit();
  }

  git(...args: string[]) {
    const settings = ['-c', 'user.name=Dev', '-c', 'user.email=dev@example.com', '-c', 'commit.gpgsign=false'];
    return execFileSync('git', [...settings, ...args], { cwd: this.cwd, encoding: 'utf8' }).trim();
  }

  commit() {
    this.git('add', '-A');
    this.git('commit', '-q', '--allow-empty', '-m', 'Change');
  }

  run(...args: string[]) {
    return spawnBgstm(['capture', ...args], { cwd: this.cwd });
  }

  capture(files = {}, flags: string[] = [], env = {}) {
    const options = { cwd: this.cwd, env: { FILES: JSON.stringify(files), ...env } };
    return spawnBgstm(['capture', ...flags, '--', process.execPath, '-e', RUNNER], options);
  }

  /** A capture whose command has started, and waits. */
  async hold(files = {}, flags: string[] = [], EXIT = '0') {
    const env = { ...process.env, FILES: JSON.stringify(files), HOLD: '1', EXIT };
    const args = [MAIN, 'capture', ...flags, '--', process.execPath, '-e', RUNNER];
    const child = spawn(process.execPath, args, { cwd: this.cwd, env });
    const ended = once(child, 'exit');
    await once(child.stdout, 'data');
    return {
      finish: () => (child.stdin.write('go\n'), ended),
      kill: (signal: NodeJS.Signals) => (child.kill(signal), ended),
    };
  }

  files() {
    return readdirSync(this.store).flatMap((name) => (name.endsWith('.json') ? join(this.store, name) : []));
  }

  records() {
    return this.files().map((file) => JSON.parse(readFileSync(file, 'utf8')));
  }

  async check() {
    const { code, stdout, stderr } = await bgstm(['check', '--format', 'json'], { cwd: this.cwd });
    const findings: Record<string, string>[] = code < 3 ? JSON.parse(stdout).findings : [];
    const words = stderr + findings.map(({ reason, next_step }) => `${reason} ${next_step}`).join('\n');
    return { code, found: findings.map(({ rule, severity }) => `${severity} ${rule}`).sort(), words };
  }

  async query(text: string) {
    return (await bgstm(['query', text], { cwd: this.cwd })).stdout;
  }
}

let repository: Repository;
beforeEach(() => (repository = new Repository()));

const QUIET = { code: 0, found: [] };
const UNSUPPORTED = 'blocking unsupported-obligation';

describe('the command', () => {
  test('gets its words and input as they are, and gives its output and exit code', () => {
    const script =
      'console.log(process.argv.slice(1).join("|"), require("fs").readFileSync(0, "utf8")); process.exit(7)';
    const words = ['--help', '$HOME', '"a b"', '', '007', '--'];
    const args = [MAIN, 'capture', '--name', 'echo', '--', process.execPath, '-e', script, '--', ...words];
    const ended = spawnSync(process.execPath, args, { cwd: repository.cwd, input: 'typed', encoding: 'utf8' });
    expect(ended).toMatchObject({ status: 7, stdout: `${words.join('|')} typed\n`, stderr: '' });
    expect(repository.git('status', '--porcelain')).toBe('');
  });

  test.each([
    [['--', 'no-such-program'], /"no-such-program" can't be started \(ENOENT\)/],
    [['--', 'KEY=hunter2', 'node'], /"KEY=…" can't be started[^]*No shell/],
    [['npm', 'test'], /Write: bgstm capture \[options\] -- COMMAND/],
    [[], /no command to run/],
    [['--property', 'linux', '--', 'node'], /a key and a value/],
    [['--property', 'a=1', '--property', 'a=2', '--', 'node'], /two values/],
  ])('%j is refused, and leaves nothing that blocks', async (args, message) => {
    expect(repository.run(...args)).toMatchObject({ code: 3, stderr: expect.stringMatching(message) });
    expect(await repository.check()).toMatchObject({ code: 2, found: [UNSUPPORTED] });
  });

  test('is not run where there is no commit', () => {
    const cwd = scratch();
    const run = () => spawnBgstm(['capture', '--', process.execPath, '-p', '1'], { cwd });
    expect(run()).toMatchObject({ code: 3, stdout: '', stderr: expect.stringContaining('no git repository') });
    execFileSync('git', ['init', '-q'], { cwd });
    expect(run()).toMatchObject({ code: 3, stdout: '', stderr: expect.stringContaining('Commit first') });
  });

  test.each([
    [{}, /^bgstm: The command wrote no test report\..*\n$/],
    [{ 'out/a.tap': 'TAP version 14\n' }, /^bgstm: out\/a.tap is TAP, which is not read\..*\n$/],
    [{ 'out/a.xml': PASS }, /^$/],
  ])('that writes %j gets at most a line', (files, line) => {
    expect(repository.capture(files).stderr).toMatch(line);
  });
});

describe('the record', () => {
  test('holds no further argument, other variable, config, log or path of the machine', async () => {
    const { cwd } = repository;
    const jest = JSON.parse(jestReport({ 'TC-3': 'failed' }));
    jest.testResults[0].name = join(cwd, 'test', 'a.test.js');
    jest.testResults[0].assertionResults[0].failureMessages = [`No ${cwd}/app.js\nhunter2`];
    const files = {
      'p.json': shard(1),
      'j.json': JSON.stringify(jest),
      'x.xml': junit('<system-out>hunter2</system-out>'),
    };
    const ci = {
      GITHUB_RUN_ID: '9',
      GITHUB_JOB: 'unit',
      GITHUB_SERVER_URL: 'https://example.com',
      GITHUB_REPOSITORY: 'a/b',
    };
    const env = { ...ci, FILES: JSON.stringify(files), GITHUB_TOKEN: 'hunter2' };
    spawnBgstm(['capture', '--property', 'os=plan9', '--', process.execPath, `--eval=${RUNNER}`, 'hunter2'], {
      cwd,
      env,
    });

    const [record] = repository.records();
    expect(JSON.stringify(record)).not.toMatch(new RegExp(`hunter2|${cwd}|require`));
    expect(record).toMatchObject({
      name: 'node --eval',
      properties: { os: 'plan9', arch: process.arch },
      ci: { run: '9', job: 'unit', url: 'https://example.com/a/b/actions/runs/9' },
      before: { commit: repository.git('rev-parse', 'HEAD'), tree: repository.git('rev-parse', 'HEAD^{tree}') },
    });
    expect(record.ending.files[0].reports[0].cases).toMatchObject([
      { file: 'test/a.test.js', attempts: [{ outcome: 'fail', message: 'No app.js' }] },
    ]);
    expect(await repository.query('run_job(_, Job)')).toContain('unit');
  });

  test.each([
    ['changed', (text: string) => text.replace('"fail"', '"pass"')],
    ['cut off', (text: string) => text.slice(0, -20)],
    ['emptied', () => ''],
  ])('that is %s is refused, with a remedy that works', async (_, edit) => {
    repository.capture({ 'out/a.xml': FAIL });
    const [file] = repository.files();
    writeFileSync(file, edit(readFileSync(file, 'utf8')));
    expect(await repository.check()).toMatchObject({
      code: 3,
      words: expect.stringMatching(/changed or cut off[^]*delete it/),
    });
    rmSync(file);
    repository.capture({ 'out/a.xml': PASS });
    expect(await repository.check()).toMatchObject(QUIET);
  });

  test('of a later version is refused', async () => {
    putRecord({ path: repository.store, name: 'store' }, { version: 2 });
    expect(await repository.check()).toMatchObject({ code: 3, words: expect.stringContaining('version') });
  });

  test('counts once however it is copied, and its sign gives way to it', async () => {
    const held = await repository.hold({ 'out/a.xml': PASS });
    const early = scratch();
    cpSync(repository.store, early, { recursive: true });
    await held.finish();
    const [file] = repository.files();
    cpSync(early, join(repository.store, 'job-1'), { recursive: true });
    cpSync(file, file.replace('.json', ' (1).json'));
    expect(await repository.check()).toMatchObject(QUIET);
    expect((await repository.query('run(Run, _)')).match(/capture-/g)).toHaveLength(1);
  });
});

describe('a report', () => {
  test('that was there before is not taken, even if it is moved, but one that is written again is', async () => {
    writeFiles(repository.cwd, { 'out/a.xml': PASS });
    repository.run('--', process.execPath, '-e', 'require("fs").renameSync("out/a.xml", "out/b.xml")');
    expect(await repository.check()).toMatchObject({ code: 2, found: [UNSUPPORTED] });
    repository.capture({ 'out/b.xml': PASS });
    expect(await repository.check()).toMatchObject(QUIET);
  });

  test('is told from an older one of its size and time by its content', async () => {
    const tick = Math.floor(Date.now() / 1000) + 60;
    writeFiles(repository.cwd, { 'a.xml': junit('', 'TC-2'), 'b.xml': junit('', 'TC-3') });
    for (const name of ['a.xml', 'b.xml']) utimesSync(join(repository.cwd, name), tick, tick);
    const script = `fs.writeFileSync('a.xml', '${PASS}'); fs.utimesSync('a.xml', ${tick}, ${tick})`;
    repository.run('--', process.execPath, '-e', script);
    expect(repository.records()[0].ending.files).toMatchObject([{ path: 'a.xml' }]);
  });

  test('that --report names may lie anywhere, and replaces those that are found', () => {
    const outside = join(scratch(), 'results.data');
    const files = { [outside]: PASS, 'out/b.xml': FAIL, 'out/lcov.info': 'SF:app.js\nDA:1,1\nend_of_record\n' };
    repository.capture(files, ['--report', outside]);
    const taken = repository
      .records()[0]
      .ending.files.sort((a: { path: string }, b: { path: string }) => (a.path < b.path ? -1 : 1));
    expect(taken).toMatchObject([
      { path: 'out/lcov.info', coverage: { files: [{ file: 'app.js', executed: [1], missed: [] }] } },
      { path: 'results.data', named: true },
    ]);
  });

  test.each([
    ['is cut off', { 'out/b.xml': FAIL.slice(0, -15) }, []],
    ['is empty', { 'out/junit.xml': '' }, []],
    ['is named and not written', {}, ['--report', 'out/a.xml', '--report', 'out/*.json']],
  ])('that %s makes the run incomplete', async (_, files, flags) => {
    repository.capture({ 'out/a.xml': PASS, ...files }, flags);
    expect(await repository.check()).toMatchObject({ code: 2, found: ['blocking incomplete-run'] });
  });

  test('lacks a shard until a capture with those properties holds it', async () => {
    repository.capture({ 'out/a.json': shard(1) }, ['--name', 'e2e-1']);
    repository.capture({ 'out/a.json': shard(2) }, ['--name', 'e2e-2', '--property', 'os=other']);
    expect((await repository.check()).found.filter((each) => each === 'blocking incomplete-run')).toHaveLength(2);
    repository.capture({ 'out/a.json': shard(2) }, ['--name', 'e2e-2']);
    repository.capture({ 'out/a.json': shard(1) }, ['--name', 'e2e-1', '--property', 'os=other']);
    expect(await repository.check()).toMatchObject({ code: 0, found: ['note orphan-test'] });
  });
});

describe('two captures at once', () => {
  async function together(first: string[], second: string[]) {
    const idle = await repository.hold({}, ['--name', 'idle', ...first]);
    repository.capture({ 'out/a.xml': PASS }, ['--name', 'tests', ...second]);
    await idle.finish();
    expect(repository.records()).toHaveLength(2);
    return repository.query('result(Run, _, "pass", _, _, _), captured(Run, Name, _)');
  }

  test.each([
    ['they have the same properties', [], []],
    ['it names the report', ['--property', 'os=other'], ['--report', 'out/a.xml']],
  ])('leave a pass to its writer where %s', async (_, first, second) => {
    const answers = await together(first, second);
    expect(answers).toContain('tests');
    expect(answers).not.toContain('idle');
    expect(await repository.check()).toMatchObject(QUIET);
  });

  test('take no pass that either may have written', async () => {
    expect(await together(['--property', 'os=other'], [])).not.toContain('capture-');
    expect(await repository.check()).toMatchObject({ code: 2, words: expect.stringContaining('its own --report') });
  });
});

describe('a capture', () => {
  test.each(['SIGKILL', 'SIGTERM', 'SIGINT'] as const)(
    'that gets %s blocks until its command is run again',
    async (signal) => {
      const held = await repository.hold({}, ['--name', 'lint']);
      expect(await held.kill(signal)).toEqual([null, signal]);
      repository.capture({ 'out/a.xml': PASS });
      expect(await repository.check()).toMatchObject({ code: 2, found: ['blocking incomplete-run'] });
      repository.capture({}, ['--name', 'lint']);
      expect(await repository.check()).toMatchObject({ code: 0, found: ['note incomplete-run'] });
    },
  );

  test('that fails behind a green report blocks, also after a repeat that passes', async () => {
    repository.capture({ 'out/a.xml': PASS }, [], { EXIT: '1' });
    repository.capture({ 'out/a.xml': PASS });
    const words = expect.stringMatching(/node -e exited with 1.*node -e passed in capture-/);
    expect(await repository.check()).toEqual({ code: 2, found: ['blocking unexplained-build-failure'], words });
  });

  test('that fails for its tests refutes, and a repeat that passes contradicts it', async () => {
    repository.capture({ 'out/a.xml': FAIL }, [], { EXIT: '1' });
    expect(await repository.check()).toMatchObject({ code: 1, found: ['blocking failed-obligation'] });
    repository.capture({ 'out/a.xml': PASS });
    expect((await repository.check()).found).toContain('blocking contradiction');
  });

  test('that fails on uncommitted work blocks until it is repeated on the commit', async () => {
    writeFiles(repository.cwd, { 'app.js': 'two\n' });
    expect(repository.capture({ 'out/a.xml': FAIL }, [], { EXIT: '1' }).stderr).toContain('app.js differs');
    repository.git('checkout', '-q', 'app.js');
    const { found, words } = await repository.check();
    expect(found).toContain('blocking disputed-run');
    expect(words).toContain('Commit or restore app.js');
    repository.capture({ 'out/a.xml': PASS });
    expect(await repository.check()).toMatchObject({ code: 0, found: ['note disputed-run'] });
  });

  test('that changes a tracked file, or sees HEAD move, counts for no commit', async () => {
    repository.capture({ 'out/a.xml': PASS, 'app.js': 'two\n' });
    expect(await repository.check()).toMatchObject({ code: 2, words: expect.stringContaining('app.js differed') });
    repository.commit();
    const held = await repository.hold({ 'out/a.xml': PASS });
    repository.commit();
    await held.finish();
    expect(await repository.check()).toMatchObject({ code: 2, words: expect.stringContaining('HEAD moved') });
  });

  test('of another commit makes no noise, however it ended', async () => {
    repository.capture({ 'out/a.xml': FAIL, 'app.js': 'two\n' }, [], { EXIT: '1' });
    repository.git('checkout', '-q', 'app.js');
    repository.capture({}, [], { EXIT: '1' });
    await (await repository.hold()).kill('SIGKILL');
    writeFiles(repository.cwd, { 'app.js': 'three\n' });
    repository.commit();
    repository.capture({ 'out/a.xml': PASS });
    expect(await repository.check()).toMatchObject(QUIET);
  });

  test('from a folder of the repository is stored at its root', () => {
    const cwd = join(repository.cwd, 'test');
    const report = PASS.replace('<testcase', '<testcase file="a.test.js"');
    spawnBgstm(['capture', '--', process.execPath, '-e', RUNNER], {
      cwd,
      env: { FILES: JSON.stringify({ 'a.xml': report }) },
    });
    expect(repository.records()[0].ending.files).toMatchObject([
      { path: 'test/a.xml', reports: [{ cases: [{ file: 'test/a.test.js' }] }] },
    ]);
  });
});

describe("the JUnit reports beside TestNG's own", () => {
  const testng = (status: string) =>
    `<testng-results><suite name="s"><test name="Default test"><class name="shop.Cart">
      <test-method name="pays" description="TC-1" status="${status}"/></class></test></suite></testng-results>`;
  const copy = (body = '', classname = 'shop.Cart') =>
    `<testsuite name="TestSuite"><testcase classname="${classname}" name="pays">${body}</testcase></testsuite>`;

  test.each([
    ['say the same', 'PASS', 'out/TEST-a.xml', copy(), false],
    ['have the same failure', 'FAIL', 'out/junitreports/TEST-a.xml', copy('<failure/>'), false],
    ['have another failure', 'PASS', 'out/TEST-a.xml', copy('<failure/>'), true],
    ['have another class', 'PASS', 'out/TEST-a.xml', copy('', 'shop.Till'), true],
    ['are cut off', 'PASS', 'out/TEST-a.xml', copy().slice(0, -5), true],
    ['lie elsewhere', 'PASS', 'outer/TEST-a.xml', copy(), true],
  ])('where they %s', async (_, status, name, text, isKept) => {
    const files = { 'out/testng-results.xml': testng(status), [name]: text };
    repository.capture(files);
    const taken = repository.records().flatMap(({ ending }) => ending?.files.map(({ path }) => path) ?? []);
    expect(taken.sort()).toEqual((isKept ? Object.keys(files) : ['out/testng-results.xml']).sort());

    const cwd = scratch(files);
    await bgstm(['init'], { cwd });
    const kinds = readFileSync(join(cwd, 'bgstm.yaml'), 'utf8').match(/(?<=kind: )(junit|testng)/g);
    expect(kinds).toEqual(isKept ? ['junit', 'testng'] : ['testng']);
  });
});
