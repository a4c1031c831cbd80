import { type Format, spellings, titleOf } from './format';

const FAILED = { status: 'failed', failureMessages: ['Error: expected 2 to be 3'] };
const BROKEN_FILE = { name: '/shop/broken.test.js', status: 'failed', message: 'SyntaxError', assertionResults: [] };

type Table = Record<string, object>;
type Edit = (report: { testResults: object[]; numTotalTestSuites: number }) => object;

const RED: Record<string, Edit> = {
  'no success': () => ({ success: false }),
  'a file that did not load': ({ testResults }) => ({
    success: false,
    numTotalTestSuites: 2,
    numFailedTestSuites: 1,
    testResults: [...testResults, BROKEN_FILE],
  }),
  'a hook that failed': ({ testResults: [file] }) => ({
    success: false,
    numFailedTestSuites: 1,
    testResults: [{ ...file, status: 'failed', message: 'Error: afterAll failed' }],
  }),
};

function runner(
  name: string,
  pass: object,
  tables: { failed: Table; retried: Table; unrun: Table; red: Record<string, Edit> },
  totals: object = {},
): Format {
  const states = { ...tables.failed, ...tables.retried, ...tables.unrun };
  return {
    name,
    source: { kind: 'jest' },
    extension: 'json',
    records: ['time'],
    ...spellings(tables),
    write({ time, cases, red }) {
      const assertionResults = cases.map((each) => ({
        ...{ ancestorTitles: [], title: titleOf(each), fullName: titleOf(each) },
        ...{ status: 'passed', duration: 4, failureMessages: [], ...pass, ...states[each.state] },
      }));
      const count = (...wanted: string[]) => assertionResults.filter(({ status }) => wanted.includes(status)).length;
      const startTime = Date.parse(time);
      const status = count('failed') ? 'failed' : 'passed';
      const report = {
        numTotalTestSuites: 1,
        numFailedTestSuites: Number(status === 'failed'),
        numTotalTests: cases.length,
        numPassedTests: count('passed'),
        numFailedTests: count('failed'),
        numPendingTests: count('pending', 'skipped'),
        numTodoTests: count('todo'),
        ...totals,
        startTime,
        success: status === 'passed',
        testResults: [
          { name: '/shop/shop.test.js', startTime, endTime: startTime + 90, status, message: '', assertionResults },
        ],
      };
      return JSON.stringify({ ...report, ...(red && tables.red[red](report)) });
    },
  };
}

export const jestJson = runner(
  'Jest',
  { invocations: 1, failing: false, retryReasons: [] },
  {
    failed: {
      fail: FAILED,
      'every retry': { ...FAILED, invocations: 3 },
      'a pass under test.failing': { ...FAILED, failing: true },
    },
    retried: { flaky: { invocations: 2 } },
    unrun: {
      skip: { status: 'pending', duration: null },
      todo: { status: 'todo', duration: null },
      'an expected failure': { failing: true },
      'only collected': { wouldRun: true, invocations: 0, duration: null },
    },
    red: {
      ...RED,
      interrupted: () => ({ success: false, wasInterrupted: true }),
      'an obsolete snapshot': () => ({ success: false, snapshot: { failure: true, unchecked: 1 } }),
    },
  },
  { numRuntimeErrorTestSuites: 0, wasInterrupted: false },
);

export const vitestJson = runner(
  'Vitest',
  { meta: {} },
  {
    failed: { fail: FAILED },
    retried: { flaky: { failureMessages: FAILED.failureMessages } },
    unrun: {
      skip: { status: 'skipped', duration: undefined },
      todo: { status: 'todo', duration: undefined },
      'a killed worker': { status: 'pending', duration: undefined },
    },
    red: RED,
  },
);
