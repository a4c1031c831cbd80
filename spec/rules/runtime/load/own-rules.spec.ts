import { join } from 'node:path';
import { assess } from '../../../../rules/runtime/assess/assess';
import { bgstm, EXAMPLE, ROOT, scratch, scratchCopy } from '../../../support/cli';

const moduleOf = (body: string, refutes: boolean) => `/// {name} is objected to
.decl objected(name: symbol)
objected("it") :- ${body}.
.finding "own"(subject=name, severity=blocking, refutes=${refutes}, claim="{name} is objected to",
  evidence=objected(next_step="see to it"))
`;

const READY = {
  manifest_version: '1.0',
  target: { name: 'app', revision: '1' },
  scope: { included: ['all'] },
  claim_custody: { observed: [], inferred: [], assumed: [], unresolved: [] },
  risks: [{ id: 'R', severity: 'high', disposition: 'covered', verification: ['T'] }],
  scenarios: [{ id: 'S', risk_ids: ['R'], expected: ['works'] }],
  tests: [{ id: 'T', scenario_ids: ['S'], status: 'passed', execution_id: 'E' }],
  executions: [{ id: 'E', status: 'passed', exit_code: 0 }],
  findings: [],
  residual_risks: [],
  review: { status: 'REVIEW_PASS' },
  decision: { status: 'READY' },
};
const RESULT =
  'STATUS: COMPLETE\nBASELINE: app @ 1.0\nVERIFIED:\n- login — PASS\nSUSPECTED_FINDINGS:\nUNTESTED_OR_BLOCKED:\nCONFIDENCE: HIGH';

describe.each([
  [
    'golden',
    'run("20260302T091500Z-4be1a7", "COMPLETE")',
    join(ROOT, 'facts/examples/golden/evidence/runs/20260302T091500Z-4be1a7'),
  ],
  ['readiness', 'target("app", "1")', scratch({ 'verification-manifest.json': READY })],
  ['qa', 'worker_result("w")', scratch({ 'w.txt': RESULT, 'own.ts': 'export {};', 'own.cases.yaml': 'version: 1' })],
])('--rules with %s', (pack, body, project) => {
  const cases = `version: 1\ncases: [{ name: fires, given: '${body}.', findings: ['own:it'] }]`;
  const cwd = scratch({
    'a.cases.yaml': cases,
    'blocks.dl': moduleOf(body, false),
    'refutes.dl': moduleOf(body, true),
  });
  const run = (...args: string[]) => bgstm([...args, '--pack', pack, '--project', project], { cwd });

  test.each([
    [[], 0],
    [['--rules', 'blocks.dl'], 2],
    [['--rules', 'refutes.dl', '--rules', './refutes.dl'], 1],
  ])('%j exits %d', async (flags, code) => {
    expect(await run('check', ...flags)).toMatchObject({ code, stderr: '' });
  });

  test.each([
    [['lint'], 'in 1 file'],
    [['rules', 'objected'], 'blocks.dl'],
    [['test', 'a.cases.yaml'], '1 passed'],
  ])('%j sees the module', async (command, told) => {
    expect(await run(...command, '--rules', 'blocks.dl')).toMatchObject({
      code: 0,
      stdout: expect.stringContaining(told),
    });
  });

  test('a suggested command keeps the module', async () => {
    expect((await run('check', '--rules', 'blocks.dl')).stdout).toMatch(/explain own:it .*--rules blocks\.dl/);
  });

  test("a bundle holds the module, as the project's own", async () => {
    expect((await run('seal', '--rules', 'blocks.dl', '--output', 'b.json')).code).toBe(0);
    expect((await bgstm(['verify', 'b.json'], { cwd })).code).toBe(0);
    expect((await bgstm(['verify', 'b.json', '--require-stock'], { cwd })).code).toBe(1);
  });
});

test('a module can use the relations of those before it, with the spine too', () => {
  const cwd = scratchCopy(EXAMPLE, {
    'first.dl': '.decl early(n: number)\nearly(1).',
    'then.dl': moduleOf('early(1)', true),
  });
  expect(assess({ cwd, rules: ['first.dl', 'then.dl'] }).verdict).toBe('NOT_READY');
});

test.each([
  ['absent.dl', 'absent.dl does not exist'],
  ['package.json', 'package.json is not a rule file'],
])('%s is refused', (file, message) => {
  expect(() => assess({ cwd: ROOT, rules: [file] })).toThrow(message);
});
