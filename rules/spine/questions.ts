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
import { unmatchedPattern } from './matching';
import { observed } from './observations';
import { orphan } from './orphans';
import { releaseArgument } from './questions-release';
import { overruled, settled } from './reconciliation';
import { uncovered } from './risks';
import { offsetFailure, retriedFailure, unsteadyFailure } from './stray-failures';
import { listsNoTest, unproven } from './support';
import { outdatedByChange } from './traceability';

// The released relations list every kind of answer to a question. A column that a kind has no use for is empty.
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

// One relation for each kind of answer that no other module derives.
const riskWithGap = relation(
  'risk_with_gap',
  { risk: Risk, severity: Text, obligation: Obligation, status: Text },
  '{obligation} for {risk} (severity {severity}) is {status}',
);
const riskWithoutObligation = relation(
  'risk_without_obligation',
  { risk: Risk, severity: Text },
  '{risk} (severity {severity}) has no obligation',
);
const restsOnUnprovenTest = relation(
  'rests_on_unproven_test',
  { requirement: Requirement, test: Test, obligation: Obligation },
  '{requirement} rests on {test} of {obligation}, which has no current qualifying run',
);
const restsOnEmptyObligation = relation(
  'rests_on_empty_obligation',
  { requirement: Requirement, obligation: Obligation },
  '{requirement} rests on {obligation}, which lists no test',
);
const restsOnIdleLink = relation(
  'rests_on_idle_link',
  { requirement: Requirement, test: Test },
  '{requirement} is linked to {test}, which did not run on the candidate',
);
const madeRunStale = relation('made_run_stale', { change: Change, run: Run }, '{change} made results in {run} stale');
const madeTestStale = relation(
  'made_test_stale',
  { change: Change, test: Test, obligation: Obligation },
  '{change} made earlier results of {test} for {obligation} stale',
);
const madeLinkStale = relation(
  'made_link_stale',
  { change: Change, requirement: Requirement, test: Test },
  '{change} made the link from {requirement} to {test} stale',
);
const fixNeverChecked = relation(
  'fix_never_checked',
  { defect: Defect },
  'no pass verifies {defect}, and no obligation asks for one',
);
const artifactOfOrphan = relation(
  'artifact_of_orphan',
  { test: Test, artifact: Artifact },
  '{artifact} comes from {test}, which serves no stated intent',
);
const artifactNotRequired = relation(
  'artifact_not_required',
  { artifact: Artifact },
  'no obligation requires {artifact}',
);
const flakyCase = relation(
  'flaky_case',
  { ...CASE },
  '{test}[ on {browser}][ ({variant})] both passed and failed outside any obligation, or on a retry',
);

