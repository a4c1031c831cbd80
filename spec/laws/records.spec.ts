import type { Case } from './formats/format';
import { addReport, casesOf, type Holdings, job, jobs, LISTED, onCandidate, reportOf } from './release';
import { day } from './repository';
import { type Change, type Checked, expectBlocked, holdLaw, type Trial } from './search';

const set = (cases: Case[], state: string) => cases.forEach((each) => (each.state = state));
const first = (release: Holdings, test: string) => casesOf(release, test)[0];
const contradict = (release: Holdings, cases: Case[]) =>
  addReport(
    release,
    cases.map((each) => ({ ...each, state: each.state === 'pass' ? 'fail' : 'pass' })),
  );

/** Gives the test one more case, in the report that holds it. */
function addCase(release: Holdings, test: string, more: Partial<Case>): Case {
  const added = { ...first(release, test), state: 'pass', ...more };
  reportOf(release, test).cases.push(added);
  return added;
}

/** A finding of most kinds at once, so that a record has much that it could disturb. */
function trouble(release: Holdings): void {
  const { project } = release;
  project.obligations!.push({ id: 'refund', tests: ['TC-4', 'TC-5'] });
  addCase(release, 'TC-1', { test: 'TC-4', state: 'fail' });
  contradict(release, [first(release, 'TC-1'), first(release, 'TC-3')]);
  set(casesOf(release, 'TC-8'), 'skip');
  set(casesOf(release, 'TC-9'), 'fail');
  project.defects!.push(
    { id: 'BUG-2', status: 'open', severity: 'high' },
    { id: 'BUG-3', status: 'open', severity: 'high' },
  );
  project.requirements!.push({ id: 'REQ-2', modified_at: day(10) }, { id: 'REQ-3', modified_at: day(10) });
  project.links = ['REQ-1', 'REQ-2', 'REQ-3'].map((requirement) => ({
    requirement,
    test: 'TC-1',
    confirmed_at: day(2),
  }));
}

/** `effect` edits what was found before into what must be found after. */
const recording = (line: Parameters<Trial['record']>, effect: (before: Checked) => unknown): Change => ({
  name: line.join(' '),
  async make(release, _, trial) {
    trouble(release);
    const before = await trial.check();
    const expected = structuredClone(before);
    effect(expected);
    expect(expected).not.toEqual(before);
    await trial.record(...line);
    expect(await trial.check()).toEqual(expected);
  },
});

describe('a record changes nothing but what it names', () => {
  holdLaw(
    [
      ...[
        'failed-obligation:refund',
        'unsupported-obligation:refund',
        'failing-test:TC-9',
        'open-defect:BUG-2',
        'unverified-defect:BUG-1',
        'outdated-trace:REQ-2',
      ].map((id) => recording(['waive', id], ({ findings }) => (findings[id] += ' waived'))),
      ...['REQ-1', 'REQ-2'].map((id) =>
        recording(['confirm', id], ({ findings }) => delete findings[`outdated-trace:${id}`]),
      ),
      recording(['reconcile', 'TC-1', '--outcome', 'pass'], ({ findings, obligations }) => {
        delete findings['contradiction:TC-1'];
        obligations.pay = 'supported';
      }),
      recording(['reconcile', 'TC-1', '--outcome', 'fail'], ({ findings, obligations }) => {
        delete findings['contradiction:TC-1'];
        findings['failed-obligation:pay'] = 'blocking refutes';
        obligations.pay = 'failed';
      }),
    ],
    expectBlocked,
  );
});

type Step = (release: Holdings) => unknown;

const waived = (name: string, seen: Step, unseen: Step, needs?: Change['needs']): Change => ({
  name: `a waiver of ${name}`,
  needs,
  async make(release, _, trial) {
    seen(release);
    await trial.waiveAll();
    unseen(release);
  },
});

const reconciled = (name: string, seen: Step, unseen: Step, needs?: Change['needs']): Change => ({
  name: `a reconciliation, then ${name}`,
  needs,
  async make(release, _, trial) {
    seen(release);
    await trial.record('reconcile', 'TC-1', '--outcome', 'pass');
    expect((await trial.check()).findings).not.toHaveProperty(['contradiction:TC-1']);
    unseen(release);
  },
});

