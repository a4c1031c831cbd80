import { refuse } from '../../../../engine/problems';
import type { JunitOptions } from '../../../../schemas/types';
import type { InputFile } from '../../../files/find-files';
import { groupBy } from '../../../lists';
import { isHash } from '../../commit-names';
import type { ReportFormat } from '../test-reports/report-format';
import { earliest, type Context, type ReportPart } from '../test-reports/report-part';
import { timestampOf, UNCERTAIN_TIME } from '../test-reports/timestamps';
import { valuesOf } from '../test-reports/traces';
import { FAILURES, RETRIES } from './attempts';
import { breaksOf, hiddenByTotals, withBreaks } from './breaks';
import { caseRecordsOf, type Dialect } from './case-records';
import { childrenOf, type Element, walkXml } from '../../../files/parse-xml';
import { blindSpotsOf, type Producer, producerOf } from './producer';
import { SUITE_ELEMENTS, suitesOf, type Suite, UNFINISHED_SUITE } from './suites';

export interface JunitSettings extends Omit<Dialect, 'producer'> {
  readonly producer?: Producer;
  readonly timezone?: string;
  /** False where the file's own times are not needed, so that a bad one does no harm. */
  readonly timed: boolean;
}

/** A part for each commit, build and environment that the file's suites name. Never empty. */
export function readJunit(file: InputFile, settings: JunitSettings): ReportPart[] {
  const root = rootOf(file);
  const dialect = { ...settings, producer: settings.producer ?? producerOf(root) };
  const suites = suitesOf(root);
  checkNoCaseIsLost(root, suites);

  const unwrapped = suites.filter(({ element }) => !isMereWrapper(element));
  const byContext = groupBy(unwrapped, (suite) => JSON.stringify(contextOf(suite)));
  const parts = Array.from(byContext.values(), (related) => partOf(related, suites, dialect));
  const hidden = hiddenByTotals(root, parts);
  return parts.map((part) => withBreaks(part, hidden));
}

function rootOf(file: InputFile): Element {
  return walkXml(file, {
    format: 'a JUnit XML report',
    roots: SUITE_ELEMENTS,
    remedy: 'Name only files whose root element is <testsuites> or <testsuite>.',
    withText: ['property', 'skipped', ...FAILURES, ...RETRIES],
  });
}

/** A testcase in an element that we don't know may be a failure. */
function checkNoCaseIsLost(root: Element, suites: readonly Suite[]): void {
  const known = new Set(suites.map(({ element }) => element));
  const pending = [root];
  for (const element of pending) {
    const [stray] = known.has(element) ? [] : childrenOf(element, 'testcase');
    if (stray) refuse(`This testcase is inside <${element.name}>.`, 'Put it directly in a suite.', stray.location);
    for (const child of element.children) pending.push(child);
  }
}

function isMereWrapper(element: Element): boolean {
  return (
    element.name !== UNFINISHED_SUITE &&
    childrenOf(element, ...SUITE_ELEMENTS).length > 0 &&
    childrenOf(element, 'testcase', ...FAILURES).length === 0
  );
}

function contextOf({ properties }: Suite): Context {
  const [run] = valuesOf(properties, /^(?:env)?githubrunid$/);
  return {
    sha: valuesOf(properties, /^(?:env)?(?:git|github)?(?:sha|commit|commitsha|commithash)$/).find(isHash),
    build: run && `GHA-${run}`,
    environment: valuesOf(properties, /^environment$/)[0],
  };
}

function partOf(suites: readonly Suite[], all: readonly Suite[], settings: JunitSettings & Dialect): ReportPart {
  const { producer, timed } = settings;
  const testcases = suites.flatMap(({ element }) => childrenOf(element, 'testcase'));
  const wrappers = all.filter(({ element }) => isMereWrapper(element));
  const stamped = [...wrappers, ...suites].map(({ element }) => element).concat(testcases);
  const timezone = producer === 'jest-junit' ? 'UTC' : settings.timezone;
  const times = timed
    ? stamped.map((element) => timestampOf(element.attributes.timestamp, element.location, timezone))
    : [];
  const read = suites.map((suite) => ({ suite, records: caseRecordsOf(suite, settings) }));
  const showsRetries = testcases.some((testcase) => childrenOf(testcase, ...RETRIES).length > 0);
  const uncertain = times.some((time) => time.uncertain);
  const part: ReportPart = {
    ...contextOf(suites[0]),
    location: suites[0].element.location,
    start: earliest(times),
    timePrecision: uncertain ? 'no-zone' : undefined,
    stamps: stamped.flatMap(({ attributes }) => attributes.timestamp ?? []),
    records: read.flatMap(({ records }) => records),
    units: suites.flatMap(({ names }) => names.at(-1) ?? []),
    overlaps: producer === 'playwright',
    breaks: [],
    notes: [...blindSpotsOf(producer, showsRetries), ...(uncertain ? [UNCERTAIN_TIME] : [])],
  };
  const breaks = read.flatMap(({ suite, records }) => breaksOf(suite, records, producer));
  return withBreaks(part, breaks);
}

export const junitFormat: ReportFormat<Omit<JunitOptions, 'kind' | 'path'>> = {
  tool: 'junit',
  read: (file, { pattern, timed, options: { producer, timezone, browsers = {} } }) =>
    readJunit(file, { producer, timezone, browsers: new Map(Object.entries(browsers)), pattern, timed }),
};
