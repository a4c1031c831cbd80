import {
  commitHeadline,
  commitType,
  editRole,
  inRange,
  mentions,
  mergedBy,
  namesIssue,
  saysFixes,
  testFile,
  touched,
} from '../../../facts/spine/relations';
import { Commit } from '../../../facts/spine/types';
import { finding, not, relation, rules, Text } from '../../shared/language';
import { rangeRevert } from './reverted-changes';

const FIX = { issue: Text, commit: Commit };

/** Such a commit closes a chore or its own pull request, and changes nothing that a test could show. */
const UPKEEP_WORDS = ['build', 'chore', 'ci', 'deps', 'docs', 'lint', 'perf', 'refactor', 'style', 'types', 'typing'];

const upkeepWord = relation('upkeep_word', { word: Text }, '{word} marks a commit as upkeep');
const upkeep = relation('upkeep', { commit: Commit }, '{commit} calls itself upkeep', {
  absent: '{commit} does not call itself upkeep',
});
const claimedFix = relation('claimed_fix', FIX, '{commit}, since the last release, is to fix {issue}');
const cameWith = relation('came_with', FIX, '{commit} came in with the fix of {issue}');
const changesCode = relation('fix_changes_code', { issue: Text }, 'the fix of {issue} changes code');
const hasTest = relation('fix_has_test', { issue: Text }, 'a test names {issue} or came with its fix', {
  absent: 'no test names {issue}, and none was added or changed with its fix',
});
const untestedFix = relation(
  'untested_fix',
  { ...FIX, short: Text, subject: Text },
  '{short}, "{subject}", says that it fixes {issue}',
);

/** Fixes of code that left no trace in the tests. */
export default rules('untested-fixes', ({ Issue, Commit, Merge, File, Short, Subject, Word, _ }) => [
  ...UPKEEP_WORDS.map((word) => upkeepWord(word)),
  upkeep(Commit).if(commitType(Commit, Word, _), upkeepWord(Word)),
  upkeep(Commit).if(commitType(Commit, _, Word), upkeepWord(Word)),
  claimedFix(Issue, Commit).if(
    inRange(Commit),
    saysFixes(Commit, Issue),
    not(upkeep(Commit)),
    not(rangeRevert(_, Commit)),
  ),
  cameWith(Issue, Commit).if(claimedFix(Issue, Commit)),
  cameWith(Issue, Merge).if(claimedFix(Issue, Commit), mergedBy(Commit, Merge)),
  cameWith(Issue, Commit).if(cameWith(Issue, Merge), mergedBy(Commit, Merge)),

  changesCode(Issue).if(cameWith(Issue, Commit), editRole(Commit, _, 'code')),
  hasTest(Issue).if(mentions(_, Issue)),
  hasTest(Issue).if(namesIssue(_, Issue)),
  hasTest(Issue).if(cameWith(Issue, Commit), editRole(Commit, File, 'tests'), not(touched(Commit, File, 'deleted'))),
  hasTest(Issue).if(
    cameWith(Issue, Commit),
    touched(Commit, File, _),
    testFile(_, File, _),
    not(touched(Commit, File, 'deleted')),
  ),

  untestedFix(Issue, Commit, Short, Subject).if(
    claimedFix(Issue, Commit),
    changesCode(Issue),
    not(hasTest(Issue)),
    commitHeadline(Commit, Short, Subject),
  ),
]);

export const fixWithoutTest = finding('fix-without-test', {
  subject: 'issue',
  severity: 'warning',
  claim: 'the fix of {issue} came with no test',
  nextStep: 'add a test that fails without the fix, and put {issue} in its title',
  evidence: [{ relation: untestedFix }],
});
