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
const passedCleanly = relation('passed_cleanly', { execution: Execution }, '{execution} passed with exit code 0', {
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
const strayExecution = relation(
  'stray_execution',
  { execution: Execution, status: ExecutionState },
  '{execution} is marked {status}, but no test names it, so it does not count',
);

export default rules('chain', ({ Risk, Scenario, Test, Execution, State, Rule, Subject, _ }) => [
  implemented(Scenario, Test).if(testScenario(Test, Scenario), not(test(Test, 'not_applicable'))),
  testsRisk(Risk, Test).if(scenarioRisk(Scenario, Risk), implemented(Scenario, Test)),
  passedCleanly(Execution).if(execution(Execution, 'passed'), exitCode(Execution, 0)),
  good(Test).if(test(Test, 'passed'), testExecution(Test, Execution), passedCleanly(Execution)),

  lacksScenario(Risk).if(risk({ risk: Risk }), not(risk(Risk, _, 'accepted_by_human')), not(scenarioRisk(_, Risk))),
  lacksTest(Scenario, Risk).if(scenarioRisk(Scenario, Risk), not(implemented(Scenario, _))),
  lacksResult(Test, State).if(test(Test, State), ne(State, 'passed'), ne(State, 'failed'), ne(State, 'not_applicable')),
  atOdds(Test, 'passed', Execution, State).if(
    test(Test, 'passed'),
    testExecution(Test, Execution),
    execution(Execution, State),
    not(passedCleanly(Execution)),
  ),
  atOdds(Test, 'failed', Execution, 'passed').if(
    test(Test, 'failed'),
    testExecution(Test, Execution),
    passedCleanly(Execution),
  ),
  strayExecution(Execution, State).if(execution(Execution, State), not(testExecution(_, Execution))),

  bearsOn(Rule, Subject, Risk).if(concerns(Rule, Subject, Test), testsRisk(Risk, Test)),
  bearsOn(Rule, Risk, Risk).if(raised(Rule, Risk, _), risk({ risk: Risk })),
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
  evidence: [{ relation: strayExecution }],
});
