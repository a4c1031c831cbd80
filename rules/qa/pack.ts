import type { Relation } from '../../engine/language/syntax';
import type { Model } from '../../engine/model';
import { findResults, loadResults } from '../../facts/qa/load-results';
import * as inputs from '../../facts/qa/relations';
import { moduleOf } from '../shared/language';
import type { Pack, Release } from '../shared/pack';
import baselines, { baselineConflict, staleResult } from './baselines';
import coverage, { contradiction, failedCheck, untestedCoverage } from './coverage';
import declared, { declaredVerdictNoted, signOffBlocker, signOffDoubt, signOffGap, signOffWithheld } from './declared';
import defects, {
  awaitingVerifier,
  confirmedDefect,
  disputedFinding,
  downgradedFinding,
  knownIssue,
  untrackedFinding,
} from './defects';
import evidence, { insufficientEvidence, uncheckedEvidence } from './evidence';
import scope, { unfinishedResult } from './scope';
import shape, {
  extraSection,
  malformedEntry,
  malformedSection,
  missingSection,
  repeatedSection,
  uncheckedText,
} from './shape';
import signOff, { QUESTIONS } from './sign-off';
import verdict, { nothingVerified } from './verdict';
import verification, { findingState, unusableAnswer } from './verification';

const inputRelations = Object.values(inputs).filter((each) => typeof each === 'function');

export const qa: Pack = {
  name: 'qa',
  find: findResults,
  load: loadResults,
  oneRowRelations: [inputs.release, inputs.candidate, inputs.asOf],
  modules: [
    moduleOf('inputs', [], inputRelations),
    shape,
    baselines,
    evidence,
    verification,
    scope,
    defects,
    coverage,
    signOff,
    verdict,
    declared,
  ],
  findingRules: [
    confirmedDefect,
    failedCheck,
    signOffBlocker,
    contradiction,
    disputedFinding,
    baselineConflict,
    awaitingVerifier,
    downgradedFinding,
    untestedCoverage,
    signOffGap,
    signOffDoubt,
    signOffWithheld,
    untrackedFinding,
    unfinishedResult,
    missingSection,
    extraSection,
    repeatedSection,
    malformedSection,
    malformedEntry,
    nothingVerified,
    staleResult,
    unusableAnswer,
    insufficientEvidence,
    uncheckedEvidence,
    knownIssue,
    uncheckedText,
    declaredVerdictNoted,
  ],
  conclusions: [findingState],
  verdicts: new Map([
    ['BLOCK', 'by-findings'],
    ['PASS', 'holds'],
  ]),
  statuses: new Map([
    ['PASS', 'holds'],
    ['FAIL', 'refuted'],
  ]),
  concernColumns: ['test', 'browser'],
  loadOptions: ['candidate', 'asOf'],
  objectTypes: [inputs.Worker, inputs.Item, inputs.Topic],
  revisionTypes: [inputs.Revision],
  revisionRelations: [inputs.baseline],
  releaseOf,
  questions: QUESTIONS,
};

function releaseOf(model: Model): Release {
  const lastColumn = (relation: Relation) => [
    ...new Set(model.rows({ relation, values: [] }).map((row) => String(row.at(-1)))),
  ];
  const [id = 'QA'] = lastColumn(inputs.release);
  const [revision = lastColumn(inputs.baseline).join(' or ') || 'unknown'] = lastColumn(inputs.candidate);
  return { id, candidate: revision };
}
