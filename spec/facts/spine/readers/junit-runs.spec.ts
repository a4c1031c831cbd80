import { readdirSync } from 'node:fs';
import { join } from 'node:path';
import { inputFile } from '../../../../facts/files/find-files';
import { readJunit } from '../../../../facts/spine/readers/junit/read-junit';
import { bgstm, scratch } from '../../../support/cli';
import { attempts, readReports, sampleOf } from './test-reports';

// Each folder holds a real run of a suite whose tests add, pay and ship. It is named TOOL-SITUATION.EXIT_CODE.
const RUNS = join(__dirname, 'samples', 'junit', 'runs');
const reportsOf = (run: string) => readdirSync(join(RUNS, run)).map((name) => sampleOf('junit', `runs/${run}/${name}`));

/** The gate passes just when the tool exits 0, but for these. */
const DIFFERENT: [why: string, runs: RegExp][] = [
  ['the report shows nothing wrong', /^(vitest-unhandled|node\d+-hook|jest-junit-unloadable)\./],
  ['the report shows nothing wrong', /^surefire-(killed|interrupted)\./],
  ['no test ran', /-(empty|no-files|setup-only)\.0|^(pytest|gotestsum)-collect-only/],
  ['the report does not say which pass is none', /-empty-describe/],
];

test.each(readdirSync(RUNS))('the gate on %s', async (run) => {
  const needed = run.startsWith('pytest-subtests') ? 'pays' : 'adds';
  const project = {
    version: 1,
    release: { id: 'R', candidate: 'c' },
    obligations: [{ id: 'cart', tests: [run.startsWith('gotestsum') ? 'Adds' : needed] }],
    sources: [{ kind: 'junit', path: '*.xml', sha: 'c', test_ids: '[Aa]dds|pays' }],
  };
  const files = Object.fromEntries(reportsOf(run).map((text, index) => [`${index}.xml`, text]));
  const { code } = await bgstm(['check'], { cwd: scratch({ ...files, 'bgstm.json': JSON.stringify(project) }) });
  expect(code).toBeLessThan(4);
  expect(code === 0).toBe(run.endsWith('.0') !== DIFFERENT.some(([, runs]) => runs.test(run)));
});

test.each([
  ['testng-retried.0', 'pays', 'skip0 pass1'],
  ['pytest-retried-xdist.0', 'pays', 'fail0 pass1'],
  ['pytest-each.0', 'pays', 'pass0'],
  ['vitest-killed-late.1', 'pays', 'skip0'],
  ['vitest-bail.1', 'ships', 'skip0'],
])('in %s, the test that %s reads as %s', (run, id, expected) => {
  expect(attempts(readReports('junit', reportsOf(run), { test_ids: id }), id)).toBe(expected);
});

const partOf = (report: string | Buffer) =>
  readJunit(inputFile(scratch({ 'a.xml': report }), 'a.xml'), {
    timed: true,
    pattern: /TC-1/g,
    browsers: new Map(),
  })[0];

test.each([
  ['pytest-failed.1', 'test_cart.py', 4, 'AssertionError: total is 3'],
  ['vitest-failed.1', 'cart.test.mjs', undefined, 'total is 3 not 4'],
  ['gotestsum-failed.1', undefined, undefined, 'cart_test.go:7: total is 3'],
])('%s gives the place and message of its failure', (run, ...expected) => {
  const failed = [...partOf(reportsOf(run)[0]).records].find((each) => each.attempts[0].outcome === 'fail');
  expect([failed?.file, failed?.line, failed?.attempts[0].message]).toEqual(expected);
});

test.each([
  ['<ignored/>', 'skip'],
  ['<quarantined/>', 'skip'],
  ['<error type="org.testng.SkipException"/>', 'skip'],
  ['<system-out/>', 'pass'],
])('a case that holds %s is a %s', (body, outcome) => {
  expect(partOf(`<testsuite><testcase name="a">${body}</testcase></testsuite>`).records.at(0).attempts).toMatchObject([
    { outcome },
  ]);
});

test('a suite gives its browser, its own failure and how exact its time is', () => {
  const body = '<property name="browser" value="firefox"/><testcase name="a"/>';
  expect(partOf(`<testsuite errors="1" timestamp="2026-09-10T16:00:00 IST">${body}</testsuite>`)).toMatchObject({
    records: { projects: { values: ['firefox'] } },
    failure: 'a report counts a failure that it does not list',
    timePrecision: 'no-zone',
  });
});

test.each([
  ['windows-1252', Buffer.from([0xe9, 0x80])],
  ['ISO-8859-16', Buffer.from([0xe9, 0xa4])],
  ['ISO-8859-1', Buffer.from('é€')],
])('a report that declares %s keeps its names', (encoding, name) => {
  const head = `<?xml version="1.0" encoding="${encoding}"?><testsuite><testcase name="`;
  const report = Buffer.concat([Buffer.from(head), name, Buffer.from('"/></testsuite>')]);
  expect(partOf(report).records.at(0).name).toBe('é€');
});

test('a retry that TestNG writes as a skip is a warning, also for a test of an obligation', async () => {
  const files = Object.fromEntries(reportsOf('testng-retried.0').map((text, index) => [`${index}.xml`, text]));
  const project = {
    version: 1,
    release: { id: 'R', candidate: 'c' },
    obligations: [{ id: 'cart', tests: ['pays'] }],
    sources: [{ kind: 'junit', path: '*.xml', sha: 'c', test_ids: 'pays' }],
  };
  const { code, stdout } = await bgstm(['check'], { cwd: scratch({ ...files, 'bgstm.json': project }) });
  expect([code, stdout]).toEqual([0, expect.stringContaining('flaky-test:pays')]);
});
