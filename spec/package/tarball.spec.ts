import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';
import { version } from '../../package.json';
import { startEditor } from '../cli/lsp/editor';
import { bgstm, EXAMPLE, ROOT, scratch, scratchCopy, spawnNode } from '../support/cli';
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

  test('ships the Action where the manual names it, with the script that it runs', () => {
    const [, folder] =
      /uses: \.\/node_modules\/bgstm\/(\S+)/.exec(readFileSync(join(ROOT, 'docs/ci.md'), 'utf8')) ?? [];
    const [, script] =
      /main=\$home\/([^"]+)/.exec(readFileSync(join(installed.folder, folder, 'action.yml'), 'utf8')) ?? [];
    const { code, stderr } = spawnNode([join(installed.folder, script), 'github-capture'], { cwd: scratch() });
    expect({ code, stderr }).toEqual({ code: 3, stderr: expect.stringMatching(/^error: /) });
  });

  test('serves an editor, with definitions in its own source, and ships the extension', async () => {
    const editor = await startEditor(scratchCopy(EXAMPLE), [], join(installed.folder, 'dist', 'cli', 'main.js'));
    await editor.type('a.dl', 'stale(');
    await editor.problems('a.dl');
    for (const name of ['stale', 'result']) {
      const { uri, range } = await editor.define('a.dl', `‸${name}(`);
      expect(fileURLToPath(uri).startsWith(installed.folder)).toBe(true);
      expect(readFileSync(fileURLToPath(uri), 'utf8').split('\n')[range.start.line]).toContain(name);
    }
    const extension = join('cli', 'lsp', 'vscode');
    expect(readdirSync(join(installed.folder, extension))).toEqual(readdirSync(join(ROOT, extension)));
  }, 60_000);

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

  test('prints what the comments of the examples in its manual say', () => {
    const examples =
      readFileSync(join(ROOT, 'docs', 'reference/library.md'), 'utf8').match(/(?<=^```js\n)[^]*?(?=^```)/gm) ?? [];
    expect(examples).not.toEqual([]);
    for (const source of examples) {
      const cwd = scratchCopy(EXAMPLE, { 'use.mjs': source });
      installed.addTo(cwd);
      const stdout = source.match(/(?<=^\/\/ ).*\n/gm)?.join('');
      expect(spawnNode(['use.mjs'], { cwd })).toEqual({ code: 0, stdout, stderr: '' });
    }
  });

  test("judges by a rule module as it is now, and leaves the caller's loader as it was", () => {
    const source = `const fs = require('node:fs');
      const theirs = (require.extensions['.ts'] = () => { throw new Error('their loader'); });
      const resolve = require('node:module')._resolveFilename;
      for (const name of ['first', 'second']) {
        fs.writeFileSync('name.ts', 'export const name: string = "' + name + '";');
        console.log(require('bgstm').assess().findings.at(-1).rule);
      }
      console.log(require.extensions['.ts'] === theirs, require('node:module')._resolveFilename === resolve);`;
    const mine = `import { finding } from 'bgstm';
      import { stale } from 'bgstm/spine';
      import { name } from './name';
      export default finding(name, { subject: 'test', severity: 'note', claim: 'Old', evidence: [{ relation: stale }] });`;
    const cwd = exampleWithRules(['mine.ts'], { 'mine.ts': mine, 'use.cjs': source });
    installed.addTo(cwd);
    expect(spawnNode(['use.cjs'], { cwd })).toEqual({ code: 0, stdout: 'first\nsecond\ntrue true\n', stderr: '' });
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
    ['a bundler', ['a.ts'], { module: 'esnext', moduleResolution: 'bundler' }],
    ['older resolution', ['a.ts'], { module: 'commonjs', moduleResolution: 'node10', ignoreDeprecations: '6.0' }],
  ])('has types for %s', (_name, files, options) => {
    const source = `${RETEST_MODULE}
      import { assess, not } from 'bgstm';
      export const inferred = [retest('a'), not(retest('a')), assess().findings[0].derivation.steps[0].origin];
      // @ts-expect-error: too few arguments
      stale('a', 'b');`;
    const compilerOptions = {
      ...options,
      target: 'es2022',
      lib: ['es2022'],
      strict: true,
      declaration: true,
      types: [],
    };
    const cwd = scratch({
      ...Object.fromEntries(files.map((name) => [name, source])),
      'tsconfig.json': { compilerOptions, files },
    });
    installed.addTo(cwd);
    expect(spawnNode([require.resolve('typescript/lib/tsc.js')], { cwd })).toEqual({ code: 0, stdout: '', stderr: '' });
  });
});
