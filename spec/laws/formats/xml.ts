import { type Case, type Format, spellings, titleOf } from './format';

/** Writes one case from its title. */
type Table = Record<string, (title: string) => string>;

interface Dialect {
  readonly source: Format['source'];
  readonly pass: Table[string];
  readonly failed: Table;
  readonly retried?: Table;
  readonly relapsed?: Table;
  readonly unrun: Table;
  /** Edits of a file in which all passed. */
  readonly red: Record<string, (xml: string) => string>;
  readonly file: (run: { time: string; body: string; total: number; failed: number; cases: Case[] }) => string;
}

const MESSAGE = '<message>expected 2 to be 3</message>';
const FAILURE = `<failure>${MESSAGE}</failure>`;
const swap = (from: string | RegExp, to: string) => (xml: string) => xml.replace(from, to);
const before = (end: string, element: string) => swap(end, element + end);

function dialect(name: string, { source, pass, file, ...tables }: Dialect): Format {
  const states: Table = { pass, ...tables.failed, ...tables.retried, ...tables.relapsed, ...tables.unrun };
  return {
    name,
    source,
    extension: source.kind === 'trx' ? 'trx' : 'xml',
    records: ['time'],
    ...spellings(tables),
    write({ time, cases, red }) {
      const body = `\n${cases.map((each) => states[each.state](titleOf(each))).join('\n')}\n`;
      const failed = cases.filter(({ state }) => state === 'fail').length;
      const xml = `<?xml version="1.0" encoding="UTF-8"?>\n${file({ time, body, total: cases.length, failed, cases })}`;
      return red ? tables.red[red](xml) : xml;
    },
  };
}

const result =
  (outcome: string, inside = '') =>
  (title: string) =>
    `<UnitTestResult testId="${title}" testName="${title}" outcome="${outcome}">${inside}</UnitTestResult>`;
const rows = (outcome: string, row: string) => (title: string) =>
  result(outcome, `<InnerResults>${result(row)(title)}</InnerResults>`)(title);
const runInfo = (outcome: string, text: string) =>
  before('</ResultSummary>', `<RunInfos><RunInfo outcome="${outcome}"><Text>${text}</Text></RunInfo></RunInfos>`);

const trx = dialect('TRX', {
  source: { kind: 'trx' },
  pass: result('Passed'),
  failed: {
    fail: result('Failed'),
    timeout: result('Timeout'),
    'a row under a pass': rows('Passed', 'Failed'),
    'a failure above rows that passed': rows('Failed', 'Passed'),
  },
  unrun: { skip: result('NotExecuted'), aborted: result('PassedButRunAborted'), inconclusive: result('Inconclusive') },
  red: {
    'a failed summary': swap('"Completed"', '"Failed"'),
    'an aborted run': swap('"Completed"', '"Aborted"'),
    'a crashed host': runInfo('Error', 'The active test run was aborted. Reason: Test host process crashed'),
    'a warning of a failed cleanup': runInfo('Warning', 'Class Cleanup method Shop.Close failed.'),
  },
  file({ time, body, total, failed, cases }) {
    const tests = cases.map((each) => `<UnitTest id="${titleOf(each)}"><TestMethod className="Shop"/></UnitTest>`);
    return `<TestRun><Times start="${time}"/><Results>${body}</Results>
<TestDefinitions>\n${tests.join('\n')}\n</TestDefinitions>
<ResultSummary outcome="${failed ? 'Failed' : 'Completed'}"><Counters total="${total}" failed="${failed}"/></ResultSummary></TestRun>`;
  },
});

const case3 = (attributes: string) => (title: string) =>
  `<test-case name="${title}" fullname="Shop.${title}" ${attributes}/>`;

const nunit3 = dialect('NUnit 3', {
  source: { kind: 'nunit' },
  pass: case3('result="Passed"'),
  failed: { fail: case3('result="Failed"'), invalid: case3('result="Skipped" label="Invalid"') },
  unrun: {
    skip: case3('result="Skipped" label="Ignored"'),
    warning: case3('result="Warning"'),
    explored: case3('runstate="Runnable"'),
  },
  red: {
    'a failed teardown': swap(
      'name="Shop" result="Passed"',
      'name="Shop" result="Failed" label="Error" site="TearDown"',
    ),
    'an assembly that did not load': before(
      '</test-run>',
      '<test-suite type="Assembly" name="Other.dll" runstate="NotRunnable" result="Failed" label="Invalid"/>',
    ),
    'a failed run': swap('result="Passed"', 'result="Failed"'),
  },
  file({ time, body, total, failed }) {
    const verdict = `result="${failed ? 'Failed' : 'Passed'}"`;
    return `<test-run ${verdict} total="${total}" failed="${failed}" start-time="${time.replace('T', ' ')}">
<test-suite type="TestFixture" name="Shop" ${verdict}>${body}</test-suite></test-run>`;
  },
});

const case2 =
  (outcome: string, executed = 'True') =>
  (title: string) =>
    `<test-case name="Shop.${title}" executed="${executed}" result="${outcome}"/>`;

