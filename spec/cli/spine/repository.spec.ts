import { execFileSync } from 'node:child_process';
import { bgstm, scratch, spawnBgstm, writeFiles } from '../../support/cli';

const TITLES = ['pays by card', 'refunds a card'];

/** A repository whose release v1.0.0 holds a security fix, and has a capture of two passing tests. */
function released() {
  const cwd = scratch({ '.gitignore': 'out.xml\nlcov.info\nbgstm.json\nb.json\n', 'pay.js': 'open\n' });
  const settings = ['-c', 'user.name=Test', '-c', 'user.email=test@example.com', '-c', 'commit.gpgsign=false'];
  const git = (...args: string[]) => execFileSync('git', [...settings, ...args], { cwd, stdio: 'pipe' });
  const commit = (message: string, files) => {
    writeFiles(cwd, files);
    git('add', '-A');
    git('commit', '-qm', message);
  };
  const capture = (titles: string[], flags: string[] = [], files = {}) => {
    const cases = titles.map((title) => `<testcase classname="shop" name="${title}" file="pay.test.js" time="1"/>`);
    const written = { 'out.xml': `<testsuite name="shop">${cases.join('')}</testsuite>`, ...files };
    const script = `for (const each of Object.entries(${JSON.stringify(written)})) require('fs').writeFileSync(...each)`;
    expect(spawnBgstm(['capture', ...flags, '--', process.execPath, '-e', script], { cwd }).code).toBe(0);
  };
  const json = async (...args: string[]) => JSON.parse((await bgstm([...args, '--format', 'json'], { cwd })).stdout);
  git('init', '-q');
  commit('Start', { 'pay.test.js': TITLES.map((title) => `test('${title}');\n`).join('') });
  commit('Patch CVE-2026-10001', { 'pay.js': 'closed\n' });
  git('tag', 'v1.0.0');
  capture(TITLES);
  const fail = (flags: string[], then = 'process.exit(1)') => {
    const report = `<testsuite name="shop"><testcase classname="shop" name="${TITLES[0]}" file="pay.test.js"><failure/></testcase></testsuite>`;
    const script = `require('fs').writeFileSync('out.xml', '${report}'); ${then}`;
    spawnBgstm(['capture', ...flags, '--', process.execPath, '-e', script], { cwd });
  };
  return { fail, cwd, git, commit, capture, json };
}

const steps = ({ actions, verdict_after }) => [...actions.map(({ kind }) => kind), verdict_after];

test('a clean release is told in a few lines, which open with what changed', async () => {
  const { cwd, git, commit, capture, json } = released();
  commit('Add a fee', { 'pay.js': 'closed\nfee\n' });
  git('tag', 'v1.1.0');
  expect(steps(await json('plan'))).toEqual(['capture', 'READY']);
  capture(TITLES);
  const { stdout } = await bgstm(['check'], { cwd });
  expect(stdout).toMatch(
    /^Release v1\.1\.0 at \w{7}, since v1\.0\.0: 1 commit, 1 file, 2 tests\nVerdict READY: no findings\n/,
  );
  expect(stdout.split('\n').length).toBeLessThan(8);
  expect((await bgstm(['check', '--format', 'markdown'], { cwd })).stdout).toContain('1 commit, 1 file, 2 tests');
});

test('a plan asks for the tests that are missing, and for a reverted fix', async () => {
  const { git, capture, json } = released();
  git('revert', '--no-edit', 'HEAD');
  capture(TITLES.slice(1));
  const plan = await json('plan');
  expect(steps(plan)).toEqual(['merge', 'capture', 'INSUFFICIENT_EVIDENCE']);
  expect(plan.actions[1].clears).toEqual(['missing-test:pay.test.js']);
  expect(plan.not_cleared.map(({ finding_id }) => finding_id)).toEqual(plan.actions[0].findings);
});

test('a plan asks for each missing cell and check, and to follow it clears them', async () => {
  const { cwd, capture, json } = released();
  const obligation = { id: 'all', matching: ['*'], matrix: { os: [process.platform, 'plan9'] }, checks: ['lint'] };
  const sources = [{ kind: 'git', path: '.' }, { kind: 'captures' }];
  writeFiles(cwd, { 'bgstm.json': { version: 1, release: { candidate: 'HEAD' }, sources, obligations: [obligation] } });
  const plan = await json('plan');
  expect(plan.actions.map(({ check, properties }) => check ?? properties.os)).toEqual(
    expect.arrayContaining(['plan9', 'lint']),
  );
  expect(plan.verdict_after).toBe('READY');
  for (const { check, properties } of plan.actions) {
    capture(check ? [] : TITLES, check ? ['--name', check] : ['--property', `os=${properties.os}`]);
  }
  expect((await json('check')).verdict).toBe('READY');
});

