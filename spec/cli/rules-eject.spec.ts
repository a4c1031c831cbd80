import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { REPORT_FORMATS } from '../../cli/formats';
import { ejectedText } from '../../cli/rules/ejected-text';
import { packNamed } from '../../rules/packs';
import { summarize } from '../../rules/runtime/assess/assess';
import { openProject } from '../../rules/runtime/assess/open-project';
import { ejectableModules } from '../../rules/runtime/load/ejections';
import { bgstm, EXAMPLE, ROOT, scratch, writeFiles } from '../support/cli';

const SHA = 'a'.repeat(40);
const FILE = 'rules/ejected-orphans.dl';

async function ejected() {
  const results = ['T', 'Stray'].map((test) => ({ test, outcome: 'pass' }));
  const runs = [{ id: 'R', sha: SHA, time: '2026-09-01T12:00:00Z', results }];
  const doc = { version: 1, release: { id: 'r', candidate: SHA }, obligations: [{ id: 'pay', tests: ['T'] }], runs };
  const cwd = scratch({ 'bgstm.json': doc });
  const run = (...args) => bgstm(args, { cwd });
  expect((await run('rules', '--eject', 'orphans')).stdout).toContain(`add ${FILE} to the list under "rules"`);
  writeFiles(cwd, { 'bgstm.json': { ...doc, rules: [FILE] } });
  const edit = (from, to) => writeFiles(cwd, { [FILE]: readFileSync(join(cwd, FILE), 'utf8').replace(from, to) });
  return { run, edit };
}

test.each([
  ['spine', EXAMPLE],
  ['readiness', join(ROOT, 'facts/examples/readiness')],
])('every module of %s gives the same findings unedited', (name, project) => {
  const pack = packNamed(name);
  const files = Object.fromEntries(
    ejectableModules(pack).map((each) => [`my-${each.name}.dl`, ejectedText(pack, each)]),
  );
  const cwd = scratch(files);
  const [stock, copied] = [[], Object.keys(files)].map((rules) =>
    summarize(openProject({ pack: name, project, cwd, rules })),
  );
  expect(stock.findings.length).toBeGreaterThan(0);
  expect(copied.ejected).toHaveLength(Object.keys(files).length);
  expect([copied.findings, copied.obligations]).toEqual([stock.findings, stock.obligations]);
});

test('every report and the bundle say so, and the verdict is not READY', async () => {
  const { run } = await ejected();
  const reports = Object.keys(REPORT_FORMATS).map((format) => ['check', '--format', format]);
  for (const args of [...reports, ['seal', '--output', 'b.json'], ['verify', 'b.json']]) {
    const { code, stdout } = await run(...args);
    expect([args, code]).toEqual([args, 0]);
    expect(stdout).toMatch(/replaces the stock module orphans|"ejected": \[\s*"orphans"/);
    expect(stdout).toMatch(/READY\\?_WITH\\?_RESIDUAL/);
  }
  expect((await run('verify', 'b.json')).stdout).not.toContain('earlier');
  expect((await run('verify', 'b.json', '--require-stock', '--allow-own-rules')).code).toBe(1);
}, 120_000);

test('an edit changes the proof, and is never overwritten', async () => {
  const { run, edit } = await ejected();
  expect(await run('lint')).toMatchObject({ code: 0 });
  edit(/^orphan\(Test\) :-/m, '$& !quarantine(Test, _),');
  expect((await run('rules', '--eject', 'orphans')).stderr).toContain('exists already');
  expect((await run('explain', 'orphan-test:Stray')).stdout).toMatch(/ejected-orphans:orphan#1[^]*not in quarantine/);
});

test('a copy from another release is refused before its rules are read', async () => {
  const { run, edit } = await ejected();
  edit(/version=.*/, 'version="0.0.9", digest="0")\norphan(T) :- gone(T).');
  expect(await run('check')).toMatchObject({
    code: 3,
    stderr: expect.stringMatching(/from bgstm 0\.0\.9, and the stock module has changed/),
  });
});

test.each(['verdict', 'reporting'])('%s cannot be ejected', async (name) => {
  const { run, edit } = await ejected();
  expect((await run('rules', '--eject', name)).stderr).toContain("can't be ejected");
  edit('"orphans"', `"${name}"`);
  expect((await run('check')).code).toBe(3);
});

test('a rule that reads the time is warned of, unless one is given', async () => {
  const { run, edit } = await ejected();
  edit(/^orphan\(Test\) :-/m, '$& assessed_at(_),');
  const warning = /^warning: rules.ejected-orphans\.dl:\d+.* reads the time of the assessment/;
  expect((await run('check')).stderr).toMatch(warning);
  expect(await run('lint')).toMatchObject({ code: 0, stderr: expect.stringMatching(warning) });
  expect((await run('check', '--as-of', '2026-09-02')).stderr).toBe('');
});
