import type { ReportedCase } from '../test-reports/case-list';
import { caseName } from '../test-reports/test-ids';
import { idsOf, MODIFIERS, tagsIn, tracesOf, valuesOf } from '../test-reports/traces';
import { attemptsOf, FAILURES } from './attempts';
import { childrenOf, type Element } from '../../../files/parse-xml';
import type { Producer } from './producer';
import { propertiesOf, type Suite } from './suites';

export interface Dialect {
  readonly producer: Producer;
  readonly pattern: RegExp;
  readonly browsers: ReadonlyMap<string, string>;
}

/** Reads the testcase elements of a suite, each alone. One with no name gets an empty one. */
export function caseReader(
  suite: Suite,
  { producer, pattern, browsers }: Dialect,
): (testcase: Element) => ReportedCase {
  const { requirements } = tracesOf(suite.properties);
  const project = projectOf(suite, producer);
  const browser = browsers.get(project) ?? project;
  const isGo = suite.properties.some(({ name }) => name === 'go.version');
  const namesFile = producer === 'playwright' || producer === 'vitest';
  const suiteFile =
    suite.element.attributes.file || (namesFile && suite.names.at(-1)) || valuesOf(suite.properties, /^file$/)[0];

  return (testcase) => {
    const { attributes } = testcase;
    const { owner, titles } = namesOf(testcase, suite, producer, project);
    const names = owner.concat(titles);
    const name = caseName(names);
    const properties = propertiesOf(testcase);
    const searched = producer === 'playwright' ? titles : names;
    const labels = properties.filter((each) => !MODIFIERS.includes(each.name));
    // Go writes each space in a subtest's name as an underscore.
    const ids = idsOf(pattern, isGo ? [...searched, name.replaceAll('_', ' ')] : searched, labels);
    const own = tracesOf(properties, name.includes('@') ? titles.flatMap(tagsIn) : []);
    const { title, suite: group } = titleOf(names, suite, producer);
    const file = attributes.file || suiteFile || undefined;
    // pytest counts lines from 0.
    const line = file && attributes.line ? Number.parseInt(attributes.line, 10) + (producer === 'pytest' ? 1 : 0) : 0;
    return {
      name,
      ids,
      project,
      browser,
      traces: requirements.length > 0 ? { ...own, requirements: [...requirements, ...own.requirements] } : own,
      attempts: attemptsOf(testcase, properties, producer),
      title,
      suite: group,
      file: file?.includes('\\') ? file.replaceAll('\\', '/') : file,
      line: line > 0 ? line : undefined,
    };
  };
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

/** Some tools put the groups into the name, and mocha-junit-reporter gives the bare title as the class. */
function titleOf(names: readonly string[], suite: Suite, producer: Producer): Pick<ReportedCase, 'title' | 'suite'> {
  const first = names[0];
  const last = names[names.length - 1];
  if (producer === 'mocha' && last.endsWith(` ${first}`)) {
    return { title: first, suite: last.slice(0, -first.length).trim() };
  }
  if (names.length === 1) return { title: last, suite: caseName(suite.names) };
  const parts = producer === 'vitest' ? last.split(' > ') : producer === 'playwright' ? names.slice(1) : names;
  return { title: parts[parts.length - 1], suite: caseName(parts.slice(0, -1)) };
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
