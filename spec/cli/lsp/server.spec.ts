import { readFileSync, rmSync } from 'node:fs';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';
import { bgstm, ROOT, scratch, scratchCopy, writeFiles } from '../../support/cli';
import { exampleWithRules, RETEST_MODULE } from '../../support/user-rules';
import { covered, startEditor } from './editor';

jest.setTimeout(90_000);

const GREEN = '/// {test} is *green* [x](y) <b>\n.decl green(test: Test)\n.output green\n';
const BASE = `${GREEN}green(Test) :- result(test: Test, outcome: "pass").\n`;
const MINE = '.decl mine(test: Test)\n.output mine\n';

describe('in a project', () => {
  const cwd = exampleWithRules(['base.dl', 'my rules/é.dl'], { 'base.dl': BASE, 'my rules/é.dl': MINE });
  const file = 'my rules/é.dl';
  let editor;
  beforeAll(async () => {
    editor = await startEditor(cwd, [`--clientProcessId=${process.pid}`]);
    await editor.type(file);
    await editor.problems(file);
  });

  test.each([
    ['a word', `${MINE}mine(T) :- result(test: T, outcome: "passed").`, ['"passed"']],
    ['a name after astral text', `${MINE}mine(T) :- T != "😀😀", gren(T).`, ['gren']],
    ['CRLF', `${MINE}mine(T) :-\n  green(T),\n  result(Lonely, T, _, _, _, _).\n`.replaceAll('\n', '\r\n'), ['Lonely']],
    ['a byte order mark', '\uFEFFgreen(T) :- tset(T).\ngreen(T) :- nope(T).', ['tset', 'nope']],
    ['a syntax error', `${MINE}mine(T) :- green(T) green(T).`, ['green']],
    ['a directive', '.dcel a(x: number)', ['.dcel']],
    ['an allowance', `${MINE}mine(T) :- green(T). // lint-allow dead-rule: no`, ['// lint-allow dead-rule: no']],
    ['a duration', `${MINE}mine(T) :- green(T), strlen(T) < 7days.`, ['7days']],
    ['functors', `${MINE}mine(T) :- green(T), match("a.*", cat(T, "x")), strlen(T) < 1h30m.`, []],
    ['nothing wrong', `${MINE}mine(T) :- green(T).`, []],
  ])('unsaved text has the problems of lint: %s', async (_name, text, words) => {
    await editor.type(file, text);
    const found = await editor.problems(file);
    const saved = scratchCopy(cwd, { [file]: text });
    const { problems } = JSON.parse((await bgstm(['lint', file, '--format', 'json'], { cwd: saved })).stdout);
    expect(found.map(({ code, message, range }) => [code, message, range.start.line + 1])).toEqual(
      problems.map(({ check, message, remedy, line }) => [check, `${message}\n${remedy}`, line]),
    );
    expect(found.map(({ range }) => covered(text, range))).toEqual(words);
  });

  test('an unsaved edit to one file shows in another, until it is closed', async () => {
    await editor.type(file, `${MINE}mine(T) :- green(T).`);
    await editor.type('base.dl', BASE.replaceAll('green', 'verdant'));
    const [{ message }] = await editor.problems(file, (all) => all.length > 0);
    expect(message).toMatch(/^There is no relation green/);
    await editor.close('base.dl');
    await editor.problems(file, (all) => all.length === 0);
  });

  test.each([
    ['mine(T) :- ‸', ['green', 'stale', 'mine', 'count'], ['Test']],
    ['mine(T :- ))) \nmine(T) :- !gre‸', ['green'], []],
    ['mine(T) :- result(R, test: T, ‸', ['outcome:'], ['run:', 'test:', 'green']],
    ['mine(T) :- bgstm.result(‸', ['run:'], []],
    ['mine(T) :- result(outcome: "‸")', ['pass', 'fail', 'skip'], ['green']],
    ['mine(T) :- result(_, T, "f‸', ['fail'], []],
    ['mine(T) :- 1 = count : { ‸', ['green'], []],
    ['mine(T) :- result(T\n‸', ['green'], ['outcome:']],
    ['.decl fresh(age: number)\nmine(T) :- fresh(‸', ['age:'], []],
    ['.type Team <: symbol\n.decl a(x: number, y: ‸', ['Team', 'Test', 'symbol', 'instant'], ['green']],
    ['.type Team <: ‸', ['symbol'], ['green']],
    ['mine(T) :- X = 1.5 + 7d, ‸', ['cat', 'match', 'glob', 'mean', 'range', 'band'], ['+']],
    ['mine(to_s‸', ['to_string'], ['match']],
    ['mine(T) :- T = as(X, ‸', ['Test', 'float'], ['cat']],
    ['.output ‸', ['green'], ['count']],
    ['.finding "f"(evidence=‸', ['mine'], []],
    ['.de‸', ['.decl', '.finding'], ['green']],
  ])('completes %j', async (text, offered, withheld) => {
    const labels = (await editor.complete(file, MINE + text)).map(({ label }) => label);
    expect(labels).toEqual(expect.arrayContaining(offered));
    expect(labels.filter((label) => withheld.includes(label))).toEqual([]);
  });

  test.each(['// gre‸', '/// gre‸', '/* a\n gre‸', 'mine(T) :- green(T).‸', '.decl gre‸', 'mine(T) :- T = "gre‸'])(
    'offers nothing at %j',
    async (text) => expect(await editor.complete(file, MINE + text)).toEqual([]),
  );

  test.each([
    ['\uFEFFgre‸', 'green', 'gre'],
    ['.de‸', '.decl', '.de'],
    ['result(outcome: "pa‸")', 'pass', 'pa'],
  ])('a completion of %j replaces what is typed', async (text, label, typed) => {
    const { textEdit } = (await editor.complete(file, text)).find((item) => item.label === label);
    expect(covered(text, textEdit.range)).toBe(typed);
  });

  test.each([
    ['mine(T) :- gr‸een(T', /base\.dl$/, '.decl green'],
    ['mi‸ne(T) :- ', /é\.dl$/, '.decl mine'],
    ['mine(T) :- stale‸(test: T).', /rules.spine.*\.ts$/, 'stale'],
    ['.decl stale(test: Test)\nstale(T) :- bgstm.st‸ale(test: T).', /rules.spine.*\.ts$/, 'stale'],
    ['.decl stale(test: Test)\nst‸ale(T) :- green(T).', /é\.dl$/, '.decl stale'],
    ['.type Team <: symbol\n.decl a(x: Te‸am)', /é\.dl$/, '.type Team'],
  ])('finds the definition in %j', async (text, path, line) => {
    const { uri, range } = await editor.define(file, MINE + text);
    const target = fileURLToPath(uri);
    expect(target).toMatch(path);
    const source = target.endsWith(file) ? MINE + text : readFileSync(target, 'utf8');
    expect(source.split('\n')[range.start.line]).toContain(line);
  });

  test('a column or variable that is spelt like a relation is none', async () => {
    expect(await editor.define(file, `${MINE}mine(T) :- result(te‸st: T).`)).toBeNull();
    expect(await editor.hover(file, `${MINE}mine(ru‸n) :- green(run).`)).toBeUndefined();
  });

  test('hover gives columns and the sentence as text, and a count that follows what is saved', async () => {
    const text = `${MINE}mine(T) :- gre‸en(T).`;
    const rows = async (query) =>
      (await bgstm(['query', query, '--format', 'csv'], { cwd })).stdout.trim().split('\n').length - 1;
    const counted = `${await rows('green(T)')} tuples in this project, as saved.`;
    expect(await editor.count(file, text)).toBe(counted);
    expect(await editor.hover(file, text)).toEqual({
      kind: 'plaintext',
      value: `green(test: Test)\n\n{test} is *green* [x](y) <b>\n\n${counted}`,
    });
    expect(await editor.count(file, `${MINE}mine(T) :- res‸ult(test: T).`)).toMatch(`${await rows('result')} tuples`);
    expect(await editor.count(file, '.decl ne‸w(x: number)')).toMatch(/^Not counted until/);

    const own = `${MINE}mi‸ne("a"). mine("b").`;
    expect(await editor.count(file, own)).toMatch(/^0 tuples/);
    await editor.save(file, own);
    expect(await editor.count(file, own)).toMatch(/^2 tuples/);
    writeFiles(cwd, { 'base.dl': `${GREEN}green("x").` });
    expect(await editor.count(file, text)).toMatch(/^1 tuple /);
    writeFiles(cwd, { 'playwright.json': '{' });
    expect(await editor.count(file, text)).toMatch(/^Not counted\. playwright\.json/);
  });

  test('a new tab is linted too', async () => {
    await editor.type('untitled:Untitled-1', 'a(');
    expect(await editor.problems('untitled:Untitled-1')).toMatchObject([{ code: 'load' }]);
  });

  test('ends as the protocol asks, having written nothing else', async () => {
    await editor.connection.sendRequest('shutdown');
    await editor.connection.sendNotification('exit');
    expect([await editor.exited, editor.noise]).toEqual([0, []]);
  });
});

