import { type Format, spellings, titleOf } from './format';

/** What stands inside a `<testcase>`, or else a function of its naming attributes that writes it all. */
type Spelling = string | ((names: string) => string);
type Table = Record<string, Spelling>;

interface Dialect {
  /** `suite` writes the one suite, with these attributes beside its counts. */
  readonly file: (parts: { suite(attributes: string): string; counts: string; time: string; body: string }) => string;
  readonly timeless?: boolean;
  readonly source?: object;
  readonly failed?: Table;
  readonly retried?: Table;
  readonly relapsed?: Table;
  readonly unrun?: Table;
  /** Edits of a file in which all passed. */
  readonly red?: Record<string, (xml: string) => string>;
}

const FAILURE = '<failure message="expected 2 to be 3">at shop:3</failure>';
const ERROR = '<error message="connection refused">at shop:3</error>';
const testcase = (names: string, inside = '', more = 'time="0.04"') =>
  `<testcase ${names} ${more}>${inside}</testcase>`;
const occurrences = (text: string, pattern: RegExp) => text.split(pattern).length - 1;
const counting = (attribute: string) => (xml: string) => xml.replace(`${attribute}="0"`, `${attribute}="1"`);
const adding = (element: string) => (xml: string) => xml.replace('</testsuite>', `${element}</testsuite>`);
const zoneless = (time: string) => time.slice(0, 19);

function dialect(name: string, { file, timeless, source, retried, relapsed, red, ...more }: Dialect): Format {
  const failed = { fail: FAILURE, ...more.failed };
  const unrun = { skip: '<skipped/>', ...more.unrun };
  const states: Table = { pass: '', ...failed, ...retried, ...relapsed, ...unrun };
  return {
    name: `JUnit of ${name}`,
    source: { kind: 'junit', ...source },
    extension: 'xml',
    records: timeless ? [] : ['time'],
    ...spellings({ failed, retried, relapsed, unrun, red }),
    write({ time, cases, red: flaw }) {
      const written = cases.map((each) => {
        const [names, spelling] = [`classname="shop" name="${titleOf(each)}"`, states[each.state]];
        return typeof spelling === 'string' ? testcase(names, spelling) : spelling(names);
      });
      const body = written.join('\n');
      const [failures, errors, skipped] = [/<failure/, /<error/, /<skipped/].map((tag) => occurrences(body, tag));
      const counts = `tests="${cases.length}" failures="${failures}" errors="${errors}" skipped="${skipped}" time="0.9"`;
      const suite = (attributes: string) => `<testsuite ${attributes} ${counts}>\n${body}\n</testsuite>`;
      const xml = `<?xml version="1.0" encoding="UTF-8"?>\n${file({ suite, counts, time, body })}`;
      return flaw ? red![flaw](xml) : xml;
    },
  };
}

const within =
  (root: string, stamp = (time: string) => time, name = 'shop'): Dialect['file'] =>
  ({ suite, counts, time }) =>
    `<testsuites ${root} ${counts}>${suite(`name="${name}" timestamp="${stamp(time)}"`)}</testsuites>`;

const RERUNS = {
  failed: { error: ERROR, 'every rerun': `${FAILURE}<rerunFailure message="again"/>` },
  retried: { flaky: '<flakyFailure message="at first"/>', 'an error at first': '<flakyError message="at first"/>' },
};

export const JUNIT_DIALECTS = [
  dialect('Surefire', { file: ({ suite }) => suite('name="shop"'), timeless: true, ...RERUNS }),
  dialect('Gradle', {
    file: ({ suite, time }) => suite(`name="shop" timestamp="${zoneless(time)}" hostname="ci"`),
    source: { timezone: 'UTC' },
    relapsed: { 'listed twice': (names) => testcase(names) + testcase(names, FAILURE) },
  }),
  dialect('TestNG', {
    file: ({ suite, time }) => suite(`name="shop" hostname="ci" timestamp="${zoneless(time)} UTC"`),
    unrun: { ignored: '<ignored/>' },
  }),
  dialect('pytest', {
    file: ({ suite, time }) =>
      `<testsuites name="pytest tests">${suite(`name="pytest" timestamp="${time}"`)}</testsuites>`,
    failed: { 'an error in teardown': ERROR, 'a skip whose teardown failed': `<skipped/>${ERROR}` },
    retried: { rerun: (names) => testcase(names) + testcase(names) },
    unrun: { xfail: '<skipped type="pytest.xfail" message="known"/>' },
    red: {
      'a module that was not collected': adding(testcase('classname="" name="test_broken"', ERROR)),
      interrupted: adding('<testcase time="0.000"/>'),
    },
  }),
  dialect('jest-junit', {
    file: within('name="jest tests"', zoneless),
    red: { 'a counted error': counting('errors') },
  }),
  dialect('Vitest', {
    file(parts) {
      // A worker that died leaves no time on its file, nor on any later case.
      const xml = within('name="vitest tests"')(parts);
      const died = xml.indexOf('time="0"');
      if (died < 0) return xml;
      return (xml.slice(0, died) + xml.slice(died).replaceAll('time="0.04"', 'time="0"')).replaceAll(
        'time="0.9"',
        'time="0"',
      );
    },
    unrun: { 'a killed worker': (names) => testcase(names, '\n', 'time="0"') },
    red: { 'an unhandled error': adding(testcase('classname="vitest unhandled errors" name="Unhandled"', ERROR)) },
  }),
  dialect('Playwright', { file: within('id="" name=""'), failed: { error: ERROR } }),
  dialect('Mocha', {
    file: ({ suite, time }) => suite(`name="Mocha Tests" timestamp="${new Date(time).toUTCString()}"`),
    red: { 'a hook that failed': adding(testcase('classname="shop" name="&quot;after all&quot; hook"', FAILURE)) },
  }),
  dialect('node --test', {
    file({ body }) {
      const [tests, fail, skipped] = [/<testcase/, /<failure/, /<skipped/].map((tag) => occurrences(body, tag));
      const totals = { tests, suites: 0, pass: tests - fail - skipped, fail, cancelled: 0, skipped, todo: 0 };
      const comments = Object.entries(totals).map(([name, count]) => `<!-- ${name} ${count} -->`);
      return `<testsuites>${body.replaceAll('classname="shop"', 'classname="test"')}${comments.join('\n')}</testsuites>`;
    },
    timeless: true,
    failed: { timeout: '<failure type="testTimeoutFailure" message="test timed out after 50ms"/>' },
    unrun: { todo: '<skipped type="todo" message="true"/>' },
    red: { 'a counted failure': (xml) => xml.replace('fail 0', 'fail 1') },
  }),
  dialect('gotestsum', {
    file: within(''),
    red: {
      'a package that does not compile': counting('errors'),
      'a failure of TestMain': adding(testcase('classname="" name="TestMain"', FAILURE)),
    },
  }),
  dialect('nextest', { file: within('name="nextest-run"'), ...RERUNS }),
  dialect('another tool', {
    file: within(''),
    failed: { 'a failed status': (names) => testcase(names, '', 'time="0.04" status="failed"') },
    unrun: {
      'a status': (names) => testcase(names, '', 'time="0.04" status="notrun"'),
      'an unknown status': (names) => testcase(names, '', 'time="0.04" status="quarantined"'),
      'an unknown element': '<aborted/>',
    },
    red: { "a suite's error": adding(ERROR), 'a counted failure': counting('failures') },
  }),
];
