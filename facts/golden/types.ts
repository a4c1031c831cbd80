import { symbolType } from '../../engine/language/column-types';

/** Strongest first. */
export const CLAIM_LEVELS = ['Observed', 'Documented', 'Inferred', 'Not Proven'] as const;
export const OPERATORS = ['exists', 'equals', 'in', 'not_in', 'range', 'regex'] as const;

export const Run = symbolType('Run');
export const Assertion = symbolType('Assertion');
export const Field = symbolType('Field');
/** A value as JSON with one spelling, so that equal values are equal text. */
export const Json = symbolType('Json');
export const JsonType = symbolType('JsonType', ['null', 'boolean', 'number', 'string', 'array', 'object']);
export const CaptureTime = symbolType('CaptureTime');
export const Role = symbolType('Role', ['symptom', 'supporting', 'discriminating', 'control', 'recovery']);
export const Operator = symbolType('Operator', OPERATORS);
export const ClaimLevel = symbolType('ClaimLevel', CLAIM_LEVELS);
export const Execution = symbolType('Execution', ['COMPLETE', 'PARTIAL', 'BLOCKED', 'FAILED', 'NOT_RUN']);
export const Status = symbolType('Status', ['SUPPORTED', 'CONTRADICTED', 'INCONCLUSIVE', 'NOT_TESTED']);
