import type { InferredOptionTypes } from 'yargs';
import type { WhyNotOptions } from '../../rules/runtime/explain/why-not';
import { parseLimit } from './parse-limit';

const DEFAULT_LIMIT = 20;

/** How much `explain` and `run --explain` show. The last three defaults are spelt out, as `run` loads no rules/. */
export const EXTENT_FLAGS = {
  unfold: { type: 'boolean', describe: 'Open long chains of recursive steps in proofs' },
  limit: { type: 'string', describe: `Prove at most so many facts; ${DEFAULT_LIMIT} by default` },
  absences: { type: 'boolean', describe: 'Say in place why each absent fact does not hold' },
  depth: { type: 'string', describe: 'Open absences at most so deep; 8 by default' },
  steps: { type: 'string', describe: 'Stop opening absences after so many steps; 200 by default' },
  rows: { type: 'string', describe: "Try so many rows for a rule's nearest miss; 1000 by default" },
} as const;

export interface Extent extends WhyNotOptions {
  readonly limit: number;
}

export function extentOf(options: InferredOptionTypes<typeof EXTENT_FLAGS>): Extent {
  return {
    unfold: options.unfold,
    absences: options.absences,
    limit: parseLimit(options.limit, '--limit') ?? DEFAULT_LIMIT,
    depth: parseLimit(options.depth, '--depth'),
    steps: parseLimit(options.steps, '--steps'),
    rows: parseLimit(options.rows, '--rows'),
  };
}
