import { attemptStarted, buildState, expectedCase, result, run, runBuild } from '../../facts/spine/relations';
import { Build, Run } from '../../facts/spine/types';
import { finding, Integer, le, lt, not, relation, rules, Text } from '../shared/language';
import { onCandidate } from './candidate-identity';

const BROKEN_OFF = ['cancelled', 'timed_out'];
const ATTEMPT = { run: Run, build: Build, attempt: Integer };

const missesCase = relation('misses_case', { run: Run }, '{run} lacks a case that it was expected to hold', {
  absent: '{run} lacks no case that it was expected to hold',
});
const shownWhole = relation('shown_whole', { run: Run }, '{run} holds every case that was expected of it', {
  absent: 'no list of expected tests shows that {run} is whole',
});
const apartFrom = relation('apart_from', ATTEMPT, '{run} comes from another attempt of {build} than {attempt}', {
  absent: 'nothing shows that {run} comes from another attempt of {build} than {attempt}',
});
const exposedTo = relation(
  'exposed_to',
  { ...ATTEMPT, job: Text, state: Text },
  '{run} may come from attempt {attempt} of {build}, which has the state {state}[ in the job {job}]',
);
export const cutShort = relation(
  'cut_short',
  { ...ATTEMPT, job: Text, state: Text },
  'attempt {attempt} of {build} ended as {state}[ in {job}], and no list of expected tests shows that {run} is whole',
  { absent: 'no cancelled or timed-out build puts {run} in doubt' },
);
const failureReported = relation(
  'failure_reported',
  { build: Build, attempt: Integer },
  'a report that may come from attempt {attempt} of {build} holds a failure',
  { absent: 'no report from attempt {attempt} of {build} holds a failure' },
);
const failedSilently = relation(
  'failed_silently',
  { ...ATTEMPT, job: Text },
  'attempt {attempt} of {build} failed[ in {job}] with no failure in {run}, as it would if a shard were lost',
);

/**
 * What the end of a build says of its reports, which can't show a shard that was never uploaded.
 * A build still in progress says nothing, since the gate is often one of its jobs.
 */
export default rules(
  'build-states',
  ({ Run, Build, Attempt, Other, Job, State, Test, Browser, Variant, Ran, Started, _ }) => [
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
    exposedTo(Run, Build, Attempt, Job, State).if(
      onCandidate(Run),
      runBuild(Run, Build),
      buildState(Build, Attempt, Job, State),
      not(apartFrom(Run, Build, Attempt)),
    ),

    ...BROKEN_OFF.map((state) =>
      cutShort(Run, Build, Attempt, Job, state).if(exposedTo(Run, Build, Attempt, Job, state), not(shownWhole(Run))),
    ),
    failureReported(Build, Attempt).if(
      exposedTo(Run, Build, Attempt, _, 'failure'),
      result({ run: Run, outcome: 'fail' }),
    ),
    failedSilently(Run, Build, Attempt, Job).if(
      exposedTo(Run, Build, Attempt, Job, 'failure'),
      not(failureReported(Build, Attempt)),
      not(shownWhole(Run)),
    ),
  ],
);

// Only a warning: what failed may be a linter, a deployment or the gate itself.
export const unexplainedBuildFailure = finding('unexplained-build-failure', {
  subject: 'build',
  severity: 'warning',
  claim: '{build} failed, and its reports do not show why',
  nextStep: 'check that every test job of {build} left its report, or give the source a list of expected tests',
  evidence: [{ relation: failedSilently, list: ['run', 'job'] }],
});
