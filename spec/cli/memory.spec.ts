import { execFileSync, spawn, spawnSync } from 'node:child_process';
import { once } from 'node:events';
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { reportError } from '../../cli/report-error';
import { LIMITS } from '../../facts/files/limits';
import { runGit } from '../../facts/git/run-git';
import { EXAMPLE, MAIN, scratch, scratchCopy, spawnBgstm, spawnNode, writeFiles } from '../support/cli';

const heapOf = (mebibytes: number) => ({ NODE_OPTIONS: `--max-old-space-size=${mebibytes}` });
const hookOf = (code: string) => ['-r', join(scratch({ 'hook.js': code }), 'hook.js')];

/** Empty objects take twenty times the room of their text. */
function bulkyProject(objects: number): string {
  const sources = [{ kind: 'bugzilla', path: 'bugs.json', may_be_empty: true }];
  return scratch({
    'bgstm.json': { version: 1, release: { id: 'R', candidate: 'c' }, sources },
    'bugs.json': `{"bugs":[],"padding":[${'{},'.repeat(objects)}{}]}`,
  });
}

test('a full heap is a message of ours, whose remedy works', () => {
  const cwd = bulkyProject(3_000_000);
  const { code, stdout, stderr } = spawnBgstm(['sources'], { cwd, env: heapOf(48) });
  expect([code, stdout]).toEqual([3, '']);
  expect(stderr).toMatch(/^error: There is not enough memory.*\n {2}Allow more.*\n$/);
  const NODE_OPTIONS = /NODE_OPTIONS=([^,]+)/.exec(stderr)?.[1] ?? '';
  expect(spawnBgstm(['sources'], { cwd, env: { NODE_OPTIONS } })).toMatchObject({ code: 0, stderr: '' });
}, 60_000);

describe('a command that finds its input large', () => {
  const COUNTING = () => hookOf("console.error('started')");
  function padded(): string {
    const cwd = scratchCopy(EXAMPLE);
    writeFiles(cwd, { 'bugzilla.json': readFileSync(join(cwd, 'bugzilla.json'), 'utf8') + ' '.repeat(2 ** 22) });
    return cwd;
  }

  test('begins again in a second process, with the result that a small one gives in the first', () => {
    const check = (cwd: string) => spawnNode([...COUNTING(), MAIN, 'check'], { cwd, env: heapOf(600) });
    const small = check(scratchCopy(EXAMPLE));
    expect(small).toMatchObject({ code: 2, stderr: 'started\n' });
    expect(check(padded())).toEqual({ ...small, stderr: 'started\nstarted\n' });
  }, 60_000);

  test.each([
    ['nothing large', 1, 1, 'started\n'],
    ['a long patch', 700_000, 1, 'started\nstarted\n'],
    ['a long history', 1, 45_000_000, 'started\nstarted\n'],
  ])(
    'weighs what git prints: %s',
    (_, lines, letters, stderr) => {
      const release = { candidate: 'HEAD', since: 'HEAD~' };
      const cwd = scratch({ 'bgstm.json': { version: 1, release, sources: [{ kind: 'git', path: '.' }] } });
      const git = (args: string, input = '') =>
        execFileSync('git', `-c user.name=Dev -c user.email=dev@example.com ${args}`.split(' '), { cwd, input });
      git('init -q');
      for (const [text, body] of [
        ['', 'x'.repeat(letters)],
        ['x\n'.repeat(lines), ''],
        ['', ''],
      ]) {
        writeFiles(cwd, { 'data.txt': text });
        git('add -A');
        git('commit -q -F -', `Change the data\n\n${body}`);
      }
      expect(spawnNode([...COUNTING(), MAIN, 'sources'], { cwd, env: heapOf(600) })).toMatchObject({ code: 0, stderr });
    },
    60_000,
  );

  const COPY = '.decl a, b(x: symbol) .input a .printsize b b(x) :- a(x).';
  const LONG_TEXTS = `.decl n(x: number) .decl b(x: symbol) .printsize b n(0). n(x + 1) :- n(x), x < 9999.
    b(cat("${'x'.repeat(9000)}", to_string(x))) :- n(x).`;

  test.each([
    ['a large file of few values', COPY, 'b\t1\n', 'started\n'],
    ['standard input', COPY.replace('.input a', '.input a(IO=stdin)'), 'b\t2\n', 'started\nstarted\n'],
    ['much text', LONG_TEXTS, 'b\t10000\n', 'started\nstarted\n'],
    ['a long program', COPY + ' '.repeat(2 ** 22), 'b\t1\n', 'started\nstarted\n'],
  ])(
    'weighs what a plain program holds: %s',
    (_, program, stdout, stderr) => {
      const cwd = scratch({ 'p.dl': program, 'a.facts': 'same\n'.repeat(2 ** 20) });
      const options = { cwd, env: heapOf(600), input: 'x\ny\n', encoding: 'utf8' } as const;
      const ran = spawnSync(process.execPath, [...COUNTING(), MAIN, 'run', 'p.dl'], options);
      expect(ran).toMatchObject({ status: 0, stdout, stderr });
    },
    60_000,
  );

  test('records once', () => {
    const cwd = padded();
    const args = ['waive', 'insufficient-evidence:QO-003', '--by', 'Ann', '--reason', 'Known', '--until', '2999-01-01'];
    expect(spawnBgstm(args, { cwd, env: heapOf(600) }).code).toBe(0);
    expect(readFileSync(join(cwd, 'bgstm.records.yaml'), 'utf8').match(/Ann/g)).toHaveLength(1);
  }, 60_000);
});

