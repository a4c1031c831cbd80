import { execution, risk, testExecution } from '../../facts/readiness/relations';
import { Disposition, Gravity, Risk, Test } from '../../facts/readiness/types';
import { finding, ne, not, relation, rules } from '../shared/language';
import { obligationStatus } from '../shared/relations';
import { good, testsRisk } from './chain';
import { cites, environmental, live, major, unexplained } from './listed-findings';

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
const neglected = relation('neglected', RISK, 'a test of {risk} falls short, and not for the environment', {
  absent: 'every test of {risk} that falls short was hindered by the environment',
});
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
const realised = relation('realised', RISK, 'a test of {risk} failed with no other cause', {
  absent: 'no test of {risk} failed without another cause',
});

export default rules('risks', ({ R, T, E, F, C, S, D, _ }) => [
  awaits(R, T).if(testsRisk(R, T), not(good(T))),
  settled(R).if(risk(R, _, 'accepted_by_human')),
  settled(R).if(risk(R, _, 'covered'), testsRisk(R, _), not(awaits(R, _))),
  unsettled(R, S, D).if(risk(R, S, D), not(settled(R))),

  hindered(T).if(testExecution(T, E), execution(E, 'blocked')),
  hindered(T).if(testExecution(T, E), execution(E, 'interrupted')),
  hindered(T).if(cites(F, T), live(F, C, _), environmental(C)),
  neglected(R).if(awaits(R, T), not(hindered(T))),
  stalled(R).if(unsettled(R, _, D), ne(D, 'unresolved'), awaits(R, _), not(neglected(R))),
  majorGap(R, S, D).if(unsettled(R, S, D), major(S), not(stalled(R))),
  majorStall(R).if(stalled(R), risk(R, S, _), major(S)),

  // A failure comes first, since acceptance cannot turn it into a pass.
  realised(R).if(testsRisk(R, T), unexplained(T)),
  obligationStatus(R, 'failed').if(realised(R)),
  obligationStatus(R, 'accepted').if(risk(R, _, 'accepted_by_human'), not(realised(R))),
  obligationStatus(R, 'verified').if(settled(R), risk(R, _, 'covered')),
  obligationStatus(R, 'stalled').if(stalled(R), not(realised(R))),
  obligationStatus(R, 'unsettled').if(unsettled(R, _, _), not(stalled(R)), not(realised(R))),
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
