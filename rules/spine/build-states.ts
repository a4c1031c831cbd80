import {
  attemptStarted,
  build,
  buildState,
  candidate,
  expectedCase,
  gateJob,
  result,
  run,
  runBuild,
  unresolvedName,
} from '../../facts/spine/relations';
import { Build, Run } from '../../facts/spine/types';
import { count, eq, Integer, le, lt, ne, not, relation, rules, Text } from '../shared/language';
import { builtAs, forPullRequest, maybeOnCandidate, onCandidate, ranOn } from './candidate-identity';

const BROKEN_OFF = ['cancelled', 'timed_out'];
const ATTEMPT = { run: Run, build: Build, attempt: Integer };
const JOB = { build: Build, job: Text };
export const ENDING = { build: Build, attempt: Integer, job: Text, state: Text };

const placedByRun = relation('placed_by_run', { build: Build }, 'a run of {build} tells which commit it tested', {
  absent: 'no run of {build} tells which commit it tested',
});
const ofCandidate = relation('of_candidate', { build: Build }, '{build} tested the candidate, or may have');

const running = relation('running', JOB, 'the job {job} of {build} is running');
const hasOtherJob = relation('has_other_job', JOB, '{build} has another job than {job}', {
  absent: '{job} is the only job of {build}',
});
const ranTheTests = relation('ran_the_tests', JOB, 'the reports of {build} can only come from {job}', {
  absent: 'no report is known to come from the job {job} of {build}',
});
export const presumedGate = relation(
  'presumed_gate',
  JOB,
  '{job} of {build} is taken for the gate, as no other job is running',
  { absent: '{job} is not taken for the gate of {build}' },
);
export const ended = relation('ended', ENDING, 'attempt {attempt} of {build} has the state {state}[ in the job {job}]');
const endedByGate = relation(
  'ended_by_gate',
  { build: Build, attempt: Integer, state: Text },
  'attempt {attempt} of {build} has the state {state} in a job of the gate',
  { absent: 'no job of the gate accounts for the state of attempt {attempt} of {build}' },
);

const missesCase = relation('misses_case', { run: Run }, '{run} lacks a case that it was expected to hold', {
  absent: '{run} lacks no case that it was expected to hold',
});
const shownWhole = relation('shown_whole', { run: Run }, '{run} holds every case that was expected of it', {
  absent: 'no list of expected tests shows that {run} is whole',
});
const apartFrom = relation('apart_from', ATTEMPT, '{run} comes from another attempt of {build} than {attempt}', {
  absent: 'nothing shows that {run} comes from another attempt of {build} than {attempt}',
});
export const cutShort = relation(
  'cut_short',
  { ...ATTEMPT, job: Text, state: Text },
  'attempt {attempt} of {build} ended as {state}[ in {job}], and no list of expected tests shows that {run} is whole',
  { absent: 'no cancelled or timed-out build puts {run} in doubt' },
);

/** How the builds of the candidate ended, apart from the gate, and what that says of their reports. */
export default rules(
  'build-states',
  ({ Run, Build, Commit, Attempt, Other, Job, Jobs, Another, State, Test, Browser, Variant, Ran, Started, _ }) => [
    ofCandidate(Build).if(builtAs(Build, Commit), candidate(Commit)),
    ofCandidate(Build).if(runBuild(Run, Build), onCandidate(Run)),
    ofCandidate(Build).if(runBuild(Run, Build), maybeOnCandidate(Run)),
    placedByRun(Build).if(runBuild(Run, Build), ranOn(Run, _)),
    ofCandidate(Build).if(forPullRequest(Build), build(Build, Commit), candidate(Commit), not(placedByRun(Build))),
    ofCandidate(Build).if(buildState({ build: Build }), not(build(Build, _)), not(placedByRun(Build))),
    ofCandidate(Build).if(build(Build, Commit), unresolvedName(Commit)),

    // If its own earlier verdicts counted, a gate that had failed once could never pass.
    running(Build, Job).if(ofCandidate(Build), buildState(Build, _, Job, 'in_progress'), ne(Job, '')),
    hasOtherJob(Build, Job).if(
      running(Build, Job),
      buildState({ build: Build, job: Another }),
      ne(Another, Job),
      ne(Another, ''),
    ),
    ranTheTests(Build, Job).if(running(Build, Job), runBuild(_, Build), not(hasOtherJob(Build, Job))),
    presumedGate(Build, Job).if(
      running(Build, Job),
      not(gateJob(_)),
      count(Jobs, running(_, _)),
      eq(Jobs, 1),
      not(ranTheTests(Build, Job)),
    ),
    endedByGate(Build, Attempt, State).if(buildState(Build, Attempt, Job, State), gateJob(Job)),
    endedByGate(Build, Attempt, State).if(buildState(Build, Attempt, Job, State), presumedGate(Build, Job)),
    ended(Build, Attempt, Job, State).if(
      ofCandidate(Build),
      buildState(Build, Attempt, Job, State),
      ne(Job, ''),
      not(gateJob(Job)),
      not(presumedGate(Build, Job)),
    ),
    ended(Build, Attempt, '', State).if(
      ofCandidate(Build),
      buildState(Build, Attempt, '', State),
      not(endedByGate(Build, Attempt, State)),
    ),

    missesCase(Run).if(
      runBuild(Run, _),
      expectedCase(Run, Test, Browser, Variant),
      not(result(Run, Test, _, Browser, Variant, _)),
    ),
    shownWhole(Run).if(runBuild(Run, _), expectedCase({ run: Run }), not(missesCase(Run))),

    // A report does not name its attempt, and one merged after a partial re-run has the time of the first.
    apartFrom(Run, Build, Attempt).if(
      runBuild(Run, Build),
      buildState({ build: Build, attempt: Attempt }),
      attemptStarted(Build, Other, Started),
      lt(Attempt, Other),
      run(Run, Ran),
      le(Started, Ran),
    ),
    apartFrom(Run, Build, Attempt).if(
      runBuild(Run, Build),
      buildState(Build, Other, '', 'success'),
      attemptStarted(Build, Attempt, Started),
      lt(Other, Attempt),
      run(Run, Ran),
      lt(Ran, Started),
    ),
    // A report can't show a shard that was never uploaded.
    ...BROKEN_OFF.map((state) =>
      cutShort(Run, Build, Attempt, Job, state).if(
        onCandidate(Run),
        runBuild(Run, Build),
        ended(Build, Attempt, Job, state),
        not(apartFrom(Run, Build, Attempt)),
        not(shownWhole(Run)),
      ),
    ),
  ],
);
