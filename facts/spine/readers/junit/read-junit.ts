import { refuse } from '../../../../engine/problems';
import type { JunitOptions } from '../../../../schemas/types';
import type { InputFile } from '../../../files/find-files';
import { parseTime, timeProblem } from '../../../files/parse-time';
import { readText } from '../../../files/read-text';
import { withoutAbbreviation } from '../../../files/time-spellings';
import { groupBy } from '../../../lists';
import { isHash } from '../../commit-names';
import type { Reader } from '../reader';
import { readRuns } from '../test-reports/read-runs';
import { earliest, type Context, type ReportPart } from '../test-reports/report-part';
import { valuesOf } from '../test-reports/traces';
import { FAILURES, RETRIES } from './attempts';
import { breaksOf, hiddenByTotals, withBreaks } from './breaks';
import { caseRecordsOf, type Dialect } from './case-records';
import { childrenOf, parseXml, type Element } from '../../../files/parse-xml';
import { blindSpotsOf, type Producer, producerOf } from './producer';
import { SUITE_ELEMENTS, suitesOf, type Suite, UNFINISHED_SUITE } from './suites';

interface Timestamp {
  readonly start?: number;
  /** It has no zone, and none was given. */
  readonly uncertain?: boolean;
}

/** No clock is further ahead, so a time read in this zone is never later than the truth. */
const EARLIEST_ZONE = '+14:00';
/** Tools write the start of 1970, in any zone, for a time that they don't know. */
const UNKNOWN_BEFORE = 2 * 86_400_000;

const UNCERTAIN_TIME =
  'Times with no zone are read as the earliest that they can be, which is 14 hours before UTC. Set "timezone" to read them exactly.';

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
  const text = readText(file);
  const mayBeJunit = /^\s*</.test(text) && !/^\s*<(?:!doctype\s+)?html/i.test(text);
  const root = mayBeJunit ? parseXml(text, file.name, ['property', 'skipped', ...FAILURES, ...RETRIES]) : undefined;
  if (root && SUITE_ELEMENTS.includes(root.name)) return root;
  const remedy = 'Name only files whose root element is <testsuites> or <testsuite>.';
  return refuse('This is not a JUnit XML report.', remedy, root?.location ?? { file: file.name });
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
  const times = timed ? stamped.map((element) => timestampOf(element, timezone)) : [];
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

function timestampOf({ attributes, location }: Element, timezone: string | undefined): Timestamp {
  const text = attributes.timestamp?.trim();
  if (!text) return {};
  const exact = /^(?:0|\d{12,13})$/.test(text) ? Number(text) : parseTime(text, { timezone });
  const options = { timezone: timezone ?? EARLIEST_ZONE };
  const start = exact ?? parseTime(timezone === undefined ? withoutAbbreviation(text) : text, options);
  if (start === undefined) {
    const { message } = timeProblem(text, location, options);
    refuse(message, 'Give this source a "time", which replaces the times in its reports.', location);
  }
  return start < UNKNOWN_BEFORE ? {} : { start, uncertain: exact === undefined };
}

export const junitReader: Reader<JunitOptions> = {
  read(source) {
    const { producer, timezone, time } = source.options;
    const browsers = new Map(Object.entries(source.options.browsers ?? {}));
    return readRuns(source, {
      tool: 'junit',
      read: (file, pattern, role) =>
        readJunit(file, { producer, timezone, browsers, pattern, timed: role === 'report' && time === undefined }),
    });
  },
};
