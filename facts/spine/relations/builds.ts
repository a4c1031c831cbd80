import { input } from '../../../engine/language/builder';
import { Instant, Integer, Text } from '../../../engine/language/column-types';
import { Build, Commit } from '../types';

export const build = input('build', { build: Build, commit: Commit }, '{build} built {commit}', {
  absent: 'no source lists the build {build}[ of {commit}]',
});
export const buildEvent = input('build_event', { build: Build, event: Text }, '{build} was started by a {event} event');
/** With an empty job, the state is that of the whole attempt. The first attempt is 1. */
export const buildState = input(
  'build_state',
  { build: Build, attempt: Integer, job: Text, state: Text },
  'attempt {attempt} of {build} has the state {state}[ in the job {job}]',
);
export const attemptStarted = input(
  'attempt_started',
  { build: Build, attempt: Integer, time: Instant },
  'attempt {attempt} of {build} started at {time}',
);
export const gateJob = input('gate_job', { job: Text }, 'the job {job} runs the gate, or waits for it', {
  absent: 'no source names[ {job} as] a job of the gate',
});
