import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { describeWithSamples } from '../../../support/shared-samples';
import { type Files, origins, refusal, tuples } from '../loading';
import { attempts, causes, notes, readReports, sampleOf, startOf, tally } from './test-reports';

const TIME = { time: '2026-12-25' };
const FAILURE = '<failure message="no"/>';

const sample = (name: string) => sampleOf('junit', `${name}.xml`);
const read = (reports: Files[string][], options = {}, more: Files = {}) => readReports('junit', reports, options, more);
const testcase = (name: string, body = '') => `<testcase classname="C" name="${name}">${body}</testcase>`;
const suite = (body: string, attributes = 'timestamp="2026-12-25T10:00:00Z"') =>
  `<testsuite name="S" ${attributes}>${body}</testsuite>`;
const property = (name: string, value: string) =>
  `<properties><property name="${name}" value="${value}"/></properties>`;

describe('the samples, as passed, failed, flaky and skipped', () => {
  test.each([
    // Two of its 12 apparent passes are expected failures.
    ['playwright-all-outcomes', [10, 7, 0, 7]],
    ['surefire-reruns', [1, 2, 2, 1]],
    ['gradle', [1, 4, 0, 1]],
    ['pytest7-properties-local-time', [4, 2, 0, 2]],
    ['pytest9-reruns', [1, 1, 1, 0]],
    // Two of its 6 passes have one name.
    ['jest-junit', [5, 1, 0, 1]],
  ])('%s reads as %j', (name, expected) => {
    const loaded = read([sample(name)], TIME);
    expect([tally(loaded), causes(loaded), loaded.facts.size('run')]).toEqual([expected, [], 1]);
  });
});

describeWithSamples("other projects' JUnit reports", (folder) => {
  const shared = (name: string) => readFileSync(join(folder, 'sources', 'junit', `${name}.xml`));

  test.each([
    ['nested-suites', [5, 0, 0, 0]],
    ['status-attribute', [6, 20, 0, 5]],
    ['testng-utc-suffix', [0, 1, 0, 0]],
  ])('%s reads as %j', (name, expected) => {
    const loaded = read([shared(name)], TIME);
    expect([tally(loaded), causes(loaded)]).toEqual([expected, []]);
  });

  test('a time that ends in UTC is exact', () => {
    expect(startOf(read([shared('testng-utc-suffix')]))).toBe('2021-03-07T10:36:56.000Z');
  });
});

describe('attempts', () => {
  test.each([
    ['a failure beside a skip', testcase('TC-1', `<skipped/>${FAILURE}`), 'fail0'],
    ['a rerun with no failure element', testcase('TC-1', '<rerunFailure/>'), 'fail0 fail1'],
    ['a failure and then a pass, in no known order', testcase('TC-1', FAILURE) + testcase('TC-1'), 'fail0 pass0'],
    [
      'a failure beside a retried namesake',
      testcase('TC-1', FAILURE) + testcase('TC-1', '<flakyError/>'),
      'fail0 pass0',
    ],
    ['a status alone', '<testcase name="TC-1" status="FAILED"/>', 'fail0'],
    ['an unknown status', '<testcase name="TC-1" status="blocked"/>', 'skip0'],
    ["GoogleTest's skip", '<testcase name="TC-1" status="run" result="suppressed"/>', 'skip0'],
  ])('reads %s', (_, body, expected) => {
    expect(attempts(read([suite(body)]), 'TC-1')).toBe(expected);
  });

  test('a repeated name is reported', () => {
    expect(notes(read([suite(testcase('TC-1') + testcase('TC-1'))]))).toMatch(/more than once.*TC-1/);
  });

  test("pytest's bare repeats are failures, also under another suite name", () => {
    const id = 'tests.test_rerun > test_flaky';
    const renamed = sample('pytest9-reruns').replace(/name="pytest[^"]*"/g, 'name="api"');
    expect(attempts(read([sample('pytest9-reruns')]), id)).toBe('fail0 pass1');
    expect(attempts(read([renamed], { producer: 'pytest' }), id)).toBe('fail0 pass1');
  });

  test('known fault 3: a format that hides flakiness says so', () => {
    expect(notes(read([sample('playwright-all-outcomes')]))).toContain('shows a flaky test as a pass');
    expect(notes(read([sample('jest-junit')]))).toContain('shows flaky, todo and failing() tests as passes');
    expect(notes(read([sample('surefire-reruns')], TIME))).not.toContain('flaky');
  });

  test('known fault 4: results on two browsers stay apart', () => {
    const { facts } = read([sample('playwright-all-outcomes')]);
    const rows = facts.rows('result').filter(([, test]) => String(test).endsWith('rounds tax'));
    expect(rows.map((row) => row.slice(2, 4).join())).toEqual(['pass,chromium', 'fail,firefox']);
  });

  test.each(['flakyAssert', 'flakyThrow'])("known fault 5: Surefire's %s is a failure and then a pass", (name) => {
    expect(attempts(read([sample('surefire-reruns')], TIME), `com.example.shop.CartTest > ${name}`)).toBe(
      'fail0 pass1',
    );
  });
});

