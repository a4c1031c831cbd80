import { listedFinding, residualRisk, review, risk, target, unresolvedClaim } from '../../facts/readiness/relations';
import { Finding, Risk } from '../../facts/readiness/types';
import { finding, not, relation, rules, symbolType, Text } from '../shared/language';
import { good } from './chain';
import {
  failureExplainedBy,
  live,
  major,
  majorDoubt,
  majorObstacle,
  unexplainedFailure,
  unfixedDefect,
} from './listed-findings';
import { majorGap, majorStall, unsettled } from './risks';

/** The clauses in the order in which they are tried, each named for what falls under it. */
export const CLAUSE = {
  productDefect: '1',
  failedTest: '2',
  majorGap: '3',
  environment: '4',
  missingEvidence: '5',
  residualRisk: '6',
  nothingLeft: '7',
} as const;
export const Clause = symbolType('Clause', Object.values(CLAUSE));

/** Only a residual risk or an unresolved claim comes with a statement. */
const NO_STATEMENT = '';
const LACK = { part: symbolType('Part', ['risks', 'tests', 'review']), lack: Text };

const majorLack = relation('major_lack', LACK, 'the manifest has {lack}');
const lesserLack = relation('lesser_lack', LACK, 'the manifest has {lack}');
const minorFinding = relation(
  'minor_finding',
  { finding: Finding },
  '{finding} is live, and is neither major nor a product defect',
);
const acceptedFinding = relation(
  'accepted_finding',
  { finding: Finding },
  '{finding} is accepted, and is not a major product defect',
);
const minorGap = relation('minor_gap', { risk: Risk }, '{risk} is not settled, and is not major');
export const residue = relation(
  'residue',
  { subject: Text, kind: Text, statement: Text },
  '{subject} is {kind}[: {statement}]',
);
export const ground = relation('ground', { clause: Clause, subject: Text }, '{subject} falls under clause {clause}', {
  absent: 'nothing falls under clause {clause}',
});

export default rules('grounds', ({ Finding, Risk, Test, Claim, Part, Subject, Severity, Statement, _ }) => [
  majorLack('risks', 'no risks').if(target(_, _), not(risk(_, _, _))),
  majorLack('review', 'a review that failed').if(review('REVIEW_FAIL')),
  lesserLack('tests', 'no test that is shown to pass').if(target(_, _), not(good(_))),
  lesserLack('review', 'no review').if(
    target(_, _),
    not(review('REVIEW_PASS')),
    not(review('REVIEW_PASS_WITH_CONDITIONS')),
    not(review('REVIEW_FAIL')),
  ),

  // What is major and stands has met an earlier clause, and is reported there alone.
  minorFinding(Finding).if(live(Finding, _, Severity), not(major(Severity)), not(unfixedDefect({ finding: Finding }))),
  acceptedFinding(Finding).if(
    listedFinding({ finding: Finding, status: 'accepted' }),
    not(unfixedDefect({ finding: Finding })),
  ),
  minorGap(Risk).if(unsettled(Risk, Severity, _), not(major(Severity))),

  // The residue is the list of what a release would take with it.
  residue(Risk, 'a residual risk', Statement).if(residualRisk(Risk, Statement)),
  residue(Claim, 'an unresolved claim', Statement).if(unresolvedClaim(Claim, Statement)),
  residue(Finding, 'a live finding', NO_STATEMENT).if(minorFinding(Finding)),
  residue(Finding, 'an accepted finding', NO_STATEMENT).if(acceptedFinding(Finding)),
  residue(Risk, 'an unsettled risk', NO_STATEMENT).if(minorGap(Risk)),
  residue(Risk, 'a risk that a person accepted', NO_STATEMENT).if(risk(Risk, _, 'accepted_by_human')),
  residue('review', 'passed only with conditions', NO_STATEMENT).if(review('REVIEW_PASS_WITH_CONDITIONS')),

  ground(CLAUSE.productDefect, Finding).if(unfixedDefect({ finding: Finding })),
  ground(CLAUSE.failedTest, Test).if(unexplainedFailure(Test)),
  ground(CLAUSE.majorGap, Finding).if(majorDoubt({ finding: Finding })),
  ground(CLAUSE.majorGap, Risk).if(majorGap({ risk: Risk })),
  ground(CLAUSE.majorGap, Part).if(majorLack(Part, _)),
  ground(CLAUSE.environment, Risk).if(majorStall(Risk)),
  ground(CLAUSE.environment, Finding).if(majorObstacle(Finding, _)),
  ground(CLAUSE.missingEvidence, Test).if(failureExplainedBy({ test: Test })),
  ground(CLAUSE.missingEvidence, Part).if(lesserLack(Part, _)),
  ground(CLAUSE.residualRisk, Subject).if(residue({ subject: Subject })),
]);

const notReadyBy = (clause: string): string =>
  `by clause ${clause}, a manifest with {lack} does not show that a release is ready`;

export const missingEvidence = finding('missing-evidence', {
  subject: 'part',
  severity: 'blocking',
  claim: 'the manifest has {lack}',
  nextStep: 'complete the {part}, and record the outcome in the manifest',
  evidence: [
    { relation: majorLack, reason: notReadyBy(CLAUSE.majorGap) },
    { relation: lesserLack, reason: notReadyBy(CLAUSE.missingEvidence) },
  ],
});

export const remainingRisk = finding('residual-risk', {
  subject: 'subject',
  severity: 'warning',
  claim: '{subject} leaves a residual risk',
  nextStep: 'settle {subject}, or release in the knowledge of it',
  evidence: [{ relation: residue }],
});
