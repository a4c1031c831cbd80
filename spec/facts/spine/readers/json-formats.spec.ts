import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { inputFile } from '../../../../facts/files/find-files';
import { foreignFormat, recognise } from '../../../../facts/spine/discovery/recognise';
import { REPORT_FORMATS } from '../../../../facts/spine/readers/report-formats';
import { bgstm, scratch } from '../../../support/cli';
import { describeWithSamples } from '../../../support/shared-samples';
import { attempts, causes, notes, readReports, sampleOf, startOf, tally } from './test-reports';

/*
 * Reports of Mocha 12.0, cucumber-js 12.9, Go 1.26 and mocha-ctrf-json-reporter 0.0.11, without stack traces and with
 * short ids. Each row has the tool's exit code, the attempts read for TC-2 and TC-3, whether the runner's verdict is
 * failure, and why the run is incomplete. Mocha writes nothing when it is killed, and cucumber-js an empty JSON report.
 */
const ENDINGS = [
  ['mocha/passed.json', 0, 'pass0', 'pass0', false, ''],
  ['mocha/retried.json', 0, 'fail0 fail1 pass2', 'pass0', false, ''],
  ['mocha/dry-run.json', 0, 'skip0', 'skip0', false, 'did not finish'],
  ['mocha/failed.json', 1, 'fail0', 'pass0', true, ''],
  ['mocha/timeout.json', 1, 'fail0', 'pass0', true, ''],
  ['mocha/late.json', 1, 'fail0', 'pass0', true, ''],
  ['mocha/bail.json', 1, 'fail0', '', true, ''],
  ['mocha/before.json', 1, '', '', true, 'failed ("no database")'],
  ['mocha/before-each.json', 1, '', '', true, '"before each" hook for "pays TC-2" failed'],
  ['mocha/after-each.json', 1, '', '', true, 'failed ("left dirty")'],
  ['ctrf/passed.json', 0, 'pass0', 'pass0', false, ''],
  ['ctrf/retried.json', 0, 'fail0 fail1 pass2', 'pass0', false, ''],
  ['ctrf/bail.json', 1, 'fail0', '', true, ''],
  ['ctrf/before.json', 1, '', '', true, 'no database'],
  ['ctrf/after.json', 1, 'pass0', 'pass0', true, 'left open'],
  ['cucumber/passed.json', 0, 'pass0', 'pass0 pass0', false, ''],
  ['cucumber/retried.json', 0, 'pass0', 'pass0 pass0', false, ''],
  ['cucumber/dry-run.json', 0, 'skip0', 'skip0 skip0', false, ''],
  ['cucumber/undefined.json', 1, 'skip0', 'pass0 pass0', false, ''],
  ['cucumber/failed.json', 1, 'fail0', 'pass0 pass0', false, ''],
  ['cucumber/after.json', 1, 'fail0', 'pass0 pass0', false, ''],
  ['cucumber/passed.ndjson', 0, 'pass0', 'pass0 pass0', false, ''],
  ['cucumber/retried.ndjson', 0, 'fail0 pass1', 'pass0 pass0', false, ''],
  ['cucumber/dry-run.ndjson', 0, 'skip0', 'skip0 skip0', false, ''],
  ['cucumber/pending.ndjson', 1, 'skip0', 'pass0 pass0', true, ''],
  ['cucumber/timeout.ndjson', 1, 'fail0', 'pass0 pass0', true, ''],
  ['cucumber/after.ndjson', 1, 'fail0', 'pass0 pass0', true, ''],
  ['cucumber/fail-fast.ndjson', 1, 'fail0', 'skip0 skip0', true, ''],
  ['cucumber/after-all.ndjson', 1, '', '', false, 'Cucumber did not finish'],
  ['cucumber/killed.ndjson', 137, 'skip0', 'skip0 skip0', false, 'Cucumber did not finish'],
  ['go-test/passed.jsonl', 0, 'pass0', 'skip0', false, ''],
  ['go-test/cached.jsonl', 0, 'pass0', 'skip0', false, ''],
  ['go-test/bench.jsonl', 0, 'pass0', '', false, ''],
  ['go-test/swallowed.jsonl', 0, 'fail0', 'skip0', false, ''],
  ['go-test/failed.jsonl', 1, 'fail0', 'skip0', true, ''],
  ['go-test/failfast.jsonl', 1, 'fail0', '', true, ''],
  ['go-test/count.jsonl', 1, 'fail0 pass0', 'skip0', true, ''],
  ['go-test/panic.jsonl', 1, 'fail0', '', true, 'stopped early ("panic: no card'],
  ['go-test/timeout.jsonl', 1, 'fail0', '', true, 'stopped early ("panic: test timed out'],
  ['go-test/exit.jsonl', 1, 'skip0', '', true, 'stopped early'],
  ['go-test/setup.jsonl', 1, '', '', true, 'stopped early ("no database")'],
  ['go-test/teardown.jsonl', 1, 'pass0', 'skip0', true, 'failed outside its tests'],
  ['go-test/build.jsonl', 1, 'pass0', 'skip0', true, 'broken failed to build ("broken/b_test.go:3:28: undefined'],
  ['go-test/killed.jsonl', 137, 'skip0', '', false, 'example.com/shop/cart did not finish'],
] as const;

