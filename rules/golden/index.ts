export {
  attestationConfirmed,
  captureProvenance,
  deviation,
  recordRun,
  reproduction,
  Reproduction,
  retainedDigest,
  retainedPackage,
} from '../../facts/golden/records/relations';
export * from '../../facts/golden/relations';
export {
  Assertion,
  CaptureTime,
  ClaimLevel,
  Execution,
  Field,
  Json,
  JsonType,
  Operator,
  Role,
  Run,
  Status,
} from '../../facts/golden/types';
export { bearsOn, obligationStatus, openFinding, reported, verdict } from '../shared/relations';
export { claimLevel, overclaimed } from './claims';
export { counted, failedControl, fold, heldBack } from './folds';
export { runSummary } from './hypotheses';
export { absorbed, uncheckedCommit, unknownCommit } from './model-errors';
export { met, reading, undecided, violated } from './outcomes';
export { absentFile, changedFile, unlistedFile } from './records/digests';
export { rewrittenEntry, rewrittenFile } from './records/history';
export { citedRunError, recordError } from './records/record-errors';
export { documentationResult, reproductionResult } from './records/reproductions';
export { retentionStatus } from './records/retention';
export {
  assertionOutcome,
  evidenceIdentity,
  hypothesisStatus,
  recoveryStatus,
  resultRejected as generatedVerdictRejected,
} from './status';
export { storedAdds, storedDiffers, storedLacks } from './stored-results';
