import {
  execution,
  exitCode,
  risk,
  scenarioRisk,
  test,
  testExecution,
  testScenario,
} from '../../facts/readiness/relations';
import { Execution, ExecutionState, Risk, Scenario, Test, TestState } from '../../facts/readiness/types';
import { finding, ne, not, relation, rules } from '../shared/language';
import { bearsOn, concerns, raised } from '../shared/relations';

const implemented = relation(
  'implemented',
  { scenario: Scenario, test: Test },
  '{test} applies, and implements {scenario}',
  { absent: 'no test that applies implements {scenario}' },
);
export const testsRisk = relation('tests_risk', { risk: Risk, test: Test }, '{risk} is tested by {test}');
const clean = relation('clean', { execution: Execution }, '{execution} passed with exit code 0', {
  absent: '{execution} did not pass with exit code 0',
});
export const good = relation('good', { test: Test }, '{test} passed, and its execution bears that out', {
  absent: '{test} is not shown to pass',
});
const lacksScenario = relation('lacks_scenario', { risk: Risk }, 'no scenario is for {risk}');
const lacksTest = relation(
  'lacks_test',
  { scenario: Scenario, obligation: Risk },
  '{scenario} is for {obligation}, and no test that applies implements it',
);
const lacksResult = relation(
  'lacks_result',
  { test: Test, status: TestState },
  '{test} is marked {status}, so it shows nothing',
);
const atOdds = relation(
  'at_odds',
  { test: Test, status: TestState, execution: Execution, outcome: ExecutionState },
  '{test} is marked {status}, which the status ({outcome}) and exit code of {execution} do not bear out',
);
const unnamed = relation(
  'unnamed',
  { execution: Execution, status: ExecutionState },
  '{execution} is marked {status}, but no test names it, so it does not count',
);

export default rules('chain', ({ R, S, T, E, State, Rule, Subject, _ }) => [
  implemented(S, T).if(testScenario(T, S), not(test(T, 'not_applicable'))),
  testsRisk(R, T).if(scenarioRisk(S, R), implemented(S, T)),
  clean(E).if(execution(E, 'passed'), exitCode(E, 0)),
  good(T).if(test(T, 'passed'), testExecution(T, E), clean(E)),

  lacksScenario(R).if(risk(R, _, _), not(risk(R, _, 'accepted_by_human')), not(scenarioRisk(_, R))),
  lacksTest(S, R).if(scenarioRisk(S, R), not(implemented(S, _))),
  lacksResult(T, State).if(test(T, State), ne(State, 'passed'), ne(State, 'failed'), ne(State, 'not_applicable')),
  atOdds(T, 'passed', E, State).if(test(T, 'passed'), testExecution(T, E), execution(E, State), not(clean(E))),
  atOdds(T, 'failed', E, 'passed').if(test(T, 'failed'), testExecution(T, E), clean(E)),
  unnamed(E, State).if(execution(E, State), not(testExecution(_, E))),

  bearsOn(Rule, Subject, R).if(concerns(Rule, Subject, T), testsRisk(R, T)),
  bearsOn(Rule, R, R).if(raised(Rule, R, _), risk(R, _, _)),
]);

export const riskWithoutScenario = finding('risk-without-scenario', {
  subject: 'risk',
  severity: 'warning',
  claim: 'the chain breaks at {risk}: it has no scenario',
  nextStep: 'write a scenario that lists {risk} in its risk_ids',
  evidence: [{ relation: lacksScenario }],
});

export const scenarioWithoutTest = finding('scenario-without-test', {
  subject: 'scenario',
  severity: 'warning',
  claim: 'the chain breaks at {scenario}: it has no test',
  nextStep: 'write a test that lists {scenario} in its scenario_ids',
  evidence: [{ relation: lacksTest, list: ['obligation'] }],
});

export const testWithoutResult = finding('test-without-result', {
  subject: 'test',
  severity: 'warning',
  claim: 'the chain breaks at {test}: it has neither passed nor failed',
  nextStep: 'run {test}, and record its execution',
  evidence: [{ relation: lacksResult }],
});

export const executionDisagrees = finding('execution-disagrees', {
  subject: 'test',
  severity: 'warning',
  humanReview: true,
  claim: 'the chain breaks at {test}: its execution says otherwise',
  nextStep: 'read the output of {execution}, and correct whichever is wrong',
  evidence: [{ relation: atOdds }],
});

export const executionWithoutTest = finding('execution-without-test', {
  subject: 'execution',
  severity: 'note',
  claim: '{execution} belongs to no test',
  nextStep: 'name {execution} in the execution_id of a test, if it should count',
  evidence: [{ relation: unnamed }],
});
