import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { bgstm, scratch, writeFiles } from '../support/cli';

const project = (policy = {}) =>
  scratch({
    'bgstm.json': {
      version: 1,
      release: { id: 'r', candidate: 'c' },
      policy,
      obligations: [{ id: 'pay', tests: ['T'] }],
      runs: [{ id: 'R1', sha: 'c', time: '2020-01-01T00:00:00Z', results: [{ test: 'T', outcome: 'fail' }] }],
      waivers: [{ finding: 'failed-obligation:pay', by: 'qa', reason: 'known', until: '2020-02-01T00:00:00Z' }],
    },
  });

test.each([
  ['the latest run', {}, [], 0, 'R1'],
  ['the flag', {}, ['--as-of', '2020-03-01'], 1, '--as-of'],
  ['the clock', {}, ['--as-of', 'now'], 1, '--as-of now'],
  ['the clock, by policy', { as_of: 'now' }, [], 1, 'policy'],
  ['the flag before the policy', { as_of: 'now' }, ['--as-of', '2020-01-15'], 0, '--as-of'],
])('a waiver is judged by %s', async (_, policy, flags, code, source) => {
  const checked = await bgstm(['check', '--format', 'json', ...flags], { cwd: project(policy) });
  expect([checked.code, JSON.parse(checked.stdout).assessed_at.source]).toEqual([code, source]);
});

test.each(['text', 'markdown', 'html', 'sarif', 'junit'])('the %s report states its time', async (format) => {
  const { stdout } = await bgstm(['check', '--format', format], { cwd: project() });
  expect(stdout.replaceAll('\\', '')).toContain('As of 2020-01-01T00:00:00Z, from R1.');
});

test("a bundle keeps the clock's time as a fact, and no other time verifies", async () => {
  const cwd = project({ as_of: 'now' });
  await bgstm(['seal', '--output', 'b.json'], { cwd });
  expect((await bgstm(['verify', 'b.json'], { cwd })).code).toBe(0);
  const bundle = JSON.parse(readFileSync(join(cwd, 'b.json'), 'utf8'));
  bundle.predicate.assessment.assessed_at.time = '2020-01-01T00:00:00Z';
  writeFiles(cwd, { 'b.json': bundle });
  expect((await bgstm(['verify', 'b.json'], { cwd })).stdout).toContain('which the rules do not give');
});
