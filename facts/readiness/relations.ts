import { input } from '../../engine/language/builder';
import { Instant, Integer, Text } from '../../engine/language/column-types';
import {
  Capacity,
  Classification,
  Disposition,
  Execution,
  ExecutionState,
  Finding,
  FindingState,
  Gravity,
  Review,
  Revision,
  Risk,
  Scenario,
  Status,
  Test,
  TestState,
} from './types';

export const target = input(
  'target',
  { target: Text, revision: Revision },
  'the manifest is about {target} at {revision}',
);
export const risk = input(
  'risk',
  { risk: Risk, severity: Gravity, disposition: Disposition },
  '{risk} is a {severity} risk, marked {disposition}',
  { absent: 'the manifest lists no such risk' },
);
export const scenarioRisk = input(
  'scenario_risk',
  { scenario: Scenario, risk: Risk },
  'the scenario {scenario} is for {risk}',
);
export const test = input('test', { test: Test, status: TestState }, 'the test {test} is marked {status}');
export const testScenario = input('test_scenario', { test: Test, scenario: Scenario }, '{test} implements {scenario}');
export const testExecution = input(
  'test_execution',
  { test: Test, execution: Execution },
  '{test} names the execution {execution}',
);
export const execution = input(
  'execution',
  { execution: Execution, status: ExecutionState },
  'the execution {execution} is marked {status}',
);
export const exitCode = input('exit_code', { execution: Execution, code: Integer }, '{execution} exited with {code}');
export const rawEvidence = input(
  'raw_evidence',
  { execution: Execution, path: Text },
  'the output of {execution} is in {path}',
);
export const listedFinding = input(
  'listed_finding',
  { finding: Finding, classification: Classification, severity: Gravity, status: FindingState },
  'the finding {finding} has the classification {classification}, severity {severity} and status {status}',
);
export const findingEvidence = input(
  'finding_evidence',
  { finding: Finding, reference: Text },
  '{finding} gives {reference} as evidence',
);
export const residualRisk = input(
  'residual_risk',
  { id: Text, statement: Text },
  '{id} is listed as a residual risk[: {statement}]',
);
export const unresolvedClaim = input(
  'unresolved_claim',
  { id: Text, statement: Text },
  '{id} is listed as an unresolved claim[: {statement}]',
);
export const review = input('review', { status: Review }, 'the review is marked {status}');
export const declared = input('declared', { status: Status }, 'the manifest declares {status}');

// A plan's minutes are whole numbers of units, and `scale` says how many units make a minute.
export const meteredPlan = input(
  'metered_plan',
  { plan: Text, provider: Text },
  '{plan} is a plan to run on {provider}',
);
export const scale = input('scale', { units: Integer }, 'the number of units in a minute is {units}');
export const capacity = input('capacity', { status: Capacity }, 'the capacity is marked {status}');
export const snapshot = input(
  'snapshot',
  { from: Instant, until: Instant },
  'the snapshot holds from {from} until {until}',
);
export const asOf = input('as_of', { time: Instant }, 'the plan is judged as of {time}');
export const remaining = input('remaining', { units: Integer }, '{units} units remain', {
  absent: 'the plan does not say how much remains',
});
export const reserve = input('reserve', { units: Integer }, '{units} units are kept in reserve');
export const paidAvailable = input('paid_available', { provider: Text }, '{provider} offers paid minutes', {
  absent: 'the plan does not say that paid minutes are on offer',
});
export const job = input(
  'job',
  { run: Text, job: Integer, ceiling: Integer, copies: Integer, attempts: Integer, multiplier: Integer, per: Integer },
  'job {job} of {run} has a ceiling of {ceiling} units, a count of {copies}, {attempts} attempts and a multiplier of {multiplier}/{per}',
);
