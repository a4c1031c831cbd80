import Module from 'node:module';
import { EXIT } from './exit-codes';
import type { Io } from './io';
import { signalsHeard } from './output/hold-signals';

const { stdout, stderr } = process;

// A reader that leaves early, as `head` does, changes nothing about the verdict. Lost output does.
stdout.on('error', (error: NodeJS.ErrnoException) => {
  if (error.code === 'EPIPE' || process.exitCode === EXIT.badInput) return;
  stderr.write(`error: The output could not be written (${error.code}).\n`);
  process.exitCode = EXIT.badInput;
});
stderr.on('error', () => undefined);

// Node's own code for a crash is 1, which would read as a verdict.
process.on('uncaughtException', (error) => {
  stderr.write(`${error?.stack ?? error}\n`);
  process.exit(EXIT.fault);
});

/** Runs the command line of this process, and returns its exit code. */
export function runHere(io: Omit<Io, 'cwd' | 'env'>): Promise<number> {
  // Node has a compile cache from 22.1 on, and this call from 22.8. It serves only what is loaded afterwards.
  (Module as { enableCompileCache?(): unknown }).enableCompileCache?.();
  const { run } = require('./run') as typeof import('./run');
  return run(process.argv.slice(2), { cwd: process.cwd(), env: process.env, ...io });
}

const isDone = ({ writableLength, errored }: NodeJS.WriteStream) => writableLength === 0 && !errored;

export async function finish(code: number): Promise<void> {
  await signalsHeard();
  process.exitCode ??= code;
  // Pending output must drain, and a failed write be reported. Otherwise only V8's housekeeping is left to wait for.
  if (isDone(stdout) && isDone(stderr)) process.exit();
}
