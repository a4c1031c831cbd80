import { execFileSync } from 'node:child_process';
import { bgstm, scratch, spawnBgstm, writeFiles } from '../../support/cli';

const JUNIT = '<testsuite name="shop" tests="1"><testcase classname="shop" name="pays"/></testsuite>';
const BEFORE = 'function fee(total) {\n  return 5;\n}\n';
const AFTER = `function fee(total) {
  if (total > 100) {
    log(total);
    // Large orders are free.
    return 0;
  }
  return 5;
}
`;

/** As c8 writes it, with every line listed. */
const lcov = (file, ...hits) => `SF:${file}\n${hits.map((n, at) => `DA:${at + 1},${n}\n`).join('')}end_of_record\n`;
const SMALL_ORDER = lcov('src/pay.js', 1, 1, 0, 0, 0, 0, 1, 1);
const LARGE_ORDER = lcov('src/pay.js', 1, 1, 1, 1, 1, 1, 0, 1);

function repository(changes: Record<string, string> = { 'src/pay.js': AFTER }) {
  const cwd = scratch();
  const git = (...args) =>
    execFileSync('git', ['-c', 'user.name=Dev', '-c', 'user.email=dev@example.com', ...args], { cwd, stdio: 'pipe' });
  const commit = (files) => {
    writeFiles(cwd, files);
    git('add', '-A');
    git('commit', '-m', 'Change');
  };
  const capture = (coverage?: string, name = 'tests') => {
    const files = { 'junit.xml': JUNIT, ...(coverage && { 'lcov.info': coverage }) };
    const script = `for (const [name, text] of Object.entries(${JSON.stringify(files)})) fs.writeFileSync(name, text)`;
    expect(spawnBgstm(['capture', '--name', name, '--', process.execPath, '-e', script], { cwd }).code).toBe(0);
  };
  const check = async () => {
    const { code, stdout } = await bgstm(['check', '--format', 'json'], { cwd });
    const findings = JSON.parse(stdout).findings.filter(({ severity }) => severity !== 'note');
    return { code, reasons: Object.fromEntries(findings.map(({ finding_id, reason }) => [finding_id, reason])) };
  };
  const configure = (obligation, since: string | undefined = 'last-tag') =>
    writeFiles(cwd, {
      'bgstm.json': {
        version: 1,
        release: { candidate: 'HEAD', ...(since && { since }) },
        sources: [{ kind: 'git', path: '.' }, { kind: 'captures' }],
        obligations: [
          { id: 'all', matching: ['*'], evidence_from: 'unchanged', paths: ['src/**'] },
          ...(obligation ? [{ id: 'new-code', applies_to: 'changed-lines', ...obligation }] : []),
        ],
      },
    });
  git('init');
  commit({ '.gitignore': 'junit.xml\nlcov.info\nbgstm.*\n', 'src/pay.js': BEFORE });
  git('tag', 'v1.0.0');
  commit(changes);
  return { cwd, commit, capture, check, configure };
}

const UNTESTED = { 'untested-change:src/pay.js': 'Nothing executed lines 3-5.' };

test('changed lines are reported as a range until some capture executes them', async () => {
  const { capture, check } = repository();
  capture(SMALL_ORDER);
  expect(await check()).toEqual({ code: 0, reasons: UNTESTED });
  capture(LARGE_ORDER, 'large');
  expect(await check()).toEqual({ code: 0, reasons: {} });
});

test('a new file that coverage leaves out is reported, but no test, types or script', async () => {
  const { capture, check } = repository({
    'src/tax/rate.ts': '// Rates.\nexport const rate = () => 7;\n',
    'src/types.ts': 'export interface Order {\n  total: number;\n}\n',
    'src/cart.ts': 'run();\n',
    'src/cart.test.ts': 'run();\n',
    'scripts/release.ts': 'run();\n',
  });
  capture(lcov('src/cart.ts', 1));
  expect((await check()).reasons).toEqual({
    'untested-change:src/tax/rate.ts':
      'Coverage leaves out src/tax/rate.ts, though it lists src/cart.ts. Nothing executed line 2.',
  });
});

test('coverage goes with the evidence that is carried over, and states nothing once it is stale', async () => {
  const { cwd, commit, capture, check, configure } = repository();
  configure(undefined);
  capture(SMALL_ORDER);
  commit({ 'README.md': 'Shop\n' });
  expect(await check()).toEqual({ code: 0, reasons: UNTESTED });

  const stated = async () => (await bgstm(['query', 'covered_line'], { cwd })).stdout.includes('src/pay.js');
  expect(await stated()).toBe(true);
  commit({ 'src/pay.js': `${AFTER}fee(1);\n` });
  capture();
  expect(await check()).toEqual({ code: 0, reasons: {} });
  expect(await stated()).toBe(false);
});

test('a changed-lines obligation blocks until its share is met', async () => {
  const { capture, check, configure } = repository();
  const blocker = async () => {
    const { code, reasons } = await check();
    return [code, reasons['insufficient-coverage:new-code']];
  };
  configure({ at_least: 34 });
  capture();
  expect(await blocker()).toEqual([2, expect.stringContaining('No run of the candidate has coverage')]);
  capture(SMALL_ORDER);
  expect(await blocker()).toEqual([2, expect.stringMatching(/^1 of 3 .* 1 short of the 34%/)]);
  configure({ at_least: 33 });
  expect(await blocker()).toEqual([0, undefined]);
  configure({ at_least: 33 }, '');
  expect(await blocker()).toEqual([2, expect.stringContaining('No last release')]);
});

test('a shortfall can be waived', async () => {
  const { cwd, capture, check, configure } = repository();
  configure({ paths: ['src/**'] });
  capture(SMALL_ORDER);
  expect((await check()).code).toBe(2);
  const terms = ['--by', 'QA', '--reason', 'Tried by hand', '--until', '2999-01-01'];
  expect(await bgstm(['waive', 'insufficient-coverage:new-code', ...terms], { cwd })).toMatchObject({ code: 0 });
  expect((await check()).code).toBe(0);
});
