import {
  attemptStarted,
  buildState,
  captured,
  result,
  resultReport,
  run,
  runBuild,
  runEnvironment,
  runFailure,
} from '../../facts/spine/relations';
import { Build, Check, Run } from '../../facts/spine/types';
import { count, finding, gt, Integer, le, max, ne, not, relation, rules, Text } from '../shared/language';
import { cutShort, ended, ENDING, presumedGate } from './build-states';
import { CASE, THE_CASE } from './case';
import { alerted } from './scans';
import { speaksFor } from './unchanged';

/** Every other state is a failure, so that a word that we don't know is never taken for a pass. */
const HARMLESS = [
  ...['success', 'succeeded', 'passed', 'neutral'],
  ...['skipped', 'cancelled', 'stale', 'action_required'],
  ...['requested', 'waiting', 'pending', 'queued', 'in_progress', 'running'],
];
const ATTEMPT = { build: Build, attempt: Integer };
const FAILED_JOB = { subject: Build, attempt: Integer, job: Text, state: Text };

const recovered = relation(
  'recovered',
  { run: Run, ...CASE, attempt: Integer },
  `${THE_CASE} passed in {run}, no earlier than its attempt {attempt} failed`,
  { absent: `no pass of ${THE_CASE} follows that failure in {run}` },
);
export const endedFailing = relation(
  'ended_failing',
  { run: Run, ...CASE },
  `${THE_CASE} ended as a failure in {run}`,
  {
    absent: 'no test of {run} ended as a failure',
  },
);
export const runnerFailed = relation(
  'runner_failed',
  { subject: Run, cause: Text },
  'no test of {subject} ended as a failure, but its runner reports one: {cause}',
);
const passedElsewhere = relation(
  'passed_when_repeated',
  { subject: Run, check: Check, other: Run },
  '{check} passed in {other}, with the same properties, which does not explain its failure in {subject}',
);

const harmless = relation('harmless_state', { state: Text }, 'the state {state} is no failure', {
  absent: 'the state {state} is a failure',
});
const redState = relation('red_state', ENDING, 'attempt {attempt} of {build} ended as {state}[ in {job}]');
const redInJob = relation('red_in_job', ATTEMPT, 'a job of attempt {attempt} of {build} failed', {
  absent: 'no job of attempt {attempt} of {build} is known to have failed',
});
const redJob = relation('red_job', ENDING, 'attempt {attempt} of {build} failed[ in {job}], as {state}');
const startedSince = relation(
  'started_since',
  { run: Run, ...ATTEMPT },
  'attempt {attempt} of {build} had started when {run} did',
  { absent: 'no attempt of {build} is known to have started before {run}' },
);
const fromAttempt = relation('from_attempt', { run: Run, ...ATTEMPT }, '{run} is from attempt {attempt} of {build}');
const redReport = relation(
  'red_report',
  { ...ATTEMPT, run: Run, report: Text },
  '{run}, from attempt {attempt} of {build}, shows a failure[ in the report {report}]',
  { absent: 'no report from attempt {attempt} of {build} shows a failure' },
);
const failedSilently = relation(
  'failed_silently',
  FAILED_JOB,
  'attempt {attempt} of {subject} ended as {state}[ in {job}], and no report from it shows a failure',
);
const failedUnmatched = relation(
  'failed_unmatched',
  { ...FAILED_JOB, reports: Integer },
  'attempt {attempt} of {subject} failed in {job}, but only {reports} of its reports failed',
);
const excusedAsGate = relation(
  'excused_as_gate',
  { subject: Build, attempt: Integer, job: Text },
  '{job} failed in attempt {attempt} of {subject}, which does not count: as the one job now running, it is taken for the gate',
);

