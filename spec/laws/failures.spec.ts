import type { Dice } from '../oracle/dice';
import type { Case, Report } from './formats/format';
import {
  addReport,
  BUILD,
  CANDIDATE,
  casesOf,
  type Holdings,
  job,
  jobs,
  LISTED,
  OLDER,
  onCandidate,
  reportOf,
  TAG,
  workflowRun,
} from './release';
import { day } from './repository';
import { type Change, eachSpelling, expectBlocked, holdLaw } from './search';

const TESTS = [...LISTED, 'TC-8', 'TC-9'];
const caseAmong = (release: Holdings, dice: Dice, tests: string[]) => dice.one(casesOf(release, dice.one(tests)));

/** A failed repeat of a listed case, or a failed case that is new. */
function failure(release: Holdings, dice: Dice): Case {
  const other = dice.one([{}, { name: 'refunds' }, { test: 'TC-7' }, { test: 'untagged' }]);
  return { ...caseAmong(release, dice, LISTED), ...other, state: dice.one(release.format.failed) };
}

const inAnotherFile = (name: string, more: Partial<Report>, needs?: Change['needs']): Change => ({
  name: `a failure ${name}`,
  needs,
  make: (release, dice) => addReport(release, [failure(release, dice)], more),
});

const inTheBuild = (name: string, exports: Holdings['exports']): Change => ({
  name,
  needs: { build: true },
  make: (release) => Object.assign(release.exports, exports),
});

const RED = { conclusion: 'failure' };
const SECOND = { run_attempt: 2, run_started_at: day(11, 6) };
const GATING = workflowRun({ status: 'in_progress', conclusion: null });
const GATE = job(3, 'gate', { status: 'in_progress', conclusion: null });

