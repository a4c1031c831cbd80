import { type Case, type Format, spellings, titleOf } from './format';

const lines = (values: object[]) => values.map((value) => `${JSON.stringify(value)}\n`).join('');

const ERROR = { err: { message: 'expected 2 to be 3' } };
const MOCHA = {
  failed: {
    fail: { lists: ['failures'], ...ERROR },
    'a failure after done()': { lists: ['passes', 'failures'], ...ERROR },
  },
  retried: { flaky: { currentRetry: 1 } },
  unrun: { skip: { lists: ['pending'] }, 'a dry run': { duration: undefined }, 'in no list': { lists: [] } },
  red: {
    'a hook that failed': [{ title: '"after all" hook', fullTitle: '"after all" hook', ...ERROR }],
    'only counted': [],
  },
};

export const mocha: Format = {
  name: 'Mocha JSON',
  source: { kind: 'mocha' },
  extension: 'json',
  records: ['time'],
  ...spellings(MOCHA),
  write({ time, cases, red }) {
    const states = { ...MOCHA.failed, ...MOCHA.retried, ...MOCHA.unrun };
    const all = cases.map((each) => ({
      ...{ title: titleOf(each), fullTitle: `shop ${titleOf(each)}`, file: '/shop/test.js', duration: 4, err: {} },
      ...{ lists: ['passes'], ...states[each.state] },
    }));
    const list = (name?: string) =>
      all.filter(({ lists }) => !name || lists.includes(name)).map((each) => ({ ...each, lists: undefined }));
    const stats = { tests: all.length, failures: list('failures').length + Number(Boolean(red)), start: time };
    const failures = [...list('failures'), ...(red ? MOCHA.red[red] : [])];
    return JSON.stringify({ stats, tests: list(), pending: list('pending'), failures, passes: list('passes') });
  },
};

const CTRF = {
  failed: { fail: { status: 'failed' }, 'a timeout under other': { status: 'other', rawStatus: 'timedOut' } },
  retried: {
    'counted retries': { retries: 2 },
    'only called flaky': { flaky: true },
    'listed attempts': { retryAttempts: [{ attempt: 1, status: 'failed' }] },
  },
  unrun: {
    skip: { status: 'skipped' },
    pending: { status: 'pending' },
    other: { status: 'other' },
    'an expected failure': { rawStatus: 'failed' },
  },
  red: { 'only counted': {}, unhealthy: {} },
};

export const ctrf: Format = {
  name: 'CTRF',
  source: { kind: 'ctrf' },
  extension: 'json',
  records: ['time', 'sha', 'environment', 'browser', 'artifact'],
  ...spellings(CTRF),
  write({ time, sha, environment, cases, red }) {
    const states = { ...CTRF.failed, ...CTRF.retried, ...CTRF.unrun };
    const tests = cases.map((each) => ({
      ...{ name: titleOf(each), status: 'passed', browser: each.browser, ...states[each.state] },
      attachments: each.artifact ? [{ name: each.artifact }] : undefined,
    }));
    const failed = tests.filter(({ status }) => status === 'failed').length + Number(red === 'only counted');
    const summary = { tests: tests.length, failed, start: Date.parse(time) };
    const where = { commit: sha, testEnvironment: environment, healthy: red !== 'unhealthy' };
    return JSON.stringify({ reportFormat: 'CTRF', results: { summary, tests, environment: where } });
  },
};

/** The actions of a test's events. */
const GO = {
  failed: { fail: 'run fail' },
  relapsed: { 'under -count': 'run pass run fail' },
  unrun: { skip: 'run skip', 'never ended': 'run' },
  red: { 'a failed package': {}, 'a failed build': {}, 'a failed build, in plain text': {}, 'a killed package': {} },
};

