import { bgstm, EXAMPLE, scratch } from '../../support/cli';

const ESCAPE = '\u001b';
const range = (length: number) => Array.from({ length }, (_, at) => at);

function project(results: object[], obligations: object[] = [{ id: 'O', tests: ['T'] }], name?: string): string {
  const runs = [{ id: 'run', sha: 'c', time: '2026-01-01T00:00:00Z', results }];
  return scratch({ 'bgstm.json': { version: 1, release: { id: 'R', name, candidate: 'c' }, obligations, runs } });
}

test.each([
  ['pass', 'READY', 0],
  ['fail', 'NOT_READY', 1],
  ['skip', 'INSUFFICIENT_EVIDENCE', 2],
])('a %s gives %s and exit %i, or 0 with --exit-zero', async (outcome, verdict, code) => {
  const cwd = project([{ test: 'T', outcome }]);
  const result = await bgstm(['check'], { cwd });
  expect(result).toEqual({ code, stdout: expect.stringContaining(`Release R at c\nVerdict ${verdict}: `), stderr: '' });
  expect(await bgstm(['check', '--exit-zero'], { cwd })).toEqual({ ...result, code: 0 });
});

test('the text report names every finding of the example, blocking ones first', async () => {
  const { findings } = JSON.parse((await bgstm(['check', '--format', 'json'])).stdout);
  const { stdout } = await bgstm(['check']);
  expect(findings).toHaveLength(7);
  for (const { finding_id, severity } of findings) {
    expect(stdout).toContain(`\n  ${finding_id}`);
    expect(stdout.indexOf(`\n  ${finding_id}`) < stdout.indexOf('\nWarnings')).toBe(severity === 'blocking');
  }
});

test('the suggested command repeats the project, and works', async () => {
  const cwd = scratch();
  const { stdout } = await bgstm(['check', '--project', EXAMPLE], { cwd });
  const suggested = /Proof of a finding: bgstm (.*)/.exec(stdout)![1].split(' ');
  expect(await bgstm(suggested, { cwd })).toMatchObject({ code: 0, stderr: '' });
});

describe('a large release', () => {
  const large = () =>
    project(
      [{ test: 'T-7', outcome: 'fail' }, ...range(300).map((at) => ({ test: `stray-${at}`, outcome: 'pass' }))],
      range(300).map((at) => ({ id: `O-${at}`, tests: [`T-${at}`] })),
    );

  test('fits two screens, leads with what refutes it, and counts what is folded', async () => {
    const { stdout } = await bgstm(['check'], { cwd: large() });
    const lines = stdout.split('\n');
    expect(lines.length).toBeLessThan(70);
    expect(lines.filter((line) => line.length > 100)).toEqual([]);
    expect(stdout).toContain('Blocking\n  failed-obligation:O-7');
    expect(stdout).toContain('+ 295 more unsupported-obligation: ');
    expect(stdout).toContain('+ 296 more orphan-test: ');
    expect(stdout).toContain('bgstm check --all');
  });

  test('is shown in full with --all', async () => {
    const { stdout } = await bgstm(['check', '--all'], { cwd: large() });
    expect(stdout.match(/^ {2}[a-z-]+:\S+/gm)).toHaveLength(600);
  });
});

test.each([
  ['a terminal', { columns: 80 }, true],
  ['a pipe', {}, false],
  ['a terminal with NO_COLOR', { columns: 80, env: { NO_COLOR: '1' } }, false],
  ['a dumb terminal', { columns: 80, env: { TERM: 'dumb' } }, false],
])('colour on %s', async (_name, options, coloured) => {
  expect((await bgstm(['check'], options)).stdout.includes(ESCAPE)).toBe(coloured);
});

test.each([
  [['check']],
  [['check', '--format', 'json']],
  [['query', 'orphan', '--explain']],
  [['explain', 'orphan']],
  [['explain', `no:${ESCAPE}[2J`]],
])("users' text stays text in %j", async (args) => {
  const odd = `a${ESCAPE}[2J\u202e\u009bz`;
  const cwd = project([{ test: odd, outcome: 'pass' }], [{ id: `O${odd}`, tests: ['T'] }], odd);
  const { stdout, stderr } = await bgstm(args, { cwd });
  expect(stdout + stderr).toContain('\\u001b[2J');
  for (const character of [ESCAPE, '\u202e', '\u009b']) expect(stdout + stderr).not.toContain(character);
});

test('a mistake in the project file is shown with its line and a caret, from any folder', async () => {
  const cwd = scratch({ 'app/bgstm.yaml': 'version: 1\nrelease: { id: a, candidate: b }\nobligatons: []\n' });
  const { code, stderr } = await bgstm(['check', '--project', 'app'], { cwd });
  expect(code).toBe(3);
  expect(stderr).toMatch(/^bgstm.yaml:3:1: error: .*\n {2}3 \| obligatons: \[\]\n {4}\| \^\n {2}Did you mean/);
});
