export * from '../../facts/qa/relations';
export { bearsOn, obligationStatus, openFinding, reported, verdict, waived } from '../findings/relations';
export { current, stale } from './baselines';
export { itemStatus, topicStatus } from './coverage';
export { defect, downgraded, gating } from './defects';
export { evidenced, lacks, needs } from './evidence';
export { listed, minor, required } from './scope';
export { findingRow, journeyRow, laneRow, untestedRow } from './sign-off';
export { findingState, serious, verifiedAs } from './verification';
