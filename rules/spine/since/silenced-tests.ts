import { commitHeadline, inRange, run } from '../../../facts/spine/relations';
import { Commit, Environment, Run, Test } from '../../../facts/spine/types';
import { finding, ge, not, relation, rules, Text } from '../../shared/language';
import { CASE, THE_CASE } from '../case';
import { setting } from '../environments';
import { follows } from '../history';
import { observed } from '../observations';
import { earlierRun, runsNow, skippedNow, resultsNow } from './compared-tests';
import { moved, retitled, shortLived } from './test-changes';

const IN_SETTING = { ...CASE, environment: Environment };
const RESULT = { ...IN_SETTING, run: Run, commit: Commit };
const FAILURE = { ...RESULT, short: Text };
const FAILED = `${THE_CASE} failed at {short} in {run}[ on {environment}]`;

const failedInRange = relation('failed_in_range', RESULT, `${THE_CASE} failed in {run}, since the last release`);
const passedToo = relation('passed_too', RESULT, `${THE_CASE} passed in {run}, on an environment where it also failed`);
const passedAfter = relation(
  'passed_after',
  { ...IN_SETTING, commit: Commit },
  `${THE_CASE} passed on a descendant of {commit}`,
  { absent: `${THE_CASE} passed on no descendant of {commit}[ on {environment}]` },
);
const passedAgain = relation(
  'passed_again',
  { ...CASE, run: Run },
  `${THE_CASE} passed on the commit of {run}, in that run or a later one`,
  { absent: `${THE_CASE} did not pass in {run}, or in a later run of its commit` },
);
const lastFailure = relation('last_failure', FAILURE, `${FAILED}, and has not passed there since`);
const failedThenSkipped = relation('failed_then_skipped', FAILURE, `${FAILED}, and the candidate skips it`);
const failedThenGone = relation('failed_then_gone', FAILURE, `${FAILED}, and did not run on the candidate`);
export const silenced = relation('silenced', { test: Test }, '{test} failed, and then stopped running', {
  absent: '{test} was not failing when it stopped running',
});

/** A pass answers a failure only on the same environment. */
export default rules(
  'silenced-tests',
  ({ Test, Browser, Variant, Environment, Run, Again, Commit, Earlier, Short, Failed, Passed, _ }) => {
    const Case = [Test, Browser, Variant, Environment] as const;
    return [
      failedInRange(...Case, Run, Commit).if(
        inRange(Commit),
        earlierRun(Run, Commit),
        observed(Run, Test, Browser, Variant, 'fail'),
        setting(Run, Environment),
      ),
      passedToo(...Case, Run, Commit).if(
        failedInRange(...Case, _, _),
        observed(Run, Test, Browser, Variant, 'pass'),
        earlierRun(Run, Commit),
        setting(Run, Environment),
      ),
      passedAfter(...Case, Earlier).if(passedToo(...Case, _, Commit), follows(Commit, Earlier)),
      passedAfter(...Case, Earlier).if(passedAfter(...Case, Commit), follows(Commit, Earlier)),
      passedAgain(Test, Browser, Variant, Run).if(
        failedInRange(...Case, Run, Commit),
        passedToo(...Case, Again, Commit),
        run(Run, Failed),
        run(Again, Passed),
        ge(Passed, Failed),
      ),
      lastFailure(...Case, Run, Commit, Short).if(
        failedInRange(...Case, Run, Commit),
        commitHeadline(Commit, Short, _),
        not(passedAfter(...Case, Commit)),
        not(passedAgain(Test, Browser, Variant, Run)),
      ),

      failedThenSkipped(...Case, Run, Commit, Short).if(
        lastFailure(...Case, Run, Commit, Short),
        skippedNow(...Case, _),
      ),
      failedThenGone(...Case, Run, Commit, Short).if(
        lastFailure(...Case, Run, Commit, Short),
        resultsNow(_),
        not(runsNow(Test, Browser, Variant, _)),
        not(skippedNow(...Case, _)),
        not(moved(Test)),
        not(retitled(Test)),
        not(shortLived(Test)),
      ),
      ...[failedThenSkipped, failedThenGone].map((failure) => silenced(Test).if(failure({ test: Test }))),
    ];
  },
);

export const silencedTest = finding('silenced-test', {
  subject: 'test',
  severity: 'blocking',
  claim: '{test} failed, and was then skipped or dropped without passing again',
  nextStep: 'make {test} run and pass on the candidate, or waive the finding with a reason',
  evidence: [failedThenSkipped, failedThenGone].map((relation) => ({ relation, list: ['short', 'run'] })),
});
