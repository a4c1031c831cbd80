import { win32 } from 'node:path';
import { type Location, refuse } from '../../../../engine/problems';
import type { JestReport } from '../../../../schemas/types';
import { conform } from '../../../files/conform';
import { valueAt } from '../../../files/data-file';
import type { InputFile } from '../../../files/find-files';
import { parseCheckedJson } from '../../../files/parse-json';
import { readText } from '../../../files/read-text';
import { CaseList, type ReportedCase } from '../test-reports/case-list';
import { type ReadSettings, type ReportFormat, reportPart } from '../test-reports/report-format';
import {
  type Attempt,
  DID_NOT_RUN,
  EXPECTED_FAILURE,
  firstLine,
  ON_PURPOSE,
  type ReportPart,
} from '../test-reports/report-part';
import { caseName, findTestIds } from '../test-reports/test-ids';
import { tagsIn, tracesOf } from '../test-reports/traces';

type TestFile = JestReport['testResults'][number];
type Assertion = TestFile['assertionResults'][number];

const SUITE_FAILED = 'Test suite failed to run';

const EXPORT = 'Write one with: npx jest --json --outputFile=report.json';

function readJest(file: InputFile, { pattern, role }: ReadSettings): ReportPart {
  const text = readText(file);
  const json = /^\s*[{[]/.test(text) ? parseCheckedJson(text, file.name) : undefined;
  const location = { file: file.name };
  const cases = new CaseList();
  if (role === 'list' && isFileList(json?.data))
    return reportPart(cases, { location, expectedUnits: json.data.map(unitOf) });
  if (!json || !valueAt(json.data, ['testResults'])) refuse('This is not a Jest JSON report.', EXPORT, location);

  const report = conform<JestReport>(json, 'jest-report');
  report.testResults.forEach(({ name, assertionResults }, index) => {
    assertionResults.forEach((assertion, position) => {
      const place = json.locate(['testResults', index, 'assertionResults', position]);
      cases.add(caseOf(assertion, name, isVitest(report), pattern, place));
    });
  });
  const breaks = [...report.testResults.flatMap(breaksOf), ...stopsOf(report)];
  return reportPart(cases, {
    location,
    start: report.startTime,
    failure: report.success === false ? 'the report says "success": false' : undefined,
    errors: errorsOf(report),
    stamps: [report.startTime ?? 0],
    units: ['', ...report.testResults.map(({ name }) => unitOf(name))],
    breaks,
    notes: notesOf(report),
  });
}

/** As `jest --listTests --json` prints. */
function isFileList(data: unknown): data is string[] {
  return Array.isArray(data) && data.every((item) => typeof item === 'string');
}

/** Jest's paths are absolute, so only the file's own name is the same on every machine. */
function unitOf(path: string): string {
  return win32.basename(path);
}

/** It counts its suites as Jest does, but not their runtime errors. */
function isVitest({ numPendingTestSuites, numRuntimeErrorTestSuites }: JestReport): boolean {
  return numPendingTestSuites !== undefined && numRuntimeErrorTestSuites === undefined;
}

function caseOf(
  assertion: Assertion,
  file: string,
  byVitest: boolean,
  pattern: RegExp,
  location: Location,
): ReportedCase {
  const { ancestorTitles = [], title, status, failureMessages, retryReasons } = assertion;
  // Vitest does not count attempts, but keeps the messages of those that failed.
  const { invocations = status === 'passed' && failureMessages?.length ? 2 : 1 } = assertion;
  const titles = [...ancestorTitles, title];
  const retried = Array.from({ length: invocations - 1 }, (_, index): Attempt => {
    return { outcome: 'fail', message: messageOf((byVitest ? failureMessages : retryReasons)?.[index]), location };
  });
  const ending = endingOf(assertion, byVitest);
  const stopped = ending.cause === DID_NOT_RUN;
  return {
    name: caseName([unitOf(file), ...titles]),
    ids: findTestIds(pattern, titles),
    traces: tracesOf([], titles.flatMap(tagsIn)),
    attempts: [...retried, { ...ending, location }],
    ran: !stopped,
    stopped,
    title,
    suite: caseName(ancestorTitles),
    file,
    line: assertion.location?.line,
    testFile: file.replaceAll('\\', '/'),
  };
}

function endingOf(assertion: Assertion, byVitest: boolean): Omit<Attempt, 'location'> {
  const { status, failing, invocations, wouldRun, failureMessages } = assertion;
  if (status === 'failed') return { outcome: 'fail', message: messageOf(failureMessages?.[0]) };
  // Jest calls a test that it only collected passed, and a skip pending. To Vitest, pending is a test with no result.
  const unrun = status === 'passed' ? wouldRun || invocations === 0 : status === 'pending' && byVitest;
  if (unrun) return { outcome: 'skip', cause: DID_NOT_RUN };
  if (status === 'passed') return failing ? { outcome: 'skip', cause: EXPECTED_FAILURE } : { outcome: 'pass' };
  return { outcome: 'skip', cause: status === 'todo' ? 'it is not written yet' : ON_PURPOSE };
}

function messageOf(reason: unknown): string | undefined {
  return typeof reason === 'string' ? firstLine(reason) : undefined;
}

function isFailed({ status }: Assertion): boolean {
  return status === 'failed';
}

/** Failures that a failing test would hide, and that waiving it must not excuse. */
function errorsOf(report: JestReport): string[] {
  const { numFailedTests = 0, testResults } = report;
  const listed = testResults.flatMap(({ assertionResults }) => assertionResults.filter(isFailed)).length;
  const outside = testResults
    .filter(({ assertionResults }) => assertionResults.some(isFailed))
    .filter(({ message = '' }) => (isVitest(report) ? message !== '' : message.includes(SUITE_FAILED)))
    .map(({ name }) => `${unitOf(name)} failed outside its tests`);
  return numFailedTests > listed ? [...outside, `failed tests: ${numFailedTests} counted, ${listed} listed`] : outside;
}

function breaksOf({ name, status, message = '', assertionResults }: TestFile): ReportPart['breaks'] {
  if (status !== 'failed' || assertionResults.some(isFailed)) return [];
  const unit = unitOf(name);
  const how = assertionResults.length === 0 ? 'failed to load' : 'failed outside its tests';
  const error = firstLine(message.replace(new RegExp(`^.*${SUITE_FAILED}.*`), ''));
  return [{ unit, cause: `${unit} ${how}${error && ` ("${error}")`}` }];
}

/** A stop belongs to no one file, so its unit is the empty one that every report has. */
function stopsOf(report: JestReport): ReportPart['breaks'] {
  const { wasInterrupted, numTotalTestSuites = 0, numRuntimeErrorTestSuites, testResults } = report;
  if (wasInterrupted) return [{ unit: '', cause: 'Jest was interrupted' }];
  // Only Jest counts runtime errors. Vitest, whose report is alike, counts describe blocks among its suites.
  if (numRuntimeErrorTestSuites === undefined || testResults.length >= numTotalTestSuites) return [];
  return [{ unit: '', cause: `Jest stopped after ${testResults.length} of ${numTotalTestSuites} test files` }];
}

function notesOf(report: JestReport): string[] {
  const assertions = report.testResults.flatMap(({ assertionResults }) => assertionResults);
  const passed = assertions.filter(({ status }) => status === 'passed');
  return [
    passed.some(({ invocations }) => invocations === undefined) &&
      'A report with no "invocations" may show a flaky test as a pass.',
    passed.some(({ failing }) => failing === undefined) &&
      'A report with no "failing" shows an expected failure as a pass.',
    isVitest(report) && "Vitest's report shows neither an unhandled error nor a missed coverage threshold.",
  ].filter((note) => note !== false);
}

export const jestFormat: ReportFormat = {
  tool: 'jest',
  read: (file, settings) => [readJest(file, settings)],
};
