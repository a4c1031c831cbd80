import { execFileSync } from 'node:child_process';
import { mkdirSync, readdirSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { bgstm, type Command, measure, node } from './measure';
import { scaled } from './random';
import { type Bench, count, type Row, within } from './row';

const EXTENSIONS = ['js', 'js', 'js', 'md', 'json'];
const ALLOWED_SECONDS = 0.5;

function fill(folder: string, files: number): void {
  for (let index = 0; index < files; index++) {
    const inner = join(folder, `part-${Math.floor(index / 10)}`);
    mkdirSync(inner, { recursive: true });
    writeFileSync(join(inner, `file-${index}.${EXTENSIONS[index % EXTENSIONS.length]}`), `${index}\n`);
  }
}

/** What `capture` adds to a command that writes a JUnit report of 1,000 tests. */
export function captureRows(bench: Bench): Row[] {
  const cwd = join(bench.folder, 'repository');
  const files = scaled(10_000, bench.scale);
  fill(join(cwd, 'src'), files);
  const git = (...args: string[]) =>
    execFileSync('git', ['-c', 'user.name=Dev', '-c', 'user.email=dev@example.com', '-c', 'gc.auto=0', ...args], {
      cwd,
    });
  git('init', '-q');
  git('add', '-A');
  git('commit', '-q', '-m', 'Start');
  fill(join(cwd, 'node_modules'), 3 * files);

  const cases = `Array.from({ length: 1000 }, (_, n) => '<testcase name="t' + n + '"/>').join('')`;
  const args = ['-e', `fs.writeFileSync('junit.xml', '<testsuite name="s">' + ${cases} + '</testsuite>')`];
  const store = join(cwd, '.bgstm', 'runs');
  const verify = () => {
    const records = readdirSync(store).filter((name) => name.endsWith('.json'));
    const isWhole = (name: string) => readFileSync(join(store, name), 'utf8').includes('t999');
    if (records.length === 0 || !records.every(isWhole)) throw new Error('a capture lacks its report');
  };
  const captured: Command = { ...bgstm(['capture', '--', process.execPath, ...args]), cwd, verify };
  const [ours, bare] = measure([captured, { ...node(args), cwd }], { ...bench, repeats: 3 * bench.repeats });
  const comparison = within(1, `the command and ${ALLOWED_SECONDS} s`, { seconds: bare.seconds + ALLOWED_SECONDS });
  return [{ work: `\`capture\`, ${count(files)} files`, ours, comparison }];
}
