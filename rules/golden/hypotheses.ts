import { assertion, assertionLabel, capturedAt, run } from '../../facts/golden/relations';
import { Assertion, CaptureTime, Execution, Field, Json, Run, Status } from '../../facts/golden/types';
import { finding, ne, relation, rules, Text } from '../shared/language';
import { bearsOn, obligationStatus, raised } from '../shared/relations';
import { counted, failedControl, heldBack } from './folds';
import { undecided, violated } from './outcomes';
import { assertionOutcome, evidenceIdentity, hypothesisStatus, recoveryStatus } from './status';

const ASSERTION = { run: Run, assertion: Assertion };

const contradictedBy = relation(
  'contradicted_by',
  { ...ASSERTION, field: Field, value: Json },
  '{run} recorded {field} as {value}, which contradicts {assertion}',
);
const leftOpenBy = relation(
  'left_open_by',
  { ...ASSERTION, field: Field, why: Text },
  '{run} leaves {assertion} undecided: {field} {why}',
);
const invalidatedBy = relation(
  'invalidated_by',
  { ...ASSERTION, outcome: Status },
  'the control {assertion} is {outcome}, so {run} decides nothing',
);
const fallsShort = relation('falls_short', { run: Run, why: Text }, '{run} cannot support its hypothesis: {why}');
const unfinished = relation(
  'unfinished',
  { run: Run, execution: Execution },
  'the execution of {run} is {execution}, so it tested nothing',
);
const assertsNothing = relation('asserts_nothing', { run: Run }, '{run} has no assertion that bears on its hypothesis');
const unrecovered = relation(
  'unrecovered',
  { run: Run, status: Status },
  'the recovery assertions of {run} come to {status}',
);
export const runSummary = relation(
  'run_summary',
  { run: Run, status: Status, execution: Execution, identity: Text, captured: CaptureTime },
  '{run} is {status}: its execution is {execution}, its evidence is {identity}, and it was captured at {captured}',
);

export default rules('hypotheses', ({ R, A, F, V, S, E, Why, Label, Rule, Identity, Time, _ }) => [
  contradictedBy(R, A, F, V).if(
    hypothesisStatus(R, 'CONTRADICTED'),
    counted(R, 'hypothesis', A, _),
    assertion(R, A, _, F, _),
    violated(R, A, V),
  ),
  leftOpenBy(R, A, F, Why).if(hypothesisStatus(R, 'INCONCLUSIVE'), undecided(R, A, F, Why)),
  invalidatedBy(R, A, S).if(hypothesisStatus(R, 'INCONCLUSIVE'), failedControl(R, A, S)),
  fallsShort(R, Why).if(hypothesisStatus(R, 'INCONCLUSIVE'), heldBack(R, Why)),
  unfinished(R, E).if(run(R, E), ne(E, 'COMPLETE')),
  assertsNothing(R).if(hypothesisStatus(R, 'NOT_TESTED'), run(R, 'COMPLETE')),
  unrecovered(R, S).if(recoveryStatus(R, S), ne(S, 'SUPPORTED'), ne(S, 'NOT_TESTED')),

  runSummary(R, S, E, Identity, Time).if(
    hypothesisStatus(R, S),
    run(R, E),
    evidenceIdentity(R, Identity),
    capturedAt(R, Time),
  ),
  obligationStatus(R, S).if(hypothesisStatus(R, S)),
  obligationStatus(Label, S).if(assertionOutcome(R, A, _, S), assertionLabel(R, A, Label)),
  bearsOn(Rule, R, R).if(raised(Rule, R, _), run(R, _)),
]);

export const contradictedHypothesis = finding('contradicted-hypothesis', {
  subject: 'run',
  severity: 'blocking',
  refutes: true,
  waivable: false,
  claim: 'the hypothesis of {run} is CONTRADICTED',
  nextStep: 'report the refutation, or test a revised hypothesis in a new run',
  evidence: [{ relation: contradictedBy }],
});

export const inconclusiveHypothesis = finding('inconclusive-hypothesis', {
  subject: 'run',
  severity: 'blocking',
  waivable: false,
  claim: 'the hypothesis of {run} is INCONCLUSIVE',
  evidence: [
    { relation: invalidatedBy, nextStep: 'make a new run in which {assertion} holds', list: ['assertion'] },
    { relation: leftOpenBy, nextStep: 'make a new run that decides {assertion}', list: ['assertion'] },
    {
      relation: fallsShort,
      nextStep: 'make a new run with bound evidence and a discriminating assertion, for a claim that can be proven',
    },
  ],
});

export const untestedHypothesis = finding('untested-hypothesis', {
  subject: 'run',
  severity: 'blocking',
  waivable: false,
  claim: 'the hypothesis of {run} is NOT_TESTED',
  evidence: [
    { relation: unfinished, nextStep: 'make a new run, and let it complete' },
    { relation: assertsNothing, nextStep: 'declare the assertions, then make a new run' },
  ],
});

export const unprovenRecovery = finding('unproven-recovery', {
  subject: 'run',
  severity: 'warning',
  claim: '{run} is not shown to have recovered',
  nextStep: 'check that the fault is undone before the resource is used again',
  evidence: [{ relation: unrecovered }],
});
