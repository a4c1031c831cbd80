import { fork } from 'node:child_process';
import { join } from 'node:path';
import type { Comparable } from '../../rules/runtime/compare/compare';
import type { CheckOptions } from '../check/check-report';
import type { Io, Output } from '../io';
import type { Input } from './inputs';

export interface Request {
  readonly options: CheckOptions;
  readonly screen: Pick<Output, 'isTTY' | 'columns'>;
}

export interface Outcome {
  /** Absent if the run failed. */
  readonly judged?: Comparable;
  /** The report, or the error. */
  readonly lines: readonly string[];
}

export type Message = { readonly input: Input } | { readonly outcome: Outcome };

/** Starts a check in a process of its own, and returns the function that abandons it. */
export function runOnce(options: CheckOptions, io: Io, listen: (message: Message) => void): () => void {
  const child = fork(join(__dirname, 'child.js'), {
    cwd: io.cwd,
    env: io.env,
    stdio: ['ignore', 'inherit', 'inherit', 'ipc'],
  });
  let over = false;
  function pass(message: Message): void {
    if (over) return;
    over = 'outcome' in message;
    listen(message);
  }
  const fail = (cause: string) => pass({ outcome: { lines: [`error: The run ended without a result (${cause}).`] } });

  child.on('message', pass);
  child.on('error', (error) => fail(error.message));
  child.on('close', (code, signal) => {
    // Ctrl-C reaches the whole process group.
    if (signal !== 'SIGINT') fail(signal ?? `exit code ${code}`);
  });
  const { isTTY, columns } = io.stdout;
  child.send({ options, screen: { isTTY, columns } } satisfies Request);
  return () => {
    over = true;
    child.kill('SIGKILL');
  };
}
