import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import type { LoadedProject } from '../../../../facts/spine/project/load-project';
import { REPORT_FORMATS } from '../../../../facts/spine/readers/report-formats';
import { passingReport, XML_KINDS } from '../../../laws/formats/xml';
import { describeWithSamples } from '../../../support/shared-samples';
import { origins, refusal, tuples } from '../loading';
import { attempts, causes, notes, readReports, sampleOf, startOf } from './test-reports';

const read = (kind: string, text: string, options = {}) => readReports(kind, [text], { timezone: 'UTC', ...options });
const outcomes = (loaded: LoadedProject, ids: Record<string, string>) =>
  expect(Object.fromEntries(Object.keys(ids).map((id) => [id, attempts(loaded, id)]))).toEqual(ids);
const variants = ({ facts }: LoadedProject, id: string) =>
  facts.rows('result').flatMap(([, test, , , variant]) => (test === id ? [variant] : []));
const messages = ({ facts }: LoadedProject, id: string) =>
  facts.rows('failure_message').flatMap((row) => (row[1] === id ? [row.at(-1)] : []));
const links = ({ facts }: LoadedProject) => facts.rows('link').map((row) => row.slice(0, 2).join(' '));
const verdicts = ({ facts }: LoadedProject) => facts.rows('run_failure').map(([, how]) => how);

