import {
  changedFile,
  commitHeadline,
  evidenceFrom,
  testFile,
  testTitle,
  titleRemoved,
  touched,
} from '../../../facts/spine/relations';
import { Commit, File, Test } from '../../../facts/spine/types';
import {
  count,
  eq,
  finding,
  gt,
  Integer,
  moduleOf,
  ne,
  not,
  relation,
  rules,
  symbolType,
  Text,
} from '../../shared/language';
import { current } from '../qualification';
import { reverts } from '../reverts';
import comparedTests, { listedNow, lostJob, ranEarlier, skippedNow, unrun } from './compared-tests';
import silencedTests, { silenced } from './silenced-tests';
import testChanges, { moved, shortLived, succeeded, takenOut, writtenIn } from './test-changes';

export { testsNotCompared } from './compared-tests';
export { silencedTest } from './silenced-tests';

const NO_SUITE = '(no suite)';
const FATES = [
  'removed',
  'newly skipped',
  'given other titles or parameters',
  'left out',
  'skipped',
  'lost with their job',
] as const;
const Fate = symbolType('Fate', FATES);
const TEST = { test: Test };

const absent = relation('absent_test', TEST, '{test} has no result on the candidate, and did not just move');
const stopped = relation('stopped_test', TEST, '{test} ran earlier, and the candidate skips it');
const lost = relation('lost_test', TEST, '{test} is lost since the last release');
const comparable = relation('comparable_test', TEST, '{test} ran earlier in a job that the candidate has too', {
  absent: '{test} ran only in jobs that the candidate lacks',
});
const explains = relation('explains_loss', { test: Test, commit: Commit }, '{commit} changed {test} or its file', {
  absent: 'no commit since the last release explains the loss of {test}',
});
const revertedAway = relation('reverted_away', { test: Test, revert: Text }, 'the revert {revert} took out {test}', {
  absent: 'no revert took out {test}',
});
const takenFromHistory = relation('taken_from_history', TEST, 'an obligation accepts an earlier result of {test}', {
  absent: 'no obligation accepts an earlier result of {test}',
});
const unexplained = relation(
  'unexplained_loss',
  TEST,
  '{test} is lost, and nothing since the last release explains it',
);
const titledIn = relation(
  'titled_in',
  { test: Test, file: File },
  '{test} has no known file or suite, and {file} lost a line with its title',
);
const titledOnlyIn = relation(
  'titled_only_in',
  { test: Test, file: File },
  'no file but {file} lost a line with the title of {test}',
  { absent: 'no single file lost a line with the title of {test}' },
);
const home = relation('test_home', { test: Test, place: Text, file: File }, '{test} belongs to {place}');

const GROUP = { place: Text, fate: Fate, revert: Text };
const TALLY = { ...GROUP, count: Integer, tests: Text, were: Text };
const loss = relation('test_loss', { ...GROUP, test: Test }, '{test} is among the tests of {place} that were {fate}');
const lossGroup = relation('loss_group', GROUP, '{place} has tests that were {fate}[ with the revert {revert}]');
const tally = relation('loss_tally', TALLY, '{count} {tests} of {place} {were} {fate}[ with the revert {revert}]');

/** One tuple for each test, with the count of its group, so that the claim can give it. */
const TOLD = { ...TALLY, test: Test, title: Text, file: File };
const EXPLAINED = { ...TOLD, commit: Commit, short: Text };
const removed = relation('removed_in', EXPLAINED, '{short} removed: {title}');
const newlySkipped = relation('newly_skipped_in', EXPLAINED, 'skipped after the change in {short}: {title}');
/** The commit changed the test's line or file, but another may have changed its parameters. */
const reworded = relation('reworded_in', EXPLAINED, 'these ran earlier as: {title}');
const leftOut = relation(
  'left_out_of',
  TOLD,
  'no commit since the last release explains why there is no result of: {title}',
);
const skipped = relation('skipped_in', TOLD, 'no commit since the last release explains the skip of: {title}');
const withJob = relation(
  'lost_with_job',
  TOLD,
  'the job {place} is lost: the candidate has no run of it, and no other run has: {title}',
);

