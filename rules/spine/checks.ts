import {
  buildState,
  captured,
  checkMatches,
  evidenceFrom,
  gateJob,
  matrixCell,
  obligationCheck,
  obligationEnvironment,
  runBuild,
} from '../../facts/spine/relations';
import { Build, Check, Commit, Environment, Obligation, Outcome, Run } from '../../facts/spine/types';
import { Integer, ne, not, relation, rules, Text } from '../shared/language';
import { presumedGate } from './build-states';
import { builtAs, ranOn } from './candidate-identity';
import { affects } from './changes';
import { fallsShort, inCell, setting } from './environments';
import { predates } from './freshness';
import { follows } from './history';
import { asksForTests } from './matrix';
import { offered, takesFrom } from './unchanged';

const PASSED = ['success', 'succeeded', 'passed'];
const NOT_RUN = ['skipped', 'neutral'];
/** Every other state is a failure, so that a word that we don't know is never taken for a pass. */
const UNDECIDED = [
  ...['cancelled', 'stale', 'action_required'],
  ...['requested', 'waiting', 'pending', 'queued', 'in_progress', 'running'],
];

/** As evidence a check is called `job`, so that a waiver of one check does not cover the next. */
const REPEATS = { obligation: Obligation, job: Check, environment: Environment };
/** The witness is a captured run, or a build with its attempt. A capture has the attempt 0. */
const RESULT = { ...REPEATS, outcome: Outcome, witness: Text, attempt: Integer };

const required = relation('required_check', { obligation: Obligation, check: Check }, '{obligation} requires {check}');
const unfit = relation(
  'unfit_capture',
  { run: Run, obligation: Obligation },
  '{run} is stale for {obligation}, or from an environment that it does not accept',
  { absent: '{run} is fresh for {obligation}, and from an environment that it accepts' },
);
const stateShows = relation('state_shows', { state: Text, shows: Text }, 'a job in the state {state} shows: {shows}', {
  absent: 'the state {state} is a failure',
});
const jobsOn = relation('jobs_on', { build: Build, commit: Commit }, 'the jobs of {build} ran on {commit}');
const offeredJob = relation(
  'offered_job',
  { obligation: Obligation, check: Check, build: Build, attempt: Integer, state: Text, commit: Commit },
  'the job {check} has the state {state} in attempt {attempt} of {build}, from which {obligation} takes evidence',
);
const qualifyingCheck = relation(
  'qualifying_check',
  { ...RESULT, commit: Commit },
  'the {outcome} of the check {job} in {witness} qualifies for {obligation}',
);
const supersededCheck = relation(
  'superseded_check',
  { ...REPEATS, commit: Commit },
  'a descendant of {commit} repeats the check {job} for {obligation}',
  { absent: 'no result of the check {job} on a descendant of {commit} supersedes it' },
);
export const currentCheck = relation(
  'current_check',
  RESULT,
  'the {outcome} of the check {job} in {witness} is current evidence for {obligation}',
  { absent: 'no[ {outcome}] result of the check {job} qualifies for {obligation}' },
);

export const failedCheck = relation(
  'failed_check',
  { ...REPEATS, witness: Text },
  'the check {job} failed in {witness}[ on {environment}]',
);
export const disagreeingCheck = relation(
  'disagreeing_check',
  { ...REPEATS, failed_in: Text, passed_in: Text },
  'the check {job} failed in {failed_in} and passed in {passed_in}',
);

const answered = relation(
  'check_answered',
  { obligation: Obligation, pattern: Text },
  'a check that matches {pattern} has a result for {obligation}',
  { absent: 'no check that matches {pattern} has a result that qualifies for {obligation}' },
);
export const missingCheck = relation(
  'missing_check',
  { obligation: Obligation, job: Text },
  '{obligation} lacks a qualifying result of the check {job}',
);
const checkedIn = relation(
  'checked_in_cell',
  { obligation: Obligation, cell: Text, check: Check },
  'the check {check} has a result for {obligation} in the cell {cell}',
  { absent: 'no result of the check {check} qualifies for {obligation} in the cell {cell}' },
);
export const missingCheckInCell = relation(
  'missing_check_in_cell',
  { obligation: Obligation, environment: Text, job: Check },
  '{obligation} has no result of the check {job} in the cell {environment}',
);