test('a TypeScript module lends its relations', async () => {
  const text = `${MINE}mine(T) :- ret‸est(T).`;
  const cwd = exampleWithRules(['retest.ts', 'a.dl'], { 'retest.ts': RETEST_MODULE, 'a.dl': text.replace('‸', '') });
  const editor = await startEditor(cwd);
  await editor.type('a.dl');
  expect(await editor.problems('a.dl')).toEqual([]);
  expect(await editor.define('a.dl', text)).toMatchObject({
    uri: expect.stringMatching(/retest\.ts$/),
    range: { start: { line: 3 } },
  });
  expect(await editor.count('a.dl', text)).toMatch(/^[1-9]\d* tuples? in this project/);
});

test('a plain program is on its own, and reads the facts beside it', async () => {
  const text =
    '.decl edge, path(a: number, b: number)\n.input edge\n.output pa‸th\npath(A, B) :- edge(A, B).\npath(A, C) :- path(A, B), edge(B, C).\n';
  const cwd = scratch({ 'p/paths.dl': text.replace('‸', ''), 'p/edge.facts': '1\t2\n2\t3\n' });
  const editor = await startEditor(cwd);
  expect(await editor.count('p/paths.dl', text)).toBe('3 tuples in this program, as saved.');
  expect(await editor.problems('p/paths.dl')).toEqual([]);
  rmSync(join(cwd, 'p', 'edge.facts'));
  expect(await editor.count('p/paths.dl', text)).toMatch(/edge\.facts does not exist\. Put it beside/);
  writeFiles(cwd, { 'p/edge.facts': '1\t2\n' });
  expect(await editor.count('p/paths.dl', text)).toMatch(/^1 tuple /);
  expect((await editor.complete('p/paths.dl', `${text.replace('‸', '')}‸`)).map(({ label }) => label)).toEqual([
    'edge',
    'path',
  ]);
});

