import type { Relation, RuleModule } from '../../../engine/language/syntax';
import { digestList, recordsAsOf } from '../../../facts/golden/records/relations';
import type { FindingRule } from '../../shared/language';
import type { VerdictOutcome } from '../../shared/pack';
import digests, { digestMismatch, missingRetainedFile, unanchoredFile } from './digests';
import history, { rewrittenDigests, rewrittenHistory } from './history';
import independence from './independence';
import recordErrors, { reproductionRecordError } from './record-errors';
import reproductionFindings, { documentationFailed, notReproduced, reproductionFailed } from './reproduction-findings';
import reproductions from './reproductions';
import retention, { unreliableCapture } from './retention';

export const recordModules: readonly RuleModule[] = [
  digests,
  history,
  retention,
  independence,
  recordErrors,
  reproductions,
  reproductionFindings,
];

export const recordFindings: readonly FindingRule[] = [
  digestMismatch,
  rewrittenHistory,
  rewrittenDigests,
  reproductionFailed,
  documentationFailed,
  missingRetainedFile,
  reproductionRecordError,
  notReproduced,
  unanchoredFile,
  unreliableCapture,
];

export const recordStatuses: readonly (readonly [string, VerdictOutcome])[] = [
  ['REPRODUCED', 'holds'],
  ['FAILED', 'refuted'],
  ['trusted-current', 'holds'],
  ['primary', 'holds'],
  ['derived', 'holds'],
  ['reported', 'holds'],
];

export const recordOneRowRelations: readonly Relation[] = [digestList, recordsAsOf];
