import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { bgstm, ROOT, scratch, writeFiles } from '../../support/cli';

test.each([
  ['the list sets inputs apart', [], /^Inputs: [^]*^Derived: freshness\n/m],
  ['a rule has its place', ['stale'], /freshness:stale#1, at bgstm\/rules\/spine\/freshness\.ts:\d+\nstale\(/],
  ['a relation names its readers', ['stale'], /Read by: .*unqualified/],
  ['a finding rule shows its evidence', ['orphan-test'], /Raised by: orphan\n[^]*\.decl orphan\(/],
  ['a graph marks negation', ['orphan', '--graph'], /"orphan" -> "\w+" \[label="not"/],
  ['a tree marks negation', ['orphan', '--graph', '--format', 'text'], /^orphan\n[^]*─ not \w+/],
  ['JSON says what is stable', ['stale', '--format', 'json'], /"stable": true/],
])('with no project, %s', async (_name, args, expected) => {
  const { code, stdout } = await bgstm(['rules', ...args], { cwd: scratch() });
  expect(stdout).toMatch(expected);
  expect(code).toBe(0);
});

test('a misspelt name gets a suggestion', async () => {
  expect(await bgstm(['rules', 'stael'])).toMatchObject({ code: 3, stderr: expect.stringContaining('"stale"?') });
});

test("a project's own rules are shown, though its sources are missing", async () => {
  const cwd = scratch();
  const project = readFileSync(join(ROOT, 'facts/examples/checkout/bgstm.yaml'), 'utf8');
  writeFiles(cwd, {
    'bgstm.yaml': `${project}\nrules: [own.dl]\n`,
    'own.dl': '.decl old(r: symbol)\nold(R) :- stale(run: R).',
  });
  expect((await bgstm(['rules', 'old'], { cwd })).stdout).toContain('own:old#1, at own.dl:2');
});
