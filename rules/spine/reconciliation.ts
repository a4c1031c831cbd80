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

export default rules(
  'reconciliation',
  ({ Reconciliation, Obligation, Test, Browser, Variant, Run, Outcome, Other, _ }) => [
    conflict(Obligation, Test, Browser, Variant).if(
      current(Obligation, Test, Browser, Variant, 'pass', _),
      current(Obligation, Test, Browser, Variant, 'fail', _),
    ),

    addresses(Reconciliation, Obligation, Test, Browser, Variant, Outcome).if(
      reconciliation({ reconciliation: Reconciliation, test: Test, browser: Browser, outcome: Outcome }),
      conflict(Obligation, Test, Browser, Variant),
    ),
    addresses(Reconciliation, Obligation, Test, Browser, Variant, Outcome).if(
      reconciliation({ reconciliation: Reconciliation, test: Test, browser: '', outcome: Outcome }),
      conflict(Obligation, Test, Browser, Variant),
    ),
    overlooks(Reconciliation, Obligation, Test, Browser, Variant, Run).if(
      addresses(Reconciliation, Obligation, Test, Browser, Variant, Outcome),
      current(Obligation, Test, Browser, Variant, Other, Run),
      ne(Other, Outcome),
      not(overrules(Reconciliation, Run)),
    ),
    wouldSettle(Obligation, Test, Browser, Variant, Outcome).if(
      addresses(Reconciliation, Obligation, Test, Browser, Variant, Outcome),
      not(overlooks(Reconciliation, Obligation, Test, Browser, Variant, _)),
    ),
    settled(Obligation, Test, Browser, Variant, 'pass').if(
      wouldSettle(Obligation, Test, Browser, Variant, 'pass'),
      not(wouldSettle(Obligation, Test, Browser, Variant, 'fail')),
    ),
    settled(Obligation, Test, Browser, Variant, 'fail').if(
      wouldSettle(Obligation, Test, Browser, Variant, 'fail'),
      not(wouldSettle(Obligation, Test, Browser, Variant, 'pass')),
    ),

    overruled(Run, Test, Browser, Variant).if(
      current(Obligation, Test, Browser, Variant, 'pass', Run),
      settled(Obligation, Test, Browser, Variant, 'fail'),
    ),
    standingPass(Obligation, Test, Browser, Variant, Run).if(
      current(Obligation, Test, Browser, Variant, 'pass', Run),
      not(overruled(Run, Test, Browser, Variant)),
    ),
  ],
);
