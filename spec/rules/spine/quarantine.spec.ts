import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { REPORT_FORMATS } from '../../../cli/formats';
import { bgstm, scratch, writeFiles } from '../../support/cli';

const SHA = 'a'.repeat(40);
const FLAKY = 'quarantine(Test, "unsteady") :- contradicted(test: Test).';
const LISTED = 'quarantine("Q", "sandbox down").';

function project(policy, results, more = {}) {
  const runs = results.split(' ').map((each, at) => {
    const [test, outcome] = each.split('=');
    return { id: `R${at}`, sha: SHA, time: '2026-09-01T12:00:00Z', results: [{ test, outcome }] };
  });
  const obligations = [{ id: 'pay', tests: ['T', 'Q'] }];
  const doc = { version: 1, release: { id: 'r', candidate: SHA }, obligations, runs, rules: ['policy.dl'], ...more };
  const cwd = scratch({ 'bgstm.json': doc, 'policy.dl': policy });
  const run = (...args) => bgstm(args, { cwd });
  return { cwd, run, check: async () => JSON.parse((await run('check', '--format', 'json')).stdout) };
}

test.each([
  [LISTED, 'T=pass Q=pass', 'READY', []],
  [LISTED, 'T=pass Q=fail', 'READY_WITH_RESIDUAL_RISK', ['failed-obligation:pay']],
  [LISTED, 'T=pass Q=skip', 'READY_WITH_RESIDUAL_RISK', ['unsupported-obligation:pay']],
  [FLAKY, 'T=pass Q=pass Q=fail', 'READY_WITH_RESIDUAL_RISK', ['contradiction:Q']],
  [LISTED, 'T=fail Q=fail', 'NOT_READY', []],
  [`${LISTED} quarantine("T", "too").`, 'T=pass Q=pass', 'INSUFFICIENT_EVIDENCE', []],
])('%s with %s is %s', async (policy, results, verdict, lowered) => {
  const assessment = await project(policy, results).check();
  expect(assessment.verdict).toBe(verdict);
  expect(assessment.quarantine[0]).toMatchObject({ test: 'Q', rule: 'policy:quarantine#1', lowered });
});

test('every report, the plan and the bundle say which test, why and by which rule', async () => {
  const { run } = project(FLAKY, 'T=pass Q=pass Q=fail');
  const reports = Object.keys(REPORT_FORMATS).map((format) => ['check', '--format', format]);
  const others = [['plan'], ['seal', '--output', 'b.json'], ['verify', 'b.json'], ['check', '--project', 'b.json']];
  for (const args of [...reports, ...others]) {
    const { code, stdout } = await run(...args);
    expect([args, code]).toEqual([args, 0]);
    expect(stdout).toMatch(/Q is in quarantine by .*policy:quarantine.*1.*unsteady|"rule": "policy:quarantine#1"/);
  }
  expect((await run('lint')).code).toBe(0);
});

test('a lowered finding says so, and can be waived', async () => {
  const { run, check } = project(LISTED, 'T=pass Q=fail');
  expect((await check()).findings[0].reason).toMatch(/^This is only a warning because of the quarantine of Q/);
  await run('waive', 'failed-obligation:pay', '--by', 'Lead', '--reason', 'known', '--until', '2099-01-01');
  const { verdict, findings } = await check();
  expect([verdict, findings[0].status]).toEqual(['READY_WITH_RESIDUAL_RISK', 'waived']);
});

test('when the quarantine ends, its finding is new since a baseline', async () => {
  const { cwd, run } = project(LISTED, 'T=pass Q=fail');
  await run('check', '--output', 'old.json');
  expect(JSON.parse(readFileSync(join(cwd, 'old.json'), 'utf8')).quarantine).toHaveLength(1);
  const gate = async () => (await run('check', '--baseline', 'old.json', '--fail-on', 'new')).code;
  expect(await gate()).toBe(0);
  writeFiles(cwd, { 'policy.dl': '// None.' });
  expect(await gate()).toBe(1);
});
