import type { Evaluation } from '../../rules/shared/pack';
import { openProjectOf, projectArguments, type ProjectOptions } from '../flags/project-flags';
import type { Io, Phase } from '../io';

type Options = ProjectOptions & { readonly baseline?: string };

export const BASELINE_FLAG = { type: 'string', describe: 'Earlier JSON assessment, to ask about the gate' } as const;

/** With a baseline, the project has the relations of `--fail-on new` too. */
export function openToAsk(options: Options, io: Io, next?: Phase): Evaluation {
  if (options.baseline === undefined) return openProjectOf(options, io, next);
  const { openWithBaseline } = require('../check/baseline-report') as typeof import('../check/baseline-report');
  return openWithBaseline(options.baseline, options, io);
}

export function askingArguments(options: Options): string[] {
  return [...projectArguments(options), ...(options.baseline === undefined ? [] : [`--baseline=${options.baseline}`])];
}
