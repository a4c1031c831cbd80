import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { parse } from 'yaml';
import { assess } from '../../../rules/runtime/assess/assess';
import { bgstm, ROOT, scratch, writeFiles } from '../../support/cli';
import { describeWithSamples } from '../../support/shared-samples';

const EXAMPLE = join(ROOT, 'facts/examples/readiness');
const NOW = '2026-09-10T14:10:00Z';
const read = (name: string) => parse(readFileSync(join(EXAMPLE, name), 'utf8'));
const [MANIFEST, PLAN] = [read('verification-manifest.yaml'), read('metered-verification-plan.json')];

function check(content: object | string, ...flags: string[]) {
  const cwd = scratch();
  writeFiles(cwd, { 'input.json': typeof content === 'string' ? content : JSON.stringify(content) });
  return bgstm(['check', '--pack', 'readiness', '--project', 'input.json', ...flags], { cwd });
}

const risk = MANIFEST.risks[0];
const [scenario, passing, execution] = [MANIFEST.scenarios[0], MANIFEST.tests[0], MANIFEST.executions[0]];
const READY = { ...MANIFEST, risks: [risk], scenarios: [scenario], tests: [passing], executions: [execution] };
const FAILED = {
  tests: [{ ...passing, status: 'failed' }],
  executions: [{ ...execution, status: 'failed', exit_code: 1 }],
};
const found = (classification: string, severity: string, status: string) => ({
  findings: [{ id: 'F-1', classification, severity, status, evidence: [execution.id] }],
});

describe('a manifest', () => {
  test.each([
    ['a whole chain is ready', {}, 'READY', 7, 0],
    ['a defect in any spelling refutes', found('Product defect', 'LOW', 'Open'), 'NOT_READY', 1, 1],
    ['a defect with an unknown status is live', found('PRODUCT_DEFECT', 'low', 'fixed?'), 'NOT_READY', 1, 1],
    ['a closed defect is past', found('PRODUCT_DEFECT', 'high', 'closed'), 'READY', 7, 0],
    ['a failure refutes', FAILED, 'NOT_READY', 2, 1],
    [
      'a faulty test leaves a gap',
      { ...FAILED, ...found('TEST_DEFECT', 'low', 'open') },
      'INSUFFICIENT_EVIDENCE',
      3,
      2,
    ],
    ['a pass whose execution failed is no pass', { executions: FAILED.executions }, 'INSUFFICIENT_EVIDENCE', 3, 2],
    ['a faulty tool blocks', { ...FAILED, ...found('TOOLING_FAILURE', 'low', 'open') }, 'BLOCKED_BY_ENVIRONMENT', 4, 2],
    ['a review is needed', { review: { status: 'not run' } }, 'INSUFFICIENT_EVIDENCE', 5, 2],
    ['a residual risk remains', { residual_risks: [{ id: '__proto__' }] }, 'READY_WITH_RESIDUAL_RISK', 6, 0],
  ])('%s', async (_name, change, verdict, clause, exit) => {
    const { code, stdout } = await check({ ...READY, ...change }, '--format', 'json');
    const report = JSON.parse(stdout);
    const ids = report.findings.map(({ finding_id }: { finding_id: string }) => finding_id);
    expect([report.verdict, code]).toEqual([verdict, exit]);
    expect(ids).toContain(`deciding-clause:${clause}`);
    expect(ids.includes('declared-status-rejected:READY')).toBe(verdict !== 'READY');
    expect(ids.includes('ready-with-open-defect:F-1')).toBe(clause === 1);
  });

  test.each([
    [{ review: undefined }, ['review']],
    [{ scope: { included: [] }, target: { name: ' ', revision: '1' } }, ['#/scope/included', '#/target/name']],
    [{ risks: [risk, risk] }, ['#/risks/1/id', 'R-001 is used twice']],
    [{ risks: [{ ...risk, verification: [] }] }, ['lists no "verification"']],
    [{ risks: [{ ...risk, disposition: 'accepted_by_human' }] }, ['accepted, but by nobody']],
    [{ scenarios: [] }, ['critical, but has no scenario', 'no test reaches it', '#/tests/0/scenario_ids/0']],
    [{ scenarios: [{ id: scenario.id }] }, ['is for no risk', 'expects nothing']],
    [{ tests: [{ ...passing, execution_id: null }] }, ['names no execution', 'none of its tests has']],
    [{ tests: [{ ...passing, path: 'a\\..\\..\\b', status: 'green' }] }, ['#/tests/0/path', '#/tests/0/status']],
    [{ executions: [{ ...execution, exit_code: null }] }, ['no usable "exit_code"']],
    [{ tests: [null, 3], risks: 'none' }, ['#/tests/0', '#/risks']],
  ])('%j is invalid', async (change, messages) => {
    const { code, stderr } = await check({ ...READY, ...change });
    expect(code).toBe(3);
    for (const message of messages) expect(stderr).toContain(message);
  });

  test.each(['', '[]', '{}', '{"risks": ['])('%j is refused', async (text) => {
    expect(await check(text)).toMatchObject({ code: 3, stderr: expect.stringContaining('input.json') });
  });
});

