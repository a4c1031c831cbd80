import {
  changedFile,
  lastRelease,
  renamed,
  testAdded,
  testFile,
  testTitle,
  titleAdded,
  titleRemoved,
  titleReplaced,
  touched,
} from '../../../facts/spine/relations';
import { Commit, File, Test } from '../../../facts/spine/types';
import { count, eq, gt, not, relation, rules, symbolType, Text } from '../../shared/language';
import { listedNow, ranEarlier, runsNow, unrun } from './compared-tests';

const Likeness = symbolType('Likeness', ['title', 'stem']);
const FAMILY = { likeness: Likeness, scope: Text, name: Text };
const THE_FAMILY = 'the tests with the {likeness} {name}[ in {scope}]';
/** A test may be copied by one commit and deleted by another. */
const CHANGED_LINES = 'the changed lines';
const TEST = { test: Test };

export const writtenIn = relation('written_in', { test: Test, file: File }, 'the file of {test} is or became {file}', {
  absent: 'no file of {test} is known[ to be {file}]',
});
export const takenOut = relation('taken_out', { test: Test, commit: Commit }, '{commit} took out or rewrote {test}', {
  absent: 'no commit since the last release removed the title of {test}, or deleted its file',
});
const leftFile = relation('left_file', { test: Test, file: File }, 'the title of {test} was taken out of {file}', {
  absent: 'no line shows that {test} was taken out of {file} for good',
});
const titleLost = relation('title_lost', TEST, 'a line with the title of {test} was removed, and none added', {
  absent: 'the title of {test} was not taken out for good',
});
const suiteNow = relation('suite_now', { suite: Text }, 'the candidate has results in the suite {suite}', {
  absent: 'the candidate has no result in the suite {suite}',
});
const kin = relation('test_kin', { ...FAMILY, test: Test }, `{test} is one of ${THE_FAMILY}`);
const bereft = relation('kin_lost', FAMILY, `one of ${THE_FAMILY} has no result on the candidate`);
const kinEarlier = relation(
  'kin_earlier',
  { ...FAMILY, commit: Commit, test: Test },
  `{test}, one of ${THE_FAMILY}, ran on {commit}`,
);
const kinNow = relation('kin_now', { ...FAMILY, test: Test }, `{test}, one of ${THE_FAMILY}, ran on the candidate`);
const kinOn = relation('kin_on', { ...FAMILY, commit: Commit }, `some of ${THE_FAMILY} ran on {commit}`);
const fewer = relation('fewer_kin', FAMILY, `the candidate ran fewer of ${THE_FAMILY}`, {
  absent: `the candidate ran as many of ${THE_FAMILY} as any earlier commit did`,
});
const gone = relation('gone_test', TEST, '{test} ran earlier, and has no result on the candidate');
export const moved = relation('moved_test', TEST, '{test} runs on in another file or suite', {
  absent: 'nothing shows that {test} runs on in another file or suite',
});
export const retitled = relation('retitled_test', TEST, '{test} runs on under another title', {
  absent: 'nothing shows that {test} runs on under another title',
});
export const succeeded = relation('succeeded_test', TEST, '{test} runs on under another title or other parameters', {
  absent: 'nothing shows that {test} runs on under another title or other parameters',
});
const released = relation('released_test', TEST, '{test} ran on the last release', {
  absent: '{test} did not run on the last release',
});
export const shortLived = relation('short_lived', TEST, '{test} was added and removed since the last release', {
  absent: '{test} is not known to have been added and removed since the last release',
});

/**
 * What the range did to the tests that are gone. A test with a new id is told by counting: of the tests that are like
 * it, the candidate runs no fewer than any earlier commit did. Pairing them off would be quadratic.
 */
