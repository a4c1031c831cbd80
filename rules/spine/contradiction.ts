import { appliesTo, matrixCell, runEnvironment } from '../../facts/spine/relations';
import { Browser, Defect, Environment, Obligation, Run, Test, Variant } from '../../facts/spine/types';
import { finding, ne, not, relation, rules, Text } from '../shared/language';
import { CASE, THE_CASE } from './case';
import { verification } from './defect-verification';
import { inCell } from './environments';
import { conflict, opposed, overlooks, settled, wouldSettle } from './reconciliation';

const GROUP = { test: Test, obligation: Obligation, browser: Browser, variant: Variant };

export const contradicted = relation(
  'contradicted',
  GROUP,
  `the evidence of ${THE_CASE} for {obligation} is contradicted`,
  { absent: 'no evidence[ of {test}] for {obligation} is contradicted' },
);
export const contestedPass = relation(
  'contested_pass',
  { ...GROUP, run: Run },
  `${THE_CASE} passed in {run}, against a failure that also counts for {obligation}`,
);
export const contestedFailure = relation(
  'contested_failure',
  { ...GROUP, run: Run },
  `${THE_CASE} failed in {run}, against a pass that also counts for {obligation}`,
);
const contestedIn = relation(
  'contested_in_cell',
  { ...CASE, run: Run, cell: Text },
  `the results of ${THE_CASE} disagree in the cell {cell}`,
);
const contestedAcross = relation(
  'contested_across',
  { ...CASE, failed_on: Environment, passed_on: Environment },
  `${THE_CASE} failed on {failed_on} and passed on {passed_on}`,
);
const reopened = relation(
  'reopened',
  { ...CASE, run: Run },
  `${THE_CASE} has a reconciliation that does not settle it, as it does not name {run}`,
);
export const deadlocked = relation('deadlocked', CASE, `two reconciliations settle ${THE_CASE} in opposite ways`);
export const restsOnContradiction = relation(
  'rests_on_contradiction',
  { defect: Defect, test: Test },
  'the verification of {defect} rests on a contested pass of {test}',
  { absent: 'the verification of {defect} rests on no contested pass' },
);
export const unreconciled = relation(
  'unreconciled',
  { obligation: Obligation, test: Test },
  '{obligation} requires that {test} be reconciled',
  { absent: '{obligation} has no conflict left to reconcile' },
);

export default rules(
  'contradictions',
  ({ Obligation, Test, Browser, Variant, Run, Defect, Cell, Pass, FailedOn, PassedOn, _ }) => [
    contradicted(Test, Obligation, Browser, Variant).if(
      conflict(Obligation, Test, Browser, Variant),
      not(settled(Obligation, Test, Browser, Variant, _)),
    ),
    // lint-allow cross-product: such an obligation answers for every conflict.
    unreconciled(Obligation, Test).if(appliesTo(Obligation, 'conflicts'), contradicted({ test: Test })),

    contestedPass(Test, Obligation, Browser, Variant, Run).if(
      opposed(Obligation, Test, Browser, Variant, 'pass', Run),
      contradicted(Test, Obligation, Browser, Variant),
    ),
    contestedFailure(Test, Obligation, Browser, Variant, Run).if(
      opposed(Obligation, Test, Browser, Variant, 'fail', Run),
      contradicted(Test, Obligation, Browser, Variant),
    ),
    contestedIn(Test, Browser, Variant, Run, Cell).if(
      contestedFailure(Test, Obligation, Browser, Variant, Run),
      inCell(Run, Obligation, Cell),
    ),
    contestedAcross(Test, Browser, Variant, FailedOn, PassedOn).if(
      contestedFailure(Test, Obligation, Browser, Variant, Run),
      not(matrixCell({ obligation: Obligation })),
      runEnvironment(Run, FailedOn),
      contestedPass(Test, Obligation, Browser, Variant, Pass),
      runEnvironment(Pass, PassedOn),
      ne(FailedOn, PassedOn),
    ),
    reopened(Test, Browser, Variant, Run).if(
      overlooks(_, Obligation, Test, Browser, Variant, Run),
      contradicted(Test, Obligation, Browser, Variant),
    ),
    deadlocked(Test, Browser, Variant).if(
      wouldSettle(Obligation, Test, Browser, Variant, 'pass'),
      wouldSettle(Obligation, Test, Browser, Variant, 'fail'),
    ),
    restsOnContradiction(Defect, Test).if(
      verification(Defect, _, Test, Browser, Variant, Run),
      contestedPass(Test, _, Browser, Variant, Run),
    ),
  ],
);

export const contradiction = finding('contradiction', {
  subject: 'test',
  severity: 'blocking',
  humanReview: true,
  waivable: false,
  claim: '{test} has qualifying results that contradict each other',
  nextStep: 'have a person decide which result of {test} stands, and record that with "bgstm reconcile"',
  evidence: [
    { relation: contestedAcross, list: ['failed_on', 'passed_on'] },
    { relation: contestedFailure, reason: `${THE_CASE} failed in {run}`, list: ['run'] },
    { relation: contestedPass, reason: `${THE_CASE} passed in {run}`, list: ['run'] },
    { relation: contestedIn },
    { relation: reopened, list: ['run'] },
    { relation: deadlocked, nextStep: 'withdraw one of the opposite reconciliations' },
    { relation: restsOnContradiction, list: ['defect'] },
    { relation: unreconciled },
  ],
});
