import { spawn } from 'node:child_process';
import { constants } from 'node:os';
import { createInterface } from 'node:readline';
import { getHeapStatistics } from 'node:v8';
import { EXIT } from '../exit-codes';
import { ENDING_SIGNALS } from '../output/hold-signals';

const OUT_OF_MEMORY = /^(FATAL ERROR:|# Fatal ).*(out of memory|OOM|invalid size|Allocation failed)|std::bad_alloc$/;
const DUMP_START = /^<--- Last few GCs --->$/;
const DUMP_LINE = /^(\s*$|<--- |\[\d+:|----- |\s*\d+: |#|\s+what\(\))/;
const ERASE_PROGRESS = '\r\u001b[K';

/**
 * Runs the command line in a process of its own, and returns its exit code. That process writes its own messages to
 * descriptor 3, so that only what V8 or a user's rule prints comes through here.
 */
export function supervise(args: readonly string[]): Promise<number> {
  const { stderr } = process;
  const child = spawn(process.execPath, [...process.execArgv, require.resolve('./supervised'), ...args], {
    stdio: ['inherit', 'inherit', 'pipe', 2],
  });
  // At a terminal Ctrl-C reaches both processes, and a second one would end the repl.
  const hearsCtrlC = args[0] === 'repl' && (require('node:tty') as typeof import('node:tty')).isatty(0);
  const pass = (signal: NodeJS.Signals) => (signal === 'SIGINT' && hearsCtrlC) || child.kill(signal);
  for (const signal of ENDING_SIGNALS) process.on(signal, pass);

  const tell = (message: string, remedy: string) =>
    stderr.write(`${stderr.isTTY ? ERASE_PROGRESS : ''}error: ${message}\n  ${remedy}\n`);
  let ranOut = false;
  const filter = withoutDumps(() => {
    ranOut = true;
    const limit = Math.round(getHeapStatistics().heap_size_limit / 2 ** 20);
    tell(
      `There is not enough memory for this: Node allows a heap of ${limit} MiB.`,
      `Allow more, as with NODE_OPTIONS=--max-old-space-size=${Math.max(4096, 2 * limit)}, or give it less input.`,
    );
  });
  if (child.stderr) createInterface({ input: child.stderr }).on('line', filter);

  return new Promise((resolve, reject) => {
    child.on('error', reject).on('close', (code, signal) => {
      for (const each of ENDING_SIGNALS) process.off(each, pass);
      if (signal && ENDING_SIGNALS.includes(signal)) {
        process.kill(process.pid, signal);
        return resolve(128 + constants.signals[signal]);
      }
      // Windows has no signals, and gives an abort the code that a shell would.
      if (code !== null && code !== 128 + constants.signals.SIGABRT) return resolve(code);
      if (ranOut) return resolve(EXIT.badInput);
      tell(
        `The work was ended by ${signal ?? 'an abort'}, with no verdict.`,
        'A system that is out of memory does that. Free some, or give it less input.',
      );
      resolve(EXIT.fault);
    });
  });
}

/** Passes lines on, but for V8's account of a full heap. A blank line waits, as that account starts with one. */
function withoutDumps(onFullHeap: () => void): (line: string) => void {
  let inDump = false;
  let waiting = '';
  return (line) => {
    if (OUT_OF_MEMORY.test(line)) onFullHeap();
    inDump = OUT_OF_MEMORY.test(line) || DUMP_START.test(line) || (inDump && DUMP_LINE.test(line));
    waiting = inDump ? '' : `${waiting}${line}\n`;
    if (inDump || line === '' || line === '#') return;
    process.stderr.write(waiting);
    waiting = '';
  };
}
