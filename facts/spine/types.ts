import { symbolType } from '../../engine/language/column-types';

export const Requirement = symbolType('Requirement');
export const Risk = symbolType('Risk');
export const Obligation = symbolType('Obligation');
export const Test = symbolType('Test');
export const Definition = symbolType('Definition');
export const Environment = symbolType('Environment');
export const Property = symbolType('Property');
export const Commit = symbolType('Commit');
export const Build = symbolType('Build');
export const Change = symbolType('Change');
export const Run = symbolType('Run');
export const Artifact = symbolType('Artifact');
export const Defect = symbolType('Defect');
export const Reconciliation = symbolType('Reconciliation');
export const Waiver = symbolType('Waiver');
export const Source = symbolType('Source');
export const Check = symbolType('Check');
export const Scan = symbolType('Scan');
export const Alert = symbolType('Alert');
/** Relative to the root of the repository, with forward slashes. */
export const File = symbolType('File');

/** Empty where a result names none, as is a variant. */
export const Browser = symbolType('Browser');
export const Variant = symbolType('Variant');

export const Outcome = symbolType('Outcome', ['pass', 'fail', 'skip']);
export const Level = symbolType('Level', ['low', 'medium', 'high', 'critical']);
export const AlertLevel = symbolType('AlertLevel', ['none', 'note', 'warning', 'error']);
export const DefectStatus = symbolType('DefectStatus', ['open', 'fixed', 'not-fixed']);
export const EvidenceScope = symbolType('EvidenceScope', ['candidate', 'history', 'unchanged']);
export const ObligationSubject = symbolType('ObligationSubject', ['fixed-defects', 'conflicts', 'changed-lines']);
export const RetryPolicy = symbolType('RetryPolicy', ['contradiction', 'last-attempt']);
export const TimePrecision = symbolType('TimePrecision', ['no-zone', 'day', 'unknown']);
export const FileChange = symbolType('FileChange', ['added', 'modified', 'deleted']);
