import { refuse } from '../../../../engine/problems';
import { childrenOf, countOf, type Element, walkXml } from '../../../files/parse-xml';
import { groupBy } from '../../../lists';
import type { ReportFormat } from '../test-reports/report-format';
import { AS_A_RETRY, type Attempt, type Ending, firstLine, ON_PURPOSE } from '../test-reports/report-part';
import type { Label } from '../test-reports/traces';
import { below, fail, PASS, skip, tag, textAt, UNRUN, XmlReport } from './xml-report';

/** What each way of starting TestNG calls a <test> that has no name of the team's. */
const UNNAMED = /^(?:Surefire|Command line|Default|Gradle|Ant) test$/i;
/** As Object.toString() ends. It differs from run to run. */
const IDENTITY_HASH = /(?<=[\w$;])@[\da-f]{1,8}(?![\w.-])/g;
const SKIPS_ITSELF = /skip|assum|pending|ignore/i;

export const testngFormat: ReportFormat = {
  tool: 'testng',
  read(file, settings) {
    const report = new XmlReport(settings);
    // A suite lists its groups before its tests.
    const groups = new Map<string, Label[]>();
    const root = walkXml(file, {
      format: 'a TestNG XML report',
      remedy: 'Name only testng-results.xml. The TEST-*.xml files beside it are the kind "junit".',
      roots: ['testng-results'],
      withText: ['message', 'value'],
      take(element, around) {
        const { name, attributes, location } = element;
        const parent = around[around.length - 1];
        if ((name === 'suite' || name === 'test') && attributes.url !== undefined) {
          refuse('The results are in another file.', "Set the XMLReporter's fileFragmentationLevel to 1.", location);
        }
        if (name === 'method' && parent.name === 'group') {
          const method = `${attributes.class}.${attributes.name}`;
          groups.set(method, [...(groups.get(method) ?? []), tag(parent.attributes.name)]);
        } else if (name === 'class') {
          readClass(element, settingOf(parent), groups, report);
        } else if (name === 'suite') {
          // Version 6 writes a method's local time as if it were UTC, but a suite's rightly.
          report.started(attributes['started-at'], location);
          groups.clear();
        } else {
          return name === 'reporter-output' || name === 'full-stacktrace';
        }
        return true;
      },
    });
    const failures = countOf(root, 'failed');
    if (failures > 0) report.failure ??= 'the report counts a failure';
    return report.part(root, { results: countOf(root, 'passed', 'failed', 'skipped'), failures });
  },
};

/** A class may run under several <test> elements, such as one for each browser. A rerun adds "(failed)". */
function settingOf({ attributes: { name = '' } }: Element): string {
  return name.replace(/(?:\(failed\))+$/, '').replace(UNNAMED, '');
}

function readClass(element: Element, setting: string, groups: ReadonlyMap<string, Label[]>, report: XmlReport): void {
  const { name = '', package: folder = '[default]' } = element.attributes;
  const suite = folder === '[default]' ? name : `${folder}.${name}`;
  const methods = childrenOf(element, 'test-method');
  const isHook = ({ attributes }: Element) => attributes['is-config'] === 'true';
  for (const hook of methods.filter((method) => isHook(method) && endingOf(method).outcome === 'fail')) {
    report.failed(suite, `${firstLine(`${suite}.${hook.attributes.name}`)} failed outside its tests`, messageOf(hook));
  }
  const tests = methods.filter((method) => !isHook(method));
  for (const [title, namesakes] of groupBy(tests, titleOf)) {
    for (const [method, attempts] of executionsOf(namesakes)) {
      const { name, description, 'test-instance-name': instance } = method.attributes;
      const labels = [...(groups.get(`${suite}.${name}`) ?? []), tag(description), tag(instance)];
      report.add({ suite, title, setting, labels, attempts, stopped: endingOf(method) === UNRUN });
    }
  }
}

function titleOf(method: Element): string {
  const { name = '', 'test-instance-name': instance = name } = method.attributes;
  const values = below(method, 'params', 'param', 'value').map(({ attributes, text }) =>
    attributes['is-null'] === 'true' ? 'null' : text.trim().replace(/\s+/g, ' '),
  );
  const title = `${name}${values.length > 0 ? `(${values.join(', ')})` : ''}${instance === name ? '' : ` [${instance}]`}`;
  return title.replace(IDENTITY_HASH, '');
}

/**
 * An attempt that was run again is written as a skip, in any order, and is marked only from version 7. Rows whose
 * parameters print alike share a title, and each one's result is a last attempt.
 */
function executionsOf(namesakes: readonly Element[]): [Element, Attempt[]][] {
  const hasResult = namesakes.some(({ attributes }) => attributes.status !== 'SKIP');
  const isRetried = (method: Element) => {
    const { status, retried } = method.attributes;
    const isUnexplained = endingOf(method) === UNRUN || childrenOf(method, 'exception').length === 0;
    return status === 'SKIP' && (retried === 'true' || (hasResult && isUnexplained));
  };
  const earlier = namesakes.filter(isRetried).map((method, number): Attempt => {
    const isSure = method.attributes.retried === 'true' || childrenOf(method, 'exception').length > 0;
    return { ...(isSure ? fail(messageOf(method)) : skip(AS_A_RETRY)), number, location: method.location };
  });
  const last = namesakes.filter((method) => !isRetried(method));
  if (last.length === 0) return [[namesakes[0], earlier]];
  return last.map((method, index) => {
    const own = { ...endingOf(method), number: earlier.length || undefined, location: method.location };
    return [method, index === 0 ? [...earlier, own] : [own]];
  });
}

function messageOf(method: Element): string {
  return textAt(method, 'exception', 'message') || (childrenOf(method, 'exception')[0]?.attributes.class ?? '');
}

function endingOf(method: Element): Ending {
  const { status = '' } = method.attributes;
  if (status === 'PASS') return PASS;
  const message = messageOf(method);
  if (status === 'FAIL' || status === 'SUCCESS_PERCENTAGE_FAILURE') return fail(message);
  if (status !== 'SKIP') return status === '' ? UNRUN : skip(`its status is "${firstLine(status)}"`);
  const thrown = childrenOf(method, 'exception')[0]?.attributes.class;
  if (thrown === undefined) return skip('it was skipped');
  if (SKIPS_ITSELF.test(thrown) || message.includes('SkipException')) return skip(ON_PURPOSE, message);
  // Any other exception is that of a set-up or a data provider.
  return message.includes('depends on not successfully finished') ? skip('it depends on one that did not pass') : UNRUN;
}
