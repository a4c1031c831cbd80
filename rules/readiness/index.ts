export * from '../../facts/readiness/relations';
export {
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
} from '../../facts/readiness/types';
export { bearsOn, concerns, obligationStatus, openFinding, reported, verdict } from '../shared/relations';
export { good, testsRisk } from './chain';
export { minutes } from './decimals';
export { ground, residue } from './grounds';
export { cites, live } from './listed-findings';
export { amount } from './minutes';
export { decided } from './order';
export { outcome } from './outcome';
export { awaits, settled, stalled, unsettled } from './risks';
