import { input } from '../../../engine/language/builder';
import { Instant, Integer, Text } from '../../../engine/language/column-types';
import { Change, Commit, Defect, Requirement } from '../types';

export const commit = input('commit', { commit: Commit }, '{commit} is a listed commit', {
  absent: '{commit} is not a listed commit',
});
/** The first parent has position 0. */
export const parent = input(
  'parent',
  { commit: Commit, parent: Commit, position: Integer },
  '{commit} has the parent {parent}',
);
/** Stands for the parents of a commit, where the history is abridged to what bears on a range. */
export const olderAncestor = input(
  'older_ancestor',
  { commit: Commit, ancestor: Commit },
  '{commit} descends from {ancestor} by way of other commits',
);
export const picks = input('picks', { commit: Commit, picked: Commit }, '{commit} re-applies {picked}');
export const commitTime = input('commit_time', { commit: Commit, time: Instant }, '{commit} was committed at {time}');
export const statedRevert = input(
  'stated_revert',
  { commit: Commit, reverted: Commit },
  '{commit} is recorded as a revert of {reverted}',
);
export const commitSubject = input(
  'commit_subject',
  { commit: Commit, subject: Text },
  '{commit} goes by the subject {subject}',
);
export const revertsSubject = input(
  'reverts_subject',
  { commit: Commit, subject: Text },
  'the message of {commit} says that it reverts {subject}',
);
/** `patch` is a digest of the changed lines in their place, and `edit` of those lines alone. `inverse` undoes `edit`. */
export const filePatch = input(
  'file_patch',
  { commit: Commit, file: Text, patch: Text, edit: Text, inverse: Text },
  '{commit} changes {file} by the patch {patch}, an edit {edit} whose inverse is {inverse}',
  { absent: '{commit} does not change {file} in that way' },
);
export const fixPart = input('fix_part', { defect: Defect, commit: Commit }, '{commit} is part of the fix of {defect}');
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
