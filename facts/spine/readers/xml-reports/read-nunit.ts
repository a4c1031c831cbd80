import { win32 } from 'node:path';
import { countOf, type Element, walkXml } from '../../../files/parse-xml';
import type { ReportFormat } from '../test-reports/report-format';
import { type Ending, firstLine } from '../test-reports/report-part';
import type { Label } from '../test-reports/traces';
import { dateAndTime, frameworkOf, HIDDEN_RETRIES } from './dotnet';
import { below, fail, PASS, skip, tag, textAt, UNRUN, XmlReport } from './xml-report';

const FAILED = /^(?:failed|failure|error|notrunnable|cancelled)$/i;

/** NUnit 2 has the root <test-results>, and later versions <test-run>. */
export const nunitFormat: ReportFormat = {
  tool: 'nunit',
  read(file, settings) {
    const report = new XmlReport(settings);
    const withFailure = new Set<Element>();
    let seconds = 0;
    const root = walkXml(file, {
      format: 'an NUnit XML report',
      remedy: 'Name only files whose root element is <test-run> or <test-results>.',
      roots: ['test-run', 'test-results'],
      withText: ['message'],
      take(element, around) {
        if (element.name !== 'test-case' && element.name !== 'test-suite') return false;
        const suites = around.filter(({ name }) => name === 'test-suite');
        if (element.name === 'test-case') addCase(element, suites, report);
        else readSuite(element, withFailure.delete(element), report);
        if (hasFailed(element)) withFailure.add(suites.at(-1) ?? around[0]);
        if (suites.length === 0) seconds += Number(element.attributes.time?.replace(',', '.')) || 0;
        return true;
      },
    });
    const { attributes, location } = root;
    if (withFailure.has(root) || hasFailed(root)) report.failure ??= 'the report says that the run failed';
    if (isCancelled(root)) report.broke('', 'a run was cancelled');
    report.notes.add(HIDDEN_RETRIES);
    if (root.name === 'test-results') {
      // It is dated when it is written, after the run.
      report.started(dateAndTime(attributes.date, attributes.time), location, Math.round(seconds * 1000));
      const failures = countOf(root, 'errors', 'failures');
      return report.part(root, { results: countOf(root, 'total'), failures });
    }
    const start = attributes['start-time']?.replace('T ', 'T');
    report.started(/^\d+:/.test(start ?? '') ? dateAndTime(attributes['run-date'], start) : start, location);
    return report.part(root, { results: countOf(root, 'total'), failures: countOf(root, 'failed') });
  },
};

/** A test that can't be run fails the run, though some versions write it as skipped. Before 2.5 there is no result. */
function hasFailed({ attributes: { result, label, executed, success = '' } }: Element): boolean {
  if (result === undefined) return !/^false$/i.test(executed ?? '') && /^false$/i.test(success);
  return FAILED.test(result) || label === 'Invalid';
}

function isCancelled({ attributes: { result, label } }: Element): boolean {
  return result === 'Cancelled' || label === 'Cancelled';
}

function messageOf(element: Element): string {
  return textAt(element, 'failure', 'message') || textAt(element, 'reason', 'message');
}

function endingOf(test: Element): Ending {
  const { result, executed = '', success = '' } = test.attributes;
  if (hasFailed(test)) return fail(messageOf(test));
  const isUnrun = /^false$/i.test(executed);
  if (!isUnrun && /^(?:passed|success|true)$/i.test(result ?? success)) return PASS;
  if (isUnrun || /^(?:skipped|ignored)$/i.test(result ?? '')) return skip('it was skipped', messageOf(test));
  return result ? skip(`its result is "${firstLine(result)}"`, messageOf(test)) : UNRUN;
}

function addCase(test: Element, suites: readonly Element[], report: XmlReport): void {
  const ending = endingOf(test);
  const assembly = suites.findLast(({ attributes }) => attributes.type === 'Assembly')?.attributes;
  report.add({
    ...namesOf(test, suites),
    setting: frameworkOf(assembly?.fullname ?? assembly?.name),
    labels: [...suites, test].flatMap(labelsOf),
    attempts: [{ ...ending, location: test.location }],
    stopped: ending === UNRUN || isCancelled(test),
  });
}

/** Parameters may hold dots, of a fixture as of a method, so the full name alone does not tell where its class ends. */
function namesOf({ attributes: { name = '', fullname } }: Element, suites: readonly Element[]) {
  if (fullname?.endsWith(`.${name}`)) return { suite: fullname.slice(0, -name.length - 1), title: name };
  const full = fullname ?? name;
  const fixture = suites.findLast(({ attributes }) => attributes.type === 'TestFixture')?.attributes.name ?? '';
  const at = `.${full}`
    .replace(/(?<=\().*/s, (rest) => (fixture.includes('(') ? rest : ''))
    .lastIndexOf(`.${fixture}.`);
  if (fixture === '' || at < 0) return { suite: '', title: full };
  return { suite: full.slice(0, at + fixture.length), title: full.slice(at + fixture.length + 1) };
}

/** A property that starts with an underscore is NUnit's own, such as the reason for a skip. */
function labelsOf(element: Element): Label[] {
  const { description } = element.attributes;
  return [
    ...(description ? [tag(description)] : []),
    ...below(element, 'categories', 'category').map(({ attributes }) => tag(attributes.name)),
    ...below(element, 'properties', 'property')
      .map(({ attributes: { name = '', value = '' } }) => ({ name, value }))
      .filter(({ name }) => !name.startsWith('_')),
  ];
}

/** A failed set-up fails each test below it. A failed teardown fails none, and NUnit 2 does not even count it. */
function readSuite(suite: Element, holdsFailure: boolean, report: XmlReport): void {
  const { type, site, name = '', fullname = name } = suite.attributes;
  const unit = type === 'Assembly' ? win32.basename(fullname) : fullname;
  if (type === 'Assembly') report.ran(unit);
  if (!hasFailed(suite)) return;
  const subject = firstLine(unit) || 'a suite';
  if (isCancelled(suite)) report.failed(unit, `${subject} was cancelled`);
  else if (site === 'TearDown' || !holdsFailure)
    report.failed(unit, `${subject} failed outside its tests`, messageOf(suite));
}
