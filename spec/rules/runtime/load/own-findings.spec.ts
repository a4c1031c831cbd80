import { assess } from '../../../../rules';
import { bgstm, scratch } from '../../../support/cli';

const PROJECT = {
  version: 1,
  release: { id: 'r', candidate: 'c1' },
  obligations: [{ id: 'O', tests: ['T'] }],
  tests: [{ id: 'T' }],
  runs: [{ id: 'R', sha: 'c1', time: '2026-01-01T00:00:00Z', results: [{ test: 'T', outcome: 'pass' }] }],
};
const RELATION = '/// {test} ran in {run}\n.decl seen(test: Test, run: Run)\nseen(t, r) :- result(r, t, _, _, _, _).\n';
const directive = (more: string) => `${RELATION}.finding "my-rule"(subject=test, claim="{test} is seen", ${more})\n`;
const own = (traits: string) => directive(`evidence=seen(list=run), ${traits}`);
const projectWith = (rules: string, more: object = {}) =>
  scratch({ 'bgstm.json': { ...PROJECT, rules: ['mine.dl'], ...more }, 'mine.dl': rules });

const REFUTING = 'severity=blocking, refutes=true';
const RESIDUAL = 'READY_WITH_RESIDUAL_RISK';

test.each([
  [REFUTING, undefined, 'NOT_READY', ['blocking']],
  [REFUTING, 'blocking', 'NOT_READY', ['blocking']],
  [REFUTING, 'warning', RESIDUAL, ['warning']],
  [REFUTING, 'note', RESIDUAL, ['note']],
  [REFUTING, 'off', RESIDUAL, []],
  ['severity=blocking', undefined, 'INSUFFICIENT_EVIDENCE', ['blocking']],
  ['severity=warning', 'off', RESIDUAL, []],
  ['severity=note', 'off', 'READY', []],
  ['severity=note', 'blocking', 'INSUFFICIENT_EVIDENCE', ['blocking']],
])('a finding with %s, set to %s, gives %s', (traits, setting, verdict, severities) => {
  const assessment = assess({ project: projectWith(own(traits), { findings: { 'my-rule': setting } }) });
  expect([assessment.verdict, assessment.findings.map(({ severity }) => severity)]).toEqual([verdict, severities]);
});

test('an own finding has words and a proof, and bgstm waive waives it', async () => {
  const cwd = projectWith(own(REFUTING));
  const [found] = assess({ cwd }).findings;
  expect(found).toMatchObject({ finding_id: 'my-rule:T', claim: 'T is seen.', reason: 'T ran in R.', refutes: true });
  expect(found.derivation.steps.map(({ kind }) => kind)).toEqual(['derived', 'source']);
  await bgstm(['waive', 'my-rule:T', '--by', 'lead', '--reason', 'known', '--until', '2099-01-01'], { cwd });
  expect(assess({ cwd })).toMatchObject({ verdict: RESIDUAL, findings: [{ status: 'waived' }] });
  expect(assess({ cwd, asOf: '2099-01-02' }).findings[0].reason).toMatch(
    /^The waiver by lead lapsed at 2099-01-01T23:59/,
  );
});

test('an own reason for unqualified sets a result aside, and shows in a proof', async () => {
  const cwd = projectWith('unqualified(r, t, o, "embargo") :- result(r, t, _, _, _, _), obligation_test(o, t).');
  expect(assess({ cwd }).verdict).toBe('INSUFFICIENT_EVIDENCE');
  expect((await bgstm(['explain', 'unqualified("R", "T", "O", _)'], { cwd })).stdout).toContain('embargo');
});

test.each([
  ['evidence=sean, severity=note', /There is no relation sean[^]*seen/],
  ['evidence=seen, severity=blockin', /severity cannot be "blockin"[^]*blocking/],
  ['evidence=seen', /has no severity/],
  ['evidence=seen, severity=note, severity=note', /given twice/],
  ['evidence=seen, severity=note, refute=true', /refute is not a parameter[^]*refutes/],
  ['evidence=seen(list=rnu), severity=note', /uses the column rnu/],
  ['evidence=seen severity=note', /Expected "," or "\)"/],
])('.finding with %s is refused at its line', async (parameters, message) => {
  const { stderr } = await bgstm(['check'], { cwd: projectWith(directive(parameters)) });
  expect(stderr).toMatch(message);
  expect(stderr).toContain('mine.dl:4');
});

test('bgstm run names .finding as unsupported', async () => {
  const cwd = scratch({ 'a.dl': '.decl a(x: symbol)\n.finding "f"(evidence=a)\n' });
  expect((await bgstm(['run', 'a.dl'], { cwd })).stderr).toContain('.finding is not supported');
});

test('a facts source cannot carry overrides', () => {
  const project = scratch({
    'bgstm.json': { ...PROJECT, sources: [{ kind: 'facts', path: 'more.json' }] },
    'more.json': { version: 1, findings: { 'orphan-test': 'off' } },
  });
  expect(() => assess({ project })).toThrow(/more\.json[^]*findings/);
});
