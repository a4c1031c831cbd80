// The entry of the process that `supervise` starts.
import { writeSync } from 'node:fs';
import { isatty, WriteStream } from 'node:tty';
import type { Output } from '../io';
import { finish, runHere } from '../process';

/** The standard error of the supervisor. */
const MESSAGES = 3;
const POLL_MILLISECONDS = 500;

/** A pipe that is shared with standard output may refuse a write while it is full. */
function writeWhole(text: string): void {
  for (let rest = Buffer.from(text); rest.length > 0;) {
    try {
      rest = rest.subarray(writeSync(MESSAGES, rest));
    } catch (error) {
      if ((error as NodeJS.ErrnoException).code !== 'EAGAIN') return;
      Atomics.wait(new Int32Array(new SharedArrayBuffer(4)), 0, 0, 5);
    }
  }
}

const screen = isatty(MESSAGES) ? new WriteStream(MESSAGES).on('error', () => undefined) : undefined;
const stderr: Output = {
  fd: MESSAGES,
  isTTY: screen?.isTTY,
  columns: screen?.columns,
  write: (text) => (screen ? screen.write(text) : writeWhole(text)),
};

// A supervisor that is killed outright passes nothing on, and a watch would run for ever.
const supervisor = process.ppid;
setInterval(() => process.ppid === supervisor || process.kill(process.pid), POLL_MILLISECONDS).unref();

function streams() {
  // At Ctrl-Z the line editor stops this process alone, and the shell would go on waiting for the supervisor.
  process.stdin.on('keypress', (text) => {
    if (text === '\u001a' && process.platform !== 'win32') process.once('SIGTSTP', () => process.kill(0, 'SIGTSTP'));
  });
  return { input: process.stdin, output: process.stdout };
}

void runHere({ stdout: process.stdout, stderr, streams }).then(finish);
