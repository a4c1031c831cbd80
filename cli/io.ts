import type { Readable } from 'node:stream';
import type { ReadStream } from 'node:tty';
import type { RulePass } from '../engine/evaluation/options';

export interface Output {
  write(text: string): unknown;
  readonly isTTY?: boolean;
  readonly columns?: number;
  /** Lets another thread write to it, and tells which file it is. */
  readonly fd?: number;
}

/** What a line editor needs. */
export interface Streams {
  readonly input: Readable & Partial<Pick<ReadStream, 'isTTY' | 'isRaw' | 'setRawMode'>>;
  readonly output?: NodeJS.WritableStream;
}

export type Phase = 'Loading' | 'Evaluating' | 'Evaluating and proving' | 'Proving';

export interface Progress {
  enter(phase: Phase): void;
  /** Starts the profile, and returns the function that adds a pass to it. */
  profiler(): (pass: RulePass) => void;
}

/** All that a command may use of its process, so that tests can run it in theirs. */
export interface Io {
  readonly cwd: string;
  readonly env: Readonly<Record<string, string | undefined>>;
  readonly stdout: Output;
  readonly stderr: Output;
  /** A function, because opening standard input costs time that most commands need not spend. */
  readonly streams?: () => Streams;
  /** Present while a command runs. */
  readonly monitor?: Progress;
}

/** Pieces of output, each to be followed by a newline. A bare string would be taken letter by letter. */
export type Lines = Iterable<string> & object;

const BATCH_LENGTH = 1 << 16;

/** Writes in batches: a write per line is slow, and one string can't hold everything. */
export function print(output: Output, lines: Lines): void {
  let batch = '';
  for (const line of lines) {
    batch += `${line}\n`;
    if (batch.length < BATCH_LENGTH) continue;
    output.write(batch);
    batch = '';
  }
  if (batch) output.write(batch);
}
