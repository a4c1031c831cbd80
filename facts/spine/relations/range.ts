import { input } from '../../../engine/language/builder';
import { Integer, symbolType, Text } from '../../../engine/language/column-types';
import { Commit, File, FileChange, Test } from '../types';

export const lastRelease = input(
  'last_release',
  { commit: Commit, name: Text },
  'the candidate is compared with {name}, at {commit}',
);
export const inRange = input('in_range', { commit: Commit }, '{commit} came in since the last release');
export const touched = input('touched', { commit: Commit, file: File, change: FileChange }, '{commit} {change} {file}');
export const renamed = input('renamed', { commit: Commit, from: File, to: File }, '{commit} renamed {from} to {to}');
export const changedFile = input(
  'changed_file',
  { file: File, change: FileChange },
  '{file} was {change} since the last release',
);
/** Numbered as in the candidate. */
export const changedLine = input(
  'changed_line',
  { file: File, line: Integer },
  'line {line} of {file} changed since the last release',
);
export const saysFixes = input('says_fixes', { commit: Commit, issue: Text }, '{commit} says that it fixes {issue}');
/** For the commits of the range, and those that it reverts. */
export const commitHeadline = input(
  'commit_headline',
  { commit: Commit, short: Text, subject: Text },
  '{commit} is {short}, with the subject {subject}',
);
/** As in "fix(parser): …", in lower case. The scope may be empty. */
export const commitType = input(
  'commit_type',
  { commit: Commit, type: Text, scope: Text },
  'the subject of {commit} marks it as {type}[ in {scope}]',
);
export const commitAuthor = input(
  'commit_author',
  { commit: Commit, name: Text, email: Text },
  '{commit} was written by {name}, {email}',
);
/** The key is in lower case. */
export const commitTrailer = input(
  'commit_trailer',
  { commit: Commit, key: Text, value: Text },
  'the message of {commit} has the trailer {key}: {value}',
);
export const mergedBy = input(
  'merged_by',
  { commit: Commit, merge: Commit },
  '{commit} is on the branch that {merge} merged',
);
const EditRole = symbolType('EditRole', ['code', 'tests', 'docs', 'tooling', 'versions']);
export const editRole = input(
  'edit_role',
  { commit: Commit, file: File, role: EditRole },
  'what {commit} changes in {file} looks like {role}',
);
export const namesAdvisory = input(
  'names_advisory',
  { commit: Commit, advisory: Text },
  'the message of {commit} names the advisory {advisory}',
  { absent: 'the message of {commit} does not name the advisory {advisory}' },
);
/** Only for an issue that a commit of the range says it fixes. */
export const namesIssue = input('names_issue', { test: Test, issue: Text }, '{test} names {issue}', {
  absent: 'no test names {issue}',
});
