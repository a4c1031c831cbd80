import { mkdirSync, readFileSync, rmSync, symlinkSync } from 'node:fs';
import { join } from 'node:path';
import { bgstm, EXAMPLE, scratchCopy, spawnBgstm, writeFiles } from '../../../support/cli';

const finding = (name, relation = 'helper') =>
  `.finding "${name}"(subject=id, severity=blocking, claim="{id} is bad", evidence=${relation})\n`;
const helper = (value, name = value) => `.decl helper(id: symbol)\nhelper("${value}").\n${finding(name)}`;

function installed(name, files, more = {}, folder = `node_modules/${name}`) {
  const manifest = { name, version: '1.2.3', bgstm: { rules: Object.keys(files) }, ...more };
  const all = Object.entries({ ...files, 'package.json': JSON.stringify(manifest) });
  return Object.fromEntries(all.map(([file, text]) => [`${folder}/${file}`, text]));
}

function project(rules, files) {
  const cwd = scratchCopy(EXAMPLE);
  const yaml = `${readFileSync(join(cwd, 'bgstm.yaml'), 'utf8')}\nrules: ${JSON.stringify(rules)}\n`;
  writeFiles(cwd, { ...files, 'bgstm.yaml': yaml });
  const run = (...args) => bgstm(args, { cwd });
  const check = async (...args) => {
    const { stdout, stderr } = await run('check', '--format', 'json', ...args);
    expect(stderr).toBe('');
    return JSON.parse(stdout);
  };
  return { cwd, run, check };
}

const ours = ({ findings }) => findings.filter(({ claim }) => /is bad/.test(claim)).map((each) => each.finding_id);
const TWO = { ...installed('one', { 'main.dl': helper('a') }), ...installed('@acme/two', { 'main.dl': helper('b') }) };

test('two packages and the project each have a helper, and the project reaches theirs by qualified names', async () => {
  const own = `${helper('c')}helper(Id) :- acme_two.helper(Id).\none.helper("d").\n${finding('theirs', 'one.helper')}`;
  const { run, check } = project(['own.dl', 'one', '@acme/two'], { ...TWO, 'own.dl': own });
  expect(ours(await check('--engine', 'datalogui'))).toEqual([
    'b:b',
    'a:a',
    'a:d',
    'c:b',
    'c:c',
    'theirs:a',
    'theirs:d',
  ]);
  expect(ours(await check('--assume', 'acme_two.helper("z")'))).toEqual(expect.arrayContaining(['b:z', 'c:z']));
  expect((await run('query', 'one.helper(Id), !acme_two.helper(Id)')).stdout).toContain('2 rows');
  expect((await run('explain', 'one.helper("a")')).stdout).toContain('one@1.2.3/main:helper#1');
  expect((await run('rules', 'one.helper')).stdout).toContain('.decl one.helper(');
  expect(await run('lint')).toMatchObject({ code: 0 });
});

test('a package may take a built-in name, in any of its files', async () => {
  const files = {
    'a.dl': `.decl helper(id: symbol)\nhelper(Id) :- run(Id), bgstm.run(_, _).\n${finding('x')}`,
    'b.dl': '.decl run(id: symbol)\nrun("mine").\n.decl waived(id: symbol)\nwaived("x").',
  };
  const { check } = project(['one', 'own.dl'], { ...installed('one', files), 'own.dl': '.decl run(n: number)' });
  expect(ours(await check())).toEqual(['x:mine']);
});

test('findings of one name stay apart, and those of the project and the pack keep theirs', async () => {
  const files = {
    ...installed('one', { 'main.dl': helper('a', 'same') + finding('stale-execution') + finding('mine') }),
    ...installed('two', { 'main.dl': helper('a', 'same') }),
    'own.dl': helper('a', 'mine'),
  };
  const assessment = await project(['two', 'own.dl', 'one'], files).check();
  expect(ours(assessment)).toEqual(['one.same:a', 'one.stale-execution:a', 'one.mine:a', 'two.same:a', 'mine:a']);
  expect(assessment.findings.map(({ rule }) => rule)).toContain('stale-execution');
  expect(await project(['one', 'two', 'own.dl'], files).check()).toEqual(assessment);
});

