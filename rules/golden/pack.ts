import { findEvidence } from '../../facts/golden/find-evidence';
import { loadEvidence } from '../../facts/golden/load-evidence';
import * as inputs from '../../facts/golden/relations';
import { Assertion, CaptureTime, Run } from '../../facts/golden/types';
import { moduleOf } from '../shared/language';
import type { Pack, VerdictOutcome } from '../shared/pack';
import claims, { claimLevel, raisedClaim } from './claims';
import folds from './folds';
import hypotheses, {
  contradictedHypothesis,
  inconclusiveHypothesis,
  runSummary,
  unprovenRecovery,
  untestedHypothesis,
} from './hypotheses';
import modelErrors, { missingProvenance, modelError, unresolvedSourceCommit } from './model-errors';
import outcomes, { undecided } from './outcomes';
import { recordFindings, recordModules, recordOneRowRelations, recordStatuses } from './records';
import { refuseModelErrors } from './refuse-model-errors';
import storedResults, { generatedVerdictRejected } from './stored-results';
import verdict from './verdict';

const STATUSES = new Map<string, VerdictOutcome>([
  ['CONTRADICTED', 'refuted'],
  ['INCONCLUSIVE', 'unknown'],
  ['NOT_TESTED', 'unknown'],
  ['SUPPORTED', 'holds'],
]);

export const golden: Pack = {
  name: 'golden',
  find: findEvidence,
  load: (path, options) => refuseModelErrors(loadEvidence(path, options)),
  oneRowRelations: [inputs.evidenceSet, ...recordOneRowRelations],
  modules: [
    moduleOf('inputs', [], Object.values(inputs)),
    modelErrors,
    outcomes,
    folds,
    claims,
    storedResults,
    hypotheses,
    ...recordModules,
    verdict,
  ],
  findingRules: [
    contradictedHypothesis,
    generatedVerdictRejected,
    modelError,
    inconclusiveHypothesis,
    untestedHypothesis,
    ...recordFindings,
    raisedClaim,
    unprovenRecovery,
    missingProvenance,
    unresolvedSourceCommit,
  ],
  verdicts: STATUSES,
  statuses: new Map([...STATUSES, ...recordStatuses]),
  loadOptions: ['base', 'asOf'],
  objectTypes: [Run, Assertion],
  revisionTypes: [CaptureTime],
  revisionRelations: [inputs.capturedAt],
  releaseOf: (model) => ({ id: model.rows({ relation: inputs.evidenceSet, values: [] }).flat().join() }),
  questions: [
    { words: 'What does each run show?', relation: runSummary, none: 'There is no run' },
    { words: 'Which assertions are undecided, and why?', relation: undecided, none: 'No assertion is undecided' },
    {
      words: 'How strongly may each hypothesis be claimed?',
      relation: claimLevel,
      none: 'No run declares a claim level',
    },
  ],
};
