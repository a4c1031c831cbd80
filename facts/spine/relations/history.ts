import { input } from '../../../engine/language/builder';
import { Instant, Integer } from '../../../engine/language/column-types';
import { Change, Commit, Requirement } from '../types';

export const commit = input('commit', { commit: Commit }, '{commit} is a listed commit', {
  absent: '{commit} is not a listed commit',
});
/** The first parent has position 0. */
export const parent = input(
  'parent',
  { commit: Commit, parent: Commit, position: Integer },
  '{commit} has the parent {parent}',
);
export const picks = input('picks', { commit: Commit, picked: Commit }, '{commit} re-applies {picked}');
export const commitTime = input('commit_time', { commit: Commit, time: Instant }, '{commit} was committed at {time}');
export const statedRevert = input(
  'stated_revert',
  { commit: Commit, reverted: Commit },
  '{commit} is recorded as a revert of {reverted}',
);
export const unresolvedName = input(
  'unresolved_name',
  { commit: Commit },
  '{commit} is no full hash, and names no commit in the clone',
  { absent: '{commit} is not a name that the clone fails to resolve' },
);

export const change = input('change', { change: Change, time: Instant }, '{change} was made at {time}');
export const changeCommit = input(
  'change_commit',
  { change: Change, commit: Commit },
  '{change} came in with {commit}',
);
export const changeRequirement = input(
  'change_requirement',
  { change: Change, requirement: Requirement },
  '{change} changes {requirement}',
);
