import { listedFinding, residualRisk, review, risk, target, unresolvedClaim } from '../../facts/readiness/relations';
import { finding, not, relation, rules, symbolType, Text } from '../shared/language';
import { good } from './chain';
import { explained, live, major, majorDoubt, majorObstacle, unfixedDefect, unexplained } from './listed-findings';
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

export default rules('grounds', ({ Subject, Severity, Words, Step, _ }) => [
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
  residue(Subject, 'a residual risk', Words).if(residualRisk(Subject, Words)),
  residue(Subject, 'an unresolved claim', Words).if(unresolvedClaim(Subject, Words)),
  residue(Subject, 'a live finding', '').if(
    live(Subject, _, Severity),
    not(major(Severity)),
    not(unfixedDefect({ finding: Subject })),
  ),
  residue(Subject, 'an accepted finding', '').if(
    listedFinding({ finding: Subject, status: 'accepted' }),
    not(unfixedDefect({ finding: Subject })),
  ),
  residue(Subject, 'an unsettled risk', '').if(unsettled(Subject, Severity, _), not(major(Severity))),
  residue(Subject, 'a risk that a person accepted', '').if(risk(Subject, _, 'accepted_by_human')),
  residue('review', 'passed only with conditions', '').if(review('REVIEW_PASS_WITH_CONDITIONS')),

  ground('1', Subject).if(unfixedDefect({ finding: Subject })),
  ground('2', Subject).if(unexplained(Subject)),
  ground('3', Subject).if(majorDoubt({ finding: Subject })),
  ground('3', Subject).if(majorGap({ risk: Subject })),
  ground('4', Subject).if(majorStall(Subject)),
  ground('4', Subject).if(majorObstacle(Subject, _)),
  ground('5', Subject).if(explained({ test: Subject })),
  ground(Step, Subject).if(lacking(Subject, Step, _)),
  ground('6', Subject).if(residue({ subject: Subject })),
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
