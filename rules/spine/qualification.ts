import { evidenceFrom, obligationTest } from '../../facts/spine/relations';
import { Commit, Obligation, Outcome, Run, Test } from '../../facts/spine/types';
import { not, relation, rules, symbolType } from '../shared/language';
import { inHistory, onCandidate, ranOn } from './candidate-identity';
import { CASE, THE_CASE } from './case';
import { wrongEnvironment } from './environments';
import { stale } from './freshness';
import { follows } from './history';
import { observed } from './observations';

/** `stale`, `build` or `environment`. It has no fixed vocabulary, so that a project can add reasons of its own. */
const Reason = symbolType('Reason');

export const unqualified = relation(
  'unqualified',
  { run: Run, test: Test, obligation: Obligation, reason: Reason },
  '{test} in {run} does not count for {obligation} (reason: {reason})',
  { absent: '{test} in {run} is not set aside from {obligation} for {reason}' },
);
export const qualifying = relation(
  'qualifying',
  { obligation: Obligation, ...CASE, outcome: Outcome, run: Run, commit: Commit },
  `the {outcome} of ${THE_CASE} in {run} qualifies for {obligation}`,
  { absent: `the {outcome} of ${THE_CASE} in {run} does not qualify for {obligation}` },
);
export const superseded = relation(
  'superseded',
  { obligation: Obligation, ...CASE, commit: Commit },
  `a descendant of {commit} has a result of ${THE_CASE} that qualifies for {obligation}`,
  { absent: `no result of ${THE_CASE} on a descendant of {commit} supersedes it` },
);
export const current = relation(
  'current',
  { obligation: Obligation, ...CASE, outcome: Outcome, run: Run },
  `the {outcome} of ${THE_CASE} in {run} is current evidence for {obligation}`,
  { absent: `no[ {outcome}] result of ${THE_CASE} qualifies for {obligation}` },
);

export default rules('qualification', ({ R, T, O, B, V, Out, C, Earlier, _ }) => [
  unqualified(R, T, O, 'stale').if(stale(R, T, O, _)),
  unqualified(R, T, O, 'environment').if(observed(R, T, _, _, _), obligationTest(O, T), wrongEnvironment(R, O)),
  unqualified(R, T, O, 'build').if(
    observed(R, T, _, _, _),
    obligationTest(O, T),
    not(evidenceFrom(O, 'history')),
    not(onCandidate(R)),
  ),
  unqualified(R, T, O, 'build').if(
    observed(R, T, _, _, _),
    obligationTest(O, T),
    evidenceFrom(O, 'history'),
    not(inHistory(R)),
  ),

  qualifying(O, T, B, V, Out, R, C).if(
    observed(R, T, B, V, Out),
    obligationTest(O, T),
    ranOn(R, C),
    not(unqualified(R, T, O, _)),
  ),

  // Handed down from commit to commit, as comparing runs with runs would be quadratic.
  // Other obligations have evidence on one commit only, so the walk is spared them.
  superseded(O, T, B, V, Earlier).if(evidenceFrom(O, 'history'), qualifying(O, T, B, V, _, _, C), follows(C, Earlier)),
  superseded(O, T, B, V, Earlier).if(superseded(O, T, B, V, C), follows(C, Earlier)),
  current(O, T, B, V, Out, R).if(qualifying(O, T, B, V, Out, R, C), not(superseded(O, T, B, V, C))),
]);
