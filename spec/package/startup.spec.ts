import { readFileSync } from 'node:fs';
import { join, relative, sep } from 'node:path';
import { EXTENT_FLAGS } from '../../cli/flags/extent-flags';
import { WHY_NOT_LIMITS } from '../../rules/runtime/explain/steps';
import { SCHEMAS, type SchemaName } from '../../schemas/schemas';
import { validatorFor } from '../../schemas/validators';
import { EXAMPLE, ROOT, scratch, spawnNode } from '../support/cli';
import { install, type Installation } from '../support/installed';
import { exampleWithRules } from '../support/user-rules';

let installed: Installation;
beforeAll(() => {
  installed = install();
});

/** Runs the installed command, and returns what an expression prints as the process ends. */
function afterCommand(expression: string, cwd = EXAMPLE, argv = ['check']): string {
  const hook = `const ours = (name) => require(${JSON.stringify(installed.folder)} + '/dist/' + name);
    process.on('exit', () => console.error(${expression}));`;
  const main = join(installed.folder, 'dist', 'cli', 'main.js');
  const hookFile = join(scratch({ 'hook.js': hook }), 'hook.js');
  // Under supervision, the process that did the work ends first.
  return spawnNode(['-r', hookFile, main, ...argv], { cwd }).stderr.split('\n')[0];
}

describe('the built command', () => {
  test("checks the example without Ajv's compiler", () => {
    expect(afterCommand('Object.keys(require.cache).some((file) => /ajv.dist.compile/.test(file))')).toBe('false');
  });

  test('runs a plain program with the engine alone', () => {
    const cwd = scratch({ 'a.dl': '.decl p(x: number)\n.output p\np(1).' });
    const loaded: string[] = JSON.parse(
      afterCommand('JSON.stringify(Object.keys(require.cache))', cwd, ['run', 'a.dl']),
    );
    const ours = loaded.map((file) => relative(join(installed.folder, 'dist'), file).replaceAll(sep, '/'));
    expect(ours).toContain('engine/evaluation/fixpoint.js');
    expect(ours.filter((name) => /^(rules|schemas|cli\/(commands|spine|trial))\//.test(name)).sort()).toEqual([
      'cli/commands/run.js',
    ]);
    expect(loaded.filter((file) => file.includes('encoding-sniffer'))).toEqual([]);
  });

  test.each(['depth', 'steps', 'rows'] as const)('names the true default of --%s in its help', (flag) => {
    expect(EXTENT_FLAGS[flag].describe).toContain(`; ${WHY_NOT_LIMITS[flag]} by default`);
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
    ['on the example', () => EXAMPLE],
    ["once a user's TypeScript is loaded", withRules],
  ])('%s', (_name, prepare) => {
    const rule = "ours('rules/spine/freshness').default.rules.find(({ head }) => head.relation.name === 'stale')";
    const { file, line } = JSON.parse(afterCommand(`JSON.stringify(${rule}.location)`, prepare()));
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
    pickle: 1,
  };
  const validators = [require(join(ROOT, 'dist', 'schemas', 'compiled', name)), validatorFor(name)];
  expect(validators.map((validate) => validate(data))).toEqual([false, false]);
  expect(validators[0].errors).toEqual(validators[1].errors);
});
