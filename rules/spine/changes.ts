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
import { includes, lacks, undone } from './history';
import { alters } from './reverts';

export const leftOut = relation(
  'left_out',
  { change: Change, commit: Commit, candidate: Commit },
  '{change} came in with {commit}, which the candidate {candidate} lacks',
  { absent: 'nothing shows that the candidate lacks {change}' },
);
export const changeReverted = relation(
  'change_reverted',
  { change: Change, commit: Commit, revert: Commit },
  '{change} came in with {commit}, which {revert} reverted',
  { absent: '{change} is not known to be reverted in the candidate' },
);
export const revises = relation(
  'revises',
  { commit: Commit, change: Change },
  '{commit}, in the history of the candidate, reverts {change} or lands it again',
);
export const applies = relation('applies', { change: Change }, '{change} applies to this release');
export const answersTo = relation(
  'answers_to',
  { obligation: Obligation, requirement: Requirement },
  '{obligation} is an obligation of {requirement}',
);
export const affects = relation('affects', { change: Change, obligation: Obligation }, '{change} affects {obligation}');

export default rules('changes', ({ Change, Commit, Candidate, Revert, Requirement, Risk, Obligation, _ }) => [
  // The revert of a change is a change to the same requirements, so a reverted change still applies.
  changeReverted(Change, Commit, Revert).if(
    changeCommit(Change, Commit),
    candidate(Candidate),
    undone(Candidate, Commit, Revert),
  ),
  revises(Revert, Change).if(
    changeCommit(Change, Commit),
    alters(Revert, Commit),
    candidate(Candidate),
    includes(Candidate, Revert),
  ),
  leftOut(Change, Commit, Candidate).if(
    changeCommit(Change, Commit),
    candidate(Candidate),
    lacks(Candidate, Commit),
    not(changeReverted({ change: Change })),
  ),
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
  evidence: [
    {
      relation: leftOut,
      nextStep:
        'merge {commit} if {change} belongs in this release, or record the commit that re-applies it under picks',
    },
    { relation: changeReverted, nextStep: 'land {commit} again if {change} belongs in this release', list: ['revert'] },
  ],
});
