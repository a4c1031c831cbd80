import { origins, refusal, tuples } from '../loading';
import { attempts, causes, notes, readReports, sampleOf, startOf } from './test-reports';

const SAMPLE = sampleOf('jest', 'jest30.json');
const [CART, FLAKY] = JSON.parse(SAMPLE).testResults;

const read = (reports: string[], options = {}, more = {}) => readReports('jest', reports, options, more);
const report = (testResults: object[], rest = {}) =>
  JSON.stringify({
    ...JSON.parse(SAMPLE),
    success: true,
    numFailedTests: 0,
    numTotalTestSuites: testResults.length,
    testResults,
    ...rest,
  });

describe('a report with every outcome', () => {
  const loaded = read([SAMPLE]);

  test.each([
    ['a pass', 'TC-201', 'pass0'],
    ['a failure', 'TC-202', 'fail0'],
    ['a skip', 'TC-203', 'skip0'],
    ['a todo', 'TC-204', 'skip0'],
    ['an expected failure', 'TC-205', 'skip0'],
    ['a flaky test', 'TC-206', 'fail0 pass1'],
    ['two tests of one name', 'cart.test.js > cart > same name', 'pass0'],
  ])('reads %s', (_, id, expected) => {
    expect(attempts(loaded, id)).toBe(expected);
  });

  test('has its time, its counts and a place for each result', () => {
    expect(startOf(loaded)).toBe('2026-12-25T10:06:34.512Z');
    expect(loaded.sources[0]).toMatchObject({ read: { reports: 1, runs: 1, attempts: 9 }, extent: 'partial' });
    expect(origins(loaded, 'result')[1].pointer).toBe('/testResults/0/assertionResults/1');
  });

  test('known fault 7: a file that failed to load makes the run incomplete', () => {
    expect(causes(loaded)).toEqual([expect.stringMatching(/^broken.test.js failed to load \("Cannot find module/)]);
  });

  test('reads the same from another machine', () => {
    expect(tuples(read([SAMPLE.replaceAll('/home/runner/work/shop/shop/t/', 'C:\\\\t\\\\')]))).toEqual(tuples(loaded));
  });
});

describe('runs', () => {
  test.each([
    ['an interruption', report([FLAKY], { wasInterrupted: true }), 'Jest was interrupted'],
    ['an early stop', report([CART], { numTotalTestSuites: 3 }), 'Jest stopped after 1 of 3 test files'],
    ['a failed hook', report([{ ...FLAKY, status: 'failed' }]), 'flaky.test.js failed outside its tests'],
  ])('%s makes the run incomplete', (_, text, cause) => {
    expect(causes(read([text]))).toEqual([cause]);
  });

  test('shards make one run, and a list of files shows a lost one', () => {
    const against = (shards: string[]) =>
      read(shards, { expect: 'list.json' }, { 'list.json': JSON.stringify([CART.name, FLAKY.name]) });
    expect(against([report([CART]), report([FLAKY])]).sources[0]).toMatchObject({
      read: { runs: 1 },
      extent: 'complete',
    });
    expect(causes(against([report([CART])]))).toEqual(['the expected flaky.test.js did not run']);
  });

  test('a lost file is not hidden by one of its name in another folder', () => {
    const list = { 'list.json': JSON.stringify([CART.name, '/other/cart.test.js']) };
    const loaded = read([report([CART])], { expect: 'list.json' }, list);
    expect(causes(loaded)).toEqual(['the expected cart.test.js did not run']);
  });

  test("Vitest's pass with the message of a failure is a flaky test", () => {
    const assertionResults = [
      { title: 'TC-1', status: 'passed', failureMessages: ['expected 1 to be 2'] },
      { title: 'TC-2', status: 'passed', failureMessages: [] },
    ];
    const loaded = read([report([{ name: '/a.test.js', status: 'passed', assertionResults }])]);
    expect([attempts(loaded, 'TC-1'), attempts(loaded, 'TC-2')]).toEqual(['fail0 pass1', 'pass0']);
  });

  test('a file that loads later is in a run of its own', () => {
    const broken = report([{ ...FLAKY, status: 'failed', assertionResults: [] }], { startTime: 1e12 });
    const loaded = read([report([FLAKY]), broken]);
    expect([loaded.facts.size('run'), causes(loaded)]).toEqual([2, ['flaky.test.js failed to load']]);
  });

  test('a build stands in for the commit', () => {
    expect(read([SAMPLE], { sha: undefined, build: 'GHA-1' }).facts.rows('run_build')[0][1]).toBe('GHA-1');
  });

  test('known fault 3: a report that does not count invocations says so', () => {
    expect(notes(read([SAMPLE.replaceAll('"invocations"', '"other"')]))).toContain('show a flaky test as a pass');
  });
});

test.each([
  ['an error body', '{"message":"Not Found"}', {}, 'not a Jest JSON report'],
  ['a Playwright report', sampleOf('playwright', 'all-passed-push.json'), {}, 'not a Jest JSON report'],
  ['a cut-off report', SAMPLE.slice(0, 900), {}, 'cut off'],
  ['a report of no test', report([]), {}, 'holds no test'],
  ['a time in seconds', report([CART], { startTime: 1798193194 }), {}, 'startTime'],
  ['an unknown status', SAMPLE.replace('"pending"', '"odd"'), {}, 'odd'],
  ['a report with no commit', SAMPLE, { sha: undefined }, 'Give this source a "sha_file" or a "sha"'],
  ['an empty list', SAMPLE, { expect: 'empty.json' }, 'expected tests is empty'],
  ['a list with a broken file', SAMPLE, { expect: 'broken.json' }, 'is not whole'],
])('%s is refused', (_, text, options, message) => {
  expect(refusal(() => read([text], options, { 'empty.json': '[]', 'broken.json': SAMPLE }))).toContain(message);
});
