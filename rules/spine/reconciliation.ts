import { overrules, reconciliation } from '../../facts/spine/relations';
import { Obligation, Outcome, Reconciliation, Run } from '../../facts/spine/types';
import { ne, not, relation, rules } from '../shared/language';
import { CASE, THE_CASE } from './case';
import { current } from './qualification';

/** A group: the current results of one case for one obligation. */
const GROUP = { obligation: Obligation, ...CASE };

export const conflict = relation('conflict', GROUP, `the results of ${THE_CASE} for {obligation} disagree`, {
  absent: `the results of ${THE_CASE} for {obligation} all agree`,
});
export const addresses = relation(
  'addresses',
  { reconciliation: Reconciliation, ...GROUP, outcome: Outcome },
  `a reconciliation proposes {outcome} for ${THE_CASE}`,
  { absent: 'the reconciliation bears on no conflicting results' },
);
export const overlooks = relation(
  'overlooks',
  { reconciliation: Reconciliation, ...GROUP, run: Run },
  `a reconciliation of ${THE_CASE} does not name {run}, which disagrees with it`,
  { absent: `the reconciliation of ${THE_CASE} names every run that disagrees with it` },
);
export const wouldSettle = relation(
  'would_settle',
  { ...GROUP, outcome: Outcome },
  `a reconciliation is enough to settle ${THE_CASE} as {outcome}`,
  { absent: `no reconciliation is enough to settle ${THE_CASE} as {outcome}` },
);
export const settled = relation(
  'settled',
  { ...GROUP, outcome: Outcome },
  `${THE_CASE} is settled as {outcome} for {obligation}`,
  { absent: `no reconciliation settles ${THE_CASE} for {obligation}` },
);
export const overruled = relation(
  'overruled',
  { run: Run, ...CASE },
  `a reconciliation overrules the pass of ${THE_CASE} in {run}`,
  { absent: `no reconciliation overrules the pass of ${THE_CASE} in {run}` },
);
export const standingPass = relation(
  'standing_pass',
  { ...GROUP, run: Run },
  `the pass of ${THE_CASE} in {run} stands for {obligation}`,
  { absent: `no pass of ${THE_CASE} stands for {obligation}` },
);

export default rules('reconciliation', ({ X, O, T, B, V, R, Out, Other, _ }) => [
  conflict(O, T, B, V).if(current(O, T, B, V, 'pass', _), current(O, T, B, V, 'fail', _)),

  addresses(X, O, T, B, V, Out).if(reconciliation(X, T, B, Out, _, _, _), conflict(O, T, B, V)),
  addresses(X, O, T, B, V, Out).if(reconciliation(X, T, '', Out, _, _, _), conflict(O, T, B, V)),
  overlooks(X, O, T, B, V, R).if(
    addresses(X, O, T, B, V, Out),
    current(O, T, B, V, Other, R),
    ne(Other, Out),
    not(overrules(X, R)),
  ),
  wouldSettle(O, T, B, V, Out).if(addresses(X, O, T, B, V, Out), not(overlooks(X, O, T, B, V, _))),
  settled(O, T, B, V, 'pass').if(wouldSettle(O, T, B, V, 'pass'), not(wouldSettle(O, T, B, V, 'fail'))),
  settled(O, T, B, V, 'fail').if(wouldSettle(O, T, B, V, 'fail'), not(wouldSettle(O, T, B, V, 'pass'))),

  overruled(R, T, B, V).if(current(O, T, B, V, 'pass', R), settled(O, T, B, V, 'fail')),
  standingPass(O, T, B, V, R).if(current(O, T, B, V, 'pass', R), not(overruled(R, T, B, V))),
]);