test('SARIF puts findings on their source lines, from the repository and from its bundle', async () => {
  const { cwd, commit, capture } = released();
  commit('Add a fee\n\nFixes #12', { 'pay.js': 'closed\nfee\nwaived\n' });
  capture(TITLES.slice(1), [], { 'lcov.info': 'SF:pay.js\nDA:1,1\nDA:2,1\nDA:3,0\nend_of_record\n' });
  await bgstm(['seal', '--output', 'b.json'], { cwd });
  for (const project of ['.', 'b.json']) {
    const { stdout } = await bgstm(['check', '--format', 'sarif', '--project', project], { cwd });
    const places = JSON.parse(stdout).runs[0].results.map(
      ({ ruleId, locations: [{ physicalLocation: at }] }) =>
        `${ruleId} ${at.artifactLocation.uri}:${at.region.startLine}`,
    );
    expect(places).toEqual(['missing-test pay.test.js:1', 'fix-without-test pay.js:1', 'untested-change pay.js:3']);
  }
});

test('a plan repeats a killed capture under its name, and that one run serves the tests too', async () => {
  const { commit, capture, fail, json } = released();
  commit('Add a fee', { 'pay.js': 'closed\nfee\n' });
  expect(() => fail([], 'process.kill(process.ppid, "SIGKILL")')).toThrow('killed');
  const plan = await json('plan');
  expect(steps(plan)).toEqual(['capture', 'READY']);
  const [{ check, properties, command }] = plan.actions;
  expect(command).toContain(`--name '${check}' --property 'arch=${properties.arch}'`);
  capture(TITLES, ['--name', check]);
  expect((await json('check')).verdict).toBe('READY');
});

test('a failure on changed files blocks wherever the passes of its commit count, until it is repeated', async () => {
  const { cwd, git, capture, fail, json } = released();
  writeFiles(cwd, { 'pay.js': 'broken\n' });
  fail([]);
  git('checkout', 'pay.js');
  git('commit', '--allow-empty', '-m', 'Change nothing');
  const plan = await json('plan');
  expect(plan.verdict).toBe('INSUFFICIENT_EVIDENCE');
  expect(steps(plan)).toEqual(['capture', 'READY']);
  capture(TITLES);
  git('commit', '--allow-empty', '-m', 'Change nothing again');
  expect((await json('check')).verdict).toBe('READY');
});

test('a contradiction between cells names them', async () => {
  const { cwd, commit, capture, fail } = released();
  commit('Add a fee', { 'pay.js': 'closed\nfee\n' });
  fail(['--property', 'node=20']);
  capture(TITLES, ['--property', 'node=22']);
  const { stdout } = await bgstm(['check'], { cwd });
  expect(stdout).toMatch(/failed\s+on\s+\S*node=20\S*\s+and\s+passed\s+on\s+\S*node=22/);
});

test('a plan runs the test that is inferred to verify a defect', async () => {
  const { cwd, git, commit, capture, json } = released();
  const titles = [...TITLES, 'charges once, BUG-7'];
  capture(titles);
  commit('Charge once', { 'pay.js': 'once\n' });
  const defects = [
    { id: 'BUG-7', status: 'fixed', severity: 'high', fix_sha: String(git('rev-parse', 'HEAD')).trim() },
  ];
  const sources = [{ kind: 'git', path: '.' }, { kind: 'captures' }];
  const obligations = [
    { id: 'all', matching: ['*'], evidence_from: 'history' },
    { id: 'fixes', applies_to: 'fixed-defects' },
  ];
  writeFiles(cwd, {
    'bgstm.json': { version: 1, release: { candidate: 'HEAD', since: 'last-tag' }, sources, obligations, defects },
  });
  const plan = await json('plan');
  expect(plan.actions.flatMap(({ clears }) => clears)).toContain('unverified-defect:BUG-7');
  capture(titles);
  expect((await json('check')).verdict).toBe('READY');
  expect((await bgstm(['explain', 'verification("BUG-7", _, _, _, _, _)'], { cwd })).stdout).toContain('inferred');
});

test('a finding named by a short hash is explained, and waived under its full id', async () => {
  const { cwd, git } = released();
  git('revert', '--no-edit', 'HEAD');
  const id = `reverted-change:${String(git('rev-parse', 'HEAD')).trim()}`;
  const decision = ['--until', '2099-01-01', '--by', 'Test', '--reason', 'Meant'];
  expect((await bgstm(['explain', id.slice(0, -33)], { cwd })).stdout).toContain(`${id}  (blocking`);
  expect((await bgstm(['waive', id.slice(0, -36), ...decision], { cwd })).stderr).toContain(`Did you mean "${id}"?`);
  expect((await bgstm(['waive', id.slice(0, -33), ...decision], { cwd })).stdout).toContain(`waived ${id} until`);
});
