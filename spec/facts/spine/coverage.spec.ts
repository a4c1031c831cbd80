import { readFileSync, symlinkSync } from 'node:fs';
import { join } from 'node:path';
import { InputError } from '../../../engine/problems';
import { inputFile } from '../../../facts/files/find-files';
import { readCoverage } from '../../../facts/spine/coverage/read-coverage';
import { inertLines, isSource, isTest, placeOf } from '../../../facts/spine/coverage/source-code';
import { scratch, writeFiles } from '../../support/scratch';

/** Each was written by its tool for a ten-line program, in a checkout at /build/shop. */
const sample = (name) => readFileSync(join(__dirname, 'samples', 'coverage', name), 'utf8');
const lcov = (...paths) => paths.map((path) => `SF:${path}\nDA:1,1\nend_of_record\n`).join('');
const MODULE = { 'go.mod': 'module example.com/shop/v2\n' };

/** `text` may be a function of the root. */
function read(text, tracked, { at = 'out/report', cwd = '.', files = {} } = {}) {
  const root = scratch(files);
  writeFiles(root, { [at]: typeof text === 'function' ? text(root) : text });
  return readCoverage(inputFile(root, at), { root, cwd: join(root, cwd), tracked: () => tracked });
}
const filesOf = (...args: Parameters<typeof read>) => read(...args)?.files.map(({ file }) => file);

const SAMPLES: [string, string, number[], number[]][] = [
  ['c8.info', 'src/pay.js', [1, 2, 3, 7, 8, 9, 10], [4, 5, 6]],
  ['c8.xml', 'src/pay.js', [1, 2, 3, 7, 8, 9, 10], [4, 5, 6]],
  ['jest.info', 'src/pay.js', [3, 8, 10], [5]],
  ['jest.xml', 'src/pay.js', [3, 8, 10], [5]],
  ['vitest.info', 'src/pay.ts', [3, 8], [5]],
  ['pytest.info', 'src/shop/pay.py', [1, 2, 5], [4]],
  ['pytest.xml', 'src/shop/pay.py', [1, 2, 5], [4]],
  ['go.out', 'pay/pay.go', [3, 4, 9], [5, 6, 7]],
  ['jacoco.xml', 'src/main/java/shop/Pay.java', [5, 8, 12, 13], [3, 6]],
];

describe.each(SAMPLES)('%s', (name, file, executed, missed) => {
  const text = sample(name);
  const of = (content) => read(content, [file, 'go.mod'], { files: MODULE });
  const expected = { files: [{ file, executed, missed }], ambiguous: [] };

  test('gives the lines, here or from another machine', () => {
    expect(of((root) => text.replaceAll('/build/shop', root))).toEqual(expected);
    expect(of(text)).toEqual(expected);
  });

  test('reads the same with a byte order mark, CRLF or UTF-16', () => {
    expect(of(`\uFEFF${text.replaceAll('\n', '\r\n')}`)).toEqual(expected);
    expect(of(Buffer.from(`\uFEFF${text}`, 'utf16le'))).toEqual(expected);
  });

  test('is refused when cut off within an entry', () => {
    for (const lost of [3, 7, 50]) expect(() => of(text.slice(0, -lost))).toThrow(InputError);
  });
});

test.each([
  ['Clover', sample('clover.xml')],
  ['a JUnit report', '<testsuite name="coverage"><testcase name="line-rate"/></testsuite>'],
  ['another report', '<report><item/></report>'],
  ['YAML', 'mode: set-up\n'],
  ['a log that quotes lcov', `Wrote:\n${lcov('a.js')}`],
  ['an image', Buffer.from([0x89, 0x50, 0, 0xff])],
  ['an empty file', ''],
])('%s is not coverage', (_name, text) => {
  expect(read(text, ['a.js'])).toBeUndefined();
});

test.each([
  ['SF:a.js\nDA:1,1\nSF:b.js\nend_of_record\n', /report:3: .*cut off/],
  [`${lcov('a.js')}TN:\n`, /report:4: .*cut off/],
  ['SF:a.js\nDA:1\nend_of_record\n', /report:2: .*lacks a line number or a count/],
  [`${lcov('a.js')}DA:2,1\nend_of_record\n`, /report:4: No "SF:"/],
  ['mode: set\na.go:1.1,2\n', /report:2: This is not a block/],
  ['mode: set\na.go:1.1,99999999999.2 1 1\n', /report:2: .*up to line 1,000,000/],
])('%j is refused with its place', (text, message) => {
  expect(() => read(text, ['a.js'])).toThrow(message);
});

test('entries for one file add up, however they spell it', () => {
  const text = (root) => `SF:./a.js\nDA:1,0\nDA:2,0\nend_of_record\nSF:${root}/a.js\nDA:1,1e+06,sum\nend_of_record\n`;
  expect(read(text, ['a.js'])?.files).toEqual([{ file: 'a.js', executed: [1], missed: [2] }]);
});

