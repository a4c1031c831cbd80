import { join } from 'node:path';
import { bgstm, spawnBgstm } from '../../../support/cli';
import type { Files } from '../../../support/scratch';
import { exampleWithRules, RETEST_MODULE } from '../../../support/user-rules';

const QUERY = ['query', 'retest(T)', '--format', 'csv'];
const RETEST_DATALOG = '.decl retest(test: symbol)\nretest(T) :- stale(_, T, _, _).\n';
const staleTests = () => bgstm(['query', 'stale(test: T)', '--format', 'csv']);

describe('a TypeScript rule module', () => {
  test.each<[string, string, Files]>([
    ['loads with no build step and no install', 'mine.ts', { 'mine.ts': RETEST_MODULE }],
    [
      "loads from a hidden folder of an ES module project, whatever the project's tsconfig, imports and types say",
      '.config/rules/all.ts',
      {
        'package.json': { type: 'module' },
        'tsconfig.json': '{ not json',
        '.config/rules/all.ts': "export { default } from './mine.js';\nexport const wrong: number = 'text';",
        '.config/rules/mine.ts': RETEST_MODULE,
        'node_modules/bgstm/index.js': "throw new Error('another copy');",
        'node_modules/typescript/index.js': "throw new Error('another compiler');",
      },
    ],
  ])('%s', async (_name, file, files) => {
    const cwd = exampleWithRules([file], files);
    expect(spawnBgstm(QUERY, { cwd })).toEqual(await staleTests());
  });

  test('that fails is bad input, and the place of each failure is given', () => {
    const files = {
      'syntax.ts': 'export const a = 1;\nexport const b = (;\n',
      'throws.ts': "type Unused = string;\n\nthrow new Error('no luck');\n",
      'imports.ts': "\nimport { a } from './absent';\nexport default a;\n",
      'text.ts': "throw 'only text';\n",
      'private.ts': "import { rules } from 'bgstm';\nconst mine = rules('mine', () => []);\n",
      'dropped.ts': "import { finding } from 'bgstm';\nfinding('mine', {});\n",
      'list.ts': `import { rules } from 'bgstm';
        import { waived } from 'bgstm/spine';
        const listed = rules('listed', () => [waived('a', 'b', 'c', 0, 'd')]);
        export default [listed];`,
      'broken.ts': `${RETEST_MODULE}throw 'late';`,
      'after.dl': 'orphan(T) :- retest(T), nowhere(T).',
      'column.ts': "import { stale } from 'bgstm/spine';\n\nstale({ tset: 'x' });\n",
    };
    const { code, stdout, stderr } = spawnBgstm(['check'], { cwd: exampleWithRules(Object.keys(files), files) });
    expect({ code, stdout }).toEqual({ code: 3, stdout: '' });
    expect(stderr).toMatch(/^syntax.ts:2:19: error: .*\n {2}2 \| export const b = \(;\n {4}\| {19}\^$/m);
    expect(stderr).toMatch(/^throws.ts:3:7: error: .*no luck$/m);
    expect(stderr).toMatch(/^imports.ts:2:1: error: .*Cannot find module '.\/absent'$/m);
    expect(stderr).toMatch(/^text.ts: error: .*only text$/m);
    expect(stderr).toMatch(/^column.ts:3:\d+: error: stale has no column tset/m);
    expect(stderr).toMatch(/^private.ts:2:14: error: This rules\(…\) is not exported/m);
    expect(stderr).toMatch(/^dropped.ts:2:1: error: This finding\(…\) is not exported/m);
    expect(stderr).toMatch(/^list.ts:3:\d+: error: A rule of yours can't add to waived/m);
    expect(stderr.match(/There is no relation \w+/g)).toEqual(['There is no relation nowhere']);
    expect(stderr).not.toMatch(/^\s+at /m);
  });

  test("that fails the engine's checks is shown at its TypeScript line", () => {
    const cwd = exampleWithRules(['mine.ts'], {
      'mine.ts': RETEST_MODULE.replace('retest(T)', 'retest(U)').replace('{ T }', '{ T, U }'),
    });
    expect(spawnBgstm(['check'], { cwd })).toMatchObject({ code: 3, stderr: expect.stringMatching(/^mine.ts:6:/) });
  });

  test('declares relations that a later Datalog file can use', async () => {
    const files = { 'mine.ts': RETEST_MODULE, 'more.dl': '.decl again(test: symbol)\nagain(T) :- retest(T).' };
    const cwd = exampleWithRules(Object.keys(files), files);
    expect(spawnBgstm(['query', 'again(T)', '--format', 'csv'], { cwd })).toEqual(await staleTests());
  });
});

describe('a Datalog rule file', () => {
  test.each([
    ['UTF-8', Buffer.from(RETEST_DATALOG)],
    ['UTF-8 with a byte order mark and CRLF', Buffer.from(`\ufeff${RETEST_DATALOG.replaceAll('\n', '\r\n')}`)],
    ['UTF-16', Buffer.from(`\ufeff${RETEST_DATALOG}`, 'utf16le')],
  ])('reads as %s', async (_name, bytes) => {
    const cwd = exampleWithRules(['mine.dl'], { 'mine.dl': bytes });
    expect(await bgstm(QUERY, { cwd })).toEqual(await staleTests());
  });

  test.each<[string, string, Files, RegExp]>([
    ['a syntax error', 'mine.dl', { 'mine.dl': '.decl a(x: symbol)\na(X) :- .' }, /^mine.dl:2:9: error/],
    ['a file that is not there', 'absent.dl', {}, /absent.dl/],
    ['another kind of file', 'mine.py', { 'mine.py': '' }, /\.ts or \.dl/],
  ])('with %s is bad input', async (_name, file, files, message) => {
    const cwd = exampleWithRules([file], files);
    const result = await bgstm(['check', '--project', join(cwd, 'bgstm.yaml')], { cwd });
    expect(result).toEqual({ code: 3, stdout: '', stderr: expect.stringMatching(message) });
  });
});

test.each([
  ['check', 'outranked("contradiction", "TC-004", "blocking").', 3],
  ['check', 'overridden(R, S, "blocking", "off") :- raised(R, S, _).', 3],
  ['check', 'rule_setting("contradiction", "off").', 3],
  ['check', 'waived("contradiction", "TC-004", "me", "2030-01-01", "no").', 3],
  ['check', 'waivable("contradiction").', 3],
  ['lint', 'waivable("contradiction").', 1],
])('%s refuses a rule that could hide a finding: %s', async (command, text, code) => {
  const result = await bgstm([command], { cwd: exampleWithRules(['mine.dl'], { 'mine.dl': text }) });
  expect(result.stdout + result.stderr).toMatch(/^mine.dl:1:1: error: A rule of yours can't add to /);
  expect(result.code).toBe(code);
});
