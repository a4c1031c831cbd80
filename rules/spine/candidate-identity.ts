import {
  build,
  buildEvent,
  candidate,
  captured,
  checkMatches,
  commitTime,
  dirtyFile,
  evidenceFrom,
  headMoved,
  obligationCheck,
  obligationPath,
  obligationTest,
  parent,
  result,
  roughTime,
  run,
  runBuild,
  runCommit,
  runEnvironment,
  runFailure,
  samePaths,
  unresolvedName,
} from '../../facts/spine/relations';
import { Browser, Build, Check, Commit, File, Obligation, Run, Test, Variant } from '../../facts/spine/types';
import { eq, finding, Instant, lt, ne, not, plus, relation, rules, Text } from '../shared/language';

const PULL_REQUEST_EVENTS = ['pull_request', 'pull_request_review', 'pull_request_review_comment'];
/** Their workflows run from the default or base branch, and check out whatever the event is about. */
const INDIRECT_EVENTS = [
  'pull_request_target',
  'workflow_run',
  'issue_comment',
  'repository_dispatch',
  'check_run',
  'check_suite',
  'status',
];

const HOUR = 3_600_000;
const CLOCK_ERROR = HOUR / 4;
/** A time with no zone is read as UTC, and the last zone is 12 hours behind that. */
const ROUGHNESS = { 'no-zone': 12 * HOUR, day: (24 + 12) * HOUR };

/** The columns and the words with which a finding says why a pull request's run does not count. */
export const MERGE = { merge: Commit, head: Commit };
export const THE_MERGE =
  '{merge}, the merge commit made to test a pull request with the head {head}. That is a commit of its own, which is why it is not the candidate';

