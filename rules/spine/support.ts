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
  MERGE,
  onCandidate,
  ranOn,
  ranOnMerge,
  THE_MERGE,
  unlistedBuild,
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

export default rules('support', ({ O, T, B, V, R, Any, Time, Latest, Cause, C, D, Sha, Named, Build, Head, _ }) => [
  listsNoTest(O).if(obligation(O), not(appliesTo(O, _)), not(obligationTest(O, _))),
  unproven(O, T).if(obligationTest(O, T), not(current({ obligation: O, test: T }))),

  neverRan(O, T).if(unproven(O, T), not(everObserved(T))),
  setAside(O, T).if(unproven(O, T), everObserved(T)),

  // The rest only say why. Of a test's many old runs, the latest is enough for that.
  skipped(O, T, R, Cause).if(unproven(O, T), skipCause(R, T, _, _, Cause), onCandidate(R)),
  skipped(O, T, R, '').if(unproven(O, T), result(R, T, 'skip', B, V, _), onCandidate(R), not(skipCause(R, T, B, V, _))),
  nearMiss(O, T, R).if(unproven(O, T), observed({ run: R, test: T }), onCandidate(R)),
  nearMiss(O, T, R).if(unproven(O, T), observed({ run: R, test: T }), run(R, Latest), lastObserved(T, Latest)),
  lastObserved(T, Latest).if(unproven(_, T), max(Latest, Time, observed({ run: Any, test: T }), run(Any, Time))),
  missedByChange(O, T, R, C).if(nearMiss(O, T, R), stale(R, T, O, C)),
  missedByCommit(O, T, R, Sha).if(
    nearMiss(O, T, R),
    unqualified(R, T, O, 'build'),
    ranOn(R, Sha),
    not(ranOnMerge({ run: R })),
  ),
  missedByMerge(O, T, R, Sha, Head).if(nearMiss(O, T, R), unqualified(R, T, O, 'build'), ranOnMerge(R, Sha, Head)),
  missedUntied(O, T, R, Build).if(nearMiss(O, T, R), unnamedMerge(R, Build)),
  missedUntied(O, T, R, Build).if(nearMiss(O, T, R), unlistedBuild(R, Build)),
  missedByEnvironment(O, T, R, D).if(nearMiss(O, T, R), obligationEnvironment(O, D), fallsShort(R, D)),
  missedByDispute(O, T, R, Named, Build, Sha).if(
    unproven(O, T),
    observed({ run: R, test: T }),
    disputed(R, Named, Build, Sha),
  ),
]);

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
    { relation: missedByCommit, list: ['test'] },
  ],
});
