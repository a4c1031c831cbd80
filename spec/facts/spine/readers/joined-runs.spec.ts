import { inputFile } from '../../../../facts/files/find-files';
import type { LoadedProject } from '../../../../facts/spine/project/load-project';
import { jestFormat } from '../../../../facts/spine/readers/jest/read-jest';
import { playwrightFormat } from '../../../../facts/spine/readers/playwright/playwright-reader';
import { scratch } from '../../../support/scratch';
import { load, origins } from '../loading';
import { causes, notes, readReports, sampleOf, startOf } from './test-reports';

const at = (hour: number) => Date.UTC(2026, 0, 1, hour);
const column = ({ facts }: LoadedProject, relation: string, index: number) =>
  facts.rows(relation).map((row) => row[index]);

/** Files by path, each with the status of its tests by title. */
function jestRun(hour: number | undefined, files: Record<string, Record<string, string>>, rest = {}) {
  const testResults = Object.entries(files).map(([name, tests]) => ({
    name,
    status: Object.values(tests).includes('failed') ? 'failed' : 'passed',
    assertionResults: Object.entries(tests).map(([title, status]) => ({ title, status })),
  }));
  return { startTime: hour && at(hour), testResults, ...rest };
}

/** A shard, as `2/4`, that holds one test. */
function shard(place: string, hour: number, { project = 'chromium', job = '', status = 'passed', failsOn = '' } = {}) {
  const [current, total] = place.split('/').map(Number);
  const startTime = new Date(at(hour)).toISOString();
  const on = (projectName: string, status: string) => ({
    projectName,
    expectedStatus: 'passed',
    results: [{ status, startTime }],
  });
  const tests = [on(project, status), ...(failsOn ? [on(failsOn, 'failed')] : [])];
  const projects = failsOn ? [{ name: failsOn, metadata: { environment: failsOn } }] : [];
  return {
    config: { shard: { current, total }, projects, metadata: { ci: { buildHref: job } } },
    suites: [{ title: 'a.spec.ts', file: 'a.spec.ts', specs: [{ title: `TC-${current}`, file: 'a.spec.ts', tests }] }],
    stats: { startTime, unexpected: failsOn ? 1 : 0 },
  };
}

const reading =
  (kind: string) =>
  (reports: object[], options = {}, more = {}) =>
    readReports(
      kind,
      reports.map((each) => JSON.stringify(each)),
      options,
      more,
    );
const [readJest, readPlaywright] = [reading('jest'), reading('playwright')];

describe("the runner's verdict", () => {
  const passing = { '/a.test.js': { 'TC-1': 'passed' } };

  test('is not lost with a copy that lacks it', () => {
    const copies = [jestRun(1, passing), jestRun(1, passing, { success: false })];
    expect([copies, copies.toReversed()].map((each) => readJest(each).facts.size('run_failure'))).toEqual([1, 1]);
  });

  test("is not explained by another report's failing test", () => {
    const other = jestRun(2, { '/b.test.js': { 'TC-2': 'failed' } }, { success: false });
    expect(causes(readJest([jestRun(1, passing), other]))).toEqual([]);
    expect(causes(readJest([jestRun(1, passing, { success: false }), other]))).toEqual([
      expect.stringContaining('Jest failed with no test to explain it'),
    ]);
  });

  test('belongs to the environment on which a test failed', () => {
    const loaded = readPlaywright([shard('1/1', 1, { failsOn: 'lab' })]);
    expect(loaded.facts.size('run')).toBe(2);
    expect(column(loaded, 'run_failure', 0)).toEqual(column(loaded, 'run_environment', 0));
  });

  test('a failure that is counted and not listed makes the run incomplete', () => {
    expect(causes(readJest([jestRun(1, passing, { numFailedTests: 1 })]))).toEqual([
      expect.stringContaining('1 counted, 0 listed'),
    ]);
  });
});

describe('times', () => {
  const untimed = (status: string) => jestRun(undefined, { '/a.test.js': { 'TC-1': status } });

  test('reports with no time are runs of unknown time, and keep their failure', () => {
    const loaded = readJest([untimed('failed'), untimed('passed')]);
    expect([startOf(loaded), column(loaded, 'rough_time', 1)]).toEqual([
      '1970-01-01T00:00:00.000Z',
      ['unknown', 'unknown'],
    ]);
    expect(column(loaded, 'result', 2).sort()).toEqual(['fail', 'pass']);
    expect(notes(loaded)).toContain('Set "time"');
  });

  test.each([
    ['2026-01-01', ['day']],
    ['2026-01-01T00:00:00Z', []],
  ])('the time %s has the precision %j', (time, precision) => {
    expect(column(readJest([untimed('passed')], { time }), 'rough_time', 1)).toEqual(precision);
  });
});

