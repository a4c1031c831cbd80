import {
  appliesTo,
  captured,
  checkMatches,
  obligation,
  obligationCheck,
  obligationEnvironment,
  obligationTest,
  result,
  run,
  skipCause,
} from '../../facts/spine/relations';
import { Build, Change, Commit, Definition, Obligation, Run, Test } from '../../facts/spine/types';
import { finding, Instant, max, not, relation, rules, Text } from '../shared/language';
import {
  disputed,
  inDoubt,
  MERGE,
  onCandidate,
  ranOn,
  ranOnMerge,
  THE_MERGE,
  unlistedBuild,
  unnamedCheckout,
  unnamedMerge,
} from './candidate-identity';
import { missingCheck, missingCheckInCell } from './checks';
import { fallsShort, inCell } from './environments';
import { missedByPath, stale } from './freshness';
import { onlySkipped, sought, unmatchedPattern } from './matching';
import { asksForTests, emptyCell, missingInCell, outsideByValue, outsideUnrecorded } from './matrix';
import { everObserved, observed } from './observations';
import { current, unqualified } from './qualification';
import { scanRequired } from './scans';
import { changedSince, offered } from './unchanged';

const LISTED = { obligation: Obligation, test: Test };
const MISS = { ...LISTED, run: Run };

export const listsNoTest = relation('lists_no_test', { obligation: Obligation }, '{obligation} lists no test');
export const unproven = relation('unproven', LISTED, 'no result of {test} qualifies for {obligation}', {
  absent: 'every test of {obligation} has a qualifying result',
});

const neverRan = relation('never_ran', LISTED, 'no run has a pass or a fail of {test} to offer {obligation}');
const setAside = relation('set_aside', LISTED, '{test} ran, but no result of it qualifies for {obligation}');
const skipped = relation('skipped', { ...MISS, cause: Text }, '{run} skipped {test}[: {cause}]');
const lastObserved = relation('last_observed', { test: Test, time: Instant }, '{test} last ran at {time}');
const nearMiss = relation('near_miss', MISS, '{run} comes closest to showing {test} for {obligation}');
const missedByChange = relation(
  'missed_by_change',
  { ...MISS, change: Change },
  '{run} ran {test} on code from before {change}',
);
const missedByCommit = relation(
  'missed_by_commit',
  { ...MISS, commit: Commit },
  '{run} ran {test} on the commit {commit}, from which {obligation} takes no evidence',
);
const missedByMerge = relation('missed_by_merge', { ...MISS, ...MERGE }, `{run} ran {test} on ${THE_MERGE}`);
const missedUntied = relation(
  'missed_untied',
  { ...MISS, build: Build },
  '{run} ran {test}, but neither it nor its build {build} tells on which commit',
);
const missedInDoubt = relation('missed_in_doubt', MISS, '{run} ran {test}, but the commit that it claims is in doubt');
const missedByEnvironment = relation(
  'missed_by_environment',
  { ...MISS, definition: Definition },
  '{run} ran {test}, but not on an environment that meets {definition}',
);
const missedByDispute = relation(
  'missed_by_dispute',
  { ...MISS, named: Commit, build: Build, built: Commit },
  '{run} is tied to no commit: it names {named}, but its build {build} built {built}',
);

const WHOLE_MISS = { obligation: Obligation, run: Run };
const couldServe = relation(
  'could_serve',
  WHOLE_MISS,
  '{run} has results for a pattern, cell or check of {obligation}',
);
const lastChance = relation(
  'last_chance',
  { obligation: Obligation, time: Instant },
  'what {obligation} lacks last ran at {time}',
);
const tied = relation('tied', { run: Run }, '{run} is tied to a commit', { absent: '{run} is tied to no commit' });
const latestMiss = relation(
  'latest_miss',
  WHOLE_MISS,
  '{run} is the latest run with what {obligation} lacks, and does not count for it',
);
const missedElsewhere = relation(
  'missed_elsewhere',
  { ...WHOLE_MISS, commit: Commit },
  '{run} ran on the commit {commit}, from which {obligation} takes no evidence',
);
const missedNowhere = relation('missed_nowhere', WHOLE_MISS, '{run} does not count, as it is tied to no commit');

