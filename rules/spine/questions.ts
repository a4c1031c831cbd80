import {
  appliesTo,
  artifact,
  defect,
  link,
  obligationArtifact,
  obligationTest,
  risk,
  riskObligation,
  riskSeverity,
} from '../../facts/spine/relations';
import {
  Artifact,
  Build,
  Change,
  Commit,
  Defect,
  Obligation,
  Requirement,
  Risk,
  Run,
  Test,
} from '../../facts/spine/types';
import { ne, not, relation, rules, Text } from '../shared/language';
import type { Question } from '../shared/pack';
import { obligationStatus } from '../shared/relations';
import { disputed, inHistory, onCandidate } from './candidate-identity';
import { CASE } from './case';
import { answersTo } from './changes';
import { contradicted } from './contradiction';
import { awaitsPass, namesNoFix, namesNoTest, postFixPass } from './defect-verification';
import { stale } from './freshness';
import { observed } from './observations';
import { orphan } from './orphans';
import { releaseArgument } from './questions-release';
import { overruled, settled } from './reconciliation';
import { uncovered } from './risks';
import { offsetFailure, retriedFailure, unsteadyFailure } from './stray-failures';
import { listsNoTest, unproven } from './support';
import { outdatedByChange } from './traceability';

// A question can have several kinds of answer. A column that a kind has no use for is empty.
export const riskLacksSupport = relation(
  'risk_lacks_support',
  { obligation: Obligation, risk: Risk, severity: Text, status: Text },
  '[{obligation} for ]{risk} (severity {severity}) is {status}',
);
export const onlyLooksCovered = relation(
  'only_looks_covered',
  { requirement: Requirement, test: Test, obligation: Obligation },
  '{requirement} looks covered[ by {test}][ through {obligation}], which has no current qualifying run',
);
export const madeStale = relation(
  'made_stale',
  { change: Change, run: Run, test: Test, obligation: Obligation, requirement: Requirement },
  '{change} made[ results in {run}][ earlier results of {test} for {obligation}][ the link from {requirement} to {test}] stale',
);
export const unverifiedFix = relation(
  'unverified_fix',
  { defect: Defect, test: Test, fix: Commit, gap: Text },
  '{defect} is marked fixed, but[ needs a pass of {test} on a commit that contains {fix}][ {gap}]',
);
export const servesNoIntent = relation(
  'serves_no_intent',
  { test: Test, artifact: Artifact, why: Text },
  '[{test} ][artifact {artifact} ]serves no stated intent: {why}',
);
export const evidenceConflict = relation(
  'evidence_conflict',
  { ...CASE, obligation: Obligation, run: Run, build: Build, state: Text },
  '[{test} both passed and failed][ on {browser}][ ({variant})][ for {obligation}][{run} and its build {build} name different commits]: {state}',
);

const seriousRisk = relation(
  'serious_risk',
  { risk: Risk, severity: Text },
  '{risk} counts as a high risk ({severity})',
);
const listedFor = relation(
  'listed_for',
  { requirement: Requirement, test: Test },
  'an obligation of {requirement} lists {test}',
  { absent: 'no obligation of {requirement} lists {test}' },
);
const linkExercised = relation('link_exercised', { test: Test }, 'the linked test {test} ran on the candidate', {
  absent: 'no run on the candidate has a pass or a fail of {test}',
});
const fixExercised = relation(
  'fix_exercised',
  { defect: Defect },
  'a test of {defect} passed with its fix in the history of the candidate',
  { absent: 'no test of {defect} passed with its fix in the history of the candidate' },
);
const attached = relation('attached', { artifact: Artifact }, 'some result has the artifact {artifact}');