describe('the id of an execution', () => {
  const idsIn = (...reports: object[]) => column(readJest(reports), 'result_report', 4);
  const failing = (hour?: number, others = {}) => jestRun(hour, { '/a.test.js': { 'TC-1': 'failed', ...others } });

  test('is on every result of a case that failed, and on no other', () => {
    const loaded = readJest([failing(1), jestRun(2, { '/a.test.js': { 'TC-1': 'passed', 'TC-2': 'passed' } })]);
    expect(column(loaded, 'result_report', 1)).toEqual(['TC-1', 'TC-1']);
    expect(new Set(column(loaded, 'result_report', 4)).size).toBe(2);
  });

  test('outlives other files and other tests', () => {
    const other = jestRun(1, { '/b.test.js': { 'TC-2': 'passed' } });
    expect(idsIn(other, failing(2, { 'TC-3': 'passed' }))).toEqual(idsIn(failing(2)));
    expect(idsIn(other, failing())).toEqual(idsIn(failing()));
  });

  test('changes when the case fails again', () => {
    expect(idsIn(failing(2))).not.toEqual(idsIn(failing(1)));
    expect(idsIn(failing(undefined, { 'TC-3': 'passed' }))).not.toEqual(idsIn(failing()));
  });
});

describe('shards', () => {
  test('are listed, with those that are lost', () => {
    const loaded = readPlaywright([shard('1/4', 1), shard('3/4', 1)]);
    expect([column(loaded, 'run_shard', 1), column(loaded, 'lost_shard', 1)]).toEqual([
      ['1/4', '3/4'],
      ['2/4', '4/4'],
    ]);
  });

  test('of GitLab jobs are one run, in which each result links its own job', () => {
    const jobs = [701, 702].map((job) => `https://git.example.com/shop/-/jobs/${job}`);
    const loaded = readPlaywright([shard('1/2', 1, { job: jobs[0] }), shard('2/2', 1, { job: jobs[1] })]);
    expect([loaded.facts.size('run'), causes(loaded)]).toEqual([1, []]);
    expect(origins(loaded, 'result').map(({ url }) => url)).toEqual(jobs);
  });

  const first = [shard('1/2', 1), shard('2/2', 1)];
  const github = (run: number) => ({ job: `https://github.com/shop/shop/actions/runs/${run}` });

  test.each([
    ['one that is run again', [...first, shard('2/2', 2)], []],
    ['one that is run twice more', [...first, shard('2/2', 2), shard('2/2', 3)], []],
    ['one that is run again beside a lost one', [shard('1/3', 1), shard('2/3', 1), shard('2/3', 2)], ['3/3', '3/3']],
    ["another project's", [...first, shard('2/2', 2, { project: 'firefox' })], ['1/2']],
    ["another CI run's", [shard('1/2', 1, github(1)), shard('2/2', 1, github(1)), shard('2/2', 2, github(2))], ['1/2']],
    ['one that comes before a whole run', [shard('1/2', 1), shard('1/2', 2), shard('2/2', 2)], ['2/2']],
  ])('with %s', (_, reports, lost) => {
    const loaded = readPlaywright(reports);
    expect([column(loaded, 'lost_shard', 1), causes(loaded).length]).toEqual([lost, lost.length]);
  });

  test("one that is run again keeps the first run's id and failure, and is expected to hold only its own cases", () => {
    const failed = [first[0], shard('2/2', 1, { status: 'failed' })];
    const list = { 'list.json': JSON.stringify({ config: {}, suites: first.flatMap(({ suites }) => suites) }) };
    const loaded = readPlaywright([...failed, shard('2/2', 2)], { expect: 'list.json' }, list);
    expect(column(loaded, 'run', 0)[0]).toBe(column(readPlaywright(failed), 'run', 0)[0]);
    expect(column(loaded, 'result', 2)).toEqual(['pass', 'fail', 'pass']);
    expect([causes(loaded), column(loaded, 'expected_case', 1)]).toEqual([[], ['TC-1', 'TC-2', 'TC-2']]);
  });

  test('one may be run again in another source', () => {
    const sources = [['a', 'b'], 'c'].map((path) => ({ kind: 'playwright', path, sha: 'c' }));
    const [a, b, c] = [...first, shard('2/2', 2)].map((each) => JSON.stringify(each));
    const loaded = load(`sources: ${JSON.stringify(sources)}`, { a, b, c });
    expect([loaded.facts.size('run'), causes(loaded)]).toEqual([2, []]);
  });
});

