import { appliesTo } from '../../facts/spine/relations';
import { Browser, Defect, Obligation, Run, Test, Variant } from '../../facts/spine/types';
import { finding, not, relation, rules } from '../shared/language';
import { CASE, THE_CASE } from './case';
import { verification } from './defect-verification';
import { current } from './qualification';
import { conflict, overlooks, settled, wouldSettle } from './reconciliation';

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
);
export const unreconciled = relation(
  'unreconciled',
  { obligation: Obligation, test: Test },
  '{obligation} requires that {test} be reconciled',
  { absent: '{obligation} has no conflict left to reconcile' },
);

export default rules('contradictions', ({ O, T, B, V, R, D, _ }) => [
  contradicted(T, O, B, V).if(conflict(O, T, B, V), not(settled(O, T, B, V, _))),
  // lint-allow cross-product: such an obligation answers for every conflict.
  unreconciled(O, T).if(appliesTo(O, 'conflicts'), contradicted(T, _, _, _)),

  contestedPass(T, O, B, V, R).if(current(O, T, B, V, 'pass', R), contradicted(T, O, B, V)),
  contestedFailure(T, O, B, V, R).if(current(O, T, B, V, 'fail', R), contradicted(T, O, B, V)),
  reopened(T, B, V, R).if(overlooks(_, O, T, B, V, R), contradicted(T, O, B, V)),
  deadlocked(T, B, V).if(wouldSettle(O, T, B, V, 'pass'), wouldSettle(O, T, B, V, 'fail')),
  restsOnContradiction(D, T).if(verification(D, _, T, B, V, R), contestedPass(T, _, B, V, R)),
]);

export const contradiction = finding('contradiction', {
  subject: 'test',
  severity: 'blocking',
  humanReview: true,
  waivable: false,
  claim: '{test} has qualifying results that contradict each other',
  nextStep: 'have a person decide which result of {test} stands, and record that with "bgstm reconcile"',
  evidence: [
    { relation: contestedFailure, reason: `${THE_CASE} failed in {run}`, list: ['run'] },
    { relation: contestedPass, reason: `${THE_CASE} passed in {run}`, list: ['run'] },
    { relation: reopened, list: ['run'] },
    { relation: deadlocked, nextStep: 'withdraw one of the opposite reconciliations' },
    { relation: restsOnContradiction, list: ['defect'] },
    { relation: unreconciled },
  ],
});
