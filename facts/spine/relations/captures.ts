import { input } from '../../../engine/language/builder';
import { Text } from '../../../engine/language/column-types';
import { Check, Commit, File, Outcome, Run } from '../types';

/** The outcome is `skip` for a command that was stopped from outside. */
export const captured = input(
  'captured',
  { run: Run, check: Check, outcome: Outcome },
  '{run} captured a {outcome} of the command {check}',
  { absent: '{run} is no capture[ of a {outcome}][ of {check}]' },
);
export const dirtyFile = input('dirty_file', { run: Run, file: File }, '{file} differed from its commit during {run}');
export const headMoved = input('head_moved', { run: Run, commit: Commit }, 'HEAD moved to {commit} during {run}');
export const runJob = input('run_job', { run: Run, job: Text }, '{run} ran in the job {job}');
