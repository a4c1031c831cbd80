import { buildState, defect, gateJob, runBuild } from '../../facts/spine/relations';
import { Build, Run, Test } from '../../facts/spine/types';
import { finding, ne, not, relation, rules, Text } from '../shared/language';
import { concerns, covered, quarantine, waivable } from '../shared/relations';
import { endedFailing, runnerFailed } from './build-failures';
import { currentCheck, disagreeingCheck, failedCheck, missingCheck, missingCheckInCell } from './checks';
import { contradicted, deadlocked, restsOnContradiction } from './contradiction';
import { unmatchedPattern } from './matching';
import { emptyCell } from './matrix';
import { observed } from './observations';
import { current } from './qualification';
import { missingArtifact, missingBrowser } from './sufficiency';
import { listsNoTest } from './support';

const FINDING = { rule: Text, subject: Text };
/** Their subjects are not tests, but tests can be their whole cause. */
const THROUGH_TESTS = ['failed-obligation', 'unsupported-obligation', 'missing-test'];

const causedBy = relation('caused_by_test', { ...FINDING, test: Test }, '{test} is a cause of {rule}:{subject}');
const otherCause = relation('other_cause', FINDING, '{rule}:{subject} has a cause outside quarantine', {
  absent: '{rule}:{subject} has no cause outside quarantine',
});
const redCheck = relation(
  'red_check',
  { ...FINDING, witness: Text },
  '{rule}:{subject} has a check that failed in {witness}',
);
const severalJobs = relation('several_jobs', { build: Build }, '{build} has several jobs, besides the gate', {
  absent: '{build} has only one job, besides the gate',
});
const reportsOn = relation('reports_on', { run: Run, witness: Text }, '{run} tells why a check failed in {witness}');
const turnedRed = relation('turned_red', { witness: Text, test: Test }, 'the failure of {test} turned {witness} red', {
  absent: 'no failing test is known to have turned {witness} red',
});
const runsQuarantined = relation('runs_quarantined', { witness: Text }, '{witness} ran a test that is in quarantine', {
  absent: '{witness} ran no test that is in quarantine',
});
const outsideEvidence = relation('outside_evidence', {}, 'some evidence is not in quarantine', {
  absent: 'no result outside quarantine qualifies for an obligation',
});
const onlyQuarantined = relation(
  'only_quarantined',
  { scope: Text },
  'no test or check outside quarantine has a result that qualifies for an obligation of the {scope}',
);

/** Which findings a quarantine covers. The module `reporting` lowers them. */
export default rules('quarantine', ({ Rule, Subject, Test, Reason, Witness, Run, Build, Job, Other, _ }) => [
  covered(Rule, Subject, Test, Reason).if(
    causedBy(Rule, Subject, Test),
    quarantine(Test, Reason),
    not(otherCause(Rule, Subject)),
  ),

  // A finding whose subject is the test is the test's, a project's own too.
  causedBy(Rule, Test, Test).if(quarantine(Test, _), concerns(Rule, Test, Test), waivable(Rule)),
  // No waiver settles a contradiction, and nor does this: it stays in the report, as a warning.
  causedBy('contradiction', Test, Test).if(contradicted({ test: Test })),
  ...THROUGH_TESTS.map((rule) => causedBy(rule, Subject, Test).if(concerns(rule, Subject, Test))),
  causedBy(Rule, Subject, Test).if(redCheck(Rule, Subject, Witness), turnedRed(Witness, Test)),

  otherCause(Rule, Subject).if(causedBy(Rule, Subject, Test), not(quarantine(Test, _))),
  otherCause(Rule, Subject).if(
    causedBy(Rule, Subject, Subject),
    concerns(Rule, Subject, Test),
    not(quarantine(Test, _)),
  ),
  otherCause(Rule, Subject).if(redCheck(Rule, Subject, Witness), not(turnedRed(Witness, _))),
  otherCause(Rule, Subject).if(redCheck(Rule, Subject, Witness), reportsOn(Run, Witness), runnerFailed(Run, _)),
  otherCause('contradiction', Test).if(deadlocked({ test: Test })),
  otherCause('contradiction', Test).if(restsOnContradiction(_, Test)),
  otherCause('unverified-defect', Subject).if(defect(Subject, _)),
  ...[
    listsNoTest(Subject),
    unmatchedPattern(Subject, _),
    emptyCell(Subject, _),
    missingCheck(Subject, _),
    missingCheckInCell(Subject, _, _),
  ].map((cause) => otherCause('unsupported-obligation', Subject).if(cause)),
  otherCause('insufficient-evidence', Subject).if(missingArtifact(Subject, _)),
  otherCause('insufficient-evidence', Subject).if(missingBrowser(Subject, _)),

  // A report does not name its job, so it speaks for a job only where the build has no other.
  redCheck('failed-obligation', Subject, Witness).if(failedCheck({ obligation: Subject, witness: Witness })),
  redCheck('insufficient-evidence', Subject, Witness).if(disagreeingCheck({ obligation: Subject, failed_in: Witness })),
  severalJobs(Build).if(
    buildState({ build: Build, job: Job }),
    buildState({ build: Build, job: Other }),
    ne(Job, Other),
    ...[Job, Other].flatMap((Each) => [ne(Each, ''), not(gateJob(Each))]),
  ),
  reportsOn(Run, Run).if(endedFailing({ run: Run })),
  reportsOn(Run, Build).if(runBuild(Run, Build), not(severalJobs(Build))),
  turnedRed(Witness, Test).if(reportsOn(Run, Witness), endedFailing({ run: Run, test: Test })),

  // The check that runs a quarantined test says no more than its tests do.
  runsQuarantined(Run).if(quarantine(Test, _), observed({ run: Run, test: Test })),
  runsQuarantined(Build).if(runsQuarantined(Run), runBuild(Run, Build)),
  outsideEvidence().if(current({ test: Test }), not(quarantine(Test, _))),
  outsideEvidence().if(currentCheck({ witness: Witness }), not(runsQuarantined(Witness))),
  onlyQuarantined('release').if(quarantine(_, _), not(outsideEvidence())),
]);

export const allQuarantined = finding('all-quarantined', {
  subject: 'scope',
  severity: 'blocking',
  waivable: false,
  claim: 'the {scope} has no evidence outside quarantine',
  nextStep: 'run a test of an obligation that is not in quarantine, or take one out of it',
  evidence: [{ relation: onlyQuarantined }],
});
