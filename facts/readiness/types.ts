import { symbolType } from '../../engine/language/column-types';

export const CLASSIFICATIONS = [
  'PRODUCT_DEFECT',
  'TEST_DEFECT',
  'ENVIRONMENT_FAILURE',
  'FLAKY_OR_NONDETERMINISTIC',
  'EXPECTED_CONTRACT_CHANGE',
  'TOOLING_FAILURE',
  'INSUFFICIENT_EVIDENCE',
];
export const SEVERITY_WORDS = ['critical', 'high', 'medium', 'low', 'informational'];
export const FINDING_STATES = ['open', 'resolved', 'closed', 'accepted', 'blocked', 'disputed'];
/** Stands for a finding's word that is absent, or outside its vocabulary. */
export const UNKNOWN = 'unknown';

export const Risk = symbolType('Risk');
export const Scenario = symbolType('Scenario');
export const Test = symbolType('Test');
export const Execution = symbolType('Execution');
export const Finding = symbolType('Finding');
export const Revision = symbolType('Revision');

export const Gravity = symbolType('Gravity', [...SEVERITY_WORDS, UNKNOWN]);
export const Classification = symbolType('Classification', [...CLASSIFICATIONS, UNKNOWN]);
export const FindingState = symbolType('FindingState', [...FINDING_STATES, UNKNOWN]);
export const Disposition = symbolType('Disposition', [
  'covered',
  'planned',
  'accepted_by_human',
  'blocked',
  'unresolved',
]);
export const TestState = symbolType('TestState', [
  'designed',
  'unexecuted',
  'passed',
  'failed',
  'blocked',
  'not_applicable',
]);
export const ExecutionState = symbolType('ExecutionState', [
  'passed',
  'failed',
  'blocked',
  'interrupted',
  'unparsed',
  'not_run',
]);
export const Review = symbolType('Review', ['NOT_RUN', 'REVIEW_PASS', 'REVIEW_PASS_WITH_CONDITIONS', 'REVIEW_FAIL']);
export const Status = symbolType('Status', [
  'READY',
  'READY_WITH_RESIDUAL_RISK',
  'NOT_READY',
  'INSUFFICIENT_EVIDENCE',
  'BLOCKED_BY_ENVIRONMENT',
]);
export const Capacity = symbolType('Capacity', ['observed', 'unavailable', 'unknown']);