export default rules(
  'test-changes',
  ({ Test, Other, File, From, Commit, Suite, Title, Stem, Likeness, Scope, Name, Line, Named, Before, Now, _ }) => [
    writtenIn(Test, File).if(lastRelease(_, _), testFile(Test, File, _)),
    writtenIn(Test, File).if(writtenIn(Test, From), renamed(_, From, File)),
    takenOut(Test, Commit).if(titleRemoved(Commit, Test, _, _)),
    // A file may be emptied by several commits, and the one that deletes it did not take out what had left it.
    leftFile(Test, File).if(titleRemoved(_, Test, File, _), not(titleAdded(_, Test, File, _))),
    takenOut(Test, Commit).if(
      writtenIn(Test, File),
      changedFile(File, 'deleted'),
      touched(Commit, File, 'deleted'),
      not(leftFile(Test, File)),
    ),
    // The line of a parameterised test names all its cases, and says nothing of any one.
    titleLost(Test).if(
      titleRemoved(Commit, Test, File, Line),
      count(Named, titleRemoved(Commit, _, File, Line)),
      eq(Named, 1),
      not(titleAdded({ test: Test })),
    ),
    gone(Test).if(unrun(Test), not(listedNow(Test, _))),

    kin('title', File, Title, Test).if(testTitle(Test, _, Title, _), writtenIn(Test, File)),
    ...[titleRemoved, titleAdded].flatMap((line) => [
      kin('title', CHANGED_LINES, Title, Test).if(line({ test: Test }), testTitle(Test, _, Title, _)),
      kin('stem', CHANGED_LINES, Stem, Test).if(line({ test: Test }), testTitle(Test, _, _, Stem)),
    ]),
    // With no file to go by, a test is taken for one of another suite only if its own suite is gone whole.
    suiteNow(Suite).if(listedNow(Test, _), testTitle(Test, Suite, _, _)),
    kin('title', '', Title, Test).if(testTitle(Test, _, Title, _), runsNow({ test: Test }), not(writtenIn(Test, _))),
    kin('title', '', Title, Test).if(testTitle(Test, Suite, Title, _), not(suiteNow(Suite)), not(writtenIn(Test, _))),
    kin('stem', File, Stem, Test).if(testTitle(Test, _, _, Stem), writtenIn(Test, File)),
    kin('stem', Suite, Stem, Test).if(testTitle(Test, Suite, _, Stem), not(writtenIn(Test, _))),

    bereft(Likeness, Scope, Name).if(gone(Test), kin(Likeness, Scope, Name, Test)),
    kinEarlier(Likeness, Scope, Name, Commit, Test).if(
      bereft(Likeness, Scope, Name),
      kin(Likeness, Scope, Name, Test),
      ranEarlier({ test: Test, commit: Commit }),
    ),
    kinNow(Likeness, Scope, Name, Test).if(
      bereft(Likeness, Scope, Name),
      kin(Likeness, Scope, Name, Test),
      runsNow({ test: Test }),
    ),
    kinOn(Likeness, Scope, Name, Commit).if(kinEarlier(Likeness, Scope, Name, Commit, _)),
    fewer(Likeness, Scope, Name).if(
      kinOn(Likeness, Scope, Name, Commit),
      count(Before, kinEarlier(Likeness, Scope, Name, Commit, _)),
      count(Now, kinNow(Likeness, Scope, Name, _)),
      gt(Before, Now),
    ),

    moved(Test).if(
      gone(Test),
      kin('title', Scope, Name, Test),
      kinNow('title', Scope, Name, _),
      not(fewer('title', Scope, Name)),
    ),
    retitled(Test).if(gone(Test), titleReplaced(Test, Other, _, _), runsNow({ test: Other })),
    succeeded(Test).if(retitled(Test)),
    succeeded(Test).if(
      gone(Test),
      kin('stem', Scope, Name, Test),
      kinNow('stem', Scope, Name, _),
      not(fewer('stem', Scope, Name)),
      not(titleLost(Test)),
    ),

    released(Test).if(lastRelease(Commit, _), ranEarlier({ test: Test, commit: Commit })),
    shortLived(Test).if(gone(Test), testAdded({ test: Test }), titleRemoved({ test: Test })),
    shortLived(Test).if(
      gone(Test),
      testFile(Test, File, _),
      touched(_, File, 'added'),
      touched(_, File, 'deleted'),
      not(changedFile(File, _)),
      not(released(Test)),
    ),
  ],
);
