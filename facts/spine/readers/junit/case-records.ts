import { refuse } from '../../../../engine/problems';
import { type CaseRecord, DID_NOT_RUN } from '../test-reports/report-part';
import { caseName, casesOf, findTestIds } from '../test-reports/test-ids';
import { itemsOf, MODIFIERS, tagsIn, tracesOf, valuesOf } from '../test-reports/traces';
import { asMeant } from './as-meant';
import { attemptsOf, FAILURES } from './attempts';
import { childrenOf, type Element } from '../../../files/parse-xml';
import type { Producer } from './producer';
import { propertiesOf, type Suite } from './suites';

export interface Dialect {
  readonly producer: Producer;
  readonly pattern: RegExp;
  readonly browsers: ReadonlyMap<string, string>;
}

/** What a suite says of all its cases. */
interface Shared {
  readonly requirements: readonly string[];
  readonly project: string;
}

const ID_PROPERTY = /^test(?:case)?(?:id|key)s?$/;

export function caseRecordsOf(suite: Suite, dialect: Dialect): CaseRecord[] {
  const shared = { requirements: tracesOf(suite.properties).requirements, project: projectOf(suite, dialect.producer) };
  const listed = childrenOf(suite.element, 'testcase')
    .filter((each) => !isUnfinished(each))
    .map((testcase) => ({ testcase, record: recordOf(testcase, suite, shared, dialect) }));
  return asMeant(listed, suite.element, dialect.producer);
}

/** The setting in which a suite's cases ran. Surefire's properties are the JVM's, and are not about the suite. */
function projectOf({ element, properties }: Suite, producer: Producer): string {
  if (producer === 'playwright') return element.attributes.hostname ?? '';
  return properties.some(({ name }) => name === 'java.version') ? '' : (valuesOf(properties, /^browser$/).at(0) ?? '');
}

/** pytest writes this for the test that was running when it was stopped, and no other sign of the stop. */
export function isUnfinished(testcase: Element): boolean {
  const { name, classname } = testcase.attributes;
  return name === undefined && classname === undefined && childrenOf(testcase, ...FAILURES).length === 0;
}

function recordOf(testcase: Element, suite: Suite, shared: Shared, dialect: Dialect): CaseRecord {
  const { producer, pattern, browsers } = dialect;
  const { project } = shared;
  const browser = browsers.get(project) ?? project;
  const { owner, titles } = namesOf(testcase, suite, producer, project);
  const name = caseName([...owner, ...titles]);
  if (name === '') refuse('This testcase has no name.', 'Check the tool that wrote the report.', testcase.location);

  const properties = propertiesOf(testcase);
  const values = properties.filter((each) => !MODIFIERS.includes(each.name)).map(({ value }) => value);
  const stated = itemsOf(properties, ID_PROPERTY).filter((id) => findTestIds(pattern, [id]).length === 0);
  // Go writes each space in a subtest's name as an underscore.
  const spaced = suite.properties.some((each) => each.name === 'go.version') ? [name.replaceAll('_', ' ')] : [];
  const found = findTestIds(pattern, [...(producer === 'playwright' ? [] : owner), ...titles, ...spaced, ...values]);
  const ids = [...new Set([...stated, ...found])].sort();
  const { requirements, issues } = tracesOf(properties, titles.flatMap(tagsIn));
  const attempts = attemptsOf(testcase, properties, producer);
  return {
    key: JSON.stringify([name, project]),
    cases: casesOf(ids, name, browser, browser === project ? '' : project),
    hasId: ids.length > 0,
    traces: { requirements: [...shared.requirements, ...requirements], issues },
    attempts,
    ran: attempts.some(({ cause }) => cause !== DID_NOT_RUN),
    ...titleOf([...owner, ...titles], suite, producer),
    ...sourceOf(testcase, suite, producer),
  };
}

/** Some tools put the groups into the name, and mocha-junit-reporter gives the bare title as the class. */
function titleOf(names: readonly string[], suite: Suite, producer: Producer): Pick<CaseRecord, 'title' | 'suite'> {
  const [first, last] = [names[0], names[names.length - 1]];
  if (producer === 'mocha' && last.endsWith(` ${first}`)) {
    return { title: first, suite: last.slice(0, -first.length).trim() };
  }
  if (names.length === 1) return { title: last, suite: caseName(suite.names) };
  const parts = producer === 'vitest' ? last.split(' > ') : producer === 'playwright' ? names.slice(1) : names;
  return { title: parts[parts.length - 1], suite: caseName(parts.slice(0, -1)) };
}

function sourceOf({ attributes }: Element, suite: Suite, producer: Producer): Pick<CaseRecord, 'file' | 'line'> {
  const suiteFile = producer === 'playwright' || producer === 'vitest' ? suite.names.at(-1) : undefined;
  const file = attributes.file || suite.element.attributes.file || suiteFile || valuesOf(suite.properties, /^file$/)[0];
  if (!file) return {};
  // pytest counts lines from 0.
  const line = Number.parseInt(attributes.line ?? '', 10) + (producer === 'pytest' ? 1 : 0);
  return { file: file.replaceAll('\\', '/'), line: line > 0 ? line : undefined };
}

/** A Playwright case gets the name that it has in the JSON report. */
function namesOf({ attributes }: Element, suite: Suite, producer: Producer, project: string) {
  const title = attributes.name?.trim() ?? '';
  const classname = attributes.classname?.trim() ?? '';
  if (producer === 'playwright') {
    const bare = title.startsWith(`[${project}] `) ? title.slice(project.length + 3) : title;
    return { owner: [classname.replaceAll('\\', '/')], titles: bare.split(' › ') };
  }
  // Older versions of Node give every case the class "test".
  if (producer === 'node') return { owner: [], titles: [...suite.names, title] };
  if (classname === '') return { owner: suite.names, titles: [title] };
  return { owner: classname === title ? [] : [classname], titles: [title] };
}
