import { existsSync, readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { bgstm, EXAMPLE, MAIN, scratch, scratchCopy, spawnNode } from '../../support/cli';

const PATHS = `.decl edge, path(from: symbol, to: symbol)
.input edge
.output path
path(x, y) :- edge(x, y).
path(x, z) :- path(x, y), edge(y, z).`;
const FILES = { 'p.dl': PATHS, 'in/edge.facts': 'b\tc\na\tb\n' };
const PATH_ROWS = 'a\tb\na\tc\nb\tc\n';

const framed = (top: string, rows: string) => `---------------\n${top}\n===============\n${rows}===============\n`;

async function run(files: Record<string, string>, ...args: string[]) {
  const cwd = scratch(files);
  const read = (name: string) => readFileSync(join(cwd, name), 'utf8');
  return { ...(await bgstm(['run', 'p.dl', ...args], { cwd })), cwd, read };
}

test.each(['-F in -D out', '--fact-dir in --output-dir=out', '-Fin -Dout', '-F./in -D./out'])(
  '%s names the folders',
  async (line) => {
    const { code, stdout, read } = await run(FILES, ...line.split(' '));
    expect([code, stdout, read('out/path.csv')]).toEqual([0, '', PATH_ROWS]);
  },
);

test.each(['-D-', '-D -', '--output-dir=-'])('%s prints the outputs and writes nothing', async (line) => {
  const { stdout, cwd } = await run(FILES, '-F', 'in', ...line.split(' '));
  expect(stdout).toBe(framed('path\nfrom\tto', PATH_ROWS));
  expect(readdirSync(cwd).sort()).toEqual(['in', 'p.dl']);
});

test.each([
  ['numbers sort by value', '.decl a(x: number) a(10). a(9). a(-1). a(2^40). .output a', '-1\n9\n10\n1099511627776\n'],
  [
    'later columns break ties',
    '.decl a(x: symbol, y: number) a("b", 1). a("a", 2). a("a", 1). .output a',
    'a\t1\na\t2\nb\t1\n',
  ],
  [
    'a negation may cross subtypes, also inside an aggregate',
    `.type B <: number .type C <: number .decl a, b(x: B) .decl c(x: C) b(1). b(5). c(1). .output a
     a(x) :- !c(x), b(x). a(n) :- n = count : { b(x), !c(x) }.`,
    '1\n5\n',
  ],
  ['tuning pragmas are passed over', '.pragma "legacy" .pragma "jobs" "4" .decl a(x: number) a(1). .output a', '1\n'],
  ['the empty symbol is an empty line', '.decl a(x: symbol) a(""). .output a', '\n'],
  ['an empty relation has an empty file', '.decl a(x: number) .output a', ''],
  ['a relation without columns holds', '.decl a() a(). .output a', '()\n'],
  ['a relation without columns does not hold', '.decl a() .output a', ''],
  ['a repeated directive counts once', '.decl a(x: number) a(1). .output a .output a()', '1\n'],
  [
    'parameters apply',
    '.decl b(x: number, y: number) b(1, 2). .output b(filename="a.csv", delimiter=";", headers=true)',
    'x;y\n1;2\n',
  ],
])('in a file, %s', async (_name, program, text) => expect((await run({ 'p.dl': program })).read('a.csv')).toBe(text));

test('sizes and tables are printed in the order of their directives', async () => {
  const { stdout } = await run({
    'p.dl': '.decl a, b(x: number) b(7). .printsize b .output b(IO=stdout) .printsize a',
  });
  expect(stdout).toBe(`b\t1\n${framed('b', '7\n')}a\t0\n`);
});

test('quoted symbols read back the same', async () => {
  const declare = '.decl a(x: symbol, y: number) .output a(rfc4180=true)';
  const written = (await run({ 'p.dl': `${declare} a("1,\\"\\r\\n\\n\\t2", 3). a("", 4).` })).read('a.csv');
  expect(written).toBe('"",4\n"1,""\r\n\n\t2",3\n');
  expect((await run({ 'p.dl': `${declare} .input a(rfc4180=true)`, 'a.facts': written })).read('a.csv')).toBe(written);
});

test.each([
  ['a tab in a symbol', 'b("x\\ty", 1). .output b', /two fields/],
  ['a newline in a symbol', 'b("x\\ny", 1). .output b', /two lines/],
  ['half a delimiter in a symbol', 'b("x:", 1). .output b(delimiter="::")', /two fields/],
  ['a tab in a printed symbol', 'b("x\\ty", 1). .output b(IO=stdout)', /two fields/],
  ['two outputs in one file', '.output b(filename="./a.csv")', /Two outputs/],
  ['a missing facts file', '.input b', /p.dl:2:8: .*b.facts does not exist/],
  ['an input from standard output', '.input b(IO=stdout)', /cannot use IO=stdout/],
  ['too few chosen columns', '.input b(columns="1")', /Give 2, not 1/],
  ['a rule without end', 'b("x", 0). b(s, n + 1) :- b(s, n). .output b', /p.dl:2.*50/s],
  ['a component', '.comp C { }', /Components/],
])('%s is refused, and nothing is written or printed', async (_name, program, message) => {
  const start = '.decl a(x: number) .decl b(x: symbol, y: number) a(1). .output a .printsize a\n';
  const { code, stdout, stderr, cwd } = await run({ 'p.dl': start + program }, '--max-rounds', '50');
  expect([code, stdout, existsSync(join(cwd, 'a.csv'))]).toEqual([3, '', false]);
  expect(stderr).toMatch(message);
});

test('if one output cannot be written, no other is replaced', async () => {
  const files = { 'p.dl': '.decl a, b(x: number) a(1). .output a, b', 'a.csv': 'old\n', 'b.csv/kept': '' };
  const { code, read, cwd } = await run(files);
  expect([code, read('a.csv'), readdirSync(cwd).sort()]).toEqual([3, 'old\n', ['a.csv', 'b.csv', 'p.dl']]);
});

test.each([
  ['a terminal is shown the controls in a symbol', 80, 'x\\u001b[2J\t1\n'],
  ['a pipe gets a symbol as it is', undefined, 'x\u001b[2J\t1\n'],
])('%s', async (_name, columns, rows) => {
  const cwd = scratch({ 'p.dl': '.decl a(x: symbol, y: number) a("x\\u001b[2J", 1). .output a(IO=stdout)' });
  expect((await bgstm(['run', 'p.dl'], { cwd, columns })).stdout).toBe(framed('a', rows));
});

test('a long output has each row once, in a file and printed', async () => {
  const program = '.decl a(x: number) a(0). a(x + 1) :- a(x), x < 19999. .output a .output a(IO=stdout)';
  const rows = Array.from({ length: 20000 }, (_, at) => `${at}\n`).join('');
  const { stdout, read } = await run({ 'p.dl': program });
  expect([read('a.csv'), stdout]).toEqual([rows, framed('a', rows)]);
});

test('a proof cites the lines of the facts, and the outputs are still written', async () => {
  const { stdout, read } = await run(FILES, '-F', 'in', '--explain', 'path("a", "c")');
  expect(stdout).toMatch(/^path\("a", "c"\) holds\.[^]*edge\("a", "b"\) +\[in\/edge.facts:2\][^]*edge.facts:1\]/);
  expect(read('path.csv')).toBe(PATH_ROWS);
});