test('reports and bundles name the package and no path, and a bundle stands without it', async () => {
  const { cwd, run, check } = project(['one'], installed('one', { 'main.dl': helper('a') }, {}, 'store/x/one'));
  mkdirSync(join(cwd, 'node_modules'));
  symlinkSync(join(cwd, 'store/x/one'), join(cwd, 'node_modules/one'), 'junction');
  const assessment = await check();
  expect(assessment.packages).toEqual(['one@1.2.3']);
  expect(assessment.findings.find(({ rule }) => rule === 'a').package).toBe('one@1.2.3');
  for (const format of ['text', 'markdown', 'html', 'sarif', 'junit']) {
    const { stdout } = await run('check', '--format', format);
    expect([format, /one\W*@\W*1\.2\.3/.test(stdout), stdout.includes('store/x')]).toEqual([format, true, false]);
  }
  await run('seal', '--output', 'b.json');
  expect(readFileSync(join(cwd, 'b.json'), 'utf8')).toMatch(/^(?![^]*(store\/x|node_modules))[^]*one@1.2.3\/main.dl/);
  rmSync(join(cwd, 'store'), { recursive: true });
  expect(await run('verify', 'b.json')).toMatchObject({ code: 0, stdout: expect.not.stringContaining('Notes') });
  expect((await run('verify', 'b.json', '--require-stock')).code).not.toBe(0);
  expect(await check('--project', 'b.json')).toEqual(assessment);
});

test("a package's input is filled by its own facts file, or by the project", async () => {
  const main = `.decl helper(id: symbol)\n.input helper\n${finding('x')}`;
  const files = installed('one', { 'main.dl': main });
  expect((await project(['one'], files).run('check')).stderr).toContain('.input one.helper(filename="FILE")');
  const named = project(['one', 'own.dl'], {
    ...files,
    'own.dl': '.input one.helper(filename="a.tsv")',
    'a.tsv': 'a\n',
  });
  expect(ours(await named.check())).toEqual(['x:a']);

  const mapped = project(['one'], { ...files, 'ids.csv': 'id\nb\n' });
  const yaml = readFileSync(join(mapped.cwd, 'bgstm.yaml'), 'utf8');
  const source = 'sources:\n  - { kind: data, path: ids.csv, relations: { one.helper: {} } }';
  writeFiles(mapped.cwd, { 'bgstm.yaml': yaml.replace(/^sources:/m, source) });
  expect(ours(await mapped.check())).toEqual(['x:b']);

  const shipped = project(['one'], { ...files, 'node_modules/one/helper.facts': 'c\n' });
  await shipped.run('seal', '--output', 'b.json');
  expect(readFileSync(join(shipped.cwd, 'b.json'), 'utf8')).toMatch(/^(?![^]*node_modules)[^]*one@1.2.3\/helper.facts/);
});

test('a package is found above the project, past its exports, and by --rules', async () => {
  const { cwd } = project([], installed('@acme/two', { 'main.dl': helper('b') }, { exports: { '.': './none.js' } }));
  mkdirSync(join(cwd, 'deep'));
  const { stdout } = await bgstm(['check', '--format', 'json', '--rules', '@acme/two'], { cwd: join(cwd, 'deep') });
  expect(ours(JSON.parse(stdout))).toEqual(['b:b']);
});

test('modules of code load as TypeScript, CommonJS or ES modules, and a project may import their relations', () => {
  const body = (name) => `const helper = relation('helper', { id: Text }, '{id} is ${name}');
const all = [rules('main', () => [helper('${name}')]),
  finding('${name}', { subject: 'id', severity: 'blocking', claim: '{id} is bad', evidence: [{ relation: helper }] })];`;
  const names = '{ finding, relation, rules, Text }';
  const esm = (name) => `import ${names} from 'bgstm';\n${body(name)}\nexport { all, helper };`;
  const { cwd } = project(['own.ts', 'ts', 'cjs', 'esm', 'mjs'], {
    ...installed('ts', { 'a.ts': esm('ts'), 'b.dl': 'helper("dl").' }),
    ...installed('esm', { 'a.js': esm('esm') }, { type: 'module' }),
    ...installed('mjs', { 'a.mjs': esm('mjs') }),
    ...installed('cjs', { 'a.js': `const ${names} = require('bgstm');\n${body('cjs')}\nmodule.exports = { all };` }),
    'own.ts': `import { rules } from 'bgstm';\nimport { helper } from 'esm/a.js';\nexport default rules('own', () => [helper('own')]);`,
  });
  const { stdout, stderr } = spawnBgstm(['check', '--format', 'json'], { cwd });
  expect(stderr).toBe('');
  expect(ours(JSON.parse(stdout))).toEqual(['cjs:cjs', 'esm:esm', 'esm:own', 'mjs:mjs', 'ts:dl', 'ts:ts']);
});