export default rules(
  'questions',
  ({
    Risk,
    Level,
    Status,
    Requirement,
    Obligation,
    Test,
    Browser,
    Variant,
    Run,
    Change,
    Defect,
    Fix,
    Artifact,
    Build,
    _,
  }) => [
    seriousRisk(Risk, 'high').if(riskSeverity(Risk, 'high')),
    seriousRisk(Risk, 'critical').if(riskSeverity(Risk, 'critical')),
    seriousRisk(Risk, 'unrated').if(risk(Risk), not(riskSeverity(Risk, _))),
    riskWithGap(Risk, Level, Obligation, Status).if(
      seriousRisk(Risk, Level),
      riskObligation(Risk, Obligation),
      obligationStatus(Obligation, Status),
      ne(Status, 'supported'),
    ),
    riskWithoutObligation(Risk, Level).if(seriousRisk(Risk, Level), uncovered(Risk)),

    restsOnUnprovenTest(Requirement, Test, Obligation).if(
      unproven(Obligation, Test),
      answersTo(Obligation, Requirement),
    ),
    restsOnEmptyObligation(Requirement, Obligation).if(listsNoTest(Obligation), answersTo(Obligation, Requirement)),
    restsOnEmptyObligation(Requirement, Obligation).if(
      unmatchedPattern(Obligation, _),
      not(obligationTest(Obligation, _)),
      answersTo(Obligation, Requirement),
    ),
    // No obligation says what qualifies for a bare link, so any run of the candidate does.
    restsOnIdleLink(Requirement, Test).if(
      link(Requirement, Test),
      not(listedFor(Requirement, Test)),
      not(linkExercised(Test)),
    ),
    listedFor(Requirement, Test).if(
      link(Requirement, Test),
      obligationTest(Obligation, Test),
      answersTo(Obligation, Requirement),
    ),
    linkExercised(Test).if(link(_, Test), observed({ run: Run, test: Test }), onCandidate(Run)),

    // Runs and tests are listed apart, as their pairs are as many as the results.
    madeRunStale(Change, Run).if(stale(Run, _, _, Change)),
    madeTestStale(Change, Test, Obligation).if(stale(_, Test, Obligation, Change)),
    madeLinkStale(Change, Requirement, Test).if(
      outdatedByChange({ requirement: Requirement, test: Test, change: Change }),
    ),

    // That nobody asks for verification does not verify anything.
    fixNeverChecked(Defect).if(defect(Defect, 'fixed'), not(appliesTo(_, 'fixed-defects')), not(fixExercised(Defect))),
    fixExercised(Defect).if(
      postFixPass(Defect, Test, Browser, Variant, Run),
      inHistory(Run),
      not(overruled(Run, Test, Browser, Variant)),
    ),

    artifactOfOrphan(Test, Artifact).if(orphan(Test), artifact({ test: Test, artifact: Artifact })),
    artifactNotRequired(Artifact).if(attached(Artifact), not(obligationArtifact(_, Artifact))),
    attached(Artifact).if(artifact({ artifact: Artifact })),

    flakyCase(Test, Browser, Variant).if(unsteadyFailure(Test, Browser, Variant, _, _)),
    flakyCase(Test, Browser, Variant).if(offsetFailure(Test, Browser, Variant, _, _)),
    flakyCase(Test, Browser, Variant).if(retriedFailure(Test, Browser, Variant, _)),

    // The released relations are filled here. These rules decide nothing: each copies one kind of answer into its columns.
    riskLacksSupport(Obligation, Risk, Level, Status).if(riskWithGap(Risk, Level, Obligation, Status)),
    riskLacksSupport('', Risk, Level, 'uncovered').if(riskWithoutObligation(Risk, Level)),
    onlyLooksCovered(Requirement, Test, Obligation).if(restsOnUnprovenTest(Requirement, Test, Obligation)),
    onlyLooksCovered(Requirement, '', Obligation).if(restsOnEmptyObligation(Requirement, Obligation)),
    onlyLooksCovered(Requirement, Test, '').if(restsOnIdleLink(Requirement, Test)),
    madeStale(Change, Run, '', '', '').if(madeRunStale(Change, Run)),
    madeStale(Change, '', Test, Obligation, '').if(madeTestStale(Change, Test, Obligation)),
    madeStale(Change, '', Test, '', Requirement).if(madeLinkStale(Change, Requirement, Test)),
    unverifiedFix(Defect, Test, Fix, '').if(awaitsPass(Defect, Test, Fix)),
    unverifiedFix(Defect, '', '', 'has no fix_sha').if(namesNoFix(Defect)),
    unverifiedFix(Defect, '', '', 'names no test under verified_by').if(namesNoTest(Defect)),
    unverifiedFix(Defect, '', '', 'no pass verifies it, and no obligation asks for one').if(fixNeverChecked(Defect)),
    servesNoIntent(Test, '', 'no obligation, link or defect names it').if(orphan(Test)),
    servesNoIntent(Test, Artifact, 'its test serves none').if(artifactOfOrphan(Test, Artifact)),
    servesNoIntent('', Artifact, 'no obligation requires it').if(artifactNotRequired(Artifact)),
    evidenceConflict(Test, Browser, Variant, Obligation, '', '', 'unreconciled').if(
      contradicted(Test, Obligation, Browser, Variant),
    ),
    evidenceConflict(Test, Browser, Variant, Obligation, '', '', 'reconciled as a pass').if(
      settled(Obligation, Test, Browser, Variant, 'pass'),
    ),
    evidenceConflict(Test, Browser, Variant, Obligation, '', '', 'reconciled as a failure').if(
      settled(Obligation, Test, Browser, Variant, 'fail'),
    ),
    evidenceConflict(Test, Browser, Variant, '', '', '', 'flaky').if(flakyCase(Test, Browser, Variant)),
    evidenceConflict('', '', '', '', Run, Build, 'set aside').if(disputed(Run, _, Build, _)),
  ],
);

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
