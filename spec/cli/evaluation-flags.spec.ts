import { openSync, readFileSync, writeSync } from 'node:fs';
import { join } from 'node:path';
import { Monitor } from '../../cli/monitor/monitor';
import { ProgressLine } from '../../cli/monitor/progress-line';
import { bgstm, scratch } from '../support/cli';
import { exampleWithRules } from '../support/user-rules';

const ERASE = '\r\u001b[K';
const endless = () => exampleWithRules(['n.dl'], { 'n.dl': '.decl n(x: number)\nn(0).\nn(X + 1) :- n(X).\n' });

describe('--profile', () => {
  it.each([[['check', '--format', 'json']], [['query', 'stale']], [['explain', 'stale']]])(
    'leaves the output of %j as it is, and lists rules slowest first',
    async (args) => {
      const [plain, profiled] = [await bgstm(args), await bgstm([...args, '--profile'])];
      expect({ ...profiled, stderr: '' }).toEqual(plain);
      const times = [...profiled.stderr.matchAll(/^ *([\d.]+) +\d+ +\d+ {2}\S+#\d+$/gm)].map(([, ms]) => Number(ms));
      expect(times.length).toBeGreaterThan(1);
      expect(times).toEqual(times.toSorted((a, b) => b - a));
      expect(profiled.stderr).toMatch(/ scan .*loading\n.*all rules\n.*the rest.*total\n$/s);
    },
  );

  it('comes before the error of a limit', async () => {
    const { stderr } = await bgstm(['query', 'n', '--profile', '--max-rounds', '50'], { cwd: endless() });
    expect(stderr).toMatch(/ 51 +51 {2}n:n#2\n +recent n\(X\).*total\n.*after 50 rounds/s);
  });
});

it.each([
  ['--max-rounds', '7', 'after 7 rounds'],
  ['--max-tuples', '7', 'past 7 tuples'],
  ['--max-rounds', '0', `--max-rounds can't be "0"`],
  ['--max-tuples', 'many', `--max-tuples can't be "many"`],
])('%s %s is answered with "%s"', async (flag, value, message) => {
  const result = await bgstm(['query', 'n', flag, value], { cwd: endless() });
  expect(result).toMatchObject({ code: 3, stdout: '', stderr: expect.stringContaining(message) });
});

describe('the progress line', () => {
  function screen() {
    const path = join(scratch(), 'screen');
    const fd = openSync(path, 'w');
    const read = () => readFileSync(path, 'utf8');
    /** Blocks this thread, as the work of a command does. */
    const workUntil = (text: string) => {
      const idle = new Int32Array(new SharedArrayBuffer(4));
      for (let tries = 0; tries < 2000 && !read().includes(text); tries++) Atomics.wait(idle, 0, 0, 10);
    };
    return { fd, read, workUntil, write: (text: string) => writeSync(fd, text) };
  }

  it('is drawn while the main thread is busy, and erased before output', () => {
    const { fd, read, workUntil, write } = screen();
    const monitor = new Monitor({ cwd: '.', env: {}, stdout: { write }, stderr: { write, fd, isTTY: true } });
    monitor.enter('Proving');
    workUntil('Proving');
    monitor.io.stdout.write('answer');
    monitor.finish();
    expect(read().split(ERASE).slice(-2)).toEqual([expect.stringMatching(/^Proving\.\.\. [1-9]\d* s$/), 'answer']);
  });

  it('stays within a narrow terminal', () => {
    const { fd, read, workUntil } = screen();
    const line = new ProgressLine({ fd, columns: 5 }, 'Loading', 10);
    workUntil('Load');
    line.stop();
    expect(read()).toBe(`${ERASE}Load${ERASE}`);
  });

  it('writes nothing for short work', () => {
    const { fd, read } = screen();
    new ProgressLine({ fd }, 'Loading', 60_000).stop();
    expect(read()).toBe('');
  });
});
