import { link } from '../../engine/checks/link';
import { fillSentence, sayFact } from '../../engine/language/sentences';
import { evaluate } from '../../engine/model';
import { stepsOf } from '../../engine/proofs/steps';
import { ProblemList } from '../../facts/files/problem-list';
import { findEvidence } from '../../facts/golden/find-evidence';
import { loadEvidence } from '../../facts/golden/load-evidence';
import { digestList, recordsAsOf } from '../../facts/golden/records/relations';
import * as inputs from '../../facts/golden/relations';
import { Assertion, CaptureTime, Run } from '../../facts/golden/types';
import type { LoadedFacts } from '../../facts/loaded-facts';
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
import alteredRuns from './records/altered-runs';
import digests, { digestMismatch, missingRetainedFile, unanchoredFile } from './records/digests';
import history, { rewrittenDigests, rewrittenHistory } from './records/history';
import independence from './records/independence';
import recordErrors, { reproductionRecordError } from './records/record-errors';
import reproductionFindings, {
  documentationFailed,
  notReproduced,
  reproductionFailed,
} from './records/reproduction-findings';
import reproductions from './records/reproductions';
import retention, { unreliableCapture } from './records/retention';
import { resultRejected } from './status';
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
  oneRowRelations: [inputs.evidenceSet, digestList, recordsAsOf],
  modules: [
    moduleOf('inputs', [], Object.values(inputs)),
    modelErrors,
    outcomes,
    folds,
    claims,
    storedResults,
    hypotheses,
    digests,
    history,
    alteredRuns,
    retention,
    independence,
    recordErrors,
    reproductions,
    reproductionFindings,
    verdict,
  ],
  findingRules: [
    contradictedHypothesis,
    generatedVerdictRejected,
    modelError,
    inconclusiveHypothesis,
    untestedHypothesis,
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
    raisedClaim,
    unprovenRecovery,
    missingProvenance,
    unresolvedSourceCommit,
  ],
  conclusions: [resultRejected],
  verdicts: STATUSES,
  statuses: new Map([
    ...STATUSES,
    ['REPRODUCED', 'holds'],
    ['FAILED', 'refuted'],
    ['trusted-current', 'holds'],
    ['primary', 'holds'],
    ['derived', 'holds'],
    ['reported', 'holds'],
  ]),
  concernColumns: ['test', 'browser'],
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

const asSentence = (text: string): string => `${text.charAt(0).toUpperCase()}${text.slice(1)}.`;

/** What the rules call a model error is bad input. It is placed at the first source fact of its proof. */
function refuseModelErrors(loaded: LoadedFacts): LoadedFacts {
  const model = evaluate(link([modelErrors]), loaded.facts.fork());
  const problems = new ProblemList();
  for (const { relation, nextStep = '' } of modelError.evidence) {
    for (const values of model.rows({ relation, values: [] })) {
      const fact = { relation, values };
      problems.add(() => {
        const proof = model.prove(fact);
        const source = [...stepsOf(proof ? [proof] : [])].find((step) => step.kind === 'source');
        const origin = source && loaded.originOf(source.origin);
        return {
          message: asSentence(sayFact(fact)),
          remedy: asSentence(fillSentence(nextStep, fact)),
          location: origin && { file: origin.file, pointer: origin.pointer },
        };
      });
    }
  }
  problems.throwIfAny();
  return loaded;
}
