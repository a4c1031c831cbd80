import { bgstm, scratch } from '../../support/cli';

test.each([
  ['a finding, down to its sources', ['contradiction:TC-004'], /^Release REL-001[^]*\[playwright.json#\/runs\/\d/],
  ['a fact', ['orphan("TC-011")'], /orphan\("TC-011"\) holds\.\n\n.*TC-011.*\n├─ /],
  ['the first matches of a pattern', ['supported(_)', '--limit', '1'], /holds for 3 facts[^]*2 more facts not shown/],
  ['a bare relation', ['supported'], /supported\(_\) holds for 3 facts/],
  ['that a fact does not hold', ['supported("QO-003")'], /supported\("QO-003"\) does not hold\./],
])('explain shows %s', async (_name, args, output) => {
  expect(await bgstm(['explain', ...args])).toEqual({ code: 0, stdout: expect.stringMatching(output), stderr: '' });
});

test.each([
  ['contradicton:TC-004', 'Did you mean "contradiction:TC-004"?'],
  ['TC-004', 'Did you mean "contradiction:TC-004"?'],
  ['stael', 'Did you mean "stale"?'],
  ['nothing:like it (at all)', 'bgstm check --all'],
])('the unknown target %s gets advice', async (target, advice) => {
  expect(await bgstm(['explain', target])).toEqual({ code: 3, stdout: '', stderr: expect.stringContaining(advice) });
});

test('a finding as JSON is the one that check gives, with its release', async () => {
  const { release, findings } = JSON.parse((await bgstm(['check', '--format', 'json'])).stdout);
  const { stdout } = await bgstm(['explain', findings[0].finding_id, '--format', 'json']);
  expect(JSON.parse(stdout)).toEqual({ release, ...findings[0] });
});

test.each([
  ['QO-001', true],
  ['QO-003', false],
])('a fact about %s as JSON says whether it holds', async (id, holds) => {
  const fact = `supported("${id}")`;
  const { stdout } = await bgstm(['explain', fact, '--format', 'json']);
  expect(JSON.parse(stdout)).toMatchObject({ fact, holds, derivation: { roots: holds ? [fact] : [] } });
});

describe('a long chain', () => {
  const LENGTH = 300;
  const project = () =>
    scratch({
      'bgstm.json': { version: 1, release: { id: 'R', candidate: 'c' }, rules: ['chain.dl'] },
      'chain.dl': `.decl step(n: number)\n.decl done(n: number)
        step(0). step(N + 1) :- step(N), N < ${LENGTH}. done(N) :- step(N), N = ${LENGTH}.`,
    });

  test('is folded, and the output says how to open it', async () => {
    const { stdout } = await bgstm(['explain', 'done(_)'], { cwd: project() });
    expect(stdout).toMatch(/\(folded: [^]*--unfold .*bgstm explain 'step\(\d+\)'/);
    expect(stdout).not.toContain('step(1)');
  });

  test.each([[['done(_)', '--unfold']], [[`step(${LENGTH})`]]])('opens with %j and stays narrow', async (args) => {
    const { stdout } = await bgstm(['explain', ...args], { cwd: project() });
    expect(stdout).toContain('step(1)');
    expect(stdout.split('\n').filter((line) => line.length > 60)).toEqual([]);
  });
});
