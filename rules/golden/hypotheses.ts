import { assertion, assertionLabel, capturedAt, run } from '../../facts/golden/relations';
import { Assertion, CaptureTime, Execution, Field, Json, Run, Status } from '../../facts/golden/types';
import { finding, ne, not, relation, rules, Text } from '../shared/language';
import { bearsOn, obligationStatus, raised } from '../shared/relations';
import { counted, failedControl, heldBack } from './folds';
import { undecided, violated } from './outcomes';
import { altered } from './records/altered-runs';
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

export default rules(
  'hypotheses',
  ({ Run, Assertion, Field, Value, Outcome, Status, Execution, Why, Label, Rule, Identity, Time, _ }) => [
    contradictedBy(Run, Assertion, Field, Value).if(
      hypothesisStatus(Run, 'CONTRADICTED'),
      counted(Run, 'hypothesis', Assertion, _),
      assertion(Run, Assertion, _, Field, _),
      violated(Run, Assertion, Value),
      not(altered(Run)),
    ),
    leftOpenBy(Run, Assertion, Field, Why).if(
      hypothesisStatus(Run, 'INCONCLUSIVE'),
      undecided(Run, Assertion, Field, Why),
    ),
    invalidatedBy(Run, Assertion, Outcome).if(
      hypothesisStatus(Run, 'INCONCLUSIVE'),
      failedControl(Run, Assertion, Outcome),
    ),
    fallsShort(Run, Why).if(hypothesisStatus(Run, 'INCONCLUSIVE'), heldBack(Run, Why)),
    unfinished(Run, Execution).if(run(Run, Execution), ne(Execution, 'COMPLETE')),
    assertsNothing(Run).if(hypothesisStatus(Run, 'NOT_TESTED'), run(Run, 'COMPLETE')),
    unrecovered(Run, Status).if(recoveryStatus(Run, Status), ne(Status, 'SUPPORTED'), ne(Status, 'NOT_TESTED')),

    runSummary(Run, Status, Execution, Identity, Time).if(
      hypothesisStatus(Run, Status),
      run(Run, Execution),
      evidenceIdentity(Run, Identity),
      capturedAt(Run, Time),
    ),
    obligationStatus(Run, Status).if(hypothesisStatus(Run, Status), not(altered(Run))),
    obligationStatus(Run, 'INCONCLUSIVE').if(altered(Run)),
    obligationStatus(Label, Outcome).if(
      assertionOutcome(Run, Assertion, _, Outcome),
      assertionLabel(Run, Assertion, Label),
      not(altered(Run)),
    ),
    obligationStatus(Label, 'INCONCLUSIVE').if(altered(Run), assertionLabel(Run, _, Label)),
    bearsOn(Rule, Run, Run).if(raised(Rule, Run, _), run(Run, _)),
  ],
);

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