/** A runner or a job that failed on the candidate needs a failing test of its own to explain that. */
export default rules(
  'build-failures',
  ({
    Run,
    Repeat,
    Check,
    Environment,
    Build,
    Attempt,
    Other,
    Job,
    State,
    Test,
    Browser,
    Variant,
    Cause,
    Report,
    Ran,
    Started,
    Jobs,
    Reports,
    _,
  }) => [
    // A test that passed on a retry turns nothing red.
    recovered(Run, Test, Browser, Variant, Attempt).if(
      result(Run, Test, 'fail', Browser, Variant, Attempt),
      result(Run, Test, 'pass', Browser, Variant, Other),
      le(Attempt, Other),
    ),
    endedFailing(Run, Test, Browser, Variant).if(
      speaksFor(Run),
      result(Run, Test, 'fail', Browser, Variant, Attempt),
      not(recovered(Run, Test, Browser, Variant, Attempt)),
    ),
    runnerFailed(Run, Cause).if(
      speaksFor(Run),
      runFailure(Run, Cause),
      not(endedFailing({ run: Run })),
      not(alerted(Run)),
    ),
    passedElsewhere(Run, Check, Repeat).if(
      runnerFailed(Run, _),
      captured(Run, Check, 'fail'),
      runEnvironment(Run, Environment),
      speaksFor(Repeat),
      captured(Repeat, Check, 'pass'),
      runEnvironment(Repeat, Environment),
    ),

    ...HARMLESS.map((state) => harmless(state)),
    // A time-out that leaves a run incomplete is told there.
    redState(Build, Attempt, Job, State).if(
      ended(Build, Attempt, Job, State),
      not(harmless(State)),
      not(cutShort(_, Build, Attempt, Job, State)),
    ),
    redInJob(Build, Attempt).if(ended(Build, Attempt, Job, State), not(harmless(State)), ne(Job, '')),
    redJob(Build, Attempt, Job, State).if(redState(Build, Attempt, Job, State), ne(Job, '')),
    redJob(Build, Attempt, '', State).if(redState(Build, Attempt, '', State), not(redInJob(Build, Attempt))),

    // A report names neither its job nor its attempt. It explains one job, of the attempt in which it started.
    startedSince(Run, Build, Attempt).if(
      runBuild(Run, Build),
      run(Run, Ran),
      attemptStarted(Build, Attempt, Started),
      le(Started, Ran),
    ),
    fromAttempt(Run, Build, Attempt).if(runBuild(Run, Build), max(Attempt, Other, startedSince(Run, Build, Other))),
    fromAttempt(Run, Build, 1).if(runBuild(Run, Build), not(startedSince(Run, Build, _))),
    redReport(Build, Attempt, Run, Report).if(
      fromAttempt(Run, Build, Attempt),
      endedFailing(Run, Test, Browser, Variant),
      resultReport(Run, Test, Browser, Variant, Report),
    ),
    redReport(Build, Attempt, Run, '').if(
      fromAttempt(Run, Build, Attempt),
      endedFailing(Run, Test, Browser, Variant),
      not(resultReport(Run, Test, Browser, Variant, _)),
    ),
    redReport(Build, Attempt, Run, '').if(fromAttempt(Run, Build, Attempt), runnerFailed(Run, _)),

    failedSilently(Build, Attempt, Job, State).if(
      redJob(Build, Attempt, Job, State),
      not(redReport(Build, Attempt, _, _)),
    ),
    failedUnmatched(Build, Attempt, Job, State, Reports).if(
      redJob(Build, Attempt, Job, State),
      count(Jobs, redJob(Build, Attempt, _, _)),
      count(Reports, redReport(Build, Attempt, _, _)),
      gt(Reports, 0),
      gt(Jobs, Reports),
    ),
    excusedAsGate(Build, Attempt, Job).if(presumedGate(Build, Job), buildState(Build, Attempt, Job, 'failure')),
  ],
);

const inTheLog = 'find the cause in the log of {subject}, then fix it or waive the finding';

export const unexplainedBuildFailure = finding('unexplained-build-failure', {
  subject: 'subject',
  severity: 'blocking',
  claim: '{subject} failed, and no failing test explains that',
  evidence: [
    { relation: runnerFailed, nextStep: inTheLog },
    { relation: passedElsewhere, severity: 'note', list: ['other'] },
    ...[failedSilently, failedUnmatched].map((relation) => ({
      relation,
      nextStep: `${inTheLog}. If it was only the gate that failed, export the jobs and name that one under "gate" in the source`,
      list: ['job'],
    })),
    {
      relation: excusedAsGate,
      severity: 'note',
      nextStep: 'name the job of the gate under "gate" in the source',
      list: ['attempt'],
    },
  ],
});
