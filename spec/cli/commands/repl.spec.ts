import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { appendFileSync } from 'node:fs';
import { join } from 'node:path';
import { Readable } from 'node:stream';
import { complete } from '../../../cli/repl/complete';
import { History } from '../../../cli/repl/converse';
import { run } from '../../../cli/run';
import { openProject } from '../../../rules/runtime/assess/open-project';
import { EXAMPLE, MAIN, scratch, scratchCopy, writeFiles } from '../../support/cli';

async function repl(script: string) {
  let output = '';
  const stream = { write: (text: string) => (output += text) };
  const streams = () => ({ input: Readable.from([script]) });
  const code = await run(['repl'], { cwd: EXAMPLE, env: {}, stdout: stream, stderr: stream, streams });
  return { code, output };
}

test.each([
  ['a rule spans lines', 'old(R) :-\n  stale(run: R).\nwhy old(_)', /rule session:old#1/, 0],
  ['a declaration is honoured', '.decl at(t: instant)\nat("2026-01-01T00:00:00Z").\nat(T)', /^T\n2026-01-01/m, 0],
  ['types flow through recursion', 'n(X + 1) :- n(X), X < 3. n(0).', /column1: number\)\n.*4 rows/, 0],
  ['a long answer is cut', 'n(0). n(X + 1) :- n(X), X < 99.\nn(X)', /20 of 100 rows/, 0],
  ['later facts are numbered on', 'a(1).\na(2).\nwhy a(2)', /session:a#2/, 0],
  ['an absent fact is explained', 'a(1).\nb(X) :- a(X), X > 1.\nwhy b(1)', /does not hold[^]*X > 1/, 0],
  [
    'why takes the limits of explain',
    '.decl n, r(a: number)\nn(0). n(X + 1) :- n(X), X < 99.\nr(Y) :- n(Y), X = Y - 1, r(X).\nwhy --steps=99 r(90) --depth 2',
    /^Stopped at the depth limit\. Raise --depth, or go on with: why 'r\(88\)'$/m,
    0,
  ],
  [
    'why opens a folded chain',
    'n(0). n(X + 1) :- n(X), X < 99.\ntop(X) :- n(X), X > 98.\nwhy top(99)\nwhy top(99) --unfold',
    /open one with: why 'n\(99\)'[^]*n\(50\)/,
    0,
  ],
  ['why reads a fact as it is suggested', `a("it's").\nwhy 'a("it'\\''s")'`, /a\("it's"\) holds/, 0],
  ['a flag inside a fact is text', 'a("x --depth 2").\nwhy a("x --depth 2")', /holds/, 0],
  ['a limit must be a number', 'why stale --depth', /--depth can't be ""/, 3],
  ['an unknown flag is named', 'why stale(_) --dept 2', /no flag --dept\./, 3],
  ['undo takes back one definition', 'a(1).\na(2).\nundo\na(2)', /^False/m, 0],
  ['reload keeps definitions', 'a(1).\nreload\na(1)', /^True/m, 0],
  ['check owns up to definitions', 'a(1).\ncheck', /not the project's verdict[^]*finding: why /, 0],
  ['check suggests its own long form', 'check', /^Questions answered: check all$/m, 0],
  ['a query may end in a full stop', 'stale(R).\nlist', /defined nothing/, 0],
  ['a refused entry adds nothing', 'a(1). b(X) :- !a(X).\nlist', /error[^]*defined nothing/, 3],
  ['an unfinished rule is refused at the end', 'a(X) :-', /error/, 3],
  ['nothing is read after quit', 'quit\nnonsense', /^$/, 0],
])('%s', async (_name, script, output, code) => {
  expect(await repl(script)).toEqual({ code, output: expect.stringMatching(output) });
});

test.each([
  ['a command', 'relo', 'reload'],
  ['a relation', 'stale(R), !unqual', 'unqualified'],
  ['a column', 'stale(run: "a(", te', 'test: '],
  ['a finding id', 'why stale-e', expect.stringMatching(/^stale-execution:./)],
])('Tab completes %s', (_name, text, offer) => {
  expect(complete(text, { evaluation: openProject({ cwd: EXAMPLE }) })[0]).toContainEqual(offer);
});

test('history outlasts a session, newest first', () => {
  const env = { HOME: scratch() };
  for (const line of ['a', 'b']) new History(env).add(line);
  expect(new History(env).read()).toEqual(['b', 'a']);
});

test('history does without a home that it cannot write', () => {
  const folder = scratch();
  writeFiles(folder, { file: '' });
  const history = new History({ HOME: join(folder, 'file') });
  history.add('a');
  expect(history.read()).toEqual([]);
});

test('reload sees an edited TypeScript module', async () => {
  const cwd = scratchCopy(EXAMPLE);
  const state = (value: string) =>
    writeFiles(cwd, {
      'own.ts': `import { relation, rules, Text } from 'bgstm';
        const mine = relation('mine', { a: Text }, '{a} is mine');
        export default rules('own', () => [mine('${value}').if()]);`,
    });
  appendFileSync(join(cwd, 'bgstm.yaml'), '\nrules: [own.ts]\n');
  state('before');
  const child = spawn(process.execPath, [MAIN, 'repl'], { cwd });
  let output = '';
  child.stdout.on('data', (chunk) => (output += chunk));
  child.stdin.write('mine(X)\n');
  await once(child.stdout, 'data');
  state('after');
  child.stdin.end('reload\nmine(X)\n');
  await once(child, 'close');
  expect(output).toMatch(/before[^]*Reloaded[^]*after/);
}, 30_000);