describe('runs', () => {
  const [a, b] = [suite(testcase('a')), suite(testcase('b'), 'timestamp="2026-12-25T09:00:00Z"')];

  test('a file for each class makes one run, whatever the files are called or repeat', () => {
    const loaded = read([a, b]);
    expect(loaded.facts.rows('run')).toEqual([
      [expect.stringMatching(/^junit-20261225T090000Z-\w{8}$/), 1798189200000],
    ]);
    expect(tuples(read([b, a, b]))).toEqual(tuples(loaded));
  });

  test('a case executed again starts another run', () => {
    expect(read([a, suite(testcase('a', FAILURE))]).facts.size('run')).toBe(2);
  });

  test('suites on different environments make a run each', () => {
    const suites = ['lab', 'staging'].map((name) => suite(property('environment', name) + testcase('a')));
    const { facts } = read([`<testsuites>${suites.join('')}</testsuites>`]);
    expect(
      facts
        .rows('run_environment')
        .map(([, name]) => name)
        .sort(),
    ).toEqual(['lab', 'staging']);
  });

  test('known fault 6: an error under tests="0" is a failure, and 1970 is no time', () => {
    const broken = suite(testcase('TC-1', '<error/>'), 'tests="0" errors="1" timestamp="1970-01-01T00:00:00"');
    expect(attempts(read([broken], TIME), 'TC-1')).toBe('fail0');
    expect(
      read([broken])
        .facts.rows('rough_time')
        .map(([, why]) => why),
    ).toEqual(['unknown']);
    expect(startOf(read([broken, a]))).toBe('2026-12-25T10:00:00.000Z');
  });

  test('known fault 7: an expected test that is left out makes the run incomplete', () => {
    const full = sample('jest-junit').replace('</testsuites>', `${suite(testcase('TC-207'))}</testsuites>`);
    expect(read([sample('jest-junit')]).sources[0].extent).toBe('unknown');
    expect(read([full], { expect: 'all.xml' }, { 'all.xml': full }).sources[0].extent).toBe('complete');
    expect(causes(read([sample('jest-junit')], { expect: 'all.xml' }, { 'all.xml': full }))).toEqual([
      'the expected TC-207 did not run',
    ]);
  });

  test.each([
    ['an error outside any test', suite('<error message="no database"/>'), 'no database'],
    ['a failure that is only counted', suite(testcase('b'), 'errors="1"'), 'counts a failure'],
    ['tests that are only counted', suite('', 'tests="4"'), 'lists none'],
    ['a report with no suite', '<testsuites tests="0"/>', 'holds no suite'],
    ['a stopped Playwright run', sample('playwright-with-setup-list'), 'did not finish'],
  ])('%s makes the run incomplete', (_, report, cause) => {
    expect(causes(read([a, report]))).toEqual([expect.stringContaining(cause)]);
  });

  test("Playwright's shards make one run, though each runs the setup project", () => {
    const [list, ...shards] = ['list', 'shard-1', 'shard-2'].map((name) => sample(`playwright-with-setup-${name}`));
    const against = (reports: string[]) => read(reports, { expect: 'list.xml' }, { 'list.xml': list });
    expect(against(shards).sources[0]).toMatchObject({ extent: 'complete', read: { runs: 1 } });
    expect(causes(against([shards[0]]))).toEqual([expect.stringContaining('TC-303 on firefox')]);
  });
});

