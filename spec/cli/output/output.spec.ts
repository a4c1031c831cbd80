import { closeSync, existsSync, linkSync, openSync, readdirSync, readFileSync, symlinkSync } from 'node:fs';
import { join } from 'node:path';
import { destinationsOf } from '../../../cli/check/destinations';
import { streamFiles } from '../../../cli/output/write-file';
import { run } from '../../../cli/run';
import { bgstm, EXAMPLE, scratch, scratchCopy } from '../../support/cli';

const check = (line: string, cwd: string, columns?: number) => bgstm(['check', ...line.split(' ')], { cwd, columns });
const read = (cwd: string, name: string) => readFileSync(join(cwd, name), 'utf8');
const contents = (cwd: string) => readdirSync(cwd).map((name) => [name, read(cwd, name)]);

test.each<[string, string[], string[], string]>([
  ['text is the default', [], [], 'text'],
  ['the last format is printed', ['html', 'json'], ['r.html'], 'html>r.html json'],
  ['text is printed when all go to files', ['html', 'sarif'], ['a', 'b'], 'html>a sarif>b text'],
  [
    'a name tells its format',
    [],
    ['R.MD', 'r.sarif.json', 'r.xml'],
    'markdown>R.MD sarif>r.sarif.json junit>r.xml text',
  ],
  ['a format outranks a name', ['sarif', 'json'], ['a.json', 'b.json'], 'sarif>a.json json>b.json text'],
])('%s', (_name, formats, files, expected) => {
  const shown = destinationsOf(formats, files).map(({ format, file }) => (file ? `${format}>${file}` : format));
  expect(shown.join(' ')).toBe(expected);
});

test('a file holds what would be printed, without colour, and the exit code is the verdict', async () => {
  const cwd = scratchCopy(EXAMPLE);
  const result = await check('--output out/r.json --output r.txt', cwd, 60);
  expect(result.code).toBe(2);
  expect(result.stdout).toContain('\u001b[');
  expect(read(cwd, 'out/r.json')).toBe((await check('--format json', cwd)).stdout);
  expect(read(cwd, 'r.txt')).toBe((await check('--format text', cwd)).stdout);
});

test.each([
  ['--format json --format text', 'would share standard output'],
  ['--format json --output a --output b', 'more files than formats'],
  ['--format json --format html --output r.html', 'r.html would get json'],
  ['--format json --format html --output r.html --output r.json', 'r.html would get json'],
  ['--output report', 'tells no format'],
  ['--format json --output=-', 'not "-"'],
  ['--format json --output reports/', 'not "reports/"'],
  ['--output r.json --output ./x/../r.json', 'twice'],
  ['--output r.txt --output playwright.json', 'would replace playwright.json'],
  ['--format text --output bgstm.yaml', 'would replace bgstm.yaml'],
  ['--format text --output r.txt --format json --output .', 'not a regular file'],
  ['--output r.txt --output bgstm.yaml/r.json', "can't be written"],
  ['--output r.txt --as-of soon', 'soon'],
  ['--output r.txt --watch', '--watch takes no --output'],
  ['--pack spin', 'Did you mean "spine"?'],
])('%s is refused, and nothing is written', async (line, message) => {
  const cwd = scratchCopy(EXAMPLE);
  expect(await check(line, cwd)).toEqual({ code: 3, stdout: '', stderr: expect.stringContaining(message) });
  expect(contents(cwd)).toEqual(contents(EXAMPLE));
});

test.each([symlinkSync, linkSync])('an input is known through a link', async (link) => {
  const cwd = scratchCopy(EXAMPLE);
  link(join(cwd, 'bugzilla.json'), join(cwd, 'r.json'));
  expect((await check('--output r.json', cwd)).stderr).toContain('would replace');
});

test('seal writes no file that is named "-"', async () => {
  const cwd = scratchCopy(EXAMPLE);
  expect((await bgstm(['seal', '--output', '-'], { cwd })).code).toBe(3);
  expect(contents(cwd)).toEqual(contents(EXAMPLE));
});

test('the log that standard output is appended to is not replaced', async () => {
  const cwd = scratch({ 'log.txt': 'earlier' });
  const stdout = { write: () => true, fd: openSync(join(cwd, 'log.txt'), 'a') };
  const io = { cwd, env: {}, stdout, stderr: { write: () => true } };
  const code = await run(['check', '--project', EXAMPLE, '--output', 'log.txt'], io);
  closeSync(stdout.fd);
  expect([code, read(cwd, 'log.txt')]).toEqual([3, 'earlier']);
});

test('a link to another output that is not there yet names it twice', async () => {
  const cwd = scratchCopy(EXAMPLE);
  symlinkSync('r.json', join(cwd, 'r.txt'));
  expect((await check('--output r.json --output r.txt', cwd)).stderr).toContain('twice');
  expect(existsSync(join(cwd, 'r.json'))).toBe(false);
});

test('a format that fails half way leaves every file as it was', () => {
  const cwd = scratch({ a: 'old' });
  function* failing() {
    yield 'x'.repeat(100_000);
    throw new Error('half way');
  }
  const files = [
    { path: join(cwd, 'a'), lines: () => ['new'] },
    { path: join(cwd, 'b'), lines: failing },
  ];
  expect(() => streamFiles(files)).toThrow('half way');
  expect(contents(cwd)).toEqual([['a', 'old']]);
});

test('--pack is repeated in a suggested command', async () => {
  expect((await check('--pack spine', EXAMPLE)).stdout).toMatch(/bgstm explain \S+ --pack spine/);
});

test('a value that starts with a dash stays joined to its flag in a suggested command', async () => {
  expect((await check('--candidate=-x', EXAMPLE)).stdout).toMatch(/bgstm explain \S+ '--candidate=-x'/);
});
