export {
  attestationConfirmed,
  captureProvenance,
  deviation,
  recordRun,
  reproduction,
  Reproduction,
  retainedDigest,
  retainedPackage,
} from '../../../facts/golden/records/relations';
export { absentFile, changedFile, unlistedFile } from './digests';
export { rewrittenEntry, rewrittenFile } from './history';
export { citedRunError, recordError } from './record-errors';
export { documentationResult, reproductionResult } from './reproductions';
export { retentionStatus } from './retention';