export const forPullRequest = relation('for_pull_request', { build: Build }, '{build} ran for a pull request', {
  absent: '{build} is not known to have run for a pull request',
});
const leavesHead = relation('leaves_head', { build: Build }, '{build} need not have checked out its own commit', {
  absent: 'nothing suggests that {build} checked out another commit than its own',
});
export const builtAs = relation('built_as', { build: Build, commit: Commit }, '{build} checked out {commit}', {
  absent: 'nothing tells that {build} checked out {commit}',
});
export const ranOnMerge = relation(
  'ran_on_merge',
  { run: Run, ...MERGE },
  '{run} tested {merge}, the merge commit of a pull request with the head {head}',
  { absent: '{run} is not known to have tested the merge commit of a pull request' },
);
export const unnamedMerge = relation(
  'unnamed_merge',
  { run: Run, build: Build },
  '{run} names no commit, and its build {build} ran for a pull request, so it may have tested a merge commit',
);
export const unnamedCheckout = relation(
  'unnamed_checkout',
  { run: Run, build: Build, event: Text },
  '{run} names no commit, and its build {build} ran on a {event} event, which does not tell what was checked out',
);
export const unlistedBuild = relation(
  'unlisted_build',
  { run: Run, build: Build },
  '{run} names no commit, and no source lists its build {build}',
);
export const disputed = relation(
  'disputed',
  { run: Run, named: Commit, build: Build, built: Commit },
  '{run} names the commit {named}, but its build {build} built {built}',
  { absent: 'no build disputes the commit of {run}' },
);
const claims = relation('claims', { run: Run, commit: Commit }, '{run} is said to have tested {commit}');
const misnamed = relation(
  'misnamed',
  { run: Run, commit: Commit },
  '{run} is filed under {commit}, which names no commit in the clone',
);
const startedBy = relation(
  'started_by',
  { run: Run, time: Instant },
  '{run} had started by {time}, even if its clock was out',
);
const tooEarly = relation(
  'too_early',
  { run: Run, ran: Instant, commit: Commit, committed: Instant },
  '{run} is dated {ran}, but its commit {commit} was only made at {committed}',
);
const capturedAround = relation(
  'captured_around',
  { run: Run, commit: Commit },
  '{run} was captured on {commit}, but not on its files alone',
);
const doubtCarried = relation(
  'doubt_carried',
  { run: Run, obligation: Obligation },
  '{obligation} would take {run} as unchanged evidence, had it tested its commit alone',
);
const fromCandidate = relation(
  'from_candidate',
  { run: Run },
  '{run} was captured on the candidate or its like, but not on those files alone',
);
const cleanTwin = relation(
  'clean_twin',
  { run: Run, other: Run },
  '{other} ran the command of {run} to its end, on the candidate and with the same properties',
  { absent: 'the command of {run} has not run to its end on the candidate, with the same properties' },
);
const redone = relation('redone', { run: Run, later: Run }, '{later} repeats {run} on the candidate itself', {
  absent: 'no later capture repeats {run} on the candidate itself',
});
const onChangedFile = relation(
  'on_changed_file',
  { run: Run, file: File },
  '{file} differed from the commit while {run} ran',
);
const onMovedHead = relation('on_moved_head', { run: Run, commit: Commit }, 'HEAD moved to {commit} while {run} ran');
const neverClean = relation(
  'never_clean',
  { run: Run, check: Check },
  '{check} has not been captured on the candidate as it was committed',
);
const unplacedStop = relation(
  'unplaced_stop',
  { run: Run, check: Check },
  '{check} was stopped before its end in {run}, which may have tested the candidate',
);
const failedBeforeRedone = relation(
  'failed_before_redone',
  { run: Run, later: Run },
  '{run} failed on files that were not those of the candidate, and {later} repeats it on the candidate',
);
export const inDoubt = relation('in_doubt', { run: Run }, 'the commit of {run} is in doubt', {
  absent: 'nothing puts the commit of {run} in doubt',
});
const unplaced = relation('unplaced', { run: Run }, 'nothing tells which commit {run} tested');
const beforeCandidate = relation('before_candidate', { run: Run }, '{run} is older than the candidate', {
  absent: '{run} is not known to be older than the candidate',
});
export const maybeOnCandidate = relation(
  'maybe_on_candidate',
  { run: Run },
  '{run} is tied to no commit, and may have tested the candidate',
);
const unplacedFailure = relation(
  'unplaced_failure',
  { run: Run, test: Test, browser: Browser, variant: Variant },
  '{test}[ on {browser}] failed in {run}, which may have tested the candidate',
);
const unplacedRunnerFailure = relation(
  'unplaced_runner_failure',
  { run: Run, cause: Text },
  '{run} may have tested the candidate, and its runner reports failure: {cause}',
);
export const ranOn = relation('ran_on', { run: Run, commit: Commit }, '{run} tested the commit {commit}');
export const onCandidate = relation('on_candidate', { run: Run }, '{run} ran on the candidate', {
  absent: '{run} did not run on the candidate',
});
export const ancestor = relation('ancestor', { commit: Commit }, 'the history of the candidate includes {commit}');
export const inHistory = relation('in_history', { run: Run }, '{run} ran on the candidate or on an ancestor of it', {
  absent: 'nothing shows that the candidate descends from the commit of {run}',
});