export const goTest: Format = {
  name: 'go test',
  source: { kind: 'go-test' },
  extension: 'jsonl',
  records: ['time'],
  ...spellings(GO),
  write({ time, cases, red }) {
    const states = { pass: 'run pass', ...GO.failed, ...GO.relapsed, ...GO.unrun };
    const event = (Action: string, more = {}) => ({ Time: time, Action, Package: 'shop', ...more });
    const events = cases.flatMap((each) =>
      states[each.state].split(' ').map((action) => event(action, { Test: `TestShop/${each.test}_${each.name}` })),
    );
    const failed = red === 'a failed package' || events.some(({ Action }) => Action === 'fail');
    const end = [event('output', { Output: failed ? 'FAIL\n' : 'PASS\n' }), event(failed ? 'fail' : 'pass')];
    const other = {
      'a failed build': lines([{ ImportPath: 'cart [cart.test]', Action: 'build-fail' }]),
      'a failed build, in plain text': 'FAIL\tcart [build failed]\n',
      'a killed package': lines([event('start', { Package: 'cart' })]),
    };
    return lines([event('start'), ...events, ...end]) + (other[red!] ?? '');
  },
};

/** The statuses of a scenario's background, its step and its hook, in each attempt. */
const CUCUMBER = {
  failed: {
    fail: ['passed failed passed'],
    'an ambiguous step': ['passed ambiguous passed'],
    'a failed background': ['failed skipped passed'],
    'a failed hook': ['passed passed failed'],
  },
  unrun: {
    skip: ['skipped skipped skipped'],
    pending: ['passed pending passed'],
    undefined: ['passed undefined passed'],
  },
};
const FLAKY = { flaky: ['passed failed passed', 'passed passed passed'] };
const attemptsOf = ({ state }: Case): string[][] =>
  ({ pass: ['passed passed passed'], ...CUCUMBER.failed, ...CUCUMBER.unrun, ...FLAKY })[state]!.map((each) =>
    each.split(' '),
  );

export const cucumberJson: Format = {
  name: 'Cucumber JSON',
  source: { kind: 'cucumber' },
  extension: 'json',
  records: ['time'],
  ...spellings(CUCUMBER),
  write({ time, cases }) {
    const elements = cases.flatMap((each) => {
      const [background, step, hook] = attemptsOf(each)[0].map((status) => [{ result: { status } }]);
      const scenario = { type: 'scenario', name: titleOf(each), start_timestamp: time, steps: step, after: hook };
      return [{ type: 'background', steps: background }, scenario];
    });
    return JSON.stringify([{ uri: 'features/shop.feature', name: 'Shop', elements }]);
  },
};

const RED_MESSAGES = {
  'no success': [{ testRunFinished: { success: false } }],
  'a failed AfterAll': [{ testRunHookFinished: { result: { status: 'FAILED' } } }, { testRunFinished: {} }],
  'a feature that does not parse': [{ parseError: { message: 'expected: #EOF' } }, { testRunFinished: {} }],
  killed: [],
};

export const cucumberMessages: Format = {
  name: 'Cucumber messages',
  source: { kind: 'cucumber' },
  extension: 'ndjson',
  records: ['time'],
  ...spellings({ ...CUCUMBER, retried: FLAKY, red: RED_MESSAGES }),
  write({ time, cases, red }) {
    const testSteps = [{ id: '0', pickleStepId: 'a' }, { id: '1', pickleStepId: 'b' }, { id: '2' }];
    const messages = cases.flatMap((each, at) => {
      // Each id holds the test's, so that a law which drops the test's lines drops them all.
      const id = `${each.test} ${at}`;
      return [
        { pickle: { id, uri: 'features/shop.feature', name: titleOf(each), astNodeIds: [] } },
        { testCase: { id, pickleId: id, testSteps } },
        ...attemptsOf(each).flatMap((statuses, attempt, all) => [
          { testCaseStarted: { id, testCaseId: id, attempt } },
          ...statuses.map((status, step) => ({
            testStepFinished: {
              testCaseStartedId: id,
              testStepId: `${step}`,
              testStepResult: { status: status.toUpperCase() },
            },
          })),
          { testCaseFinished: { testCaseStartedId: id, willBeRetried: attempt < all.length - 1 } },
        ]),
      ];
    });
    const success = cases.every((each) => /^(passed|skipped|,)+$/.test(attemptsOf(each).at(-1)!.join()));
    const started = { testRunStarted: { timestamp: { seconds: Date.parse(time) / 1000 } } };
    return lines([started, ...messages, ...(red ? RED_MESSAGES[red] : [{ testRunFinished: { success } }])]);
  },
};

export const JSON_RUNNERS = [mocha, ctrf, goTest, cucumberJson, cucumberMessages];