test('a proof as JSON tells the files of one relation apart', async () => {
  const files = { ...FILES, 'p.dl': `${PATHS} .input edge(filename="more") .printsize path`, 'in/more': 'c\td' };
  const { stdout } = await run(files, '-F', 'in', '--explain', 'edge(_, _)', '--format', 'json');
  expect(JSON.parse(stdout).derivation.steps).toMatchObject([
    { origin: { file: 'in/edge.facts', line: 2 } },
    { origin: { file: 'in/edge.facts', line: 1 } },
    { origin: { file: 'in/more', line: 1 } },
  ]);
});

test('a fact that does not hold is said not to', async () => {
  const { stdout } = await run(FILES, '-F', 'in', '--explain', 'path("c", _)');
  expect(stdout).toMatch(/^path\("c", _\) does not hold.\n\nRoot causes\n {2}✗ no edge\("c", _\)/);
});

test('a suggested command writes where this one does', async () => {
  const files = {
    'p.dl': '.decl n, top(x: number) .output top n(0). n(x + 1) :- n(x), x < 99. top(x) :- n(x), x > 98.',
  };
  const { stdout } = await run(files, '-D', 'out', '--explain', 'top(99)');
  expect(stdout).toContain("bgstm run p.dl --explain 'n(99)' --output-dir out");
});

test('a program without an output says so', async () => {
  expect(await run({ 'p.dl': '.decl a() a().' })).toMatchObject({
    code: 0,
    stderr: expect.stringContaining('.output'),
  });
});

test('--format without --explain is refused', async () => {
  expect(await run(FILES, '--format', 'json')).toMatchObject({ code: 3, stderr: expect.stringContaining('--explain') });
});

test('a run loads neither the spine nor the libraries of a project', () => {
  const cwd = scratch({
    ...FILES,
    'list.js': `process.on('exit', () => console.log(Object.keys(require.cache).join()));`,
  });
  const { stdout } = spawnNode(['-r', './list.js', MAIN, 'run', 'p.dl', '-F', 'in'], { cwd });
  expect(stdout).toContain('load-inputs');
  expect(stdout).not.toMatch(/spine|node_modules.(ajv|yaml)/);
});

test('a .dl file under rules: sees the release', async () => {
  const cwd = scratchCopy(EXAMPLE, {
    'bgstm.yaml': `${readFileSync(join(EXAMPLE, 'bgstm.yaml'), 'utf8')}\nrules: [mine.dl]\n`,
    'mine.dl': '.decl results(n: number) results(count : { result(_, _, _, _, _, _) }).',
  });
  const rows = async (query: string) =>
    JSON.parse((await bgstm(['query', query, '--format', 'json'], { cwd })).stdout).rows;
  expect(await rows('results')).toEqual([{ n: (await rows('result')).length }]);
});

test('a negation may not cross base types', async () => {
  const { code, stderr } = await run({ 'p.dl': '.decl a, b(x: number) .decl c(x: symbol) a(x) :- b(x), !c(x).' });
  expect([code, stderr]).toEqual([3, expect.stringMatching(/p.dl:1:\d+: .*x is a number .* but a symbol/)]);
});