export default rules('questions', ({ K, Level, Status, Req, O, T, B, V, R, C, D, Fix, A, Build, _ }) => [
  seriousRisk(K, 'high').if(riskSeverity(K, 'high')),
  seriousRisk(K, 'critical').if(riskSeverity(K, 'critical')),
  seriousRisk(K, 'unrated').if(risk(K), not(riskSeverity(K, _))),
  riskLacksSupport(O, K, Level, Status).if(
    seriousRisk(K, Level),
    riskObligation(K, O),
    obligationStatus(O, Status),
    ne(Status, 'supported'),
  ),
  riskLacksSupport('', K, Level, 'uncovered').if(seriousRisk(K, Level), uncovered(K)),

  onlyLooksCovered(Req, T, O).if(unproven(O, T), answersTo(O, Req)),
  onlyLooksCovered(Req, '', O).if(listsNoTest(O), answersTo(O, Req)),
  // No obligation says what qualifies for a bare link, so any run of the candidate does.
  onlyLooksCovered(Req, T, '').if(link(Req, T), not(listedFor(Req, T)), not(linkExercised(T))),
  listedFor(Req, T).if(link(Req, T), obligationTest(O, T), answersTo(O, Req)),
  linkExercised(T).if(link(_, T), observed({ run: R, test: T }), onCandidate(R)),

  // Runs and tests are listed apart, as their pairs are as many as the results.
  madeStale(C, R, '', '', '').if(stale(R, _, _, C)),
  madeStale(C, '', T, O, '').if(stale(_, T, O, C)),
  madeStale(C, '', T, '', Req).if(outdatedByChange({ requirement: Req, test: T, change: C })),

  unverifiedFix(D, T, Fix, '').if(awaitsPass(D, T, Fix)),
  unverifiedFix(D, '', '', 'has no fix_sha').if(namesNoFix(D)),
  unverifiedFix(D, '', '', 'names no test under verified_by').if(namesNoTest(D)),
  // That nobody asks for verification does not verify anything.
  unverifiedFix(D, '', '', 'no pass verifies it, and no obligation asks for one').if(
    defect(D, 'fixed'),
    not(appliesTo(_, 'fixed-defects')),
    not(fixExercised(D)),
  ),
  fixExercised(D).if(postFixPass(D, T, B, V, R), inHistory(R), not(overruled(R, T, B, V))),

  servesNoIntent(T, '', 'no obligation, link or defect names it').if(orphan(T)),
  servesNoIntent(T, A, 'its test serves none').if(orphan(T), artifact({ test: T, artifact: A })),
  servesNoIntent('', A, 'no obligation requires it').if(attached(A), not(obligationArtifact(_, A))),
  attached(A).if(artifact({ artifact: A })),

  evidenceConflict(T, B, V, O, '', '', 'unreconciled').if(contradicted(T, O, B, V)),
  evidenceConflict(T, B, V, O, '', '', 'reconciled as a pass').if(settled(O, T, B, V, 'pass')),
  evidenceConflict(T, B, V, O, '', '', 'reconciled as a failure').if(settled(O, T, B, V, 'fail')),
  evidenceConflict(T, B, V, '', '', '', 'flaky').if(unsteadyFailure(T, B, V, _, _)),
  evidenceConflict(T, B, V, '', '', '', 'flaky').if(offsetFailure(T, B, V, _, _)),
  evidenceConflict(T, B, V, '', '', '', 'flaky').if(retriedFailure(T, B, V, _)),
  evidenceConflict('', '', '', '', R, Build, 'set aside').if(disputed(R, _, Build, _)),
]);

export const QUESTIONS: readonly Question[] = [
  {
    words: 'Which obligations of high risks lack support?',
    relation: riskLacksSupport,
    none: 'No high risk has an obligation that lacks support',
    kinds: ['severity', 'status'],
  },
  {
    words: 'Which requirements look covered but have no current qualifying run?',
    relation: onlyLooksCovered,
    none: 'No requirement rests on a test that lacks a current qualifying run',
  },
  {
    words: 'What did each change make stale?',
    relation: madeStale,
    none: 'No change made a result or a link stale',
    kinds: ['change'],
  },
  {
    words: 'Which fixed defects are unverified?',
    relation: unverifiedFix,
    none: 'No fixed defect awaits verification',
  },
  {
    words: 'Which tests and artifacts serve no stated intent?',
    relation: servesNoIntent,
    none: 'No test that ran and no artifact lacks a stated intent',
    kinds: ['why'],
  },
  {
    words: 'Where does the evidence conflict?',
    relation: evidenceConflict,
    none: 'No current evidence conflicts',
    kinds: ['state'],
  },
  {
    words: 'What speaks for and against releasing?',
    relation: releaseArgument,
    none: 'Nothing speaks for or against releasing',
    kinds: ['side', 'point'],
  },
];