const failing = (test: string) => (release: Holdings) => addCase(release, test, { name: 'refunds', state: 'fail' });
const failedLike = (release: Holdings, test: string, more: Partial<Case> = {}) => [
  { ...first(release, test), name: 'refunds', state: 'fail', ...more },
];
const demanding = (more: object) => (release: Holdings) => Object.assign(release.project.obligations![0], more);
const contradicted: Step = (release) => contradict(release, [first(release, 'TC-1')]);
const redJobs =
  (...names: string[]): Step =>
  ({ exports }) =>
    (exports.jobs = jobs(
      ...['test', 'lint', 'pack'].map((name, at) =>
        job(at + 1, name, names.includes(name) && { conclusion: 'failure' }),
      ),
    ));

describe('a record covers no failure or gap that its author did not see', () => {
  holdLaw(
    [
      ...['TC-1', 'TC-9'].flatMap((test) => [
        waived(`a failure of ${test}, then another variant fails`, failing(test), (release) =>
          addCase(release, test, { name: 'splits', state: 'fail' }),
        ),
        waived(
          `a failure of ${test}, then another browser fails`,
          failing(test),
          (release) => addReport(release, failedLike(release, test, { browser: 'webkit' })),
          { records: 'browser' },
        ),
        waived(
          `a failure of ${test}, then another environment fails`,
          failing(test),
          (release) => addReport(release, failedLike(release, test), { environment: 'preview' }),
          { environment: true },
        ),
      ]),
      waived(
        'a failure, then another test of the obligation fails',
        (release) => [demanding({ tests: LISTED })(release), failing('TC-1')(release)],
        (release) => addCase(release, 'TC-1', { test: 'TC-2', name: 'splits', state: 'fail' }),
      ),
      waived('a missing test, then it fails', demanding({ tests: ['TC-1', 'TC-4'] }), (release) =>
        addCase(release, 'TC-1', { test: 'TC-4', state: 'fail' }),
      ),
      waived('a missing test, then another is missing', demanding({ tests: ['TC-1', 'TC-4'] }), (release) =>
        set(casesOf(release, 'TC-1'), 'skip'),
      ),
      waived(
        'a missing test, then a browser is missing',
        demanding({ tests: ['TC-1', 'TC-4'] }),
        demanding({ browsers: ['webkit'] }),
      ),
      waived(
        'a missing browser, then another is missing',
        demanding({ browsers: ['webkit'] }),
        demanding({ browsers: ['webkit', 'edge'] }),
      ),
      waived(
        'a missing browser, then an artifact is missing',
        demanding({ browsers: ['webkit'] }),
        demanding({ artifacts: ['video'] }),
      ),
      waived(
        'a missing artifact, then another is missing',
        demanding({ artifacts: ['video'] }),
        demanding({ artifacts: ['video', 'trace'] }),
      ),
      waived(
        'an untested fix, then its test fails',
        (release) => set(casesOf(release, 'TC-8'), 'skip'),
        (release) => set(casesOf(release, 'TC-8'), 'fail'),
      ),
      waived('a red job, then another is red', redJobs('lint'), redJobs('lint', 'pack'), { build: true }),
      waived(
        'a failure that made one job red, then another is red',
        (release) => [failing('TC-1')(release), redJobs('test')(release)],
        redJobs('test', 'pack'),
        { build: true },
      ),
      waived(
        'a lost shard, then another is lost',
        (release) => {
          addReport(release, [{ ...first(release, 'TC-9'), test: 'TC-7' }], {
            time: day(11),
            shard: { current: 3, total: 4 },
          });
          onCandidate(release).forEach(({ shard }) => (shard!.total = 4));
        },
        (release) => release.reports.pop(),
        { records: 'shard' },
      ),
      reconciled('the case fails again', contradicted, contradicted),
      reconciled('another test is contradicted', contradicted, (release) =>
        contradict(release, [first(release, 'TC-3')]),
      ),
      ...[{ name: 'refunds' }, { browser: 'webkit' }].map((other) =>
        reconciled(
          `a pass contradicts another ${other.name ? 'variant' : 'browser'} that failed in the same run`,
          (release) => contradict(release, [first(release, 'TC-1'), { ...first(release, 'TC-1'), ...other }]),
          (release) => addReport(release, [{ ...first(release, 'TC-1'), ...other }]),
          other.browser ? { records: 'browser' } : {},
        ),
      ),
    ],
    expectBlocked,
  );
});