export default rules(
  'support',
  ({
    Obligation,
    Test,
    Browser,
    Variant,
    Run,
    Any,
    Time,
    Latest,
    Cause,
    Change,
    Demanded,
    Commit,
    Named,
    Build,
    Head,
    Pattern,
    Cell,
    Check,
    File,
    _,
  }) => [
    listsNoTest(Obligation).if(
      obligation(Obligation),
      not(appliesTo(Obligation, _)),
      not(asksForTests(Obligation)),
      not(obligationCheck(Obligation, _)),
      not(scanRequired({ obligation: Obligation })),
    ),
    unproven(Obligation, Test).if(
      obligationTest(Obligation, Test),
      not(current({ obligation: Obligation, test: Test })),
    ),

    neverRan(Obligation, Test).if(unproven(Obligation, Test), not(everObserved(Test))),
    setAside(Obligation, Test).if(unproven(Obligation, Test), everObserved(Test)),

    // The rest only say why. Of a test's many old runs, the latest is enough for that.
    skipped(Obligation, Test, Run, Cause).if(
      unproven(Obligation, Test),
      skipCause({ run: Run, test: Test, cause: Cause }),
      onCandidate(Run),
    ),
    skipped(Obligation, Test, Run, '').if(
      unproven(Obligation, Test),
      result(Run, Test, 'skip', Browser, Variant, _),
      onCandidate(Run),
      not(skipCause(Run, Test, Browser, Variant, _)),
    ),
    nearMiss(Obligation, Test, Run).if(
      unproven(Obligation, Test),
      observed({ run: Run, test: Test }),
      onCandidate(Run),
    ),
    nearMiss(Obligation, Test, Run).if(
      unproven(Obligation, Test),
      observed({ run: Run, test: Test }),
      run(Run, Latest),
      lastObserved(Test, Latest),
    ),
    lastObserved(Test, Latest).if(
      unproven(_, Test),
      max(Latest, Time, observed({ run: Any, test: Test }), run(Any, Time)),
    ),
    missedByChange(Obligation, Test, Run, Change).if(
      nearMiss(Obligation, Test, Run),
      stale(Run, Test, Obligation, Change),
    ),
    missedByCommit(Obligation, Test, Run, Commit).if(
      nearMiss(Obligation, Test, Run),
      unqualified(Run, Test, Obligation, 'build'),
      ranOn(Run, Commit),
      not(ranOnMerge({ run: Run })),
    ),
    missedByMerge(Obligation, Test, Run, Commit, Head).if(
      nearMiss(Obligation, Test, Run),
      unqualified(Run, Test, Obligation, 'build'),
      ranOnMerge(Run, Commit, Head),
    ),
    missedUntied(Obligation, Test, Run, Build).if(nearMiss(Obligation, Test, Run), unnamedMerge(Run, Build)),
    missedUntied(Obligation, Test, Run, Build).if(nearMiss(Obligation, Test, Run), unlistedBuild(Run, Build)),
    missedUntied(Obligation, Test, Run, Build).if(nearMiss(Obligation, Test, Run), unnamedCheckout(Run, Build, _)),
    missedInDoubt(Obligation, Test, Run).if(nearMiss(Obligation, Test, Run), inDoubt(Run), not(disputed({ run: Run }))),
    missedByEnvironment(Obligation, Test, Run, Demanded).if(
      nearMiss(Obligation, Test, Run),
      obligationEnvironment(Obligation, Demanded),
      fallsShort(Run, Demanded),
    ),
    missedByDispute(Obligation, Test, Run, Named, Build, Commit).if(
      unproven(Obligation, Test),
      observed({ run: Run, test: Test }),
      disputed(Run, Named, Build, Commit),
    ),
    missedByPath(Obligation, Run, File, Commit).if(
      nearMiss(Obligation, _, Run),
      changedSince(Run, Obligation, File, Commit),
    ),

    // Where a whole pattern, cell or check is missing, one run says why.
    couldServe(Obligation, Run).if(
      unmatchedPattern(Obligation, Pattern),
      not(onlySkipped(Obligation, Pattern)),
      sought(Obligation, Pattern, Test),
      observed({ run: Run, test: Test }),
    ),
    couldServe(Obligation, Run).if(emptyCell(Obligation, Cell), inCell(Run, Obligation, Cell), observed({ run: Run })),
    couldServe(Obligation, Run).if(
      missingCheck(Obligation, Pattern),
      checkMatches(Pattern, Check),
      captured(Run, Check, _),
    ),
    latestMiss(Obligation, Run).if(
      couldServe(Obligation, Run),
      run(Run, Latest),
      lastChance(Obligation, Latest),
      not(offered(Run, Obligation)),
    ),
    lastChance(Obligation, Latest).if(
      couldServe(Obligation, _),
      max(Latest, Time, couldServe(Obligation, Any), run(Any, Time)),
    ),
    missedByPath(Obligation, Run, File, Commit).if(
      latestMiss(Obligation, Run),
      changedSince(Run, Obligation, File, Commit),
    ),
    missedElsewhere(Obligation, Run, Commit).if(
      latestMiss(Obligation, Run),
      ranOn(Run, Commit),
      not(changedSince({ run: Run, obligation: Obligation })),
    ),
    missedNowhere(Obligation, Run).if(latestMiss(Obligation, Run), not(tied(Run))),
    tied(Run).if(ranOn(Run, _)),
  ],
);

const nextStep = 'run {test} on the candidate';

export const unsupportedObligation = finding('unsupported-obligation', {
  subject: 'obligation',
  severity: 'blocking',
  claim: '{obligation} is not supported by qualifying evidence',
  evidence: [
    { relation: listsNoTest, nextStep: 'list the tests that satisfy {obligation}' },
    { relation: unmatchedPattern, nextStep: 'run the tests that match {pattern} on the candidate', list: ['pattern'] },
    { relation: onlySkipped, list: ['pattern'] },
    { relation: emptyCell, nextStep: 'run the tests of {obligation} on the candidate with {environment}' },
    { relation: missingInCell, nextStep: 'run {test} on the candidate with {environment}', list: ['test'] },
    { relation: outsideByValue, list: ['run'] },
    { relation: outsideUnrecorded, nextStep: 'record {property} with each run', list: ['run', 'property'] },
    { relation: missingCheck, nextStep: 'run the check {job} on the candidate', list: ['job'] },
    { relation: missingCheckInCell, nextStep: 'run {job} on the candidate with {environment}', list: ['job'] },
    { relation: missedByPath, list: ['file'] },
    { relation: missedElsewhere },
    { relation: missedNowhere },
    { relation: setAside, reason: '{obligation} lacks a qualifying result of {test}', nextStep, list: ['test'] },
    { relation: neverRan, reason: '{test} never passed or failed in any run', nextStep, list: ['test'] },
    { relation: skipped, list: ['test'] },
    { relation: missedByDispute, nextStep: 'correct the commit of {run} or of {build}' },
    { relation: missedByEnvironment, nextStep: 'use an environment that meets {definition}', list: ['test'] },
    { relation: missedByChange, list: ['test', 'change'] },
    { relation: missedByMerge, list: ['test'] },
    { relation: missedUntied, list: ['test'] },
    { relation: missedInDoubt, list: ['test'] },
    { relation: missedByCommit, list: ['test'] },
  ],
});