describe('paths', () => {
  const TWINS = ['src/index.js', 'web/src/index.js', 'api/src/index.js'];

  test('count from the folder of the command', () => {
    expect(filesOf(lcov('src\\index.js'), TWINS)).toEqual(['src/index.js']);
    expect(filesOf(lcov('src/index.js'), TWINS, { cwd: 'web', at: 'web/out/l' })).toEqual(['web/src/index.js']);
    expect(filesOf(lcov('../api/src/index.js'), TWINS, { cwd: 'web' })).toEqual(['api/src/index.js']);
  });

  test('count from the workspace in which the report lies', () => {
    expect(filesOf(lcov('src/index.js'), TWINS.slice(1), { at: 'web/out/l' })).toEqual(['web/src/index.js']);
  });

  test('that fit two files are reported, and give no lines', () => {
    const ambiguous = (path, ...fits) => ({ files: [], ambiguous: [{ path, fits }] });
    expect(read(lcov('src/index.js'), TWINS, { at: 'web/out/l' })).toEqual(ambiguous(TWINS[0], TWINS[0], TWINS[1]));
    expect(read(lcov('src/index.js'), TWINS.slice(1))).toEqual(ambiguous(TWINS[0], TWINS[2], TWINS[1]));
    expect(read(lcov('/ci/web/src/index.js'), TWINS)).toEqual(ambiguous('/ci/web/src/index.js', TWINS[0], TWINS[1]));
    const twoSources = (root) =>
      sample('pytest.xml').replace(/<source>.*/, `<source>${root}/a</source><source>${root}/b</source>`);
    expect(read(twoSources, ['a/pay.py', 'b/pay.py'])).toEqual(ambiguous('pay.py', 'a/pay.py', 'b/pay.py'));
  });

  test('from another machine share one root', () => {
    const text = lcov('C:\\ci\\web\\src\\index.js', 'C:\\ci\\main.js', 'D:\\lib\\other.js');
    expect(filesOf(text, [...TWINS, 'main.js', 'other.js'])).toEqual(['main.js', 'web/src/index.js']);
  });

  test('of dependencies and generated files are not taken for tracked namesakes', () => {
    const outside = scratch({ 'src/index.js': '' });
    const text = (root) =>
      lcov(`${root}/dist/src/index.js`, `${outside}/src/index.js`, '/ci/node_modules/x/src/index.js', 'index.js');
    expect(filesOf(text, ['src/index.js'], { files: { 'index.js': '' } })).toEqual([]);
  });

  test('may reach the checkout through a link', () => {
    const link = join(scratch(), 'link');
    const text = (root) => (symlinkSync(root, link), lcov(`${link}/a.js`));
    expect(filesOf(text, ['a.js'], { files: { 'a.js': '' } })).toEqual(['a.js']);
  });

  test('of Java belong to the module in which the report lies', () => {
    const tracked = ['core/src/main/java/shop/Pay.java', 'web/src/main/java/shop/Pay.java'];
    expect(filesOf(sample('jacoco.xml'), tracked, { at: 'web/target/site/jacoco.xml' })).toEqual([tracked[1]]);
    expect(read(sample('jacoco.xml'), tracked)?.ambiguous).toEqual([{ path: 'shop/Pay.java', fits: tracked }]);
  });

  test('of Go follow go.mod, so the standard library is left out', () => {
    const files = { 'server/go.mod': MODULE['go.mod'], 'docs/go.mod': '' };
    const tracked = [...Object.keys(files), 'server/pay/pay.go', 'pay/pay.go', 'errors/wrap.go'];
    const text = `${sample('go.out')}mode: set\nerrors/wrap.go:1.1,2.2 1 1\n`;
    expect(filesOf(text, tracked, { files })).toEqual(['server/pay/pay.go']);
  });
});

describe('source files', () => {
  /** Lines that hold code are marked with a leading `>`. */
  test.each([
    ['a.js', ['/**', ' * Fees.', ' */', '>function fee() {', '  // none', '', '>  return a', '>    * b;', '});']],
    ['a.js', ['>/* one */ run();', '/* one */ /* two', 'run(); */', '>const text = `', '>/* text', '>`;', '>run();']],
    ['a.js', [">const glob = 'src/*';", ">const tick = '`';", '// gone', '>#count = 0;']],
    ['a.ts', ['import {', '  A,', "} from 'a';", 'export interface B {', '  c: string;', '}', '>export const d = 1;']],
    ['a.ts', ['export type A =', "  | 'b';", '>type.run();', '>const text = `', '>type it', '>`;', '>run();']],
    ['a.go', ['package a', 'type A struct {', '\tb func() interface{}', '}', '>var c = func() {', '>\trun()', '}']],
    ['a.mjs', ["import a from 'a'", '>;(async () => {', '>  run()', "export * from 'b'", '>type = 1']],
    ['a.rs', ['pub mod a;', '#[derive(Debug)]', 'pub struct B {', '  c: u8,', '}', '>mod d {', '>  fn e() {}']],
    ['a.py', ['# Fees.', '>import os', '>a = (b', '>    // c', ')']],
  ])('the code of %s %j', (file, lines) => {
    const text = lines.map((line) => line.replace(/^>/, '')).join('\r\n');
    expect(inertLines(file, text)).toEqual(lines.map((line) => !line.startsWith('>')));
  });

  test('tests and settings are told from the program by name', () => {
    const program = ['src/testing.py', 'latest.js', 'src/Contest.java', 'src/config.ts', 'a.lua'];
    const others = [
      'a_test.go',
      'test_a.py',
      'src/a.spec.ts',
      'src/test/java/A.java',
      'PayTest.java',
      'jest.config.js',
    ];
    const isProgram = (file) => !isTest(file) && isSource(file, new Set(['.lua']));
    expect(
      [...program, ...others, 'src/a.d.ts', 'a.test-d.ts', 'examples/a.js', 'README.md'].filter(isProgram),
    ).toEqual(program);
  });

  test('a source folder is one place at any depth, and the root is not', () => {
    expect(placeOf('web/src/a/b.js')).toBe(placeOf('web/src/lib/c.js'));
    expect(placeOf('web/src/a.js')).not.toBe(placeOf('api/src/a.js'));
    expect(placeOf('examples/a.js')).not.toBe(placeOf('index.js'));
  });
});