const nunit2 = dialect('NUnit 2', {
  source: { kind: 'nunit', timezone: 'UTC' },
  pass: case2('Success'),
  failed: { fail: case2('Failure'), error: case2('Error'), invalid: case2('NotRunnable', 'False') },
  unrun: { skip: case2('Ignored', 'False'), inconclusive: case2('Inconclusive') },
  red: { 'a failed teardown': swap('name="Shop" result="Success"', 'name="Shop" result="Failure"') },
  file: ({ time, body, total, failed }) =>
    `<test-results total="${total}" failures="${failed}" date="${time.slice(0, 10)}" time="${time.slice(11, 19)}">
<test-suite type="TestFixture" name="Shop" result="${failed ? 'Failure' : 'Success'}"><results>${body}</results></test-suite>
</test-results>`,
});

const fact = (outcome: string) => (title: string) => `<test name="Shop.${title}" type="Shop" result="${outcome}"/>`;

const xunit = dialect('xUnit.net', {
  source: { kind: 'xunit' },
  pass: fact('Pass'),
  failed: { fail: fact('Fail') },
  unrun: { skip: fact('Skip'), explicit: fact('NotRun') },
  red: {
    'a failed cleanup': before('</errors>', `<error type="test-class-cleanup" name="Shop">${FAILURE}</error>`),
    'a counted error': swap('errors="0"', 'errors="1"'),
    'an assembly that did not finish': before('</assemblies>', '<assembly/>'),
  },
  file: ({ time, body, total, failed }) =>
    `<assemblies><assembly name="Shop.dll" start-rtf="${time}" total="${total}" failed="${failed}" errors="0">
<errors></errors><collection>${body}</collection></assembly></assemblies>`,
});

const method =
  (status: string, thrown?: string, more = '') =>
  (title: string) =>
    `<test-method name="${title}" status="${status}" ${more}>${thrown ? `<exception class="${thrown}">${MESSAGE}</exception>` : ''}</test-method>`;
const ASSERTION = 'java.lang.AssertionError';

const testng = dialect('TestNG XML', {
  source: { kind: 'testng' },
  pass: method('PASS'),
  failed: { fail: method('FAIL', ASSERTION), 'within its percentage': method('SUCCESS_PERCENTAGE_FAILURE', ASSERTION) },
  retried: {
    flaky: (title) => method('SKIP', ASSERTION, 'retried="true"')(title) + method('PASS')(title),
    'an unmarked retry, listed last': (title) => method('PASS')(title) + method('SKIP', ASSERTION)(title),
  },
  relapsed: { 'a second invocation': (title) => method('PASS')(title) + method('FAIL', ASSERTION)(title) },
  unrun: { skip: method('SKIP', 'org.testng.SkipException') },
  red: {
    'a failed hook': before('</class>', method('FAIL', ASSERTION, 'is-config="true"')('close')),
    'a failed data provider': before('</class>', method('SKIP', 'java.lang.RuntimeException')('rows')),
    'a counted failure': swap('failed="0"', 'failed="1"'),
  },
  file: ({ time, body, total, failed }) =>
    `<testng-results passed="${total - failed}" failed="${failed}"><suite name="Shop" started-at="${time.slice(0, 19)} UTC">
<test name="Surefire test"><class name="Shop">${body}</class></test></suite></testng-results>`,
});

const keyword = (status: string, type = '') => `<kw name="Pay" ${type}><status status="${status}"/></kw>`;
const task =
  (status: string, message = '', inside = keyword(status)) =>
  (title: string) =>
    `<test name="${title}">${inside}<status status="${status}">${message}</status></test>`;
const merged = (old: string) =>
  `<![CDATA[*HTML* <span class="merge">Test has been re-executed and results merged.</span><hr><span class="old-status">Old status:</span> <span>${old}</span><br>]]>`;

const robot = dialect('Robot Framework', {
  source: { kind: 'robot', timezone: 'UTC' },
  pass: task('PASS'),
  failed: { fail: task('FAIL', '2 != 3') },
  retried: { merged: task('PASS', merged('FAIL')) },
  relapsed: { 'merged after a pass': task('FAIL', merged('PASS')) },
  unrun: { skip: task('SKIP'), 'a dry run': task('PASS', '', keyword('NOT RUN')) },
  red: {
    'a failed teardown': before('</suite>', keyword('FAIL', 'type="TEARDOWN"')),
    'a stop': before('</suite>', task('FAIL', '', '<tag>robot:exit</tag>')('Last')),
    'a file that did not load': before('</errors>', `<msg level="ERROR">Error in file 'other.robot' on line 3</msg>`),
  },
  file: ({ time, body, total, failed }) =>
    `<robot generator="Robot 7.1"><suite id="s1" name="Shop" source="/ci/shop.robot">${body}
<status status="${failed ? 'FAIL' : 'PASS'}" start="${time.slice(0, 19)}"/></suite>
<statistics><total><stat pass="${total - failed}" fail="${failed}"/></total></statistics><errors></errors></robot>`,
});

export const XML_FORMATS = [trx, nunit3, nunit2, xunit, testng, robot];

export const XML_KINDS = [...new Set(XML_FORMATS.map(({ source }) => source.kind))];

/** A report in which TC-001 passes, or with `red` one of that format's failures of the run. */
export function passingReport(kind: string, red?: string): string {
  const cases = [{ test: 'TC-001', name: 'pays', state: 'pass' }];
  const format = XML_FORMATS.find(({ source }) => source.kind === kind)!;
  return format.write({ file: '', time: '2024-05-01T10:00:00Z', cases, red });
}