describe('cases of one name in several test files', () => {
  const loads = { loads: 'passed' };
  const testsIn = (...reports: object[]) => [...new Set(column(readJest(reports), 'result', 1))].sort();
  const both = jestRun(1, { '/ci/api/src/a.test.js': { ...loads, saves: 'passed' }, '/ci/web/src/a.test.js': loads });

  test('are told apart by their folders, and the other cases keep their names', () => {
    expect(testsIn(both)).toEqual(['a.test.js > saves', 'api/src/a.test.js > loads', 'web/src/a.test.js > loads']);
    expect(notes(readJest([both]))).toContain('named by its own file: a.test.js > loads');
  });

  test('have those names in a run of one file on another machine', () => {
    expect(testsIn(both, jestRun(2, { 'C:\\shop\\web\\src\\a.test.js': loads }))).toEqual(testsIn(both));
  });

  test('leave the id of their run as 0.1.0 gave it', () => {
    expect(column(readJest([both]), 'run', 0)).toEqual(['jest-20260101T010000Z-48a3e69c']);
  });

  test('are told apart where each package has a report', () => {
    const reports = ['/ci/packages/api', '/home/dev/packages/web'].map((folder) =>
      jestRun(1, { [`${folder}/a.test.js`]: loads }),
    );
    expect(testsIn(...reports)).toEqual(['api/a.test.js > loads', 'web/a.test.js > loads']);
  });

  test('are one case where only the machine may differ', () => {
    const reports = ['/builds/1', '/builds/2'].map((root, index) =>
      jestRun(index + 1, { [`${root}/a.test.js`]: loads }),
    );
    expect(testsIn(...reports)).toEqual(['a.test.js > loads']);
  });

  test('keep the id that they share, as variants of it', () => {
    const loaded = readJest([
      jestRun(1, { '/ci/api/a.test.js': { 'TC-1': 'passed' }, '/ci/web/a.test.js': { 'TC-1': 'failed' } }),
    ]);
    expect(loaded.facts.rows('result').map(([, test, , , variant]) => `${test}: ${variant}`)).toEqual([
      'TC-1: api/a.test.js > TC-1',
      'TC-1: web/a.test.js > TC-1',
    ]);
  });

  test('are one case where its spec file was renamed between two commits', () => {
    const { suites } = JSON.parse(sampleOf('endings', 'playwright/shared-helper.json'));
    const reports = suites.map((suite: object, index: number) => ({
      config: { metadata: { gitCommit: { hash: `c${index}` } } },
      suites: [suite],
    }));
    expect(column(readPlaywright(reports, { sha: undefined }), 'result', 1)).toEqual(Array(2).fill('helper.js > pays'));
  });

  test('are named by their spec files if a helper declares them, unless only one uses it', () => {
    const report = JSON.parse(sampleOf('endings', 'playwright/shared-helper.json'));
    expect(column(readPlaywright([report]), 'result', 1)).toEqual(['card.spec.js > pays', 'wallet.spec.js > pays']);
    expect(column(readPlaywright([{ ...report, suites: [report.suites[0]] }]), 'result', 1)).toEqual([
      'helper.js > pays',
    ]);
  });
});

test.each([
  ['jest/failed', jestFormat, { file: '/ci/shop/a.test.js', line: 1 }],
  ['playwright/failed', playwrightFormat, { file: 'a.spec.js', line: 2 }],
])('%s gives the place and message of its failure', (name, format, place) => {
  const text = sampleOf('endings', `${name}.json`);
  const settings = { pattern: /TC-\d+/g, role: 'report', timed: true, options: { sha: 'c' } } as const;
  const [{ records }] = format.read(inputFile(scratch({ report: text }), 'report'), settings);
  expect(records.at(1)).toMatchObject({ ...place, attempts: [{ message: 'Error: no refund' }] });
  expect(column(readReports(format.tool, [text]), 'failure_message', 4)).toEqual(['Error: no refund']);
});
