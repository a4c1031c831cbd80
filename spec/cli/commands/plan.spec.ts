import { playwrightCommands } from '../../../facts/spine/readers/playwright/commands';
import { BASE, fail, obliged, pass, run } from '../../oracle/cases';
import { projectOf } from '../../oracle/judge';
import { bgstm, scratch, spawnBgstm } from '../../support/cli';
import { exampleWithRules } from '../../support/user-rules';

const spec = (title: string, projectName: string, more: object = {}) => ({
  title,
  file: 'a.spec.js',
  tests: [{ projectName, expectedStatus: 'passed', results: [{ status: 'passed' }], ...more }],
});

async function commandFor(tests: string[], specs: object[], source: object = {}): Promise<string> {
  const report = { config: {}, suites: [{ title: 'a.spec.js', specs }], stats: { startTime: '2026-03-01T00:00:00Z' } };
  const sources = [{ kind: 'playwright', path: 'report.json', sha: 'a', ...source }];
  const project = { ...BASE, ...obliged({ tests }), runs: [], sources };
  const cwd = scratch({ 'report.json': report, 'list.json': report, 'bgstm.json': project });
  return JSON.parse((await bgstm(['plan', '--format', 'json'], { cwd })).stdout).actions[0].command;
}

const byTitle = (title: string) => String.raw`--grep '(^| )a\.spec\.js( @\S+)* ${title}( @\S+)*$'`;

// prettier-ignore
test.each([
  ['a tagged test is chosen by its id', ['TC-1'], [spec('pays @TC-1', 'webkit')], {}, String.raw` --project webkit --grep '\bTC-1\b'`],
  ['a browser is run by the name of its project', ['TC-1'], [spec('TC-1', 'Desktop Safari')], { browsers: { 'Desktop Safari': 'webkit' } }, String.raw` --project 'Desktop Safari' --grep '\bTC-1\b'`],
  ['an id in an annotation is reached by its title', ['TC-1'], [spec('pays', '', { annotations: [{ type: 'id', description: 'TC-1' }] })], {}, ` ${byTitle('pays')}`],
  ['a hostile title stays one word', [`a.spec.js > it's $(x)`], [spec(`it's $(x)`, '')], {}, ` ${byTitle(String.raw`it'\''s \$\(x\)`)}`],
  ['a test that never ran is chosen by its id', ['TC-2'], [spec('TC-1', 'webkit')], {}, String.raw` --grep '\bTC-2\b'`],
  ['a source that expects every test is not filtered', ['TC-1'], [spec('TC-1', 'webkit')], { expect: 'list.json' }, ''],
])('%s', async (_name, tests, specs, source, flags) => {
  expect(await commandFor(tests, specs, source)).toBe(`npx playwright test${flags}`);
});

test('the pattern for TC-1 matches no other id', () => {
  const [words] = playwrightCommands([{ id: 'TC-1', project: '' }]);
  const titles = ['pays @TC-1', 'TC-1: pays', 'pays @TC-10', 'XTC-1'];
  expect(titles.filter((title) => new RegExp(words[4]).test(title))).toEqual(titles.slice(0, 2));
});

test('a terminal escape in a test id stays text', async () => {
  const test = 'T\u001b[2J';
  const cwd = projectOf({ ...BASE, ...obliged({ tests: [test] }), runs: [run('R', [pass(test), fail(test)])] });
  const { stdout } = await bgstm(['plan'], { cwd });
  expect(stdout).toContain(String.raw`bgstm reconcile $'T\u001b[2J'`);
  expect(stdout).not.toContain('\u001b');
});

test('a plan on assumed facts says so, and passes no gate', async () => {
  const { code, stdout } = await bgstm(['plan', '--without', 'result("R")'], { cwd: projectOf(BASE) });
  expect([code, stdout]).toEqual([2, expect.stringMatching(/^What if[^]*1\. Run T/)]);
});

test("a finding of the user's own is not cleared", () => {
  const rule = `import { finding } from 'bgstm';
import { orphan } from 'bgstm/spine';
export const unowned = finding('unowned', {
  subject: 'test', severity: 'blocking', claim: '{test} has no owner', nextStep: 'find one', evidence: [{ relation: orphan }],
});`;
  const { stdout } = spawnBgstm(['plan'], { cwd: exampleWithRules(['own.ts'], { 'own.ts': rule }) });
  expect(stdout).toMatch(/Verdict after: INSUFFICIENT_EVIDENCE[^]*Not cleared\n {2}unowned:TC-011\n.*Find one\./);
});
