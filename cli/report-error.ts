import { InputError } from '../engine/problems';
import { EXIT } from './exit-codes';
import { print, type Io } from './io';
import { errorLines } from './text/problems';
import { terminalOf } from './text/terminal';

const FEWER_TUPLES = 'If a rule derives too much, --max-tuples names it.';

/** How V8 and Node say that they can't hold something. A larger heap helps with neither. */
const SHORTAGES = [
  {
    sign: /^(Array buffer allocation failed|Failed to allocate memory)/,
    message: 'There is not enough memory for this: the system gave no more.',
    remedy: `Free some or raise the limit of the process, or give it less input. ${FEWER_TUPLES}`,
  },
  {
    sign: /^(Invalid string length|Invalid typed array length: \d{10}|(Map|Set) maximum size|Cannot create a string longer)/,
    message: 'A table or a text has grown larger than Node can hold.',
    remedy: `Give it less input, or ask for less output. ${FEWER_TUPLES}`,
  },
];

/** A shortage of memory is no fault of ours, and is told as bad input. */
export function asTold(thrown: unknown): unknown {
  const words = thrown instanceof InputError ? '' : String((thrown as Partial<Error> | null)?.message);
  const shortage = SHORTAGES.find(({ sign }) => sign.test(words));
  return shortage ? new InputError([shortage]) : thrown;
}

/** Tells of it on standard error, and returns its exit code. */
export function reportError(thrown: unknown, { cwd, env, stderr }: Io): number {
  const error = asTold(thrown);
  print(stderr, errorLines(error, cwd, terminalOf(stderr, env)));
  return error instanceof InputError ? EXIT.badInput : EXIT.fault;
}
