export * from '../../facts/parity/relations';
export { bearsOn, obligationStatus, openFinding, reported, verdict } from '../shared/relations';
export { conflict, excused, excusedBy, ignoredHeader, unexcused } from './excuses';
export { coversBody, ledgerChecked, stands } from './ledger';
export { entryUses, excuse } from './notes';
export { diverges, obstacle, runVerdict } from './runs';
export { currentRun, divergence, gateOpen } from './units';