describe.each(XML_KINDS)('any %s report', (kind) => {
  const text = passingReport(kind);

  test('gives its result, start and place, and no doubt', () => {
    const loaded = read(kind, text);
    expect([attempts(loaded, 'TC-001'), startOf(loaded)]).toEqual(['pass0', '2024-05-01T10:00:00.000Z']);
    expect([...causes(loaded), ...verdicts(loaded)]).toEqual([]);
    expect(text.split('\n')[origins(loaded, 'result')[0].line! - 1]).toContain('TC-001');
  });

  test('reads the same in UTF-16 with CRLF', () => {
    const saved = Buffer.from(`\ufeff${text.replaceAll('\n', '\r\n')}`, 'utf16le');
    expect(tuples(readReports(kind, [saved], { timezone: 'UTC' }))).toEqual(tuples(read(kind, text)));
  });

  test('is not complete if it counts more tests than it lists', () => {
    const loaded = read(kind, text.replace(/(total|passed|pass)="1"/, '$1="2"'));
    expect(causes(loaded)).toEqual(['a report counts more tests than it lists (2 and 1)']);
  });

  test('with a bad time is refused, unless the source gives one', () => {
    const bad = text.replace('2024-05-01', '2024-55-01');
    expect(refusal(() => read(kind, bad))).toContain('Give this source a "time"');
    expect(startOf(read(kind, bad, { time: '2024-06-01T00:00:00Z' }))).toBe('2024-06-01T00:00:00.000Z');
  });

  test('with a nameless test is refused', () => {
    expect(refusal(() => read(kind, text.replaceAll(/ \w*name="[^"]*TC-001 pays"/gi, '')))).toContain('has no name');
  });
});

describe('TRX', () => {
  const report = (results: string, definition: string, infos = '') => `<TestRun><Results>${results}</Results>
    <TestDefinitions><UnitTest id="1">${definition}</UnitTest></TestDefinitions>
    <ResultSummary outcome="Failed"><RunInfos>${infos}</RunInfos></ResultSummary></TestRun>`;
  const result = (name: string, outcome: string, inside = '', more = '') =>
    `<UnitTestResult testId="1" testName="${name}" outcome="${outcome}" ${more}>${inside}</UnitTestResult>`;
  const definition = (framework: string) => `<TestCategory><TestCategoryItem TestCategory="REQ-7"/></TestCategory>
    <Properties><Property><Key>TestCaseId</Key><Value>4711</Value></Property></Properties>
    <TestMethod codeBase="C:\\net2\\bin\\${framework}\\Shop.dll" className="Shop.Cart, Shop, Version=1.0.0.0"/>`;
  const ERROR = '<Output><ErrorInfo><Message>2 is not 3\nat Pays</Message></ErrorInfo></Output>';

  test('rows are cases of their own, and what sums them up is none', () => {
    const rows =
      result('Pays', 'Passed', '', 'dataRowInfo="0"') + result('Pays (2)', 'Failed', ERROR, 'dataRowInfo="1"');
    const loaded = read(
      'trx',
      report(result('Pays', 'Failed', `<InnerResults>${rows}</InnerResults>`), definition('x')),
    );
    expect(variants(loaded, '4711')).toEqual(['Shop.Cart > Pays (row 0) [net2]', 'Shop.Cart > Pays (2) [net2]']);
    expect([attempts(loaded, '4711'), messages(loaded, '4711')]).toEqual(['pass0 fail0', ['2 is not 3']]);
    expect([links(loaded), verdicts(loaded)]).toEqual([['REQ-7 4711'], [`the report's outcome is "Failed"`]]);
  });

  test('target frameworks are variants in one run', () => {
    const reports = ['net48', 'net8.0-windows'].map((each) =>
      report(result('Shop.Cart.Pays', 'Passed'), definition(each)),
    );
    const loaded = readReports('trx', reports);
    expect(variants(loaded, '4711').sort()).toEqual(['Shop.Cart > Pays [net48]', 'Shop.Cart > Pays [net8.0-windows]']);
    expect(loaded.facts.rows('run')).toHaveLength(1);
  });

  test.each([
    ['Error', '[xUnit.net 00:00:00.39]     Shop.Cart.Pays [FAIL]', false],
    ['Error', "Exit code indicates failure: '2'. See the manual.", false],
    ['Warning', '[xUnit.net 00:00:00.39]     Shop.Cart.Setup that fails [SKIP]', false],
    ['Warning', 'Data collector: all tests finished running', false],
    ['Error', "Exit code indicates failure: '3'. See the manual.", true],
    ['Warning', 'TearDown failed for test fixture Shop.Cart', true],
  ])('beside a failed test, the %s "%s" leaves a gap: %s', (outcome, text, isGap) => {
    const info = `<RunInfo outcome="${outcome}"><Text>${text}</Text></RunInfo>`;
    const loaded = read('trx', report(result('Pays', 'Failed'), '', info));
    expect(causes(loaded)).toEqual(isGap ? [`a run failed outside its tests ("${text}")`] : []);
  });

  test('a failed test does not explain an aborted one', () => {
    const loaded = read('trx', report(result('Pays', 'Failed') + result('Waits', 'Aborted'), ''));
    expect(causes(loaded)).toEqual(['Waits did not finish']);
  });
});

describe('NUnit', () => {
  test("2.6.4's own report", () => {
    const loaded = read('nunit', sampleOf('nunit', 'nunit2.xml'), { test_ids: String.raw`TC[-_]\d+` });
    outcomes(loaded, {
      TC_1: 'pass0',
      'TC-2': 'fail0',
      'TC-3': 'skip0',
      'TC-4': 'skip0',
      'TC-6': 'pass0 fail0',
      'Shop.Cart > Invalid': 'fail0',
      'TC-10': '',
      'TC-11': 'pass0',
      'TC-12': 'fail0',
      'TC-13': 'pass0 skip0',
    });
    expect(variants(loaded, 'TC-6')).toEqual(['Shop.Cart > Rows(1.5d)', 'Shop.Cart > Rows(2.5d)']);
    expect(messages(loaded, 'TC-2')).toEqual(['Expected: 2']);
    expect(links(loaded)).toContain('REQ-7 TC-6');
    expect(causes(loaded)).toEqual(['Hook failed outside its tests']);
  });

  test('a failed teardown, after which 2.6.4 exits with 0, fails a run that started before it is dated', () => {
    const text = sampleOf('nunit', 'nunit2-teardown.xml').replace(/time="\d+:\d+:\d+"/, 'time="10.00.00"');
    const loaded = read('nunit', text);
    expect([verdicts(loaded), startOf(loaded)]).toEqual([
      ['Hook failed outside its tests'],
      '2026-12-31T09:59:59.970Z',
    ]);
    expect(notes(readReports('nunit', [text]))).toContain('Times with no zone');
  });

  const fixture = (attributes: string, test: string) =>
    `<test-run start-time="2024-05-01T 10:00:00Z"><test-suite type="Assembly" fullname="/ci/net8.0/Shop.dll" result="Failed">
      <test-suite type="TestFixture" fullname="Cart(1.5)" result="Failed" ${attributes}>
      <test-case name="Pays(2.5)" fullname="Cart(1.5).Pays(2.5)" result="Failed" ${test}>
        <properties><property name="Category" value="TC-1"/><property name="_SKIPREASON" value="as TC-2"/></properties>
      </test-case></test-suite></test-suite></test-run>`;

  test.each([
    ['site="SetUp"', 'site="Parent"', []],
    ['site="TearDown"', '', ['Cart(1.5) failed outside its tests']],
    ['label="Cancelled"', '', ['Cart(1.5) was cancelled']],
    ['site="Child"', 'label="Cancelled"', ['TC-1 did not finish']],
  ])('in version 3, a fixture with %s around a failure with %s', (outer, inner, expected) => {
    const loaded = read('nunit', fixture(outer, inner));
    expect(causes(loaded)).toEqual(expected);
    expect([variants(loaded, 'TC-1'), attempts(loaded, 'TC-2')]).toEqual([['Cart(1.5) > Pays(2.5) [net8.0]'], '']);
  });

  test('before 2.5, a case has no result but says whether it succeeded', () => {
    const cases = [
      'executed="True" success="True"',
      'executed="True" success="False"',
      'executed="False" success="True"',
    ];
    const text = `<test-results>${cases.map((each, at) => `<test-case name="TC-1 ${at}" ${each}/>`).join('')}</test-results>`;
    expect(attempts(read('nunit', text), 'TC-1')).toBe('pass0 fail0 skip0');
  });
});

describe('xUnit.net', () => {
  test('gives traits, messages, and the start of the first assembly', () => {
    const loaded = read(
      'xunit',
      `<assemblies><assembly name="b.dll" total="0" run-date="2024-05-01" run-time="10:00:05"/>
      <assembly name="/ci/net9.0/a.dll" total="1" run-date="2024-05-01" run-time="10:00:00"><collection>
        <test name="Cart.Pays(n: 2)" type="Cart" result="Pass"><failure><message>no</message></failure>
          <traits><trait name="Category" value="TC-1"/><trait name="Requirement" value="PAY"/></traits></test>
      </collection></assembly></assemblies>`,
    );
    expect([variants(loaded, 'TC-1'), messages(loaded, 'TC-1')]).toEqual([['Cart > Pays(n: 2) [net9.0]'], ['no']]);
    expect([links(loaded), startOf(loaded)]).toEqual([['PAY TC-1'], '2024-05-01T10:00:00.000Z']);
  });

  test('an assembly that broke and was run again makes two runs', () => {
    const broken = passingReport('xunit', 'a counted error').replace('TC-001', 'TC-002');
    const loaded = readReports('xunit', [broken, passingReport('xunit').replace('T10', 'T11')]);
    expect(loaded.facts.rows('run')).toHaveLength(2);
  });
});

describe('TestNG', () => {
  const SAMPLE = sampleOf('testng', 'testng6.xml');

  test("6.9's own report", () => {
    const loaded = read('testng', SAMPLE);
    outcomes(loaded, {
      'TC-1': 'pass0',
      'TC-2': 'fail0',
      'TC-3': 'skip0',
      'TC-4': 'skip0',
      'TC-5': 'fail0 pass1',
      'TC-6': 'pass0 fail0',
      'TC-8': 'pass0 fail0',
      'TC-9': 'pass0',
      'TC-10': '',
      'TC-11': 'pass0',
      'TC-12': 'skip0',
      'TC-13': 'skip0',
    });
    expect(variants(loaded, 'TC-6')).toEqual(['shop.CartTest > rows(card, 1)', 'shop.CartTest > rows(null, 2)']);
    expect(variants(loaded, 'TC-7')).toEqual(['shop.CartTest > things(java.lang.Object)']);
    expect([links(loaded), messages(loaded, 'TC-2')]).toEqual([['REQ-7 TC-1'], ['expected [3] but found [2]']]);
    expect(causes(loaded)).toEqual([
      'shop.HookTest.close failed outside its tests ("still open"), shop.SetupTest.open failed outside its tests ("no database"); TC-13 did not finish',
    ]);
  });

  test("a <test> of the team's is part of the variant, also in a rerun", () => {
    const loaded = read('testng', SAMPLE.replace('"Command line test"', '"chrome(failed)"'));
    expect(variants(loaded, 'TC-1')).toEqual(['shop.CartTest > pays [chrome]']);
  });

  test.each([
    ['status="SKIP" retried="true"', 'status="SKIP" retried="true"', 'fail0 fail1'],
    ['status="SKIP"', 'status="PASS"', 'skip0 pass1'],
    ['status="SKIP"', 'status="SKIP"', 'skip0'],
  ])('namesakes with %s and %s', (one, other, expected) => {
    const methods = [one, other].map((each) => `<test-method name="TC-1" ${each}/>`).join('');
    const text = `<testng-results><suite><test><class name="Cart">${methods}</class></test></suite></testng-results>`;
    expect(attempts(read('testng', text), 'TC-1')).toBe(expected);
  });

  test('a report that only points at others is refused', () => {
    const text = '<testng-results><suite url="shop/testng-results.xml"/></testng-results>';
    expect(refusal(() => read('testng', text))).toContain('fileFragmentationLevel');
  });
});

describe("Robot Framework 7's own output", () => {
  const sample = (name: string) => read('robot', sampleOf('robot', `${name}.xml`));
  const ALL = {
    'TC-1': 'pass0',
    'TC-2': 'fail0',
    'TC-3': 'skip0',
    'TC-4': 'skip0',
    'TC-11': 'fail0',
    'TC-12': 'fail0',
  };

  test.each([
    ['robot7', '2026-12-31T04:46:39.118Z'],
    ['legacy', expect.stringMatching(/^2026-12-31T04:46:5/)],
  ])('%s, where a teardown fails a test that is written as a pass', (name, start) => {
    const loaded = sample(name);
    outcomes(loaded, ALL);
    expect([variants(loaded, 'TC-2'), messages(loaded, 'TC-2')]).toEqual([['cart.robot > Fails'], ['2 != 3']]);
    expect([links(loaded)[0], startOf(loaded)]).toEqual(['REQ-7 TC-1', start]);
    expect(causes(loaded)).toEqual([
      expect.stringMatching(/^a file did not load whole .*Missing.*hook.robot failed outside/),
    ]);
  });

  test('merged twice', () => {
    const loaded = sample('merged');
    outcomes(loaded, { ...ALL, 'TC-2': 'fail0 fail1 fail2', 'TC-5': 'fail0 pass1 pass2' });
    expect(messages(loaded, 'TC-5')).toEqual(['no != yes']);
  });

  test('stopped by a signal', () => {
    const loaded = sample('stopped');
    outcomes(loaded, { 'TC-1': 'pass0', 'TC-2': 'skip0', 'TC-3': 'skip0' });
    expect(causes(loaded)).toEqual(['Robot stopped early; TC-2, TC-3 did not finish']);
  });

  test.each(['dry', 'skipped-teardown'])('%s shows no pass', (name) => {
    expect(attempts(sample(name), 'TC-1')).toBe('skip0');
  });

  const step = (name: string, status: string, inside = '') =>
    `<${name}>${inside}<status status="${status}"/></${name}>`;
  test.each([
    ['a branch that was not taken', step('if', 'PASS', step('branch', 'NOT RUN', step('kw', 'NOT RUN'))), 'pass0'],
    ['steps after Pass Execution', step('kw', 'PASS') + step('kw', 'NOT RUN'), 'pass0'],
    ['a user keyword in a dry run', step('kw', 'PASS', step('kw', 'NOT_RUN')), 'skip0'],
  ])('a pass with %s', (_, steps, expected) => {
    const text = `<robot><suite name="Cart"><test name="TC-1">${steps}<status status="PASS"/></test></suite></robot>`;
    expect(attempts(read('robot', text), 'TC-1')).toBe(expected);
  });
});

describeWithSamples('public reports in XML', (folder) => {
  /** The element that holds a format's totals, and its attributes that count passes, failures and all results. */
  const TOTALS: Record<string, [RegExp, string[], string[], string[]]> = {
    trx: [/<Counters [^>]*/g, ['passed'], ['failed'], ['total']],
    nunit: [/<test-run [^>]*/g, ['passed'], ['failed'], ['total']],
    xunit: [/<assembly [^>]*/g, ['passed'], ['failed'], ['total']],
    testng: [/<testng-results[^>]*/g, ['passed'], ['failed', 'retried'], ['passed', 'failed', 'skipped', 'retried']],
    robot: [/<stat [^>]*(?=>All Tests)/g, ['pass'], ['fail'], ['pass', 'fail', 'skip']],
  };
  /** Passes, failures and all results, where the totals differ from what the file lists. */
  const OTHERWISE: Record<string, number[]> = {
    // Two results were added by hand.
    'trx/parser-testresults.trx': [7, 3, 12],
    // 21 run, of which 1 error, 1 failure and 1 inconclusive; 7 not run, of which 3 invalid.
    'nunit/parser-nunit_v2.xml': [18, 5, 28],
    // Its two invalid tests are counted as skipped.
    'nunit/test-reporter-nunit-sample.xml': [12, 4, 18],
    // Cut down by hand.
    'xunit/captain-xunit_dot_net.xml': [13, 1, 15],
    'testng/parser-single-suite-multiple-tests.xml': [4, 5, 10],
    // It states no totals.
    'testng/parser-groups.xml': [1, 1, 2],
  };
  const INCOMPLETE = /captain-xunit|nunit-sample|failures\.setup|single-suite-multiple/;

  describe.each(XML_KINDS)('%s', (kind) => {
    test.each(readdirSync(join(folder, 'reports', kind)))('%s', (name) => {
      const path = join(folder, 'reports', kind, name);
      const text = readFileSync(path, 'utf8');
      if (name.includes('empty')) return expect(refusal(() => readReports(kind, [text]))).toContain('holds no test');
      const [element, ...counts] = TOTALS[kind];
      const stated = (text.match(element) ?? []).join(' ');
      const sum = (names: string[]) =>
        Array.from(stated.matchAll(/ ([\w-]+)="(\d+)"/g)).reduce(
          (all, [, key, n]) => all + (names.includes(key) ? +n : 0),
          0,
        );
      const settings = { pattern: /TC-1/g, role: 'report', timed: true, options: {} } as const;
      const [{ records }] = REPORT_FORMATS[kind].load().read({ name, path }, settings);
      const found = [...records].flatMap((record) => record.attempts.map(({ outcome }) => outcome));
      const count = (outcome: string) => found.filter((each) => each === outcome).length;
      expect([count('pass'), count('fail'), found.length]).toEqual(OTHERWISE[`${kind}/${name}`] ?? counts.map(sum));
      expect(causes(readReports(kind, [text]))).toHaveLength(Number(INCOMPLETE.test(name)));
    });
  });
});
