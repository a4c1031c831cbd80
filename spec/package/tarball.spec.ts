import { readdirSync } from 'node:fs';
import { join } from 'node:path';
import { version } from '../../package.json';
import { bgstm, scratch, spawnNode } from '../support/cli';
import { install, type Installation } from '../support/installed';
import { exampleWithRules, RETEST_MODULE } from '../support/user-rules';

let installed: Installation;
beforeAll(() => {
  installed = install();
});

const example = () => join(installed.folder, 'facts', 'examples', 'checkout');

describe('the packed command', () => {
  test('knows its version', () => {
    expect(installed.bgstm(['--version'], { cwd: scratch() }).stdout).toBe(`${version}\n`);
  });

  test.each(['native', 'datalogui'])('judges its example on %s to the same bytes as the checkout', async (engine) => {
    const args = ['check', '--format', 'json'];
    const result = installed.bgstm([...args, '--engine', engine, '--project', example()], { cwd: scratch() });
    expect(result).toEqual(await bgstm(args));
  });

  test('does not fall back on its own example in a folder without a project', () => {
    expect(installed.bgstm(['check'], { cwd: scratch() })).toMatchObject({ code: 3, stdout: '' });
  });

  test('loads rules that import bgstm in an ES module project that has not installed it', () => {
    const cwd = exampleWithRules(['mine.ts'], { 'mine.ts': RETEST_MODULE, 'package.json': { type: 'module' } });
    const result = installed.bgstm(['query', 'retest(T)', '--format', 'csv'], { cwd });
    expect(result).toMatchObject({ code: 0, stdout: expect.stringMatching(/^T\nTC-/) });
  });

  test('ships a licence and no tests', () => {
    expect(readdirSync(installed.folder)).toContain('LICENSE');
    expect(readdirSync(installed.folder)).not.toContain('spec');
  });
});

describe('the packed library', () => {
  const use = 'console.log(assess({ project: process.argv[2] }).verdict, stale.name);';

  test.each([
    ['use.cjs', `const { assess } = require('bgstm'); const { stale } = require('bgstm/spine'); ${use}`],
    ['use.mjs', `import { assess } from 'bgstm'; import { stale } from 'bgstm/spine'; ${use}`],
  ])('runs from %s', (name, source) => {
    const cwd = scratch({ [name]: source });
    installed.addTo(cwd);
    expect(spawnNode([name, example()], { cwd })).toEqual({
      code: 0,
      stdout: 'INSUFFICIENT_EVIDENCE stale\n',
      stderr: '',
    });
  });

  test('exports each schema', () => {
    const schemas = readdirSync(join(installed.folder, 'schemas')).filter((name) => name.endsWith('.json'));
    const cwd = scratch({ 'use.cjs': `for (const name of process.argv.slice(2)) require('bgstm/schemas/' + name);` });
    installed.addTo(cwd);
    expect(schemas).not.toEqual([]);
    expect(spawnNode(['use.cjs', ...schemas], { cwd })).toMatchObject({ code: 0, stderr: '' });
  });

  test.each([
    ['CommonJS and ES modules', ['a.cts', 'a.mts'], { module: 'node16' }],
    ['older resolution', ['a.ts'], { module: 'commonjs', moduleResolution: 'node10', ignoreDeprecations: '6.0' }],
  ])('has types for %s', (_name, files, options) => {
    const source = `${RETEST_MODULE}\n// @ts-expect-error: too few arguments\nstale('a', 'b');\n`;
    const compilerOptions = { ...options, target: 'es2022', lib: ['es2022'], strict: true, noEmit: true, types: [] };
    const cwd = scratch({
      ...Object.fromEntries(files.map((name) => [name, source])),
      'tsconfig.json': { compilerOptions, files },
    });
    installed.addTo(cwd);
    expect(spawnNode([require.resolve('typescript/lib/tsc.js')], { cwd })).toEqual({ code: 0, stdout: '', stderr: '' });
  });
});
