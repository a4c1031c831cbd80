import { win32 } from 'node:path';
import type { InputFile } from '../../../files/find-files';
import { childrenOf, countOf, type Element, walkXml } from '../../../files/parse-xml';
import type { ReadSettings, ReportFormat } from '../test-reports/report-format';
import { EXPECTED_FAILURE, type Ending, firstLine, ON_PURPOSE, type ReportPart } from '../test-reports/report-part';
import { below, fail, PASS, skip, tag, textAt, UNRUN, XmlReport } from './xml-report';

/** How the teardown of a suite ended, by the suite's id, where it did not pass. */
type Teardowns = Map<string, Ending>;

const NOT_RUN = /^NOT[ _]RUN$/;
const RUN_WHEN_DRY = /^(?:Import (?:Library|Resource)|Set Library Search Order|(?:Set|Remove) Tags|Run Keyword.*)$/;
const BAD_FILE = /^(?:Error in (?:file|library)|Parsing) '/;
const MERGED = /^(?:\*HTML\* )?(?:<span class="merge">|Re-executed (?:test|task)|T\w+ has been re-executed)/;
const ENTITIES: Readonly<Record<string, string>> = { '&lt;': '<', '&gt;': '>', '&quot;': '"', '&amp;': '&' };

export const robotFormat: ReportFormat = {
  tool: 'robot',
  read(file, settings) {
    // A suite's teardown changes the results that were written before it, so a file with such a one is read twice.
    const teardowns: Teardowns = new Map();
    const parts = readRobot(file, settings, teardowns);
    return teardowns.size === 0 ? parts : readRobot(file, settings, teardowns);
  },
};

function readRobot(file: InputFile, settings: ReadSettings, teardowns: Teardowns): ReportPart[] {
  const report = new XmlReport(settings);
  let first: { time: string; element: Element } | undefined;
  const root = walkXml(file, {
    format: "Robot Framework's output.xml",
    remedy: 'Name only files whose root element is <robot>. What --xunit writes is the kind "junit".',
    roots: ['robot'],
    withText: ['status', 'tag', 'msg'],
    take(element, around) {
      const { name } = element;
      if (around.at(1)?.name !== 'suite' && !(name === 'suite' && around.length === 1)) return false;
      if (name !== 'test' && name !== 'suite') return name === 'msg' || name === 'arg' || name === 'doc';
      // Merged suites have no time, but their tests do. Times of one file sort as text.
      const { start, starttime: time = start } = childrenOf(element, 'status')[0]?.attributes ?? {};
      if (time && /^\d/.test(time) && (!first || time < first.time)) first = { time, element };
      if (name === 'test') addTest(element, around, teardowns, report);
      else readSuite(element, around, teardowns, report);
      return true;
    },
  });
  if (first) report.started(first.time.replace(/^(\d{4})(\d\d)(\d\d) /, '$1-$2-$3T'), first.element.location);
  for (const { attributes, text } of below(root, 'errors', 'msg')) {
    if (attributes.level === 'ERROR' && BAD_FILE.test(text)) report.broke('', 'a file did not load whole', text);
  }
  const totals = below(root, 'statistics', 'total', 'stat').at(-1) ?? root;
  return report.part(root, { results: countOf(totals, 'pass', 'fail', 'skip'), failures: countOf(totals, 'fail') });
}

function statusOf(element: Element): string {
  return childrenOf(element, 'status')[0]?.attributes.status ?? '';
}

/** The suites around a file depend on how Robot was started, so only the file names a test. */
function unitOf({ attributes: { source, name = '' } }: Element): string {
  return source ? win32.basename(source) : name;
}

