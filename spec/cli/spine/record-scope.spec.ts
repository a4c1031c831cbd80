import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { parse } from 'yaml';
import { assess } from '../../../rules/runtime/assess/assess';
import { bgstm, scratch, writeFiles } from '../../support/cli';

const AT = '2026-09-10T15:00:00Z';
const record = (cwd, line) => bgstm([...line.split(' '), '--by', 'QA', '--reason', 'why', '--at', AT], { cwd });
const recordsIn = (cwd) => parse(readFileSync(join(cwd, 'bgstm.records.yaml'), 'utf8'));
const gate = (cwd) => bgstm(['check', '--baseline', 'old.json', '--fail-on', 'new'], { cwd });

const result = (outcome, more = {}) => ({ test: 'T', outcome, ...more });
const run = (id, environment, ...results) => ({ id, sha: 'c', time: AT, environment, results });
const project = (runs, more = {}) => ({
  'bgstm.json': {
    version: 1,
    release: { id: 'R', candidate: 'c', time: AT },
    obligations: [{ id: 'O', tests: ['T'] }],
    environments: [{ id: 'linux' }, { id: 'mac' }],
    runs,
    ...more,
  },
});
const green = run('A', 'linux', result('pass'));
const failing = (id, environment, ...cases) =>
  project([run(id, environment, ...cases.map(([browser, variant]) => result('fail', { browser, variant })))]);
const known = failing('A', 'linux', ['x', 'visa'], ['y', 'amex']);
const rated = (severity) => project([green], { defects: [{ id: 'D', status: 'open', severity }] });
const needing = (...artifacts) => project([green], { obligations: [{ id: 'O', tests: ['T'], artifacts }] });

test.each([
  ['the same failure in a new run', 'failed-obligation:O', known, failing('B', 'linux', ['x', 'visa']), 0],
  ['another browser', 'failed-obligation:O', known, failing('A', 'linux', ['z', 'visa']), 1],
  ['no browser', 'failed-obligation:O', known, failing('A', 'linux', [undefined, 'visa']), 1],
  ['another combination', 'failed-obligation:O', known, failing('A', 'linux', ['x', 'amex']), 1],
  ['another environment', 'failed-obligation:O', known, failing('A', 'mac', ['x', 'visa']), 1],
  ['another artifact', 'insufficient-evidence:O', needing('log'), needing('log', 'video'), 2],
  ['a raised severity', 'open-defect:D', rated('high'), rated('critical'), 1],
  ['a lowered severity', 'open-defect:D', rated('critical'), rated('high'), 0],
])('a waiver and a baseline judge %s alike', async (_, finding, before, after, code) => {
  const [waived, gated] = [scratch(before), scratch(before)];
  expect((await record(waived, `waive ${finding} --until 2030-01-01`)).stdout).toContain('is waived');
  await bgstm(['check', '--output', 'old.json'], { cwd: gated });
  for (const cwd of [waived, gated]) writeFiles(cwd, after);
  const checked = await bgstm(['check'], { cwd: waived });
  expect([checked.code, (await gate(gated)).code]).toEqual([code, code]);
  expect(checked.stdout).not.toContain('not stated');
});

test('a waiver of many cases names each value once', async () => {
  const variants = Array.from({ length: 1000 }, (_, at) => `v${at}`).sort();
  const cwd = scratch(
    failing('A', 'linux', ...variants.flatMap((each) => ['x', 'y'].map((browser) => [browser, each]))),
  );
  expect((await record(cwd, 'waive failed-obligation:O --until 2030-01-01')).stdout).toContain('is waived');
  expect(recordsIn(cwd).waivers[0].concerns).toEqual([
    { test: 'T', browser: ['x', 'y'], variant: variants, environment: 'linux' },
  ]);
});

test('to drop a failing test from its obligation is new', async () => {
  const listing = (tests, ...runs) => project([green, ...runs], { obligations: [{ id: 'O', tests }] });
  const cwd = scratch(listing(['T', 'U'], run('B', 'linux', result('fail', { test: 'U' }))));
  await bgstm(['check', '--output', 'old.json'], { cwd });
  writeFiles(cwd, listing(['T']));
  expect(await gate(cwd)).toMatchObject({
    code: 2,
    stdout: expect.stringContaining('O no longer calls for the test U'),
  });
});

test('a reconciliation follows its report to another run, and settles no other case', async () => {
  const failed = (id, report, more) => run(id, 'linux', result('fail', { report, ...more }));
  const cwd = scratch(project([green, failed('B', 'r')]));
  await record(cwd, 'reconcile T --outcome pass');
  expect(recordsIn(cwd).reconciliations).toMatchObject([{ browser: '', variant: '', runs: ['B'], reports: ['r'] }]);
  const verdictWith = (...runs) => (writeFiles(cwd, project(runs)), assess({ cwd }).verdict);
  expect(verdictWith(green, failed('C', 'r'))).toBe('READY');
  expect(verdictWith(green, failed('C', 'other'))).toBe('INSUFFICIENT_EVIDENCE');
  for (const more of [{ browser: 'x' }, { variant: 'v' }]) {
    expect(verdictWith(run('A', 'linux', result('pass', more)), failed('B', 'r', more))).toBe('INSUFFICIENT_EVIDENCE');
  }
  expect(verdictWith(run('A', 'mac', result('pass')), failed('B', 'r'))).toBe('READY_WITH_RESIDUAL_RISK');
});