describe('what tools leave half said', () => {
  const all = (body: string, attributes = '') => `<testsuites ${attributes}>${body}</testsuites>`;
  const byNode = (body: string, failed = 0) => all(`${body}<!-- fail ${failed} --><!-- duration_ms 9 -->`);
  const group = (name: string, body: string, attributes = '') =>
    `<testsuite name="${name}" ${attributes}><testcase classname="test" name="works">${body}</testcase></testsuite>`;
  const UNLISTED = "a report's totals count a failure or an error that it does not list";

  test.each([
    ['pytest was stopped', suite(`${testcase('a')}<testcase time="0.004"/>`), ['the suite S was interrupted']],
    ['a Go package did not compile', all(suite(testcase('a')), 'failures="0" errors="1"'), [UNLISTED]],
    ['it did not, beside a failure', all(group('A', FAILURE, 'failures="1"'), 'failures="1" errors="1"'), [UNLISTED]],
    ['the totals count attempts', all(group('A', FAILURE, 'failures="3"'), 'failures="3"'), []],
    ['a Node test failed after its subtest passed', byNode(group('A', ''), 1), [UNLISTED]],
    ['a Node test failed with its subtest', byNode(group('A', FAILURE), 2), []],
    ['a todo test of Node failed', byNode(group('A', `<skipped type="todo"/>${FAILURE}`, 'failures="1"')), []],
  ])('the gaps are told when %s', (_, report, expected) => {
    expect(causes(read([report], TIME))).toEqual(expected);
  });

  test('the test at which pytest was stopped is no pass, and another shard does not mend the run', () => {
    const later = suite(testcase('a'), 'timestamp="2026-12-25T11:00:00Z"');
    const loaded = read([suite('<testcase time="0.004"/>'), later]);
    expect([tally(loaded), loaded.facts.size('run'), causes(loaded).length]).toEqual([[1, 0, 0, 0], 1, 1]);
  });

  test("Node's cases are known by their suites, and a todo test shows nothing", () => {
    const groups = [
      group('TC-1 cart', ''),
      group('refund', FAILURE),
      group('TC-2', `<skipped type="todo"/>${FAILURE}`),
    ];
    const loaded = read([byNode(groups.join(''), 1)], TIME);
    expect(['TC-1', 'refund > works', 'TC-2'].map((id) => attempts(loaded, id))).toEqual(['pass0', 'fail0', 'skip0']);
  });

  test("an id is found in a Go subtest's name, and the reason for a skip in its log", () => {
    const log = '=== RUN   TestPay/TC-1_card&#xA;    pay_test.go:3: later&#xA;';
    const report = suite(
      property('go.version', 'go1.22') + testcase('TestPay/TC-1_card', `<skipped message="${log}"/>`),
    );
    const loaded = read([report]);
    expect(attempts(loaded, 'TC-1')).toBe('skip0');
    expect(tuples(loaded).join()).toContain('it was skipped (pay_test.go:3: later)');
  });
});

describe('known fault 8: a time with no zone', () => {
  test.each([
    ['is read in the given zone', 'pytest7-properties-local-time', 'Europe/Berlin', '2026-12-25T10:06:01.441Z'],
    ['is otherwise the earliest it can be', 'pytest7-properties-local-time', undefined, '2026-12-24T21:06:01.441Z'],
    ['is UTC from jest-junit', 'jest-junit', undefined, '2026-12-25T10:06:34.000Z'],
    ['is the only kind that the option moves', 'pytest9-reruns', 'Asia/Tokyo', '2026-12-25T10:06:02.208Z'],
  ])('%s', (_, name, timezone, expected) => {
    const loaded = read([sample(name)], { timezone });
    expect(startOf(loaded)).toBe(expected);
    expect(notes(loaded).includes('Set "timezone"')).toBe(expected.startsWith('2026-12-24'));
  });
});