function addTest(test: Element, around: readonly Element[], teardowns: Teardowns, report: XmlReport): void {
  const { attributes, location } = test;
  const suite = around[around.length - 1];
  const tags = [...childrenOf(test, 'tag'), ...below(test, 'tags', 'tag')].map(({ text }) => text.trim());
  const { message, earlier } = historyOf(textAt(test, 'status'));
  // Robot fails the tests that it did not get to.
  const stopped = tags.some((each) => /^robot[:-]exit$/.test(each)) || message === 'Execution terminated by signal';
  if (stopped) report.broke('', 'Robot stopped early');
  const own = stopped ? UNRUN : endingOf(statusOf(test), message);
  const [teardown] = around.flatMap(({ attributes: { id = '' } }) => teardowns.get(id) ?? []).reverse();
  const ending = own !== PASS ? own : isDry(test) ? skip('no keyword of it ran, as in a dry run') : (teardown ?? PASS);
  const path = suite.attributes.source?.replaceAll('\\', '/');
  report.add({
    suite: unitOf(suite),
    title: attributes.name?.trim() ?? '',
    labels: tags.map(tag),
    attempts: [...earlier, ending].map((each) => ({ ...each, location })),
    stopped: own === UNRUN,
    file: path,
    testFile: path,
    line: Number.parseInt(attributes.line ?? '', 10) || undefined,
  });
}

function endingOf(status: string, message: string): Ending {
  if (status === 'PASS') return PASS;
  if (status === 'FAIL') return fail(message);
  if (status !== 'SKIP')
    return status === '' || NOT_RUN.test(status) ? UNRUN : skip(`its status is "${firstLine(status)}"`);
  return message.includes('\nOriginal failure:') ? skip(EXPECTED_FAILURE) : skip(ON_PURPOSE, message);
}

/** `rebot --merge` keeps the earlier attempts only in the message, as HTML, the latest first. */
function historyOf(written: string): { message: string; earlier: Ending[] } {
  if (!written.startsWith('*HTML*') && !MERGED.test(written)) return { message: written, earlier: [] };
  const text = written
    .replace(/^\*HTML\*\s*/, '')
    .replace(/<[bh]r>/g, '\n')
    .replace(/<[^<>]*>/g, '')
    .replace(/&\w+;/g, (entity) => ENTITIES[entity] ?? entity);
  if (!MERGED.test(written)) return { message: text.replace(/^T\w+ added from merged output\.\s*/, ''), earlier: [] };
  const old = Array.from(text.matchAll(/^Old status: +(\w+)(?:\s+Old message: +(.*))?/gm));
  return {
    message: /^(?:New|Original) message:\s+(.*)/m.exec(text)?.[1] ?? '',
    earlier: old.map(([, status, message = '']) => endingOf(status, message)).reverse(),
  };
}

/** A dry run passes a test and writes its library keywords as not run. A real run does so only after some step ran. */
function isDry(test: Element): boolean {
  const leavesOut = (step: Element): boolean =>
    statusOf(step) === 'PASS' ? step.children.some(leavesOut) : step.name === 'kw' && NOT_RUN.test(statusOf(step));
  const runs = (step: Element): boolean => {
    const steps = step.children.filter((child) => statusOf(child) !== '');
    if (steps.length > 0) return steps.some(runs);
    return step.name === 'kw' && !NOT_RUN.test(statusOf(step)) && !RUN_WHEN_DRY.test(step.attributes.name ?? '');
  };
  return !runs(test) && leavesOut(test);
}

function readSuite(suite: Element, around: readonly Element[], teardowns: Teardowns, report: XmlReport): void {
  const unit = unitOf(suite);
  const failed = statusOf(suite) === 'FAIL';
  report.ran(unit);
  if (failed && around.length === 1) report.failure ??= 'the report says that the run failed';
  for (const hook of childrenOf(suite, 'kw')) {
    const type = hook.attributes.type?.toLowerCase();
    const [status, message] = [statusOf(hook), textAt(hook, 'status')];
    // A failed set-up fails each test below it, unless failures are skipped.
    if (status === 'FAIL' && (type === 'teardown' || !failed)) {
      report.failed(unit, `${firstLine(unit)} failed outside its tests`, message);
    }
    // Rebot has applied the teardown to what it writes.
    const { id } = suite.attributes;
    if (type !== 'teardown' || !id || around[0].attributes.generator?.startsWith('Rebot')) continue;
    if (status === 'FAIL') teardowns.set(id, fail(`Parent suite teardown failed: ${message}`));
    if (status === 'SKIP') teardowns.set(id, skip("its suite's teardown was skipped", message));
  }
}
