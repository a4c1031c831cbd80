import { refuse } from '../../../../engine/problems';
import { type Attempt, type CaseRecord, DID_NOT_RUN } from '../test-reports/report-part';
import { caseName, casesOf, findTestIds } from '../test-reports/test-ids';
import { itemsOf, MODIFIERS, tagsIn, tracesOf } from '../test-reports/traces';
import { attemptsOf, FAILURES } from './attempts';
import { childrenOf, type Element } from './parse-xml';
import type { Producer } from './producer';
import { propertiesOf, type Suite } from './suites';

export interface Dialect {
  readonly producer: Producer;
  readonly pattern: RegExp;
  readonly browsers: ReadonlyMap<string, string>;
}

const ID_PROPERTY = /^test(?:case)?(?:id|key)s?$/;

export function caseRecordsOf(suite: Suite, dialect: Dialect): CaseRecord[] {
  const { requirements } = tracesOf(suite.properties);
  const records = childrenOf(suite.element, 'testcase')
    .filter((each) => !isUnfinished(each))
    .map((each) => recordOf(each, suite, requirements, dialect));
  return dialect.producer === 'pytest' ? joinReruns(records) : records;
}

/** pytest writes this for the test that was running when it was stopped, and no other sign of the stop. */
export function isUnfinished(testcase: Element): boolean {
  const { name, classname } = testcase.attributes;
  return name === undefined && classname === undefined && childrenOf(testcase, ...FAILURES).length === 0;
}

function recordOf(testcase: Element, suite: Suite, inherited: readonly string[], dialect: Dialect): CaseRecord {
  const { producer, pattern, browsers } = dialect;
  const project = producer === 'playwright' ? (suite.element.attributes.hostname ?? '') : '';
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
    traces: { requirements: [...inherited, ...requirements], issues },
    attempts,
    ran: attempts.some(({ cause }) => cause !== DID_NOT_RUN),
  };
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

/** pytest lists a case's attempts in order, and one that was run again looks like a pass although it failed. */
function joinReruns(records: readonly CaseRecord[]): CaseRecord[] {
  const joined = new Map<string, { last: CaseRecord; attempts: Attempt[] }>();
  for (const last of records) {
    const attempts = joined.get(last.key)?.attempts ?? [];
    const previous = attempts.at(-1);
    if (previous?.outcome === 'pass') attempts[attempts.length - 1] = { ...previous, outcome: 'fail' };
    for (const attempt of last.attempts) attempts.push(attempt);
    const earlier = joined.get(last.key)?.last;
    joined.set(last.key, { last: earlier?.hasId && !last.hasId ? earlier : last, attempts });
  }
  return Array.from(joined.values(), ({ last, attempts }) => ({ ...last, attempts }));
}