const sample = (name: string) => sampleOf('endings', name);
const read = (name: string, edit = (text: string) => text) => readReports(name.split('/')[0], [edit(sample(name))]);
const variantsOf = ({ facts }: ReturnType<typeof read>, id: string) =>
  facts.rows('result').flatMap(([, test, , , variant]) => (test === id ? variant : []));
const kindOf = (folder: string, name: string) => recognise(inputFile(folder, name));

function recordsIn(kind: string, text: string) {
  const settings = { pattern: /TC-\d+/g, role: 'report', timed: true, options: {} } as const;
  const [{ records }] = REPORT_FORMATS[kind].load().read(inputFile(scratch({ report: text }), 'report'), settings);
  return [...records];
}

test.each(ENDINGS)('%s, which exited %i', (name, _exit, second, third, isRed, cause) => {
  const loaded = read(name);
  expect([attempts(loaded, 'TC-2'), attempts(loaded, 'TC-3')]).toEqual([second, third]);
  expect(loaded.facts.size('run_failure') > 0).toBe(isRed);
  expect(causes(loaded)).toEqual(cause ? [expect.stringContaining(cause)] : []);
  expect(kindOf(join(__dirname, 'samples/endings'), name)).toBe(name.split('/')[0]);
});

test.each([
  ['mocha/failed.json', 'cart.js > cart > pays TC-2', '/shop/test/cart.js', '2 is not 3'],
  ['ctrf/bail.json', 'cart.js > cart pays TC-2', '/shop/test/cart.js', '2 is not 3'],
  ['cucumber/failed.json', 'cart.feature > Cart > pays', 'features/cart.feature', '2 is not 3'],
  ['cucumber/after.ndjson', 'cart.feature > Cart > pays', 'features/cart.feature', 'left dirty'],
  ['go-test/failed.jsonl', 'example.com/shop/cart > TestPays/by_card_TC-2', undefined, 'cart_test.go:8: 2 is not 3'],
])('%s gives names, files, messages and links', (name, variant, file, message) => {
  const loaded = read(name);
  const ofTest = (relation: string) => loaded.facts.rows(relation).find((row) => row.includes('TC-2'));
  expect(variantsOf(loaded, 'TC-2')).toEqual([variant]);
  expect(ofTest('failure_message')).toContainEqual(expect.stringContaining(message));
  expect(recordsIn(name.split('/')[0], sample(name)).find(({ ids }) => ids.includes('TC-2'))?.file).toBe(file);
  expect(loaded.facts.rows('link').map((row) => row.slice(0, 2))).toContainEqual(['REQ-1', 'TC-1']);
});

test.each(['mocha/passed.json', 'ctrf/passed.json', 'cucumber/passed.ndjson', 'go-test/passed.jsonl'])(
  '%s gives its start',
  (name) => expect(startOf(read(name))).toMatch(/^2026-12-31T04:4/),
);

