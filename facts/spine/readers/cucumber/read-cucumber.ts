import { refuse } from '../../../../engine/problems';
import type { CucumberReport, CucumberReportElement, CucumberReportStep } from '../../../../schemas/types';
import { conform } from '../../../files/conform';
import type { InputFile } from '../../../files/find-files';
import { parseCheckedJson } from '../../../files/parse-json';
import { readText } from '../../../files/read-text';
import { CaseList } from '../test-reports/case-list';
import { startAndNotes } from '../test-reports/json-reports';
import { type ReadSettings, type ReportFormat, reportPart } from '../test-reports/report-format';
import { quoting, type ReportPart } from '../test-reports/report-part';
import { readMessages } from './read-messages';
import { caseOf, endingOf, JVM_DRY_RUN, type StepResult, unitOf } from './scenario';

const EXPORT = 'Write one with: npx cucumber-js --format message:report.ndjson';
const SHOWS_LESS =
  "Cucumber's JSON may show a flaky scenario as a pass, and holds no verdict and no BeforeAll or AfterAll hook. Its message format does.";

function readCucumber(file: InputFile, settings: ReadSettings): ReportPart {
  const text = readText(file);
  if (/^\s*\[/.test(text)) return readFeatures(text, file.name, settings);
  if (/^\s*\{.*"(protocolVersion|gherkinDocument|mediaType|testRunStarted)"/.test(text)) {
    return readMessages(text, file.name, settings);
  }
  return refuse("This is neither Cucumber's JSON report nor its messages.", EXPORT, { file: file.name });
}

function readFeatures(text: string, file: string, settings: ReadSettings): ReportPart {
  const json = parseCheckedJson(text, file);
  const features = conform<CucumberReport>(json, 'cucumber-report');
  const cases = new CaseList();
  const breaks: ReportPart['breaks'][number][] = [];
  let start: string | undefined;
  features.forEach(({ uri, name: feature = '', tags: shared = [], elements = [] }, index) => {
    // Except in cucumber-js, a background is an element of its own before each scenario.
    let background: (StepResult | undefined)[] = [];
    elements.forEach((element, position) => {
      const { type, name = '', line, tags = [], steps = [], start_timestamp: started } = element;
      const results = [...background, ...resultsOf(element)];
      background = type === 'background' ? results : [];
      if (type === 'background') return;
      if (started && (start === undefined || started < start)) start = started;
      const names = [...shared, ...tags].map((tag) => tag.name);
      const scenario = { uri, groups: [feature], name, example: exampleOf(element), line, tags: [...new Set(names)] };
      const hasSteps = steps.some(({ hidden }) => !hidden);
      const location = json.locate([index, 'elements', position]);
      cases.add(caseOf(scenario, [{ ...endingOf(results, hasSteps), location }], settings.pattern));
    });
    if (background.length === 0) return;
    const cause = quoting(`${unitOf(uri)} stopped after a background`, endingOf(background, true).message);
    breaks.push({ unit: unitOf(uri), cause });
  });
  const location = { file };
  return reportPart(cases, {
    location,
    ...startAndNotes(start, location, settings, [SHOWS_LESS, start !== undefined && JVM_DRY_RUN]),
    units: features.map(({ uri }) => unitOf(uri)),
    breaks,
  });
}

function resultsOf({ before = [], steps = [], after = [] }: CucumberReportElement): (StepResult | undefined)[] {
  return [...before, ...steps, ...after]
    .flatMap((step): CucumberReportStep[] => [...(step.before ?? []), step, ...(step.after ?? [])])
    .map(({ result }) => result && { status: result.status, message: result.error_message });
}

/**
 * The report lacks an example's values, but gives it the line of its row, which is below its steps. The distance
 * between them outlives edits elsewhere in the file.
 */
function exampleOf({ line = 0, steps = [] }: CucumberReportElement): string | undefined {
  const last = steps.findLast((step) => step.line !== undefined)?.line ?? line;
  const isRow = line > last && steps.some((step) => !step.hidden);
  return isRow ? `row +${line - last}` : undefined;
}

export const cucumberFormat: ReportFormat = {
  tool: 'cucumber',
  read: (file, settings) => [readCucumber(file, settings)],
};
