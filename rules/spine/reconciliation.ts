import {
  matrixCell,
  omitsBrowser,
  overrules,
  overrulesReport,
  reconciledVariant,
  reconciliation,
  resultReport,
} from '../../facts/spine/relations';
import { Environment, Obligation, Outcome, Reconciliation, Run } from '../../facts/spine/types';
import { ne, not, relation, rules, Text } from '../shared/language';
import { CASE, THE_CASE } from './case';
import { inCell, setting } from './environments';
import { cellResult } from './matrix';
import { current } from './qualification';

/** The current results of one case for one obligation: a group, or in a matrix one for each cell. */
const GROUP = { obligation: Obligation, ...CASE };

export const conflict = relation('conflict', GROUP, `the results of ${THE_CASE} for {obligation} disagree`, {
  absent: `the results of ${THE_CASE} for {obligation} all agree`,
});
const cellConflict = relation(
  'cell_conflict',
  { ...GROUP, cell: Text },
  `the results of ${THE_CASE} for {obligation} disagree in the cell {cell}`,
);
export const opposed = relation(
  'opposed',
  { ...GROUP, outcome: Outcome, run: Run },
  `the {outcome} of ${THE_CASE} in {run} has a repeat that disagrees with it for {obligation}`,
  { absent: `no repeat disagrees with the {outcome} of ${THE_CASE} in {run} for {obligation}` },
);
export const addresses = relation(
  'addresses',
  { reconciliation: Reconciliation, ...GROUP, outcome: Outcome },
  `a reconciliation proposes {outcome} for ${THE_CASE}`,
  { absent: 'the reconciliation bears on no conflicting results' },
);
const DISSENT = { reconciliation: Reconciliation, ...CASE, run: Run };
const dissents = relation(
  'dissents',
  { reconciliation: Reconciliation, ...GROUP, run: Run },
  `{run} disagrees with a reconciliation of ${THE_CASE}`,
);
const inPlace = relation(
  'report_in_place',
  { reconciliation: Reconciliation, report: Text },
  'the report {report} is in a run that the reconciliation names',
  { absent: 'no run that the reconciliation names holds the report {report} any more' },
);
const moved = relation(
  'report_moved',
  { reconciliation: Reconciliation, report: Text },
  'a reconciliation overrules the report {report}, which has left the run that it names',
  { absent: 'the report {report} is not one that the reconciliation overruled under another run' },
);
const unreviewed = relation('unreviewed', DISSENT, `{run} has ${THE_CASE} from a report that was not reviewed`, {
  absent: `every report of ${THE_CASE} in {run} was reviewed`,
});
export const followsReport = relation(
  'follows_report',
  DISSENT,
  `a reconciliation names the reports of ${THE_CASE} that are now in {run}`,
  { absent: `the reconciliation does not name the reports of ${THE_CASE} in {run}` },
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
const overruledOn = relation(
  'overruled_on',
  { ...GROUP, environment: Environment },
  `a reconciliation overrules a failure of ${THE_CASE}[ on {environment}]`,
);
export const settledAcross = relation(
  'settled_across',
  { ...CASE, environment: Environment, other: Environment },
  `a failure of ${THE_CASE}[ in {environment}] is reconciled with a pass in another environment[, {other}]`,
);

export default rules(
  'reconciliation',
  ({
    Reconciliation,
    Obligation,
    Test,
    Browser,
    Variant,
    Run,
    Outcome,
    Other,
    Report,
    Environment,
    Elsewhere,
    Cell,
    _,
  }) => [
    conflict(Obligation, Test, Browser, Variant).if(
      current(Obligation, Test, Browser, Variant, 'pass', _),
      current(Obligation, Test, Browser, Variant, 'fail', _),
      not(matrixCell({ obligation: Obligation })),
    ),
    cellConflict(Obligation, Test, Browser, Variant, Cell).if(
      cellResult(Obligation, Cell, Test, Browser, Variant, 'fail'),
      cellResult(Obligation, Cell, Test, Browser, Variant, 'pass'),
    ),
    conflict(Obligation, Test, Browser, Variant).if(cellConflict(Obligation, Test, Browser, Variant, _)),
    opposed(Obligation, Test, Browser, Variant, Outcome, Run).if(
      current(Obligation, Test, Browser, Variant, Outcome, Run),
      conflict(Obligation, Test, Browser, Variant),
      not(matrixCell({ obligation: Obligation })),
    ),
    opposed(Obligation, Test, Browser, Variant, Outcome, Run).if(
      current(Obligation, Test, Browser, Variant, Outcome, Run),
      inCell(Run, Obligation, Cell),
      cellConflict(Obligation, Test, Browser, Variant, Cell),
    ),

    addresses(Reconciliation, Obligation, Test, Browser, Variant, Outcome).if(
      reconciliation({ reconciliation: Reconciliation, test: Test, browser: Browser, outcome: Outcome }),
      reconciledVariant(Reconciliation, Variant),
      conflict(Obligation, Test, Browser, Variant),
    ),
    addresses(Reconciliation, Obligation, Test, Browser, Variant, Outcome).if(
      omitsBrowser(Reconciliation),
      reconciliation({ reconciliation: Reconciliation, test: Test, outcome: Outcome }),
      reconciledVariant(Reconciliation, Variant),
      conflict(Obligation, Test, Browser, Variant),
    ),
    // A record that names no variant is about all of them, and there an empty browser is every browser.
    ...[Browser, ''].map((named) =>
      addresses(Reconciliation, Obligation, Test, Browser, Variant, Outcome).if(
        reconciliation({ reconciliation: Reconciliation, test: Test, browser: named, outcome: Outcome }),
        not(reconciledVariant(Reconciliation, _)),
        conflict(Obligation, Test, Browser, Variant),
      ),
    ),
    dissents(Reconciliation, Obligation, Test, Browser, Variant, Run).if(
      addresses(Reconciliation, Obligation, Test, Browser, Variant, Outcome),
      opposed(Obligation, Test, Browser, Variant, Other, Run),
      ne(Other, Outcome),
    ),

    // A run's id changes when its files do. A copy of a report that is still in place is another execution, though.
    inPlace(Reconciliation, Report).if(
      dissents(Reconciliation, _, Test, Browser, Variant, Run),
      overrules(Reconciliation, Run),
      resultReport(Run, Test, Browser, Variant, Report),
    ),
    moved(Reconciliation, Report).if(overrulesReport(Reconciliation, Report), not(inPlace(Reconciliation, Report))),
    unreviewed(Reconciliation, Test, Browser, Variant, Run).if(
      dissents(Reconciliation, _, Test, Browser, Variant, Run),
      resultReport(Run, Test, Browser, Variant, Report),
      not(moved(Reconciliation, Report)),
    ),
    followsReport(Reconciliation, Test, Browser, Variant, Run).if(
      dissents(Reconciliation, _, Test, Browser, Variant, Run),
      resultReport(Run, Test, Browser, Variant, _),
      not(unreviewed(Reconciliation, Test, Browser, Variant, Run)),
    ),
    overlooks(Reconciliation, Obligation, Test, Browser, Variant, Run).if(
      dissents(Reconciliation, Obligation, Test, Browser, Variant, Run),
      not(overrules(Reconciliation, Run)),
      not(followsReport(Reconciliation, Test, Browser, Variant, Run)),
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
      opposed(Obligation, Test, Browser, Variant, 'pass', Run),
      settled(Obligation, Test, Browser, Variant, 'fail'),
    ),
    standingPass(Obligation, Test, Browser, Variant, Run).if(
      current(Obligation, Test, Browser, Variant, 'pass', Run),
      not(overruled(Run, Test, Browser, Variant)),
    ),

    // A pass elsewhere does not show that the failure was a fluke.
    overruledOn(Obligation, Test, Browser, Variant, Environment).if(
      settled(Obligation, Test, Browser, Variant, 'pass'),
      opposed(Obligation, Test, Browser, Variant, 'fail', Run),
      setting(Run, Environment),
    ),
    settledAcross(Test, Browser, Variant, Environment, Elsewhere).if(
      overruledOn(Obligation, Test, Browser, Variant, Environment),
      current(Obligation, Test, Browser, Variant, 'pass', Run),
      setting(Run, Elsewhere),
      ne(Environment, Elsewhere),
      not(matrixCell({ obligation: Obligation })),
    ),
    settledAcross(Test, Browser, Variant, Environment, Elsewhere).if(
      overruledOn(Obligation, Test, Browser, Variant, Environment),
      setting(Other, Environment),
      inCell(Other, Obligation, Cell),
      current(Obligation, Test, Browser, Variant, 'pass', Run),
      inCell(Run, Obligation, Cell),
      setting(Run, Elsewhere),
      ne(Environment, Elsewhere),
    ),
  ],
);
