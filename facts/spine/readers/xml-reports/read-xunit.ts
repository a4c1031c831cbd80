import { win32 } from 'node:path';
import { childrenOf, countOf, type Element, walkXml } from '../../../files/parse-xml';
import type { ReportFormat } from '../test-reports/report-format';
import { type Ending, firstLine, ON_PURPOSE } from '../test-reports/report-part';
import { dateAndTime, frameworkOf, HIDDEN_RETRIES, withoutClass } from './dotnet';
import { below, fail, PASS, skip, textAt, UNRUN, XmlReport } from './xml-report';

export const xunitFormat: ReportFormat = {
  tool: 'xunit',
  read(file, settings) {
    const report = new XmlReport(settings);
    const root = walkXml(file, {
      format: 'an xUnit.net XML report',
      remedy: 'Name only files whose root element is <assemblies>. What other tools call xunit is the kind "junit".',
      roots: ['assemblies'],
      withText: ['message', 'reason', 'source-file', 'source-line'],
      take(element, around) {
        if (element.name === 'test') addTest(element, around.at(1), report);
        return element.name === 'test';
      },
    });
    const assemblies = childrenOf(root, 'assembly');
    for (const assembly of assemblies) readAssembly(assembly, report);
    report.notes.add(HIDDEN_RETRIES);
    const sum = (name: string) => assemblies.reduce((soFar, assembly) => soFar + countOf(assembly, name), 0);
    return report.part(root, { results: sum('total'), failures: sum('failed') });
  },
};

function addTest(test: Element, assembly: Element | undefined, report: XmlReport): void {
  const { attributes, location } = test;
  const { name = '', type: suite = '' } = attributes;
  const source = (field: string) => attributes[field] || textAt(test, field) || undefined;
  const ending = endingOf(test);
  report.add({
    suite,
    title: withoutClass(name.trim(), suite),
    setting: frameworkOf(assembly?.attributes.name),
    labels: below(test, 'traits', 'trait').map(({ attributes: { name = '', value = '' } }) => ({ name, value })),
    attempts: [{ ...ending, location }],
    stopped: ending === UNRUN,
    file: source('source-file'),
    line: Number.parseInt(source('source-line') ?? '', 10) || undefined,
  });
}

function endingOf(test: Element): Ending {
  const { result = '' } = test.attributes;
  if (/^fail$/i.test(result) || childrenOf(test, 'failure').length > 0) return fail(textAt(test, 'failure', 'message'));
  if (/^pass$/i.test(result)) return PASS;
  // An explicit test that was not asked for is "NotRun".
  if (/^(?:skip|notrun)$/i.test(result)) return skip(ON_PURPOSE, textAt(test, 'reason'));
  return result === '' ? UNRUN : skip(`its result is "${firstLine(result)}"`);
}

function readAssembly(assembly: Element, report: XmlReport): void {
  const { attributes, location } = assembly;
  const unit = win32.basename(attributes.name ?? '');
  const subject = firstLine(unit) || 'an assembly';
  if (unit !== '') report.ran(unit);
  report.started(attributes['start-rtf'] ?? dateAndTime(attributes['run-date'], attributes['run-time']), location);
  const errors = below(assembly, 'errors', 'error');
  for (const error of errors) {
    const name = firstLine(error.attributes.name ?? '') || subject;
    report.failed(unit, `${name} failed outside its tests`, textAt(error, 'failure', 'message'));
  }
  if (countOf(assembly, 'errors') > errors.length) {
    report.failed(unit, `${subject} counts an error that it does not list`);
  }
  // The runner adds the totals when an assembly has finished.
  if (attributes.total === undefined) report.broke(unit, `${subject} did not finish, or no test of it was chosen`);
}
