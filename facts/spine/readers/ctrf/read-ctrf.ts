import { win32 } from 'node:path';
import { type Location, refuse } from '../../../../engine/problems';
import type { CtrfReport, CtrfReportAttempt, CtrfReportTest as Test } from '../../../../schemas/types';
import { conform } from '../../../files/conform';
import { valueAt } from '../../../files/data-file';
import type { InputFile } from '../../../files/find-files';
import { parseCheckedJson } from '../../../files/parse-json';
import { readText } from '../../../files/read-text';
import { OUTSIDE_TESTS } from '../mocha/read-mocha';
import { CaseList, type ReportedCase } from '../test-reports/case-list';
import type { Ending } from '../test-reports/case-record';
import { startAndNotes, unlisted } from '../test-reports/json-reports';
import { type ReadSettings, type ReportFormat, reportPart } from '../test-reports/report-format';
import { EXPECTED_FAILURE, firstLine, ON_PURPOSE, quoting, type ReportPart } from '../test-reports/report-part';
import { caseName, findTestIds } from '../test-reports/test-ids';
import { MODIFIERS, tagsIn, tracesOf } from '../test-reports/traces';

/** The runner's own words for a failure, which a reporter may file under another status. */
const RAW_FAILURE = /fail|error|broken|crash|ambiguous|timed?[ _-]?out/i;
/** As milliseconds this is in 1973, so a smaller time is in seconds. */
const SECONDS_BELOW = 1e11;

const EXPORT = "Write one with your runner's CTRF reporter.";
const NO_VERDICT =
  "CTRF may show neither an error outside the tests nor a dry run. Let the runner's exit code count too.";

function readCtrf(file: InputFile, settings: ReadSettings): ReportPart {
  const text = readText(file);
  const json = /^\s*\{/.test(text) ? parseCheckedJson(text, file.name) : undefined;
  const location = { file: file.name };
  if (!json || !valueAt(json.data, ['results', 'tests'])) refuse('This is not a CTRF report.', EXPORT, location);

  const { summary, tests, environment = {} } = conform<CtrfReport>(json, 'ctrf-report').results;
  const cases = new CaseList();
  const units = new Set<string>();
  const breaks: ReportPart['breaks'][number][] = [];
  let failed = 0;
  tests.forEach((test, index) => {
    const unit = win32.basename(test.filePath ?? '');
    units.add(unit);
    if (test.status === 'failed') failed++;
    if (test.status === 'failed' && OUTSIDE_TESTS.test(test.name)) {
      breaks.push({ unit, cause: quoting(`${caseName([unit, test.name])} failed`, test.message) });
    } else cases.add(caseOf(test, unit, settings.pattern, json.locate(['results', 'tests', index])));
  });
  const { start = 0 } = summary;
  const written = String(Math.round(start < SECONDS_BELOW ? start * 1000 : start));
  const count = Math.max(summary.failed ?? 0, failed);
  const unhealthy = environment.healthy === false ? 'the report says "healthy": false' : undefined;
  return reportPart(cases, {
    location,
    ...startAndNotes(written.length < 12 ? undefined : written, location, settings, [NO_VERDICT]),
    sha: environment.commit || undefined,
    environment: environment.testEnvironment || undefined,
    failure: count > 0 ? `the report says "failed": ${count}` : unhealthy,
    errors: [...unlisted('failed tests', summary.failed, failed), ...unlisted('tests', summary.tests, tests.length)],
    units: [...units],
    breaks,
  });
}

function caseOf(test: Test, unit: string, pattern: RegExp, location: Location): ReportedCase {
  const { name, tags = [], parameters = {}, device } = test;
  const file = test.filePath || undefined;
  // Earlier reporters join the groups into one text, and some count the file among them.
  const path = typeof test.suite === 'string' ? test.suite.split(' > ') : (test.suite ?? []);
  const groups = path.filter((group) => win32.basename(group) !== unit);
  const titles = [...groups, name];
  const labels = Object.entries(test.labels ?? {})
    .filter(([label]) => !MODIFIERS.includes(label))
    .flatMap(([label, values]) => [values].flat().map((value) => ({ name: label, value: String(value) })));
  const settings = Object.entries({ device, ...parameters })
    .filter(([, value]) => value !== undefined)
    .map(([key, value]) => `${key}=${JSON.stringify(value)}`)
    .sort();
  return {
    name: caseName([unit, ...groups, settings.length > 0 ? `${name} [${settings.join(', ')}]` : name]),
    ids: findTestIds(pattern, [...titles, ...tags, ...labels.map(({ value }) => value)]),
    // Playwright's reporter adds the version.
    project: test.browser?.replace(/\s+\d[\d.]*$/, '') || undefined,
    traces: tracesOf(labels, [...tags, ...titles.flatMap(tagsIn)]),
    attempts: [...retriesOf(test), test].map((attempt) => ({ ...endingOf(attempt), location })),
    title: name,
    suite: caseName(groups),
    file,
    line: test.line ?? undefined,
    testFile: file?.replaceAll('\\', '/'),
  };
}

/** The attempts before the last. Those that are only counted must have failed. */
function retriesOf({ retry = 0, retries = retry, flaky, retryAttempts = [] }: Test): CtrfReportAttempt[] {
  const length = Math.max(retries, retryAttempts.length, Number(flaky ?? false));
  return Array.from({ length }, (_, index) => retryAttempts[index] ?? { status: 'failed' });
}

function endingOf({ status, rawStatus = '', message, attachments }: CtrfReportAttempt): Ending {
  const artifacts = attachments?.map(({ name }) => name);
  const rawFailure = RAW_FAILURE.test(rawStatus);
  if (status === 'failed' || (status === 'other' && rawFailure)) {
    return { outcome: 'fail', message: firstLine(message ?? ''), artifacts };
  }
  if (rawFailure) return { outcome: 'skip', cause: EXPECTED_FAILURE };
  if (status === 'passed') return { outcome: 'pass', artifacts };
  return { outcome: 'skip', cause: status === 'other' ? 'it neither passed nor failed' : ON_PURPOSE };
}

export const ctrfFormat: ReportFormat = {
  tool: 'ctrf',
  read: (file, settings) => [readCtrf(file, settings)],
};
