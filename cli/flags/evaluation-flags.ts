import type { InferredOptionTypes } from 'yargs';
import { DEFAULT_LIMITS, type EvaluationOptions } from '../../engine/evaluation/options';
import type { Io } from '../io';
import { parseLimit } from './parse-limit';

const group = 'Evaluation:';
const { maxRounds, maxTuples } = DEFAULT_LIMITS;

/** The flags of every command that evaluates rules. */
export const EVALUATION_FLAGS = {
  profile: { group, type: 'boolean', describe: 'Show the time, tuples and plan of each rule on standard error' },
  'max-rounds': { group, type: 'string', describe: `Most rounds that one recursion may take; ${maxRounds} by default` },
  'max-tuples': { group, type: 'string', describe: `Most tuples in one derived relation; ${maxTuples} by default` },
} as const;

type EvaluationFlags = InferredOptionTypes<typeof EVALUATION_FLAGS>;

/**
 * What to hand to `evaluate`. Call it before loading, so that a bad limit is refused at once, and call
 * `io.monitor?.enter('Evaluating')` after loading. The monitor shows progress and prints the profile by itself.
 */
export function evaluationOptions(flags: EvaluationFlags, { monitor }: Io): EvaluationOptions {
  return {
    maxRounds: parseLimit(flags['max-rounds'], '--max-rounds'),
    maxTuples: parseLimit(flags['max-tuples'], '--max-tuples'),
    onPass: flags.profile ? monitor?.profiler() : undefined,
  };
}

/** The words that give these flags again. A value that starts with a dash is joined on, or it would be read as a flag. */
export function argumentsOf<Name extends string>(
  options: { readonly [Each in NoInfer<Name>]?: string | readonly string[] },
  names: readonly Name[],
): string[] {
  return names.flatMap((name) => {
    const values: readonly string[] = [options[name] ?? []].flat();
    return values.flatMap((value) => (value.startsWith('-') ? [`--${name}=${value}`] : [`--${name}`, value]));
  });
}