test("lint and test leave a package's idle relations, rules and cases alone", async () => {
  const { run } = project(['one', 'own.dl'], {
    ...installed('one', { 'main.dl': `.decl idle, never(id: symbol)\nidle(X) :- never(X), never(Y).\n${helper('a')}` }),
    'node_modules/one/a.cases.yaml': 'broken',
    'own.dl': `.decl helper(id: symbol)\nhelper(Id) :- one.helper(Id).\n${finding('mine')}`,
    'own.cases.yaml': `version: 1\ncases: [{ name: x, given: 'one.helper("q").', findings: ['mine:q'] }]`,
  });
  expect(await run('lint')).toMatchObject({ code: 0 });
  expect(await run('lint', 'own.dl')).toMatchObject({ code: 0 });
  expect(await run('test', '--coverage')).toMatchObject({ code: 0 });
});

test.each([
  ['is missing', {}, /no file or installed package "one"[^]*npm install --save-dev one/],
  ['has no list', installed('one', {}, { bgstm: undefined }), /no list of paths under bgstm.rules[^]*"rules": \[/],
  ['lacks a file', installed('one', {}, { bgstm: { rules: ['a.dl'] } }), /lists "a.dl", which it does not hold/],
  ['lists a stray file', installed('one', { 'a.md': '' }), /not a rule module of one/],
  ['waives', installed('one', { 'a.dl': 'waivable("contradiction").' }), /can't add to waivable/],
  ["reads the project's relation", installed('one', { 'a.dl': finding('x') }), /a\.dl:1.*helper/],
])('a package that %s is refused', async (_name, files, message) => {
  const { run } = project(['own.dl', 'one'], { ...files, 'own.dl': helper('c') });
  expect(await run('check')).toMatchObject({ code: 3, stderr: expect.stringMatching(message) });
  expect((await run('lint')).code).not.toBe(0);
});

test('packages whose names qualify alike are refused', async () => {
  const { run } = project(['a-b', 'a.b'], { ...installed('a-b', { 'a.dl': '' }), ...installed('a.b', { 'a.dl': '' }) });
  expect((await run('check')).stderr).toContain('would both name their relations a_b.NAME');
});

describe('the order of files', () => {
  const files = {
    'a.dl': `.type A <: symbol\n.decl helper(id: B)\nhelper(Id) :- other(Id, _), third(Id).\n`,
    'b.dl': `.type B <: symbol\n.decl other(id: B, a: A)\nother("x", "y").\n${finding('x')}`,
    'c.dl': `.decl third(id: B)\nthird(Id) :- other(Id, _).\n`,
  };

  test.each(['abc', 'acb', 'bac', 'bca', 'cab', 'cba'])('%s gives the same findings', async (order) => {
    const { run, check } = project(
      [...order].map((name) => `${name}.dl`),
      files,
    );
    expect(ours(await check())).toEqual(['x:x']);
    expect(await run('lint')).toMatchObject({ code: 0 });
  });

  test('a built-in name stays built-in in the files before the one that takes it', async () => {
    const { check } = project(['a.dl', 'b.dl'], {
      'a.dl': `.decl helper(id: symbol)\nhelper("x") :- run(_, _).\n${finding('x')}`,
      'b.dl': '.decl run(a: symbol, b: instant)',
    });
    expect(ours(await check())).toEqual(['x:x']);
  });
});

test('a dot after a term still ends a rule', async () => {
  const own = `.decl helper, b(id: symbol)\nhelper(X) :- b(Y), X = Y.b("x").\n${finding('x')}`;
  expect(ours(await project(['own.dl'], { 'own.dl': own }).check())).toEqual(['x:x']);
});