const lostTests = rules(
  'lost-tests',
  ({
    Test,
    Browser,
    Variant,
    Environment,
    Run,
    Commit,
    File,
    Place,
    Fate,
    Revert,
    Count,
    Tests,
    Were,
    Title,
    Short,
    Obligation,
    _,
  }) => {
    const Tally = (fate: (typeof FATES)[number]) => [Place, fate, Revert, Count, Tests, Were] as const;
    const member = (fate: (typeof FATES)[number]) => [
      tally(...Tally(fate)),
      loss(Place, fate, Revert, Test),
      testTitle(Test, _, Title, _),
    ];
    return [
      absent(Test).if(
        unrun(Test),
        not(listedNow(Test, _)),
        not(moved(Test)),
        not(shortLived(Test)),
        not(silenced(Test)),
      ),
      stopped(Test).if(unrun(Test), listedNow(Test, _), not(silenced(Test))),
      // It may still run on another environment, or in another browser.
      stopped(Test).if(
        skippedNow(Test, Browser, Variant, Environment, _),
        ranEarlier(Test, Browser, Variant, Environment, _, _),
        not(silenced(Test)),
      ),
      lost(Test).if(absent(Test)),
      lost(Test).if(stopped(Test)),

      // That its file changed says little of a test whose job did not run.
      comparable(Test).if(lost(Test), ranEarlier({ test: Test, run: Run }), not(lostJob(Run, _))),
      explains(Test, Commit).if(lost(Test), takenOut(Test, Commit)),
      explains(Test, Commit).if(
        comparable(Test),
        writtenIn(Test, File),
        changedFile(File, _),
        touched(Commit, File, _),
        not(takenOut(Test, _)),
      ),
      revertedAway(Test, Revert).if(takenOut(Test, Commit), reverts(Commit, _), commitHeadline(Commit, Revert, _)),
      takenFromHistory(Test).if(
        lost(Test),
        evidenceFrom(Obligation, 'history'),
        current({ obligation: Obligation, test: Test }),
      ),
      unexplained(Test).if(lost(Test), not(explains(Test, _)), not(succeeded(Test)), not(takenFromHistory(Test))),

      home(Test, File, File).if(lost(Test), testFile(Test, File, _)),
      home(Test, Place, '').if(lost(Test), testTitle(Test, Place, _, _), ne(Place, ''), not(testFile(Test, _, _))),
      // Node 20's runner reports a top-level test by its title alone.
      titledIn(Test, File).if(testTitle(Test, '', _, _), titleRemoved(_, Test, File, _), not(testFile(Test, _, _))),
      titledOnlyIn(Test, File).if(titledIn(Test, File), count(Count, titledIn(Test, _)), eq(Count, 1)),
      home(Test, File, File).if(lost(Test), titledOnlyIn(Test, File)),
      home(Test, NO_SUITE, '').if(
        lost(Test),
        testTitle(Test, '', _, _),
        not(testFile(Test, _, _)),
        not(titledOnlyIn(Test, _)),
      ),

      loss(Place, 'removed', Revert, Test).if(
        absent(Test),
        revertedAway(Test, Revert),
        home(Test, Place, _),
        not(succeeded(Test)),
      ),
      loss(Place, 'removed', '', Test).if(
        absent(Test),
        explains(Test, _),
        home(Test, Place, _),
        not(succeeded(Test)),
        not(revertedAway(Test, _)),
      ),
      loss(Place, 'newly skipped', '', Test).if(stopped(Test), explains(Test, _), home(Test, Place, _)),
      // Ids that change while their file does not are generated, and not worth a word.
      loss(Place, 'given other titles or parameters', '', Test).if(
        succeeded(Test),
        explains(Test, _),
        home(Test, Place, _),
      ),
      loss(Place, 'left out', '', Test).if(unexplained(Test), absent(Test), comparable(Test), home(Test, Place, _)),
      loss(Place, 'skipped', '', Test).if(unexplained(Test), stopped(Test), comparable(Test), home(Test, Place, _)),
      loss(Place, 'lost with their job', '', Test).if(
        unexplained(Test),
        ranEarlier({ test: Test, run: Run }),
        lostJob(Run, Place),
        not(comparable(Test)),
      ),

      lossGroup(Place, Fate, Revert).if(loss(Place, Fate, Revert, _)),
      tally(Place, Fate, Revert, Count, 'test', 'was').if(
        lossGroup(Place, Fate, Revert),
        count(Count, loss(Place, Fate, Revert, _)),
        eq(Count, 1),
      ),
      tally(Place, Fate, Revert, Count, 'tests', 'were').if(
        lossGroup(Place, Fate, Revert),
        count(Count, loss(Place, Fate, Revert, _)),
        gt(Count, 1),
      ),
      ...(
        [
          [removed, 'removed'],
          [newlySkipped, 'newly skipped'],
          [reworded, 'given other titles or parameters'],
        ] as const
      ).map(([told, fate]) =>
        told(...Tally(fate), Test, Title, File, Commit, Short).if(
          ...member(fate),
          home(Test, Place, File),
          explains(Test, Commit),
          commitHeadline(Commit, Short, _),
        ),
      ),
      ...(
        [
          [leftOut, 'left out'],
          [skipped, 'skipped'],
        ] as const
      ).map(([told, fate]) => told(...Tally(fate), Test, Title, File).if(...member(fate), home(Test, Place, File))),
      withJob(...Tally('lost with their job'), Test, Title, '').if(...member('lost with their job')),
    ];
  },
);

export default moduleOf(
  'lost-tests',
  [comparedTests, testChanges, silencedTests, lostTests].flatMap((module) => module.rules),
);

export const missingTest = finding('missing-test', {
  subject: 'place',
  severity: 'blocking',
  claim: '{count} {tests} of {place} ran earlier, but not on the candidate',
  evidence: [
    { relation: leftOut, nextStep: 'run all the tests of {place} on the candidate', list: ['title'] },
    { relation: skipped, nextStep: 'find out what makes the runner skip tests of {place}', list: ['title'] },
    {
      relation: withJob,
      nextStep: 'run the job {place} on the candidate, or waive the finding if the job was dropped on purpose',
      list: ['title'],
    },
  ],
});

const nextStep = 'check that this was meant, and waive the finding if so';

export const removedTest = finding('removed-test', {
  subject: 'place',
  severity: 'warning',
  claim: 'in {place}, {count} {tests} {were} {fate}[ with the revert {revert}]',
  evidence: [
    { relation: removed, nextStep, list: ['title', 'short'] },
    { relation: newlySkipped, nextStep, list: ['title', 'short'] },
    { relation: reworded, severity: 'note', list: ['title'] },
  ],
});
