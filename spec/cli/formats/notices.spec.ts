import { bgstm, scratch } from '../../support/cli';

const PROJECT = `version: 1
release: { id: r, candidate: c }
obligations: [{ id: O, tests: [T] }]
runs: [{ id: R, sha: c, time: 2026-01-01, results: [{ test: T, outcome: pass }] }]
`;
const WHO = 'by: lead, reason: why';
const waiver = (finding: string) => `{ finding: "${finding}", ${WHO}, until: 2027-01-01 }`;
const check = (files: Record<string, string>, ...flags: string[]) =>
  bgstm(['check', ...flags], { cwd: scratch({ 'bgstm.yaml': PROJECT, ...files }) });
const records = (list: string) => ({ 'bgstm.records.yaml': `version: 1\n${list}\n` });

test.each([
  ['waiver', `waivers: [${waiver('failing-tset:T')}]`, 'The waiver of failing-tset:T by lead matches no finding.'],
  [
    'reconciliation',
    `reconciliations: [{ test: U, outcome: pass, runs: [R], at: 2026-01-01, ${WHO} }]`,
    'The reconciliation of U by lead matches no conflicting results.',
  ],
  [
    'confirmation',
    'confirmations: [{ requirement: Q, tests: [T], fingerprint: f, by: lead, at: 2026-01-01 }]',
    'The confirmation by lead matches no link from Q to T.',
  ],
])('a %s that matches nothing is told with its place, and the release stays ready', async (_kind, list, sentence) => {
  const { code, stdout } = await check(records(list));
  expect(code).toBe(0);
  expect(stdout).toContain('Verdict READY: no findings');
  expect(stdout).toContain(`Records that match nothing\n  - bgstm.records.yaml:2: ${sentence}\n`);
});

test('a misspelt run of a reconciliation is named', async () => {
  const { stdout } = await check({
    'bgstm.yaml': PROJECT.replace('pass }', 'pass }, { test: T, outcome: fail }'),
    ...records(`reconciliations: [{ test: T, outcome: pass, runs: [r], at: 2026-01-01, ${WHO} }]`),
  });
  expect(stdout).toContain('names the run r, which no source holds.');
});

test('many unmatched records fold into a count, unless all are asked for', async () => {
  const files = records(`waivers: [${['A', 'B', 'C', 'D', 'E'].map((id) => waiver(`rule:${id}`)).join(', ')}]`);
  expect((await check(files)).stdout).toMatch(/rule:C .*\n {2}\+ 2 more: bgstm check --all\n/);
  expect((await check(files, '--all')).stdout).toContain('rule:E');
});

test.each([
  ['no obligation lists a test', PROJECT.split('obligations')[0], 2, 'No obligation lists a test, so no evidence'],
  [
    'a minor defect is open',
    `${PROJECT}defects: [{ id: D, status: open }]`,
    0,
    'bgstm.yaml:5: The defect D is still open.',
  ],
])('a verdict with no findings says that %s', async (_what, project, exit, line) => {
  const { code, stdout } = await check({ 'bgstm.yaml': project });
  expect(code).toBe(exit);
  expect(stdout).toContain(`Grounds that are not findings\n  - ${line}`);
});

test('a release with nothing to remark on has neither heading', async () => {
  expect((await check({})).stdout).not.toMatch(/Grounds|Records/);
});
