import { input } from '../../../engine/language/builder';
import { Text } from '../../../engine/language/column-types';
import { Check, File, Outcome, Run } from '../types';

export const captured = input(
  'captured',
  { run: Run, check: Check, outcome: Outcome },
  '{run} captured a {outcome} of the command {check}',
);
export const dirtyFile = input('dirty_file', { run: Run, file: File }, '{file} differed from its commit during {run}');
export const runJob = input('run_job', { run: Run, job: Text }, '{run} ran in the job {job}');