test('more output than the limit is not taken for a missing git', () => {
  const limit = jest.replaceProperty(LIMITS, 'gitOutputBytes', 4);
  expect(() => runGit({ path: scratch(), name: '.' }, ['--version'])).toThrow('git prints more than');
  limit.restore();
});

describe('under supervision', () => {
  test('input, errors and the exit code pass through', () => {
    const options = { cwd: EXAMPLE, input: 'no_such(X)\n', encoding: 'utf8' } as const;
    const { status, stderr } = spawnSync(process.execPath, [MAIN, 'repl'], options);
    expect([status, stderr]).toEqual([3, expect.stringContaining('no_such')]);
  });

  test.each(['SIGINT', 'SIGTERM'] as const)(
    '%s ends both processes',
    async (signal) => {
      const child = spawn(process.execPath, [MAIN, 'repl'], { cwd: EXAMPLE });
      child.stdin.write('verdict(V)\n');
      await once(child.stdout, 'data');
      child.kill(signal);
      expect(await once(child, 'close')).toEqual([null, signal]);
    },
    60_000,
  );

  test('work that the system kills has no verdict', () => {
    const killed = hookOf("if (/supervised/.test(process.argv[1])) process.kill(process.pid, 'SIGKILL')");
    const { code, stderr } = spawnNode([...killed, MAIN, 'check'], { env: heapOf(200) });
    expect([code, stderr]).toEqual([4, expect.stringContaining('ended by SIGKILL')]);
  });
});

test.each<[string, () => unknown, number, string]>([
  ['an array that the system refuses', () => new ArrayBuffer(2 ** 52), 3, 'not enough memory'],
  ['a text that is too long', () => 'x'.repeat(2 ** 30), 3, 'larger than Node can hold'],
  ['a wrong length', () => new Int32Array(-1), 4, 'internal error'],
])('%s is told as such', (_, allocate, code, words) => {
  const written: string[] = [];
  const output = { write: (text: string) => written.push(text) };
  expect.assertions(2);
  try {
    allocate();
  } catch (error) {
    expect(reportError(error, { cwd: '.', env: {}, stdout: output, stderr: output })).toBe(code);
  }
  expect(written.join('')).toContain(words);
});