test('each file has the pack of the project nearest to it', async () => {
  const cwd = scratchCopy(join(ROOT, 'facts', 'examples'), { 'bgstm.yaml': 'version: 1\n' });
  const editor = await startEditor(cwd);
  for (const pack of ['qa', 'readiness', 'golden', 'parity']) {
    const [file, text] = [`${pack}/rules/a.dl`, '.decl mine(x: symbol)\nmine(V) :- verd‸ict(V).\n'];
    await editor.save(file, text);
    await editor.problems(file);
    const offered = (await editor.complete(file, `${text.replace('‸', '')}‸`)).map(({ label }) => label);
    const { relations } = JSON.parse(
      (await bgstm(['rules', '--pack', pack, '--format', 'json'], { cwd: join(cwd, pack) })).stdout,
    );
    expect(offered).toEqual(expect.arrayContaining(relations.map(({ name }) => name)));
    if (pack !== 'parity') expect(await editor.count(file, text)).toMatch(/^1 tuple in this project/);
  }
});

test("a package's relations go by their qualified names, and by plain ones in its own files", async () => {
  const [own, theirs] = [`${MINE}mine(T) :- acme_two.hel‸per(T).`, 'hel‸per("a"). helper("b").'];
  const file = 'node_modules/@acme/two/b.dl';
  const cwd = exampleWithRules(['a.dl', '@acme/two'], {
    'a.dl': own.replace('‸', ''),
    'node_modules/@acme/two/package.json': { name: '@acme/two', version: '1.0.0', bgstm: { rules: ['a.dl', 'b.dl'] } },
    'node_modules/@acme/two/a.dl': '.decl helper(id: Test)\n.output helper',
    [file]: theirs.replace('‸', ''),
  });
  const editor = await startEditor(cwd);
  for (const [name, text] of [
    ['a.dl', own],
    [file, theirs],
  ]) {
    await editor.type(name);
    expect(await editor.problems(name)).toEqual([]);
    expect((await editor.define(name, text)).uri).toMatch(/two\/a\.dl$/);
    expect(await editor.count(name, text)).toMatch(/^2 tuples in this project/);
  }
  const text = `${MINE}mine(T) :- acme_two.‸`;
  const { textEdit } = (await editor.complete('a.dl', text)).find(({ label }) => label === 'acme_two.helper');
  expect(covered(text, textEdit.range)).toBe('acme_two.');
});
