import { childrenOf, countOf, type Element, walkXml } from '../../../files/parse-xml';
import type { ReportFormat } from '../test-reports/report-format';
import { type Ending, firstLine } from '../test-reports/report-part';
import type { Label } from '../test-reports/traces';
import { frameworkOf, HIDDEN_RETRIES, withoutClass } from './dotnet';
import { below, fail, PASS, skip, tag, textAt, UNRUN, XmlReport } from './xml-report';

interface Definition {
  readonly suite: string;
  readonly setting?: string;
  readonly labels: readonly Label[];
}

const FAILED = /^(?:failed|error|timeout|notrunnable)$/i;
const STOPPED = /^(?:|aborted|passedbutrunaborted|disconnected|inprogress|pending)$/i;
const FINISHED = /^(?:completed|passed|warning|inconclusive|failed|error)$/i;
/** Errors of the run that say no more than that a test failed. */
const ECHO = /^\[xUnit\.net [^\]]*\].*\[FAIL\]$|^Exit code indicates failure: '2'/s;
/** Adapters give some failures of a fixture, or of a whole assembly, as warnings. */
const GRAVE_WARNING = /\b(?:clean ?up|tear ?down|set ?up)\b.*\bfail|\bfailed to discover tests\b|\bSkipping: /i;

export const trxFormat: ReportFormat = {
  tool: 'trx',
  read(file, settings) {
    const report = new XmlReport(settings);
    // A result's class and categories come later in the file, so results wait in columns.
    const [testIds, names, endings, lines]: [string[], string[], Ending[], number[]] = [[], [], [], []];
    const definitions = new Map<string, Definition>();
    const distinct = new Map<string, Definition>();
    const withFailedRow = new Set<Element>();

    const takeResult = (result: Element, parent?: Element) => {
      const ending = endingOf(result);
      const failed = ending.outcome === 'fail';
      if (failed && parent) withFailedRow.add(parent);
      // The result of a data-driven test only sums up its rows.
      if (withFailedRow.delete(result) || (ending === PASS && childrenOf(result, 'innerresults').length > 0)) {
        return report.count(failed);
      }
      const { testId = '', testName = '', dataRowInfo } = result.attributes;
      const isBareRow = dataRowInfo !== undefined && testName === parent?.attributes.testName;
      testIds.push(testId);
      names.push(isBareRow ? `${testName} (row ${dataRowInfo})` : testName);
      endings.push(ending);
      lines.push(result.location.line ?? 0);
    };
    const takeDefinition = (test: Element) => {
      const definition = definitionOf(test);
      const key = JSON.stringify(definition);
      if (!distinct.has(key)) distinct.set(key, definition);
      definitions.set(test.attributes.id ?? '', distinct.get(key) ?? definition);
    };

    const root = walkXml(file, {
      format: 'a TRX report',
      remedy: 'Write one with: dotnet test --logger trx',
      roots: ['testrun'],
      withText: ['message', 'text', 'key', 'value', 'description'],
      take(element, around) {
        const within = around[around.length - 1].name;
        if (within === 'results') takeResult(element);
        else if (within === 'innerresults') takeResult(element, around.at(-2));
        else if (within === 'testdefinitions') takeDefinition(element);
        else return within === 'testentries';
        return true;
      },
    });

    endings.forEach((ending, index) => {
      const { suite = '', setting, labels = [] } = definitions.get(testIds[index]) ?? {};
      const attempts = [{ ...ending, location: { file: file.name, line: lines[index] } }];
      const title = withoutClass(names[index].trim(), suite);
      report.add({ suite, title, setting, labels, attempts, stopped: ending === UNRUN });
    });
    for (const { attributes, location } of childrenOf(root, 'times')) report.started(attributes.start, location);
    readSummary(root, report);
    report.notes.add(HIDDEN_RETRIES);
    const [counters = root] = below(root, 'resultsummary', 'counters');
    return report.part(root, {
      results: countOf(counters, 'total'),
      failures: countOf(counters, 'failed', 'error', 'timeout'),
    });
  },
};

function endingOf(result: Element): Ending {
  const { outcome = '' } = result.attributes;
  if (/^passed$/i.test(outcome)) return PASS;
  if (STOPPED.test(outcome)) return UNRUN;
  const message = textAt(result, 'output', 'errorinfo', 'message');
  if (FAILED.test(outcome)) return fail(message);
  return skip(/^notexecuted$/i.test(outcome) ? 'it was skipped' : `its outcome is "${firstLine(outcome)}"`, message);
}

function definitionOf(test: Element): Definition {
  const { className = '', codeBase = test.attributes.storage } = childrenOf(test, 'testmethod')[0]?.attributes ?? {};
  return {
    suite: className.replace(/, [^,]+, Version=.*/, ''),
    setting: frameworkOf(codeBase),
    labels: [
      ...below(test, 'testcategory', 'testcategoryitem').map(({ attributes }) => tag(attributes.TestCategory)),
      ...childrenOf(test, 'description').map(({ text }) => tag(text.trim())),
      ...below(test, 'properties', 'property').map((each) => ({
        name: textAt(each, 'key'),
        value: textAt(each, 'value'),
      })),
    ],
  };
}

function readSummary(root: Element, report: XmlReport): void {
  const outcome = childrenOf(root, 'resultsummary')[0]?.attributes.outcome ?? '';
  if (FAILED.test(outcome)) report.failure = `the report's outcome is "${outcome}"`;
  if (!FINISHED.test(outcome)) report.broke('', 'a run did not finish', outcome);
  for (const info of below(root, 'resultsummary', 'runinfos', 'runinfo')) {
    const [text, level = ''] = [textAt(info, 'text'), info.attributes.outcome];
    const isGrave = FAILED.test(level) || STOPPED.test(level);
    if (isGrave && ECHO.test(text)) report.failure ??= firstLine(text);
    else if (isGrave || (GRAVE_WARNING.test(firstLine(text)) && !text.endsWith('[SKIP]'))) {
      report.failed('', 'a run failed outside its tests', text);
    }
  }
}