describe('a metered plan', () => {
  const jobs = (...list: object[]) => ({ planned_runs: [{ name: 'push', jobs: list }] });
  const unpaid = { paid_overage_available: null };
  const tenths = jobs({ ceiling_minutes: 0.1 }, { ceiling_minutes: '0.2' });

  test.each([
    [{}, 'AUTHORITY_REQUIRED_PAID', 1, [47.05, 62.05, 2.05]],
    [{ remaining_minutes: 62.05 }, 'PROCEED', 0, [47.05, 62.05, 0]],
    [{ ...tenths, remaining_minutes: 0.3, reserve_minutes: undefined }, 'PROCEED', 0, [0.3, 0.3, 0]],
    [{ ...unpaid, ...jobs({ ceiling_minutes: 25 }, { ceiling_minutes: 25 }) }, 'HOLD_RESERVE', 1, [50, 65, 5]],
    [{ ...unpaid, remaining_minutes: 0 }, 'HOLD_INSUFFICIENT', 1, [47.05, 62.05, 47.05]],
    [{ capacity_status: 'unknown', remaining_minutes: null }, 'HOLD_UNKNOWN', 2, [47.05, 62.05, 0]],
    [{ capacity_status: 'unavailable' }, 'HOLD_PROVIDER_UNAVAILABLE', 2, [47.05, 62.05, 2.05]],
  ])('%j gives %s', async (change, verdict, exit, [estimated, required, paid]) => {
    const { code, stdout } = await check({ ...PLAN, ...change }, '--as-of', NOW);
    expect(code).toBe(exit);
    expect(stdout).toContain(`Verdict ${verdict}`);
    expect(stdout).toContain(`${estimated} estimated, ${required} required with the reserve, ${paid} paid`);
  });

  test.each([
    [{ paid_overage_authorization: null }, 'cannot authorise'],
    [{ consumed_authorization_ids: [] }, 'cannot authorise'],
    [{ format: 'other' }, '#/format'],
    [{ execution_billing_scope: 'team:other' }, 'billed to team:other'],
    [{ remaining_minutes: null }, 'no "remaining_minutes"'],
    [{ reserve_minutes: -1 }, '0 or more'],
    [{ observed_at: '2026-09-10T14:00:00' }, 'has no zone'],
    [{ observed_at: '2026-09-10T14:11:00Z' }, 'later than --as-of'],
    [{ valid_until: '2026-09-10T14:09:59Z' }, 'expired'],
    [{ valid_until: '2026-09-10T15:00:01Z' }, '0 to 60 minutes'],
    [{ refresh_at: NOW }, 'refreshed'],
    [jobs(), '#/planned_runs/0/jobs'],
    [jobs({ ceiling_minutes: 0 }), 'above 0'],
    [jobs({ ceiling_minutes: 1, count: 1.5 }), '/count'],
    [jobs({ ceiling_minutes: 1e300 }), 'too large or too fine'],
    [jobs({ ceiling_minutes: 1e-12 }), 'too large or too fine'],
  ])('%j is malformed', async (change, message) => {
    const result = await check({ ...PLAN, ...change }, '--as-of', NOW);
    expect(result).toMatchObject({ code: 3, stderr: expect.stringContaining(message) });
  });

  test('needs --as-of', async () => {
    expect(await check(PLAN)).toMatchObject({ code: 3, stderr: expect.stringContaining('--as-of') });
  });
});

test('why not tells of no waiver and no override, since a manifest can hold neither', async () => {
  const { stdout } = await bgstm(['explain', 'verdict("READY")', '--pack', 'readiness', '--project', EXAMPLE]);
  expect(stdout).toContain('unsettled-risk:R-002 is open');
  expect(stdout).not.toMatch(/waive|overrid/);
});

describeWithSamples('published readiness files', (samples) => {
  const folder = join(samples, 'packs/readiness');

  test('each manifest gets its declared status, but for one that declares NOT_READY over a gap in the evidence', () => {
    const names = readdirSync(folder, { recursive: true, encoding: 'utf8' }).filter((name) =>
      name.endsWith('verification-manifest.json'),
    );
    const differences = names.flatMap((name) => {
      const project = join(folder, name);
      const declared = parse(readFileSync(project, 'utf8')).decision.status;
      const { verdict } = assess({ pack: 'readiness', project });
      return verdict === declared ? [] : [[name.split(/[\\/]/)[1], declared, verdict]];
    });
    expect(names).toHaveLength(9);
    expect(differences).toEqual([['c232d882', 'NOT_READY', 'INSUFFICIENT_EVIDENCE']]);
  });

  test('the plan gets its recorded outcome and minutes', () => {
    const project = join(folder, 'TestForge/templates/metered-verification-plan.json');
    const { verdict, findings } = assess({ pack: 'readiness', project, asOf: '2026-08-12T12:10:00Z' });
    expect(verdict).toBe('PROCEED');
    expect(findings[0].claim).toContain('30 estimated, 50 required');
  });
});
