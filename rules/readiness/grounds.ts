import { listedFinding, residualRisk, review, risk, target, unresolvedClaim } from '../../facts/readiness/relations';
import { finding, not, relation, rules, symbolType, Text } from '../shared/language';
import { good } from './chain';
import { explained, live, major, majorDoubt, majorObstacle, standingDefect, unexplained } from './listed-findings';
import { majorGap, majorStall, unsettled } from './risks';

export const Clause = symbolType('Clause', ['1', '2', '3', '4', '5', '6', '7']);

const lacking = relation(
  'lacking',
  { part: symbolType('Part', ['risks', 'tests', 'review']), clause: Clause, lack: Text },
  'the manifest has {lack}',
);
export const residue = relation(
  'residue',
  { subject: Text, kind: Text, statement: Text },
  '{subject} is {kind}[: {statement}]',
);
export const ground = relation('ground', { clause: Clause, subject: Text }, '{subject} falls under clause {clause}', {
  absent: 'nothing falls under clause {clause}',
});

export default rules('grounds', ({ X, S, Words, N, _ }) => [
  lacking('risks', '3', 'no risks').if(target(_, _), not(risk(_, _, _))),
  lacking('review', '3', 'a review that failed').if(review('REVIEW_FAIL')),
  lacking('tests', '5', 'no test that is shown to pass').if(target(_, _), not(good(_))),
  lacking('review', '5', 'no review').if(
    target(_, _),
    not(review('REVIEW_PASS')),
    not(review('REVIEW_PASS_WITH_CONDITIONS')),
    not(review('REVIEW_FAIL')),
  ),

  // What is major and stands has met an earlier clause, and is reported there alone.
  residue(X, 'a residual risk', Words).if(residualRisk(X, Words)),
  residue(X, 'an unresolved claim', Words).if(unresolvedClaim(X, Words)),
  residue(X, 'a live finding', '').if(live(X, _, S), not(major(S)), not(standingDefect(X, _, _))),
  residue(X, 'an accepted finding', '').if(listedFinding(X, _, _, 'accepted'), not(standingDefect(X, _, _))),
  residue(X, 'an unsettled risk', '').if(unsettled(X, S, _), not(major(S))),
  residue(X, 'a risk that a person accepted', '').if(risk(X, _, 'accepted_by_human')),
  residue('review', 'passed only with conditions', '').if(review('REVIEW_PASS_WITH_CONDITIONS')),

  ground('1', X).if(standingDefect(X, _, _)),
  ground('2', X).if(unexplained(X)),
  ground('3', X).if(majorDoubt(X, _, _)),
  ground('3', X).if(majorGap(X, _, _)),
  ground('4', X).if(majorStall(X)),
  ground('4', X).if(majorObstacle(X, _)),
  ground('5', X).if(explained(X, _, _)),
  ground(N, X).if(lacking(X, N, _)),
  ground('6', X).if(residue(X, _, _)),
]);

export const missingEvidence = finding('missing-evidence', {
  subject: 'part',
  severity: 'blocking',
  claim: 'the manifest has {lack}',
  nextStep: 'complete the {part}, and record the outcome in the manifest',
  evidence: [
    { relation: lacking, reason: 'by clause {clause}, a manifest with {lack} does not show that a release is ready' },
  ],
});

export const remainingRisk = finding('residual-risk', {
  subject: 'subject',
  severity: 'warning',
  claim: '{subject} leaves a residual risk',
  nextStep: 'settle {subject}, or release in the knowledge of it',
  evidence: [{ relation: residue }],
});
