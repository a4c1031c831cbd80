import { InputError } from '../engine/problems';
import { EXIT } from './exit-codes';
import { print, type Io } from './io';
import { errorLines } from './text/problems';
import { terminalOf } from './text/terminal';

/** Tells of it on standard error, and returns its exit code. */
export function reportError(error: unknown, { cwd, env, stderr }: Io): number {
  print(stderr, errorLines(error, cwd, terminalOf(stderr, env)));
  return error instanceof InputError ? EXIT.badInput : EXIT.fault;
}
