import { appendFileSync, mkdirSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { requireFindings } from './implied-findings';
import { bgstm, type Command, measure, node } from './measure';
import { scaled, times } from './random';
import { type Bench, count, MB, type Row, within } from './row';

const SHA = 'b'.repeat(40);
const OBLIGATIONS = 1000;
const TESTS = 5 * OBLIGATIONS;
/** The results of one suite or test file. */
const SUITE = 200;
const FAILING = 7;
const BROWSERS = ['chromium', 'webkit'];

interface Format {
  readonly kind: string;
  readonly parser: string;
  /** Parses each file that it is given, and does nothing else. */
  readonly parse: string;
  readonly factor: number;
  readonly separator: string;
  readonly around: (file: number, files: number) => [head: string, tail: string];
  readonly suite: (number: number) => string;
}

const timeOf = (number: number) => new Date(Date.UTC(2026, 8, 1) + 17 * number).toISOString();
const titleOf = (number: number) => `pays order ${number} TC-${number % TESTS}`;

function spec(number: number, file: string): object {
  const fails = number === FAILING;
  const status = fails ? 'failed' : 'passed';
  const output = { errors: [], stdout: [], stderr: [], attachments: [] };
  const results = [{ workerIndex: 1, status, duration: 12, retry: 0, startTime: timeOf(number), ...output }];
  const tests = BROWSERS.map((name) => ({
    ...{ timeout: 30_000, annotations: [], expectedStatus: 'passed', projectId: name, projectName: name },
    ...{ results, status: fails ? 'unexpected' : 'expected' },
  }));
  const id = String(number).padStart(20, '0');
  return { title: titleOf(number), ok: !fails, tags: [], tests, id, file, line: 1 + (number % SUITE), column: 3 };
}

export const PLAYWRIGHT: Format = {
  kind: 'playwright',
  parser: '`JSON.parse`',
  parse: 'JSON.parse(text)',
  factor: 3.5,
  separator: ',',
  around(file, files) {
    const shard = files > 1 ? { current: file + 1, total: files } : null;
    const config = { projects: BROWSERS.map((name) => ({ id: name, name })), shard };
    return [`{"config":${JSON.stringify(config)},"suites":[`, `],"errors":[],"stats":{"startTime":"${timeOf(file)}"}}`];
  },
  suite(number) {
    const [file, specs] = [`orders${number}.spec.ts`, SUITE / BROWSERS.length];
    return JSON.stringify({ title: file, file, specs: times(specs, (at) => spec(number * specs + at, file)) });
  },
};

export const JUNIT: Format = {
  kind: 'junit',
  parser: 'saxes',
  parse: `new (require(${JSON.stringify(require.resolve('saxes'))}).SaxesParser)().write(text).close()`,
  factor: 7,
  separator: '',
  around: () => ['<testsuites>\n', '</testsuites>\n'],
  suite(number) {
    const name = `shop.Orders${number}Test`;
    const cases = times(SUITE, (at) => {
      const ending = number * SUITE + at === FAILING ? '><failure message="declined"/></testcase>' : '/>';
      return `<testcase classname="${name}" name="${titleOf(number * SUITE + at)}" time="0.012"${ending}\n`;
    });
    return `<testsuite name="${name}" timestamp="${timeOf(number)}">\n${cases.join('')}</testsuite>\n`;
  },
};

/** Writes a project of one run, in which each result is of a case of its own and one test fails. */
function commandsFor(format: Format, suites: number, files: number, bench: Bench): [check: Command, parse: Command] {
  const folder = join(bench.folder, `${format.kind}-${suites}-in-${files}`);
  const reports = join(folder, 'reports');
  mkdirSync(reports, { recursive: true });
  for (let file = 0; file < files; file++) {
    const path = join(reports, `${file}.report`);
    const [head, tail] = format.around(file, files);
    writeFileSync(path, head);
    for (let suite = file; suite < suites; suite += files) {
      appendFileSync(path, (suite === file ? '' : format.separator) + format.suite(suite));
    }
    appendFileSync(path, tail);
  }
  const reported = Math.min(OBLIGATIONS, (suites * SUITE) / BROWSERS.length / 5);
  const obligations = times(reported, (at) => ({ id: `QO-${at}`, tests: times(5, (nth) => `TC-${5 * at + nth}`) }));
  const sources = [{ kind: format.kind, path: 'reports/*', sha: SHA }];
  const project = { version: 1, release: { id: 'r', candidate: SHA }, sources, obligations };
  writeFileSync(join(folder, 'bgstm.json'), JSON.stringify(project));

  const verify = (report: string) =>
    requireFindings(report, new Set([`failed-obligation:QO-${Math.floor(FAILING / 5)}`]));
  const script = `for (const file of fs.readdirSync(process.argv[1])) {
    const text = fs.readFileSync(path.join(process.argv[1], file), 'utf8');
    ${format.parse};
  }`;
  return [{ ...bgstm(['check', '--format', 'json', '--project', folder], [1]), verify }, node(['-e', script, reports])];
}

/** A million results in one file and in 5,000, against their parser alone and against a tenth of them. */
export function reportRows(format: Format, maxBytes: number, bench: Bench): Row[] {
  const tenth = scaled(500, bench.scale);
  return [false, true].flatMap((isSplit) => {
    const [large, small] = [10 * tenth, tenth].map((suites) =>
      commandsFor(format, suites, isSplit ? suites : 1, bench),
    );
    const [ours, parser, ofTenth] = measure([...large, small[0]], bench);
    const work = `\`check\`, ${count(10 * tenth * SUITE)} \`${format.kind}\` results${isSplit ? ` in ${count(10 * tenth)} files` : ''}`;
    const limit = isSplit ? 600 * MB : maxBytes;
    return [
      { work, ours, maxBytes: limit, comparison: within(format.factor, format.parser, parser) },
      { work, ours, comparison: within(12, 'a tenth', ofTenth) },
    ];
  });
}
