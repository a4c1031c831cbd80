import type { Model } from '../../engine/model';
import { findProject } from '../../facts/spine/project/find-project';
import { loadProject } from '../../facts/spine/project/load-project';
import { CONCERN_FIELDS } from '../../facts/spine/records/concerns';
import * as inputs from '../../facts/spine/relations';
import * as types from '../../facts/spine/types';
import { moduleOf } from '../shared/language';
import type { Pack, Release } from '../shared/pack';
import buildFailures, { unexplainedBuildFailure } from './build-failures';
import buildStates from './build-states';
import candidateIdentity, { disputedRun, ranOn } from './candidate-identity';
import changes, { changeNotInCandidate } from './changes';
import checks from './checks';
import completeness, { incompleteRun, incompleteSource } from './completeness';
import contradictions, { contradiction } from './contradiction';
import defectVerification, { unverified, unverifiedDefect } from './defect-verification';
import mismatches, { environmentMismatch } from './environment-mismatch';
import environments, { setting } from './environments';
import failures, { failedObligation } from './failures';
import freshness, { staleExecution } from './freshness';
import history from './history';
import matching from './matching';
import matrix from './matrix';
import observations from './observations';
import openDefects, { openDefect } from './open-defects';
import orphans, { orphanTest } from './orphans';
import qualification from './qualification';
import quarantine, { allQuarantined } from './quarantine';
import questions, { QUESTIONS } from './questions';
import releaseArguments from './questions-release';
import reconciliation from './reconciliation';
import reverts from './reverts';
import risks, { uncoveredRisk } from './risks';
import rollup from './rollup';
import scans, {
  barredLevel,
  insufficientScan,
  openAlerts,
  scanRequired,
  suppressedAlerts,
  unjudgedAlerts,
  unplacedAlerts,
} from './scans';
import lostTests, { missingTest, silencedTest, removedTest, testsNotCompared } from './since/lost-tests';
import revertedChanges, { revertedChange } from './since/reverted-changes';
import scope from './since/scope';
import untestedChanges, { insufficientCoverage, untestedChange } from './since/untested-changes';
import untestedFixes, { fixWithoutTest } from './since/untested-fixes';
import skippedCases, { skippedCase } from './skipped-cases';
import statuses from './statuses';
import strayFailures, { failingTest, flakyTest, stray } from './stray-failures';
import sufficiency, { insufficientEvidence } from './sufficiency';
import support, { unsupportedObligation } from './support';
import traceability, { outdated, outdatedTrace } from './traceability';
import unchanged from './unchanged';
import unmatchedRecords, { unmatchedConfirmation, unmatchedReconciliation, unmatchedRun } from './unmatched-records';
import verdict, { nothingRequired, residualDefect, residualReconciliation } from './verdict';
import waivers, { ratedAtLeast } from './waivers';

export const spine: Pack = {
  name: 'spine',
  find: findProject,
  load: loadProject,
  ruleFiles: (path) =>
    (
      require('../../facts/spine/project/rule-files') as typeof import('../../facts/spine/project/rule-files')
    ).ruleFiles(path),
  oneRowRelations: [inputs.release, inputs.candidate, inputs.asOf, inputs.retryPolicy, inputs.lastRelease],
  modules: [
    moduleOf('inputs', [], Object.values(inputs)),
    observations,
    candidateIdentity,
    history,
    reverts,
    changes,
    freshness,
    environments,
    matching,
    matrix,
    unchanged,
    qualification,
    mismatches,
    reconciliation,
    contradictions,
    failures,
    support,
    sufficiency,
    defectVerification,
    strayFailures,
    skippedCases,
    orphans,
    traceability,
    risks,
    openDefects,
    buildStates,
    buildFailures,
    completeness,
    checks,
    scans,
    revertedChanges,
    untestedFixes,
    lostTests,
    untestedChanges,
    scope,
    statuses,
    quarantine,
    waivers,
    unmatchedRecords,
    verdict,
    questions,
    releaseArguments,
    rollup,
  ],
  findingRules: [
    failedObligation,
    failingTest,
    openDefect,
    openAlerts,
    revertedChange,
    silencedTest,
    missingTest,
    contradiction,
    unsupportedObligation,
    insufficientEvidence,
    insufficientCoverage,
    insufficientScan,
    unplacedAlerts,
    unverifiedDefect,
    uncoveredRisk,
    incompleteRun,
    incompleteSource,
    unexplainedBuildFailure,
    allQuarantined,
    removedTest,
    fixWithoutTest,
    untestedChange,
    flakyTest,
    skippedCase,
    unjudgedAlerts,
    outdatedTrace,
    changeNotInCandidate,
    staleExecution,
    environmentMismatch,
    disputedRun,
    orphanTest,
    suppressedAlerts,
    testsNotCompared,
  ],
  verdicts: new Map([
    ['NOT_READY', 'refuted'],
    ['INSUFFICIENT_EVIDENCE', 'unknown'],
    ['READY_WITH_RESIDUAL_RISK', 'holds'],
    ['READY', 'holds'],
  ]),
  statuses: new Map([
    ['supported', 'holds'],
    ['failed', 'refuted'],
  ]),
  concernColumns: CONCERN_FIELDS,
  concernsThrough: setting,
  furtherConcerns: [ratedAtLeast],
  demands: [
    inputs.obligationTest,
    inputs.obligationBrowser,
    inputs.obligationArtifact,
    scanRequired,
    barredLevel,
    inputs.obligationSecuritySeverity,
  ],
  loadOptions: ['candidate', 'since', 'release', 'asOf', 'records'],
  takesOverrides: true,
  fixedModules: [verdict.name],
  conclusions: [unverified, outdated, stray],
  objectTypes: [
    types.Requirement,
    types.Risk,
    types.Obligation,
    types.Test,
    types.Definition,
    types.Environment,
    types.Build,
    types.Change,
    types.Run,
    types.Defect,
    types.Source,
    types.Scan,
  ],
  revisionTypes: [types.Commit],
  revisionRelations: [inputs.run, ranOn],
  releaseOf,
  questions: QUESTIONS,
  otherGrounds: [nothingRequired, residualDefect, residualReconciliation],
  unmatchedRecords: [unmatchedReconciliation, unmatchedRun, unmatchedConfirmation],
  overview: ({ model }) => ({
    matrix: (require('./overview/matrix') as typeof import('./overview/matrix')).matrixOf(model),
    history: (require('./overview/history') as typeof import('./overview/history')).historyOf(model),
  }),
  details: (...given) => (require('./overview/details') as typeof import('./overview/details')).detailsIn(...given),
  planner: () => (require('./plan/planner') as typeof import('./plan/planner')).planner,
};

function releaseOf(model: Model): Release {
  const [[id, name]] = model.rows({ relation: inputs.release, values: [] });
  const [[candidate]] = model.rows({ relation: inputs.candidate, values: [] });
  return { id: String(id), ...(name !== '' && { name: String(name) }), candidate: String(candidate) };
}