describe('a failure on the candidate blocks', () => {
  holdLaw(
    [
      ...eachSpelling('failed', (state) => ({
        name: 'a result',
        make: (release, dice) => (caseAmong(release, dice, TESTS).state = state),
      })),
      ...eachSpelling('retried', (state) => ({
        name: 'a retry',
        needs: { retries: 'contradiction' },
        make: (release, dice) => (caseAmong(release, dice, LISTED).state = state),
      })),
      ...eachSpelling('relapsed', (state) => ({
        name: 'a failure after a pass',
        make: (release, dice) => (caseAmong(release, dice, LISTED).state = state),
      })),
      ...eachSpelling('red', (red) => ({
        name: "a runner's verdict",
        make: (release, dice) => (dice.one(onCandidate(release)).red = red),
      })),
      {
        name: 'a new case beside those that passed',
        make: (release, dice) => dice.one(onCandidate(release)).cases.push({ ...failure(release, dice), name: 'new' }),
      },
      {
        name: 'a browser that nothing requires',
        needs: { records: 'browser' },
        make: (release, dice) => addReport(release, [{ ...failure(release, dice), browser: 'webkit' }]),
      },
      {
        name: 'one more shard',
        needs: { records: 'shard' },
        make(release, dice) {
          onCandidate(release).forEach(({ shard }) => (shard!.total = 3));
          addReport(release, [failure(release, dice)], { time: day(11), shard: { current: 3, total: 3 } });
        },
      },
      {
        name: 'an earlier run of the same shard',
        needs: { records: 'shard' },
        make(release, dice) {
          const { cases, shard } = reportOf(release, dice.one(LISTED));
          addReport(
            release,
            cases.map((each) => ({ ...each, state: 'fail' })),
            { time: day(11, 1), shard },
          );
        },
      },
      inAnotherFile('in a later file', {}),
      inAnotherFile('in an earlier file', { time: day(11, 1) }),
      inAnotherFile('in a file of the same time', { time: day(11) }),
      inAnotherFile('on another environment', { environment: 'preview' }, { environment: true }),
      inAnotherFile('dated before its commit', { time: day(1) }, { history: 'git' }),
      ...(['git', 'stated', 'none'] as const).flatMap((history) => [
        inAnotherFile(`under a short hash, with ${history} as history`, { sha: CANDIDATE.slice(0, 8) }, { history }),
        inAnotherFile(
          `under an upper-case hash, with ${history} as history`,
          { sha: CANDIDATE.toUpperCase() },
          { history },
        ),
      ]),
      inAnotherFile("under a tag's own hash", { sha: TAG }, { history: 'git' }),
      inAnotherFile("under a tag's short hash", { sha: TAG.slice(0, 10) }, { history: 'git' }),
      inAnotherFile('that names only its build', { sha: undefined, build: BUILD }, { build: true }),
      inAnotherFile("that names another commit than the candidate's build", { sha: OLDER }, { build: true }),
      {
        name: "a failure that names the candidate and another commit's build",
        make(release, dice) {
          release.exports.other = workflowRun({ id: 8, head_sha: OLDER });
          addReport(release, [failure(release, dice)], { sha: CANDIDATE, build: 'GHA-8' });
        },
      },
      ...['pull_request', 'pull_request_target', 'workflow_run'].map((event): Change => ({
        name: `a failure that names only a ${event} build of the candidate`,
        make(release, dice) {
          release.exports.other = workflowRun({ id: 8, event });
          addReport(release, [failure(release, dice)], { sha: undefined, build: 'GHA-8' });
        },
      })),
      ...['failure', 'timed_out', 'startup_failure'].map((conclusion) =>
        inTheBuild(`a build that ends in ${conclusion}`, { run: workflowRun({ conclusion }) }),
      ),
      ...['failure', 'timed_out', 'cancelled'].map((conclusion) =>
        inTheBuild(`a job that ends in ${conclusion}, seen from the gate's job`, {
          run: GATING,
          jobs: jobs(job(1, 'test'), job(2, 'lint', { conclusion }), GATE),
        }),
      ),
      inTheBuild('a red job in a green build', { jobs: jobs(job(1, 'test'), job(2, 'lint', RED)) }),
      inTheBuild('an earlier attempt', { run: workflowRun(SECOND), first: workflowRun(RED) }),
      inTheBuild('a job of an earlier attempt', {
        run: workflowRun(SECOND),
        jobs: jobs(job(1, 'test', RED), job(4, 'test', { run_attempt: 2 })),
      }),
      inTheBuild('a later attempt', { second: workflowRun({ ...SECOND, run_started_at: day(12), ...RED }) }),
      {
        name: 'another build, which left no report',
        make: ({ exports }) => (exports.other = workflowRun({ id: 8, ...RED })),
      },
      inTheBuild('another build, as gh lists it', {
        list: [{ databaseId: 8, attempt: 1, event: 'push', headSha: CANDIDATE, status: 'completed', ...RED }],
      }),
    ],
    expectBlocked,
  );
});

describe('a failure that a policy or a rule answers is still shown', () => {
  holdLaw(
    [
      ...eachSpelling('retried', (state) => ({
        name: 'a retry under last-attempt',
        needs: { retries: 'last-attempt' },
        make: (release, dice) => (caseAmong(release, dice, LISTED).state = state),
      })),
      ...eachSpelling('relapsed', (state) => ({
        name: 'a failure after a pass, of a test that no obligation lists',
        make: (release, dice) => (caseAmong(release, dice, ['TC-8', 'TC-9']).state = state),
      })),
      {
        name: 'a test that no obligation lists, and that also passed',
        make: (release, dice) => addReport(release, [{ ...caseAmong(release, dice, ['TC-9']), state: 'fail' }]),
      },
      inAnotherFile('on an environment that no obligation accepts', { environment: 'laptop' }, { environment: true }),
    ],
    ({ verdict, findings }) => {
      expect(verdict).not.toBe('READY');
      expect(Object.keys(findings)).toContainEqual(expect.stringMatching(/^(flaky-test|failing-test):/));
    },
  );
});
