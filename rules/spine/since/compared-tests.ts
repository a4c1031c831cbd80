import { captured, inRange, lastRelease, result, runEnvironment } from '../../../facts/spine/relations';
import { Check, Commit, Environment, Run, Test } from '../../../facts/spine/types';
import { finding, not, relation, rules, Text } from '../../shared/language';
import { onCandidate, ranOn } from '../candidate-identity';
import { CASE, THE_CASE } from '../case';
import { setting } from '../environments';
import { sought } from '../matching';
import { observed } from '../observations';
import { offered, speaksFor } from '../unchanged';

const IN_SETTING = { ...CASE, environment: Environment };

export const earlierRun = relation(
  'earlier_run',
  { run: Run, commit: Commit },
  '{run} tested {commit}, which is the last release or came in since',
);
export const ranEarlier = relation(
  'ran_earlier',
  { ...IN_SETTING, run: Run, commit: Commit },
  `${THE_CASE} ran in the earlier run {run}[ on {environment}]`,
  { absent: 'no run of the last release, or of a commit since, has a pass or a fail of {test}' },
);
const standsNow = relation('stands_now', { run: Run }, 'the tests of {run} are compared with earlier ones');
const refusedFor = relation(
  'refused_for',
  { test: Test, run: Run },
  'an obligation that looks for {test} takes no evidence from {run}',
  { absent: 'no obligation that looks for {test} refuses {run}' },
);
export const listedNow = relation(
  'listed_now',
  { test: Test, run: Run },
  '{run} stands for the candidate, and has a result of {test}',
  { absent: 'the candidate has no result of {test}' },
);
export const runsNow = relation('runs_now', IN_SETTING, `${THE_CASE} ran on the candidate[ on {environment}]`, {
  absent: `the candidate has no pass or fail of ${THE_CASE}[ on {environment}]`,
});
export const skippedNow = relation(
  'skipped_now',
  { ...IN_SETTING, run: Run },
  `{run} skipped ${THE_CASE} on the candidate[ on {environment}]`,
  { absent: `the candidate did not skip ${THE_CASE}[ on {environment}]` },
);
export const resultsNow = relation(
  'results_now',
  { environment: Environment },
  'the candidate has test results[ on {environment}]',
  { absent: 'the candidate has no test results[ on {environment}]' },
);
export const unrun = relation('unrun', { test: Test }, '{test} ran earlier, and not on the candidate');

const checkNow = relation(
  'check_now',
  { check: Check, environment: Environment },
  '{check} ran tests on the candidate[ on {environment}]',
);
const repeatedRun = relation('repeated_run', { run: Run }, 'the candidate has a run like {run}', {
  absent: 'no run of the candidate on that environment has the name of {run}, or a test of it',
});
export const lostJob = relation(
  'lost_job',
  { run: Run, job: Text },
  '{run} is a run of {job}, of which the candidate has none',
  { absent: 'the job of {run} ran on the candidate too' },
);
const notCompared = relation(
  'not_compared',
  { release: Text },
  'no test ran on {release}, or on a commit between it and the candidate',
);

export default rules(
  'compared-tests',
  ({ Run, Commit, Test, Browser, Variant, Environment, Obligation, Check, Release, _ }) => [
    earlierRun(Run, Commit).if(lastRelease(Commit, _), ranOn(Run, Commit)),
    earlierRun(Run, Commit).if(inRange(Commit), ranOn(Run, Commit), not(onCandidate(Run))),
    ranEarlier(Test, Browser, Variant, Environment, Run, Commit).if(
      earlierRun(Run, Commit),
      observed(Run, Test, Browser, Variant, _),
      setting(Run, Environment),
    ),
    notCompared(Release).if(lastRelease(_, Release), not(ranEarlier({}))),

    // A run that is carried over for the docs says nothing of the tests that another obligation looks for.
    refusedFor(Test, Run).if(
      standsNow(Run),
      result({ run: Run, test: Test }),
      sought(Obligation, _, Test),
      not(offered(Run, Obligation)),
    ),
    standsNow(Run).if(lastRelease(_, _), speaksFor(Run)),
    listedNow(Test, Run).if(standsNow(Run), result({ run: Run, test: Test }), not(refusedFor(Test, Run))),
    runsNow(Test, Browser, Variant, Environment).if(
      listedNow(Test, Run),
      observed(Run, Test, Browser, Variant, _),
      setting(Run, Environment),
    ),
    skippedNow(Test, Browser, Variant, Environment, Run).if(
      listedNow(Test, Run),
      result(Run, Test, 'skip', Browser, Variant, _),
      setting(Run, Environment),
      not(runsNow(Test, Browser, Variant, Environment)),
    ),
    resultsNow(Environment).if(listedNow(_, Run), setting(Run, Environment)),
    // That the candidate has no results at all is for its obligations to say, and only once.
    unrun(Test).if(ranEarlier({ test: Test }), resultsNow(_), not(runsNow({ test: Test }))),

    checkNow(Check, Environment).if(captured(Run, Check, _), listedNow(_, Run), setting(Run, Environment)),
    repeatedRun(Run).if(captured(Run, Check, _), setting(Run, Environment), checkNow(Check, Environment)),
    repeatedRun(Run).if(
      ranEarlier({ test: Test, environment: Environment, run: Run }),
      runsNow({ test: Test, environment: Environment }),
    ),
    lostJob(Run, Environment).if(earlierRun(Run, _), runEnvironment(Run, Environment), not(resultsNow(Environment))),
    lostJob(Run, Check).if(
      earlierRun(Run, _),
      captured(Run, Check, _),
      setting(Run, Environment),
      resultsNow(Environment),
      not(repeatedRun(Run)),
    ),
  ],
);

export const testsNotCompared = finding('tests-not-compared', {
  subject: 'release',
  severity: 'note',
  claim: "the tests can't be compared with those of {release}, so a lost one would go unseen",
  nextStep:
    'check out {release} and run the tests there under "bgstm capture", or copy its captures from CI into .bgstm/runs',
  evidence: [{ relation: notCompared }],
});