export default rules(
  'candidate-identity',
  ({
    Run,
    Other,
    Check,
    Outcome,
    Environment,
    File,
    Build,
    Commit,
    Named,
    Parent,
    Ran,
    Latest,
    Committed,
    Test,
    Browser,
    Variant,
    Cause,
    Event,
    Obligation,
    Pattern,
    _,
  }) => [
    // The commit of a pull request's build is the head of the branch, but what is checked out is a merge of that head.
    ...PULL_REQUEST_EVENTS.map((event) => forPullRequest(Build).if(buildEvent(Build, event))),
    ...INDIRECT_EVENTS.map((event) => leavesHead(Build).if(buildEvent(Build, event))),
    leavesHead(Build).if(forPullRequest(Build)),
    builtAs(Build, Commit).if(build(Build, Commit), not(leavesHead(Build))),
    ranOnMerge(Run, Named, Commit).if(
      forPullRequest(Build),
      runBuild(Run, Build),
      runCommit(Run, Named),
      build(Build, Commit),
      ne(Named, Commit),
    ),
    unnamedMerge(Run, Build).if(forPullRequest(Build), runBuild(Run, Build), not(runCommit(Run, _))),
    unnamedCheckout(Run, Build, Event).if(
      leavesHead(Build),
      not(forPullRequest(Build)),
      buildEvent(Build, Event),
      runBuild(Run, Build),
      not(runCommit(Run, _)),
    ),
    unlistedBuild(Run, Build).if(runBuild(Run, Build), not(build(Build, _)), not(runCommit(Run, _))),

    // A run whose time is unknown has no such bound.
    startedBy(Run, Latest).if(run(Run, Ran), not(roughTime(Run, _)), eq(Latest, plus(Ran, CLOCK_ERROR))),
    ...(['no-zone', 'day'] as const).map((precision) =>
      startedBy(Run, Latest).if(
        run(Run, Ran),
        roughTime(Run, precision),
        eq(Latest, plus(Ran, ROUGHNESS[precision] + CLOCK_ERROR)),
      ),
    ),

    claims(Run, Commit).if(runCommit(Run, Commit)),
    claims(Run, Commit).if(runBuild(Run, Build), builtAs(Build, Commit)),
    // Where a run and its build disagree, neither wins.
    disputed(Run, Named, Build, Commit).if(
      runCommit(Run, Named),
      runBuild(Run, Build),
      builtAs(Build, Commit),
      ne(Named, Commit),
    ),
    misnamed(Run, Commit).if(claims(Run, Commit), unresolvedName(Commit)),
    // A capture saw its commit, whatever the clocks say.
    tooEarly(Run, Ran, Commit, Committed).if(
      claims(Run, Commit),
      not(captured({ run: Run })),
      commitTime(Commit, Committed),
      run(Run, Ran),
      startedBy(Run, Latest),
      lt(Latest, Committed),
    ),
    inDoubt(Run).if(dirtyFile(Run, _)),
    inDoubt(Run).if(headMoved(Run, _)),
    inDoubt(Run).if(disputed({ run: Run })),
    inDoubt(Run).if(misnamed({ run: Run })),
    inDoubt(Run).if(tooEarly({ run: Run })),
    ranOn(Run, Commit).if(runCommit(Run, Commit), not(inDoubt(Run))),
    ranOn(Run, Commit).if(runBuild(Run, Build), builtAs(Build, Commit), not(inDoubt(Run))),

    onCandidate(Run).if(ranOn(Run, Commit), candidate(Commit)),
    inHistory(Run).if(ranOn(Run, Commit), ancestor(Commit)),
    ancestor(Commit).if(candidate(Commit)),
    ancestor(Parent).if(ancestor(Commit), parent(Commit, Parent, _)),

    // What failed on uncommitted work may fail on the commit too, until the command is run again there.
    capturedAround(Run, Commit).if(dirtyFile(Run, _), runCommit(Run, Commit)),
    capturedAround(Run, Commit).if(headMoved(Run, _), runCommit(Run, Commit)),
    capturedAround(Run, Commit).if(headMoved(Run, Commit)),
    fromCandidate(Run).if(capturedAround(Run, Commit), candidate(Commit)),
    // Where the passes of a commit carry over to the candidate, so does the doubt about it.
    ...[
      [not(obligationPath(Obligation, _))],
      [result({ run: Run, test: Test }), obligationTest(Obligation, Test)],
      [captured(Run, Check, _), checkMatches(Pattern, Check), obligationCheck(Obligation, Pattern)],
    ].map((bearsOnIt) =>
      doubtCarried(Run, Obligation).if(
        capturedAround(Run, Commit),
        samePaths(Obligation, Commit),
        evidenceFrom(Obligation, 'unchanged'),
        ...bearsOnIt,
      ),
    ),
    fromCandidate(Run).if(doubtCarried(Run, _)),
    ...[
      [fromCandidate(Run), onCandidate(Other)],
      [doubtCarried(Run, Obligation), samePaths(Obligation, Commit), ranOn(Other, Commit)],
    ].map((placed) =>
      cleanTwin(Run, Other).if(
        ...placed,
        captured(Run, Check, _),
        runEnvironment(Run, Environment),
        captured(Other, Check, Outcome),
        ne(Outcome, 'skip'),
        runEnvironment(Other, Environment),
      ),
    ),
    redone(Run, Other).if(cleanTwin(Run, Other), run(Run, Ran), run(Other, Latest), lt(Ran, Latest)),
    onChangedFile(Run, File).if(fromCandidate(Run), dirtyFile(Run, File), not(redone(Run, _))),
    onMovedHead(Run, Commit).if(fromCandidate(Run), headMoved(Run, Commit), not(redone(Run, _))),
    neverClean(Run, Check).if(fromCandidate(Run), captured(Run, Check, _), not(cleanTwin(Run, _))),
    failedBeforeRedone(Run, Other).if(redone(Run, Other), runFailure(Run, _)),
    failedBeforeRedone(Run, Other).if(redone(Run, Other), result({ run: Run, outcome: 'fail' })),

    // Doubt about a pass sets it aside, but doubt about a failure blocks.
    maybeOnCandidate(Run).if(inDoubt(Run), claims(Run, Commit), candidate(Commit), not(redone(Run, _))),
    maybeOnCandidate(Run).if(fromCandidate(Run), not(redone(Run, _))),
    maybeOnCandidate(Run).if(unnamedMerge(Run, Build), build(Build, Commit), candidate(Commit)),
    maybeOnCandidate(Run).if(
      unnamedMerge(Run, Build),
      build(Build, Parent),
      candidate(Commit),
      parent(Commit, Parent, 1),
    ),
    unplaced(Run).if(misnamed({ run: Run })),
    unplaced(Run).if(unnamedCheckout({ run: Run })),
    unplaced(Run).if(unlistedBuild({ run: Run })),
    beforeCandidate(Run).if(
      candidate(Commit),
      commitTime(Commit, Committed),
      startedBy(Run, Latest),
      lt(Latest, Committed),
    ),
    maybeOnCandidate(Run).if(unplaced(Run), not(beforeCandidate(Run))),
    unplacedFailure(Run, Test, Browser, Variant).if(
      maybeOnCandidate(Run),
      result(Run, Test, 'fail', Browser, Variant, _),
    ),
    unplacedRunnerFailure(Run, Cause).if(maybeOnCandidate(Run), runFailure(Run, Cause)),
    unplacedStop(Run, Check).if(maybeOnCandidate(Run), captured(Run, Check, 'skip')),
  ],
);

