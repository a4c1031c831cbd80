import {
  candidate,
  change,
  changeCommit,
  changeRequirement,
  requirementObligation,
  requirementRisk,
  riskObligation,
} from '../../facts/spine/relations';
import { Change, Commit, Obligation, Requirement } from '../../facts/spine/types';
import { finding, not, relation, rules } from '../shared/language';
import { lacks } from './history';

export const leftOut = relation(
  'left_out',
  { change: Change, commit: Commit, candidate: Commit },
  '{change} came in with {commit}, which the candidate {candidate} lacks',
  { absent: 'nothing shows that the candidate lacks {change}' },
);
export const applies = relation('applies', { change: Change }, '{change} applies to this release');
export const answersTo = relation(
  'answers_to',
  { obligation: Obligation, requirement: Requirement },
  '{obligation} is an obligation of {requirement}',
);
export const affects = relation('affects', { change: Change, obligation: Obligation }, '{change} affects {obligation}');

export default rules('changes', ({ Change, Commit, Candidate, Requirement, Risk, Obligation, _ }) => [
  leftOut(Change, Commit, Candidate).if(changeCommit(Change, Commit), candidate(Candidate), lacks(Candidate, Commit)),
  applies(Change).if(change(Change, _), not(leftOut({ change: Change }))),

  answersTo(Obligation, Requirement).if(requirementObligation(Requirement, Obligation)),
  answersTo(Obligation, Requirement).if(requirementRisk(Requirement, Risk), riskObligation(Risk, Obligation)),
  affects(Change, Obligation).if(
    applies(Change),
    changeRequirement(Change, Requirement),
    answersTo(Obligation, Requirement),
  ),
]);

export const changeNotInCandidate = finding('change-not-in-candidate', {
  subject: 'change',
  severity: 'warning',
  claim: '{change} is not in the candidate',
  nextStep: 'merge {commit} if {change} belongs in this release, or record the commit that re-applies it under picks',
  evidence: [{ relation: leftOut }],
});
