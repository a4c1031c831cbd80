import { execFileSync } from 'node:child_process';
import { mkdirSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { requireFindings } from './implied-findings';
import { bgstm, type Command, measure, outputOf } from './measure';
import { scaled } from './random';
import { type Bench, count, type Row, within } from './row';

const MATRIX = { os: ['linux', 'macos', 'windows'], node: ['20', '22'] };
const CELLS = MATRIX.os.flatMap((os) => MATRIX.node.map((node) => [`--property=os=${os}`, `--property=node=${node}`]));
const TESTS_PER_FILE = 50;

function junit(tests: number, failing?: number): string {
  const cases = Array.from({ length: tests }, (_, at) => {
    const file = `test/part${Math.floor(at / TESTS_PER_FILE)}.js`;
    return `<testcase file="${file}" name="handles case ${at}">${at === failing ? '<failure/>' : ''}</testcase>\n`;
  });
  return `<testsuite name="unit">\n${cases.join('')}</testsuite>\n`;
}

/** Every cell is captured on the last release and on the candidate, where one test fails in the last cell. */
function writeMatrix(cwd: string, tests: number): void {
  mkdirSync(cwd, { recursive: true });
  const git = (...args: string[]) =>
    execFileSync('git', ['-c', 'user.name=Dev', '-c', 'user.email=dev@example.com', ...args], { cwd });
  const project = {
    version: 1,
    release: { candidate: 'HEAD', since: 'last-tag' },
    sources: [{ kind: 'git', path: '.' }, { kind: 'captures' }],
    obligations: [{ id: 'all-tests', matching: ['*'], matrix: MATRIX, evidence_from: 'unchanged' }],
  };
  writeFileSync(join(cwd, 'bgstm.json'), JSON.stringify(project));
  git('init', '-q');
  for (const version of ['v1.0.0', 'v1.1.0']) {
    writeFileSync(join(cwd, 'index.js'), `exports.version = '${version}';\n`);
    git('add', 'bgstm.json', 'index.js');
    git('commit', '-q', '-m', `Release ${version}`);
    git('tag', version);
    for (const cell of CELLS) {
      const fails = version === 'v1.1.0' && cell === CELLS.at(-1);
      writeFileSync(join(cwd, 'prepared'), junit(tests, fails ? tests - 1 : undefined));
      const runner = [process.execPath, '-e', `fs.writeFileSync('junit.xml', fs.readFileSync('prepared'))`];
      outputOf({ ...bgstm(['capture', '--name=test', ...cell, '--', ...runner]), cwd }, join(cwd, '..'));
    }
  }
}

/** Four times the tests take 4 times as long if the work is linear, and 16 times if it is quadratic. */
export function matrixRows(bench: Bench): Row[] {
  const tests = scaled(12_500, bench.scale);
  const checkOf = (size: number): Command => {
    const folder = join(bench.folder, `of-${size}`);
    writeMatrix(folder, size);
    const verify = (report: string) => requireFindings(report, new Set(['failed-obligation:all-tests']));
    return { ...bgstm(['check', '--format', 'json', '--project', folder], [1]), verify };
  };
  const [ours, theirs] = measure([checkOf(4 * tests), checkOf(tests)], bench);
  const work = `\`check\`, ${count(4 * tests)} tests in ${CELLS.length} cells`;
  return [{ work, ours, comparison: within(6, `${count(tests)} tests`, theirs) }];
}