test.each(['cucumber/passed.ndjson', 'go-test/passed.jsonl'])(
  '%s, cut after any line, is never a whole run',
  (name) => {
    const lines = sample(name).trimEnd().split('\n');
    for (let kept = 1; kept < lines.length; kept += 3) {
      expect(causes(read(name, () => lines.slice(0, kept).join('\n')))).toHaveLength(1);
    }
  },
);

describe('cucumber', () => {
  test.each([
    ['passed.json', ['row +3', 'row +4']],
    ['passed.ndjson', ['Oslo', 'Rome']],
  ])('%s keeps the examples of an outline apart', (name, examples) => {
    const expected = examples.map((example) => `cart.feature > Cart > ships [${example}]`);
    expect(variantsOf(read(`cucumber/${name}`), 'TC-3').sort()).toEqual(expected);
  });

  test('a run that is appended does not hide one that was killed', () => {
    const loaded = read('cucumber/killed.ndjson', (text) => text + sample('cucumber/passed.ndjson'));
    expect(causes(loaded)).toEqual([expect.stringContaining('did not finish')]);
  });

  test('a retry that is not announced is a repeat', () => {
    const loaded = read('cucumber/retried.ndjson', (text) => text.replace(',"willBeRetried":true', ''));
    expect(attempts(loaded, 'TC-2')).toBe('fail0 pass0');
  });
});

describe('go-test', () => {
  test('subtests are apart, and a test whose subtests were all skipped is no pass', () => {
    const loaded = read('go-test/passed.jsonl');
    expect(variantsOf(loaded, 'TC-1')).toHaveLength(2);
    expect(attempts(loaded, 'example.com/shop/cart > TestPays')).toBe('pass0');
    expect(attempts(loaded, 'example.com/shop/cart > TestShips')).toBe('skip0');
  });

  test('says when results come from the cache', () => {
    expect(notes(read('go-test/cached.jsonl'))).toContain('-count=1');
    expect(notes(read('go-test/passed.jsonl'))).not.toContain('-count=1');
  });

  test('passes over standard error, but not the plain line of a failed build', () => {
    const text = `go: downloading example.com/a v1.0.0\n${sample('go-test/passed.jsonl')}`;
    expect(kindOf(scratch({ 'out.txt': text }), 'out.txt')).toBe('go-test');
    expect(causes(readReports('go-test', [text]))).toEqual([]);
    expect(causes(readReports('go-test', [`${text}FAIL\tshop/b [build failed]\n`]))).toEqual([
      'shop/b failed to build',
    ]);
  });

  test('refuses an event that other output has run into', () => {
    const garble = (text: string) => text.replace(/^.*"Action":"fail"/m, 'warning$&');
    expect(() => read('go-test/failed.jsonl', garble)).toThrow('not the output of go test -json');
  });

  test('the output of -list says what to expect', () => {
    const against = (name: string) =>
      causes(readReports('go-test', [sample(name)], { expect: 'list' }, { list: sample('go-test/list.jsonl') }));
    expect(against('go-test/passed.jsonl')).toEqual([]);
    expect(against('go-test/failfast.jsonl')).toEqual(['the expected example.com/shop/cart > TestShips did not run']);
  });
});

describe('ctrf', () => {
  const report = (tests: object[], environment = {}) => ({ results: { summary: {}, tests, environment } });
  const pays = { name: 'pays', tags: ['@TC-1'], status: 'passed', filePath: 'e2e/cart.ts' };

  test('keeps parameters and browsers apart, and reads groups in either spelling', () => {
    const loaded = readReports('ctrf', [
      report([
        { ...pays, suite: 'cart.ts > cart', parameters: { card: 'visa' }, browser: 'chromium 141.0' },
        { ...pays, suite: ['cart'], parameters: { card: 'amex' }, status: 'failed' },
      ]),
    ]);
    expect(loaded.facts.rows('result').map((row) => row.slice(2, 5))).toEqual([
      ['pass', 'chromium', 'cart.ts > cart > pays [card="visa"]'],
      ['fail', '', 'cart.ts > cart > pays [card="amex"]'],
    ]);
  });

  test('takes the commit that it records', () => {
    const { facts } = readReports('ctrf', [report([pays], { commit: 'abc1234' })], { sha: undefined });
    expect(facts.rows('run_commit').flat()).toContain('abc1234');
  });
});

