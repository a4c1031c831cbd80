export { confirmation } from '../../facts/spine/records/relations';
export * from '../../facts/spine/relations';
export * from '../../facts/spine/types';
export {
  assessedAt,
  bearsOn,
  concerns,
  obligationStatus,
  lowered,
  openFinding,
  quarantine,
  reported,
  verdict,
  waived,
} from '../shared/relations';
export { ancestor, inHistory, onCandidate, ranOn, ranOnMerge } from './candidate-identity';
export { affects, answersTo, applies } from './changes';
export { contradicted } from './contradiction';
export { unverified, verification } from './defect-verification';
export { wrongEnvironment } from './environments';
export { predates, stale } from './freshness';
export { contains, lacks } from './history';
export { observed } from './observations';
export { orphan } from './orphans';
export { current, qualifying, unqualified } from './qualification';
export {
  evidenceConflict,
  madeStale,
  onlyLooksCovered,
  riskLacksSupport,
  servesNoIntent,
  unverifiedFix,
} from './questions';
export { releaseArgument } from './questions-release';
export { overruled, settled, standingPass } from './reconciliation';
export { openAlert, scanned } from './scans';
export { contested, failed, insufficient, supported, unsupported } from './statuses';
export { stray } from './stray-failures';
export { outdated } from './traceability';
