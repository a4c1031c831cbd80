import {
  appliesTo,
  obligation,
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
import { fallsShort } from './environments';
import { stale } from './freshness';
import { everObserved, observed } from './observations';
import { current, unqualified } from './qualification';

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
    _,
  }) => [
    listsNoTest(Obligation).if(
      obligation(Obligation),
      not(appliesTo(Obligation, _)),
      not(obligationTest(Obligation, _)),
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
  ],
);

const nextStep = 'run {test} on the candidate';

export const unsupportedObligation = finding('unsupported-obligation', {
  subject: 'obligation',
  severity: 'blocking',
  claim: '{obligation} is not supported by qualifying evidence',
  evidence: [
    { relation: listsNoTest, nextStep: 'list the tests that satisfy {obligation}' },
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