test.each(['mocha/failed.json', 'ctrf/bail.json', 'cucumber/after.ndjson', 'go-test/failed.jsonl'])(
  'init finds %s',
  async (name) => {
    const cwd = scratch({ [`reports/${name}`]: sample(name), 'reports/commit.txt': 'a'.repeat(40) });
    expect(await bgstm(['init'], { cwd })).toMatchObject({ code: 0 });
    expect(readFileSync(join(cwd, 'bgstm.yaml'), 'utf8')).toContain(`kind: ${name.split('/')[0]}`);
    expect(await bgstm(['check'], { cwd })).toMatchObject({ code: 1 });
  },
);

describeWithSamples('public reports', (samples) => {
  const filesOf = (kind: string) =>
    readdirSync(join(samples, 'reports', kind)).map((name) => {
      const text = readFileSync(join(samples, 'reports', kind, name), 'utf8');
      return { name, text, file: inputFile(join(samples, 'reports', kind), name) };
    });
  const holding = (kind: string) => filesOf(kind).filter(({ name }) => !name.includes('empty'));
  /** The last attempt of each entry in the file, as passes, failures and skips. */
  const count = (outcomes: string[]) =>
    ['pass', 'fail', 'skip'].map((outcome) => outcomes.filter((each) => each === outcome).length);
  const entriesOf = (kind: string, text: string) =>
    count(recordsIn(kind, text).map((each) => each.attempts.at(-1)!.outcome));

  test.each(['mocha', 'cucumber', 'go-test'])('each of %s is recognised and read, or holds no test', (kind) => {
    for (const { name, text, file } of filesOf(kind)) {
      if (name.includes('empty')) expect(() => readReports(kind, [text])).toThrow('holds no test');
      else
        expect([recognise(file), foreignFormat(file), tally(readReports(kind, [text])).some(Boolean)]).toEqual([
          kind,
          undefined,
          true,
        ]);
    }
  });

  test.each(holding('mocha'))('mocha/$name has the totals that it states', ({ name, text }) => {
    const { passes, failures, pending } = JSON.parse(text).stats;
    // This one was edited, so that "tests" and "failures" name different failures. Neither may be dropped.
    const extra = Number(name === 'parser-multiple-suites-multiple-tests.json');
    expect(entriesOf('mocha', text)).toEqual([passes, failures + extra, pending]);
  });

  // These two state no totals, so the text is searched for them.
  test.each(holding('go-test'))('go-test/$name has the endings that it prints', ({ name, text }) => {
    const printed = count(Array.from(text.matchAll(/--- (PASS|FAIL|SKIP): /g), ([, word]) => word.toLowerCase()));
    printed[1] += Number(name.includes('timeout'));
    expect(entriesOf('go-test', text)).toEqual(printed);
    const loaded = readReports('go-test', [text]);
    expect([loaded.facts.size('run_failure'), causes(loaded).length]).toEqual([1, Number(name.startsWith('captain'))]);
  });

  test.each(holding('cucumber'))('cucumber/$name has the scenarios that it lists', ({ text }) => {
    const all = JSON.parse(text).flatMap(({ elements }) => elements);
    const outcomes = all
      .flatMap((each, at) =>
        each.type === 'background' ? [] : JSON.stringify([each, all[at - 1]?.type === 'background' && all[at - 1]]),
      )
      .map((each) => (/"status":"failed"/.test(each) ? 'fail' : /"status":"(?!passed)/.test(each) ? 'skip' : 'pass'));
    expect(entriesOf('cucumber', text)).toEqual(count(outcomes));
  });
});
