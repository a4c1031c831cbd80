import type { InferredOptionTypes, Options, PositionalOptions } from 'yargs';
import type { Io } from './io';

type Flags = Record<string, Options>;
type Positionals = Record<string, PositionalOptions>;

export interface Command<F extends Flags = Flags, P extends Positionals = Positionals> {
  readonly positionals?: P;
  /** A flag may be given once, unless it has `array: true`, and never with an empty value. */
  readonly flags: F;
  /** The usage of a command that takes another command line after `--`. */
  readonly usage?: string;
  /** Each is a command line and what it does. */
  readonly examples: readonly (readonly [string, string])[];
  /** Closes the command's help. */
  readonly epilogue?: string;
  /** Returns the exit code. Bad input is thrown as an InputError. */
  run(options: InferredOptionTypes<F> & InferredOptionTypes<P> & { '--'?: string[] }, io: Io): number | Promise<number>;
}

/** Gives `run` the types of the flags and positionals. */
export function command<const F extends Flags, const P extends Positionals = Record<never, never>>(
  definition: Command<F, P>,
): Command<F, P> {
  return definition;
}

/** A command's file, with all that it imports, is loaded only when it is named. */
export type Entry<Loaded = Command> = readonly [usage: string, summary: string, load: () => { default: Loaded }];

/** The commands that follow one word, as in `bgstm parity verify`. */
export interface Group {
  readonly commands: readonly Entry[];
  readonly examples: Command['examples'];
}

export interface NamedCommand {
  readonly name: string;
  readonly command: Command;
}
