import { execution, risk, testExecution } from '../../facts/readiness/relations';
import { Disposition, Gravity, Risk, Test } from '../../facts/readiness/types';
import { finding, ne, not, relation, rules } from '../shared/language';
import { obligationStatus } from '../shared/relations';
import { good, testsRisk } from './chain';
import { cites, environmental, live, major, unexplainedFailure } from './listed-findings';

const RISK = { risk: Risk };

export const awaits = relation(
  'awaits',
  { ...RISK, test: Test },
  '{risk} is tested by {test}, which is not shown to pass',
  { absent: 'no test of {risk} falls short of a pass' },
);
export const settled = relation('settled', RISK, '{risk} is settled', { absent: '{risk} is not settled' });
export const unsettled = relation(
  'unsettled',
  { ...RISK, severity: Gravity, disposition: Disposition },
  'the {severity} risk {risk} is marked {disposition}, and is neither covered by passing tests alone nor accepted',
);
const hindered = relation('hindered', { test: Test }, 'the environment kept {test} from a result', {
  absent: 'nothing shows that the environment hindered {test}',
});
const awaitsUnhinderedTest = relation(
  'awaits_unhindered_test',
  RISK,
  'a test of {risk} falls short, and not for the environment',
  {
    absent: 'every test of {risk} that falls short was hindered by the environment',
  },
);
export const stalled = relation('stalled', RISK, '{risk} waits only on tests that the environment hindered', {
  absent: '{risk} is not stalled by the environment',
});
export const majorGap = relation(
  'major_gap',
  { ...RISK, severity: Gravity, disposition: Disposition },
  'the {severity} risk {risk}, marked {disposition}, is not settled, and the environment does not account for that',
);
export const majorStall = relation(
  'major_stall',
  RISK,
  'the major risk {risk} waits only on tests that the environment hindered',
);
const hasFailedTest = relation('has_failed_test', RISK, 'a test of {risk} failed with no other cause', {
  absent: 'no test of {risk} failed without another cause',
});

export default rules('risks', ({ Risk, Test, Execution, Finding, Classification, Severity, Disposition, _ }) => [
  awaits(Risk, Test).if(testsRisk(Risk, Test), not(good(Test))),
  settled(Risk).if(risk(Risk, _, 'accepted_by_human')),
  settled(Risk).if(risk(Risk, _, 'covered'), testsRisk(Risk, _), not(awaits(Risk, _))),
  unsettled(Risk, Severity, Disposition).if(risk(Risk, Severity, Disposition), not(settled(Risk))),

  hindered(Test).if(testExecution(Test, Execution), execution(Execution, 'blocked')),
  hindered(Test).if(testExecution(Test, Execution), execution(Execution, 'interrupted')),
  hindered(Test).if(cites(Finding, Test), live(Finding, Classification, _), environmental(Classification)),
  awaitsUnhinderedTest(Risk).if(awaits(Risk, Test), not(hindered(Test))),
  stalled(Risk).if(
    unsettled(Risk, _, Disposition),
    ne(Disposition, 'unresolved'),
    awaits(Risk, _),
    not(awaitsUnhinderedTest(Risk)),
  ),
  majorGap(Risk, Severity, Disposition).if(unsettled(Risk, Severity, Disposition), major(Severity), not(stalled(Risk))),
  majorStall(Risk).if(stalled(Risk), risk(Risk, Severity, _), major(Severity)),

  // A failure comes first, since acceptance cannot turn it into a pass.
  hasFailedTest(Risk).if(testsRisk(Risk, Test), unexplainedFailure(Test)),
  obligationStatus(Risk, 'failed').if(hasFailedTest(Risk)),
  obligationStatus(Risk, 'accepted').if(risk(Risk, _, 'accepted_by_human'), not(hasFailedTest(Risk))),
  obligationStatus(Risk, 'verified').if(settled(Risk), risk(Risk, _, 'covered')),
  obligationStatus(Risk, 'stalled').if(stalled(Risk), not(hasFailedTest(Risk))),
  obligationStatus(Risk, 'unsettled').if(unsettled({ risk: Risk }), not(stalled(Risk)), not(hasFailedTest(Risk))),
]);

export const unsettledRisk = finding('unsettled-risk', {
  subject: 'risk',
  severity: 'blocking',
  claim: 'the major risk {risk} is not settled',
  evidence: [
    { relation: majorGap, nextStep: 'cover {risk} with tests that pass, or have a responsible person accept it' },
    { relation: majorStall, nextStep: 'restore the environment, and run the tests of {risk}' },
  ],
});
