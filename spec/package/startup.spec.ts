import { readFileSync, rmSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { version } from '../../package.json';
import { SCHEMAS, type SchemaName } from '../../schemas/schemas';
import { validatorFor } from '../../schemas/validators';
import { bgstm, EXAMPLE, ROOT, scratch, spawnNode } from '../support/cli';
import { install, type Installation } from '../support/installed';
import { exampleWithRules } from '../support/user-rules';

let installed: Installation;
let cacheFile: string;
let cache: Buffer;
beforeAll(() => {
  installed = install();
  cacheFile = join(installed.folder, 'dist', 'modules.cache');
  cache = readFileSync(cacheFile);
});
afterEach(() => writeFileSync(cacheFile, cache));

const CHECK = ['check', '--format', 'json', '--project', EXAMPLE];

/** Runs the installed command, and returns what an expression prints as the process ends. */
function afterCheck(expression: string, cwd = EXAMPLE): string {
  const hook = `const ours = (name) => require(${JSON.stringify(installed.folder)} + '/dist/' + name);
    process.on('exit', () => console.error(${expression}));`;
  const main = join(installed.folder, 'dist', 'cli', 'main.js');
  const hookFile = join(scratch({ 'hook.js': hook }), 'hook.js');
  return spawnNode(['-r', hookFile, main, 'check'], { cwd }).stderr.trim();
}

describe('the module cache', () => {
  const ofAnotherNode = () => Buffer.from(cache.toString('latin1').replace(process.version, 'v0'), 'latin1');

  test.each([
    ['absent', () => rmSync(cacheFile)],
    ['empty', () => writeFileSync(cacheFile, '')],
    ['cut short', () => writeFileSync(cacheFile, cache.subarray(0, cache.length / 2))],
    ['made by another Node', () => writeFileSync(cacheFile, ofAnotherNode())],
  ])('changes no answer when it is %s', async (_name, spoil) => {
    spoil();
    expect(installed.bgstm(CHECK, { cwd: ROOT })).toEqual(await bgstm(CHECK));
  });

  test('changes no answer when V8 rejects its bytecode', async () => {
    const main = join(installed.folder, 'dist', 'cli', 'main.js');
    expect(spawnNode(['--no-opt', main, ...CHECK])).toEqual(await bgstm(CHECK));
  });

  test("holds all that a check of the example loads, and Ajv's compiler is not part of that", () => {
    const byNode = 'Object.values(require.cache).filter((each) => each.paths).map((each) => each.filename)';
    const names = afterCheck(`${byNode}.map((file) => require('node:path').basename(file)).sort().join()`);
    expect(names).toBe('exit-codes.js,hook.js,main.js,module-cache.js');
    expect(afterCheck('Object.keys(require.cache).some((file) => /ajv.dist.compile/.test(file))')).toBe('false');
  });

  test('gives way to a later compilation', () => {
    const manifest = join(installed.folder, 'package.json');
    const later = join(installed.folder, 'dist', 'build.tsbuildinfo');
    writeFileSync(manifest, readFileSync(manifest, 'utf8').replace(version, '99.0.0'));
    expect(installed.bgstm(['--version'], { cwd: ROOT }).stdout).toBe(`${version}\n`);
    writeFileSync(later, '');
    const { stdout } = installed.bgstm(['--version'], { cwd: ROOT });
    rmSync(later);
    expect(stdout).toBe('99.0.0\n');
  });

  test("shares its modules with a user's rules", () => {
    const cwd = exampleWithRules(['mine.ts'], {
      'mine.ts': `import { InputError } from 'bgstm'; throw new InputError([{ message: 'Mine.', remedy: 'Own.' }]);`,
    });
    const { code, stderr } = installed.bgstm(['check'], { cwd });
    expect({ code, stderr }).toEqual({ code: 3, stderr: expect.stringMatching(/^error: Mine\.\s+.*Own\./) });
  });
});

describe('a stock rule of the built command knows its place in the TypeScript', () => {
  const withRules = () => exampleWithRules(['mine.ts'], { 'mine.ts': 'export {};' });

  test.each([
    ['from the cache', () => EXAMPLE],
    ['without the cache', () => (rmSync(cacheFile), EXAMPLE)],
    ["once a user's TypeScript is loaded", withRules],
  ])('%s', (_name, prepare) => {
    const rule = "ours('rules/spine/freshness').default.rules.find(({ head }) => head.relation.name === 'stale')";
    const { file, line } = JSON.parse(afterCheck(`JSON.stringify(${rule}.location)`, prepare()));
    expect(file).toBe(join(installed.folder, 'rules', 'spine', 'freshness.ts'));
    expect(readFileSync(file, 'utf8').split('\n')[line - 1]).toMatch(/^\s*stale\(.*\.if\(/);
  });
});

test.each(Object.keys(SCHEMAS) as SchemaName[])('the built validator of %s gives the errors that Ajv gives', (name) => {
  const data = {
    version: 2,
    kind: 'csv',
    release: { id: '' },
    sources: [{ kind: 'git', x: 1 }],
    runs: [{}],
    suites: 1,
  };
  const validators = [require(join(ROOT, 'dist', 'schemas', 'compiled', name)), validatorFor(name)];
  expect(validators.map((validate) => validate(data))).toEqual([false, false]);
  expect(validators[0].errors).toEqual(validators[1].errors);
});
