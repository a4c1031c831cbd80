import { input } from '../../../engine/language/builder';
import { Instant, Integer, Text } from '../../../engine/language/column-types';
import { Artifact, Browser, Build, Commit, Environment, Outcome, Run, Test, Variant, TimePrecision } from '../types';

export const run = input('run', { run: Run, time: Instant }, '{run} ran at {time}');
export const runCommit = input('run_commit', { run: Run, commit: Commit }, '{run} names the commit {commit}', {
  absent: '{run} does not name the commit[ {commit}] that it tested',
});
export const runBuild = input('run_build', { run: Run, build: Build }, '{run} belongs to {build}');
export const runEnvironment = input(
  'run_environment',
  { run: Run, environment: Environment },
  '{run} ran on {environment}',
  { absent: '{run} records no environment[ {environment}]' },
);
export const runIncomplete = input('run_incomplete', { run: Run, cause: Text }, '{run} is not complete: {cause}', {
  absent: '{run} is complete',
});
export const runFailure = input(
  'run_failure',
  { run: Run, cause: Text },
  'the runner of {run} reports failure: {cause}',
);
export const roughTime = input(
  'rough_time',
  { run: Run, precision: TimePrecision },
  'the time of {run} has the precision {precision}',
  { absent: 'the time of {run} is exact' },
);
/** A shard is written as `2/4`. */
export const runShard = input('run_shard', { run: Run, shard: Text }, '{run} holds the shard {shard}');
export const lostShard = input('lost_shard', { run: Run, shard: Text }, '{run} lacks the shard {shard}');

const CASE = '{test}[ on {browser}][ ({variant})]';

export const result = input(
  'result',
  { run: Run, test: Test, outcome: Outcome, browser: Browser, variant: Variant, attempt: Integer },
  `{run} reports {outcome} for ${CASE}`,
);
export const artifact = input(
  'artifact',
  { run: Run, test: Test, outcome: Outcome, browser: Browser, variant: Variant, attempt: Integer, artifact: Artifact },
  `the {outcome} of ${CASE} in {run} has the artifact {artifact}`,
  { absent: `no artifact {artifact} on a[ {outcome}] result of ${CASE} in {run}` },
);
export const skipCause = input(
  'skip_cause',
  { run: Run, test: Test, browser: Browser, variant: Variant, cause: Text },
  `${CASE} shows nothing in {run}: {cause}`,
);
export const expectedCase = input(
  'expected_case',
  { run: Run, test: Test, browser: Browser, variant: Variant },
  `{run} was expected to hold ${CASE}`,
);
export const resultReport = input(
  'result_report',
  { run: Run, test: Test, browser: Browser, variant: Variant, report: Text },
  `${CASE} in {run} comes from the report {report}`,
);