/** Results of a check are repeats if they have its name and the same properties. A CI job has none. */
export default rules(
  'checks',
  ({
    Obligation,
    Pattern,
    Check,
    Run,
    Build,
    Attempt,
    State,
    Outcome,
    Commit,
    Earlier,
    Environment,
    Definition,
    Change,
    Witness,
    Other,
    Cell,
    _,
  }) => [
    required(Obligation, Check).if(obligationCheck(Obligation, Pattern), checkMatches(Pattern, Check)),

    unfit(Run, Obligation).if(
      offered(Run, Obligation),
      obligationEnvironment(Obligation, Definition),
      fallsShort(Run, Definition),
    ),
    unfit(Run, Obligation).if(offered(Run, Obligation), affects(Change, Obligation), predates(Run, Change)),
    qualifyingCheck(Obligation, Check, Environment, Outcome, Run, 0, Commit).if(
      required(Obligation, Check),
      captured(Run, Check, Outcome),
      ne(Outcome, 'skip'),
      ranOn(Run, Commit),
      takesFrom(Obligation, Commit),
      setting(Run, Environment),
      not(unfit(Run, Obligation)),
    ),

    ...PASSED.map((state) => stateShows(state, 'a pass')),
    ...NOT_RUN.map((state) => stateShows(state, 'that it was left out')),
    ...UNDECIDED.map((state) => stateShows(state, 'no outcome')),
    jobsOn(Build, Commit).if(builtAs(Build, Commit)),
    jobsOn(Build, Commit).if(runBuild(Run, Build), ranOn(Run, Commit)),
    offeredJob(Obligation, Check, Build, Attempt, State, Commit).if(
      required(Obligation, Check),
      buildState(Build, Attempt, Check, State),
      jobsOn(Build, Commit),
      takesFrom(Obligation, Commit),
      not(gateJob(Check)),
      not(presumedGate(Build, Check)),
    ),
    // A job records no properties. That sets its pass aside where some are required, and never its failure.
    qualifyingCheck(Obligation, Check, '', 'pass', Build, Attempt, Commit).if(
      offeredJob(Obligation, Check, Build, Attempt, State, Commit),
      stateShows(State, 'a pass'),
      not(obligationEnvironment(Obligation, _)),
    ),
    qualifyingCheck(Obligation, Check, '', 'fail', Build, Attempt, Commit).if(
      offeredJob(Obligation, Check, Build, Attempt, State, Commit),
      not(stateShows(State, _)),
    ),

    supersededCheck(Obligation, Check, Environment, Earlier).if(
      evidenceFrom(Obligation, 'history'),
      qualifyingCheck({ obligation: Obligation, job: Check, environment: Environment, commit: Commit }),
      follows(Commit, Earlier),
    ),
    supersededCheck(Obligation, Check, Environment, Earlier).if(
      supersededCheck(Obligation, Check, Environment, Commit),
      follows(Commit, Earlier),
    ),
    currentCheck(Obligation, Check, Environment, Outcome, Witness, Attempt).if(
      qualifyingCheck(Obligation, Check, Environment, Outcome, Witness, Attempt, Commit),
      not(supersededCheck(Obligation, Check, Environment, Commit)),
    ),

    failedCheck(Obligation, Check, Environment, Witness).if(
      currentCheck(Obligation, Check, Environment, 'fail', Witness, _),
      not(currentCheck(Obligation, Check, Environment, 'pass', _, _)),
    ),
    disagreeingCheck(Obligation, Check, Environment, Witness, Other).if(
      currentCheck(Obligation, Check, Environment, 'fail', Witness, _),
      currentCheck(Obligation, Check, Environment, 'pass', Other, _),
    ),

    answered(Obligation, Pattern).if(
      checkMatches(Pattern, Check),
      currentCheck({ obligation: Obligation, job: Check }),
    ),
    missingCheck(Obligation, Pattern).if(obligationCheck(Obligation, Pattern), not(answered(Obligation, Pattern))),
    // One check that a pattern matches does not stand in for another that was started.
    missingCheck(Obligation, Check).if(
      required(Obligation, Check),
      captured(Run, Check, _),
      offered(Run, Obligation),
      not(currentCheck({ obligation: Obligation, job: Check })),
    ),
    missingCheck(Obligation, Check).if(
      offeredJob({ obligation: Obligation, check: Check, state: State }),
      not(stateShows(State, 'that it was left out')),
      not(currentCheck({ obligation: Obligation, job: Check })),
    ),

    // A matrix is that of the tests, and a linter runs once. With no tests, it can only be meant for the checks.
    checkedIn(Obligation, Cell, Check).if(
      currentCheck({ obligation: Obligation, job: Check, witness: Run }),
      inCell(Run, Obligation, Cell),
    ),
    missingCheckInCell(Obligation, Cell, Check).if(
      matrixCell(Obligation, Cell, _, _),
      not(asksForTests(Obligation)),
      currentCheck({ obligation: Obligation, job: Check }),
      not(checkedIn(Obligation, Cell, Check)),
    ),
  ],
);