const giveSha = 'give {run} the sha that was checked out';
const captureAgain = 'capture the command again, with the same name and properties';

export const disputedRun = finding('disputed-run', {
  subject: 'run',
  severity: 'note',
  claim: '{run} is tied to no commit, so its passes are set aside',
  evidence: [
    { relation: disputed, nextStep: 'correct the sha of {run} or that of its build' },
    { relation: unnamedMerge, severity: 'warning', nextStep: giveSha },
    { relation: unnamedCheckout, severity: 'warning', nextStep: giveSha },
    { relation: unlistedBuild, severity: 'warning', nextStep: 'export {build}, or give {run} a sha' },
    { relation: misnamed, severity: 'warning', nextStep: 'give {run} the full hash of the commit that it tested' },
    {
      relation: tooEarly,
      nextStep: 'remove the report if it is left from an earlier run, or else correct its commit or its time',
    },
    { relation: onChangedFile, nextStep: `commit or restore {file}, and ${captureAgain}`, list: ['file'] },
    { relation: onMovedHead, nextStep: captureAgain },
    { relation: neverClean, severity: 'warning' },
    { relation: failedBeforeRedone, nextStep: 'rely on {later} in place of {run}', list: ['later'] },
    { relation: unplacedStop, severity: 'blocking' },
    { relation: unplacedFailure, severity: 'blocking', list: ['test'] },
    { relation: unplacedRunnerFailure, severity: 'blocking' },
  ],
});
