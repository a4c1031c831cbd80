import { win32 } from 'node:path';
import { refuse } from '../../../../engine/problems';
import type { MochaReport, MochaReportTest as Test } from '../../../../schemas/types';
import { conform } from '../../../files/conform';
import { valueAt } from '../../../files/data-file';
import type { InputFile } from '../../../files/find-files';
import { parseCheckedJson } from '../../../files/parse-json';
import { readText } from '../../../files/read-text';
import { CaseList } from '../test-reports/case-list';
import { type Attempt, type Ending, DID_NOT_RUN } from '../test-reports/case-record';
import { startAndNotes, unlisted } from '../test-reports/json-reports';
import { type ReadSettings, type ReportFormat, reportPart } from '../test-reports/report-format';
import { firstLine, ON_PURPOSE, quoting, type ReportPart } from '../test-reports/report-part';
import { caseName, findTestIds } from '../test-reports/test-ids';
import { tagsIn, tracesOf } from '../test-reports/traces';

type List = 'failures' | 'passes' | 'pending' | 'tests';

/** The titles under which Mocha reports a failure that is no test's. */
export const OUTSIDE_TESTS = /(?:^| )"(?:before|after) (?:all|each)" hook\b|^Uncaught error outside test suite$/;

const EXPORT = 'Write one with: npx mocha --reporter json --reporter-option output=report.json';

function readMocha(file: InputFile, settings: ReadSettings): ReportPart {
  const text = readText(file);
  const json = /^\s*\{/.test(text) ? parseCheckedJson(text, file.name) : undefined;
  const location = { file: file.name };
  if (!json || !valueAt(json.data, ['stats']) || !valueAt(json.data, ['tests'])) {
    refuse("This is not a report of Mocha's JSON reporter.", EXPORT, location);
  }
  const report = conform<MochaReport>(json, 'mocha-report');
  const { stats, failures, tests } = report;
  const cases = new CaseList();
  const units = new Set<string>();
  const breaks: ReportPart['breaks'][number][] = [];
  const ended = new Set<string>();
  const failed = new Set(failures.map(keyOf));
  for (const list of ['failures', 'passes', 'pending', 'tests'] as const) {
    report[list].forEach((test, index) => {
      const key = keyOf(test);
      // "tests" repeats the other lists. A test that fails after it has passed is in two of them, with its error.
      if (list === 'tests' ? ended.has(key) : list === 'passes' && hasError(test) && failed.has(key)) return;
      ended.add(key);
      const { title, fullTitle, currentRetry = 0 } = test;
      const path = test.file || undefined;
      const unit = win32.basename(path ?? '');
      units.add(unit);
      if (list === 'failures' && OUTSIDE_TESTS.test(title)) {
        breaks.push({ unit, cause: quoting(`${caseName([unit, fullTitle])} failed`, messageOf(test)) });
        return;
      }
      // Mocha joins the titles of the groups with spaces, so they can't be told apart.
      const suite = fullTitle.endsWith(title) ? fullTitle.slice(0, fullTitle.length - title.length).trimEnd() : '';
      const titles = fullTitle.endsWith(title) ? [suite, title] : [fullTitle];
      const place = json.locate([list, index]);
      const retried = Array.from({ length: currentRetry }, (): Attempt => ({ outcome: 'fail', location: place }));
      cases.add({
        name: caseName([unit, ...titles]),
        ids: findTestIds(settings.pattern, titles),
        traces: tracesOf([], titles.flatMap(tagsIn)),
        attempts: [...retried, { ...endingOf(test, list), location: place }],
        title,
        suite,
        file: path,
        testFile: path?.replaceAll('\\', '/'),
      });
    });
  }
  const count = Math.max(stats.failures ?? 0, failures.length);
  return reportPart(cases, {
    location,
    ...startAndNotes(stats.start, location, settings),
    failure: count > 0 ? `the report says "failures": ${count}` : undefined,
    errors: [...unlisted('failures', stats.failures, failures.length), ...unlisted('tests', stats.tests, tests.length)],
    units: [...units],
    breaks,
  });
}

function keyOf({ file, fullTitle }: Test): string {
  return `${file}\n${fullTitle}`;
}

function hasError({ err }: Test): boolean {
  return Object.keys(err ?? {}).length > 0;
}

function messageOf({ err }: Test): string | undefined {
  return typeof err?.message === 'string' ? firstLine(err.message) : undefined;
}

function endingOf(test: Test, list: List): Ending {
  if (list === 'failures' || hasError(test)) return { outcome: 'fail', message: messageOf(test) };
  if (list === 'pending') return { outcome: 'skip', cause: ON_PURPOSE };
  // A dry run lists every test among the passes, but with no duration.
  const ran = list === 'passes' && typeof test.duration === 'number';
  return ran ? { outcome: 'pass' } : { outcome: 'skip', cause: DID_NOT_RUN };
}

export const mochaFormat: ReportFormat = {
  tool: 'mocha',
  read: (file, settings) => [readMocha(file, settings)],
};