describe('properties', () => {
  test('give ids, links and an environment', () => {
    const loaded = read([sample('pytest7-properties-local-time')]);
    expect(loaded.facts.rows('link')).toEqual([
      ['REQ-10', 'TC-101'],
      ['REQ-11', 'TC-101'],
    ]);
    expect(loaded.facts.rows('run_environment')[0][1]).toBe('staging');
  });

  test('give an id of any form, and mentions', () => {
    const { facts } = read([suite(testcase('a', property('Test-ID', '__proto__') + property('bugs', '12, BUG-13')))]);
    expect(facts.rows('mentions')).toEqual([
      ['__proto__', '12'],
      ['__proto__', 'BUG-13'],
    ]);
  });

  test('give the commit and the build', () => {
    const report = suite(property('git.commit', 'abcdef12') + property('GITHUB_RUN_ID', '9001') + testcase('a'));
    const { facts } = read([report], { sha: undefined });
    expect(['run_commit', 'run_build'].map((name) => facts.rows(name)[0][1])).toEqual(['abcdef12', 'GHA-9001']);
  });
});

describe('files', () => {
  const plain = suite(testcase('TC-1 red', FAILURE));

  test.each([
    ['known fault 9: a raw colour code', plain.replace('red', '\x1b[31mred\x1b[0m\0')],
    ['known fault 9: an escaped colour code', plain.replace('red', '&#27;[31mred&#x1B;[0m&#1;&#xD800;')],
    ['UTF-16', Buffer.from(`\ufeff<?xml version="1.0" encoding="UTF-16"?>${plain}`, 'utf16le')],
    ['a blank line before the declaration', `\r\n<?xml version="1.0"?>\r\n${plain}`],
    ['an unused DTD', `<!DOCTYPE testsuite [<!ENTITY a "b">]>${plain}`],
  ])('%s reads the same', (_, report) => {
    expect(tuples(read([report]))).toEqual(tuples(read([plain])));
  });

  test('each result has its line', () => {
    const report = `\n${suite(`\n<testcase\nname="a">\n<flakyFailure/></testcase>\n${testcase('b')}`)}`;
    expect(origins(read([report]), 'result').map(({ line }) => line)).toEqual([5, 3, 6]);
  });

  test.each([
    ['an error body', '{"message":"Not Found"}', {}, 'not a JUnit XML report'],
    ['a web page', '<!DOCTYPE html><html><br></html>', {}, 'not a JUnit XML report'],
    ['other XML', '<coverage/>', {}, 'not a JUnit XML report'],
    ['a cut-off file', sample('gradle').slice(0, 900), {}, 'cut off'],
    ['a report of no test', suite(''), {}, 'holds no test'],
    ['an entity', `<!DOCTYPE x [<!ENTITY a "b">]>${suite(testcase('&a;'))}`, {}, 'entities are not expanded'],
    ['deep nesting', '<testsuite>'.repeat(100_000), {}, 'nested more than 200 deep'],
    ['a testcase in an unknown element', suite(`<group>${testcase('a')}</group>`), {}, 'inside <group>'],
    ['an ambiguous date', suite(testcase('a'), 'timestamp="03/04/2026 10:00"'), {}, 'day and month may be swapped'],
    ['no commit', sample('surefire-reruns'), { sha: undefined }, 'a "sha_file" or a "sha"'],
    ['an unknown zone', plain, { timezone: 'Berlin' }, 'not a time zone'],
  ])('%s is refused', (_, report, options, message) => {
    expect(refusal(() => read([report], options))).toContain(message);
  });
});
