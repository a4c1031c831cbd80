import { refuse } from '../../../../engine/problems';
import type { JunitOptions } from '../../../../schemas/types';
import type { InputFile } from '../../../files/find-files';
import { childrenOf } from '../../../files/parse-xml';
import { groupBy } from '../../../lists';
import { isHash } from '../../commit-names';
import { CaseList } from '../test-reports/case-list';
import { type ReportFormat, reportPart } from '../test-reports/report-format';
import { earliest, type Context, type ReportPart } from '../test-reports/report-part';
import { timestampOf, UNCERTAIN_TIME } from '../test-reports/timestamps';
import { valuesOf } from '../test-reports/traces';
import { asMeant } from './as-meant';
import { FAILURES } from './attempts';
import { breaksOf, hiddenByTotals, withBreaks } from './breaks';
import type { Dialect } from './case-records';
import { blindSpotsOf, type Producer } from './producer';
import { SUITE_ELEMENTS, type Suite, UNFINISHED_SUITE } from './suites';
import { type Listing, type WalkedReport, walkReport } from './walk-report';

export interface JunitSettings extends Omit<Dialect, 'producer'> {
  readonly producer?: Producer;
  readonly timezone?: string;
  /** False where the file's own times are not needed, so that a bad one does no harm. */
  readonly timed: boolean;
}

/** A part for each commit, build and environment that the file's suites name. Never empty. */
export function readJunit(file: InputFile, settings: JunitSettings): ReportPart[] {
  const report = walkReport(file, settings);
  const unwrapped = report.suites.filter((listing) => !isMereWrapper(listing));
  const byContext = groupBy(unwrapped, ({ suite }) => JSON.stringify(contextOf(suite)));
  const parts = Array.from(byContext.values(), (related) => partOf(related, report, settings));
  const hidden = hiddenByTotals(report.root, parts);
  return parts.map((part) => withBreaks(part, hidden));
}

function isMereWrapper({ suite: { element }, rows, isInterrupted, nameless }: Listing): boolean {
  return (
    element.name !== UNFINISHED_SUITE &&
    childrenOf(element, ...SUITE_ELEMENTS).length > 0 &&
    childrenOf(element, ...FAILURES).length + rows.length === 0 &&
    !isInterrupted &&
    !nameless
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

function partOf(listings: readonly Listing[], report: WalkedReport, settings: JunitSettings): ReportPart {
  const { producer, cases } = report;
  const stamps = [...report.suites.filter(isMereWrapper), ...listings]
    .flatMap(({ suite: { element } }) => {
      const text = element.attributes.timestamp;
      return text === undefined ? [] : { text, location: element.location };
    })
    .concat(listings.flatMap((listing) => listing.stamps));
  const timezone = producer === 'jest-junit' ? 'UTC' : settings.timezone;
  const times = settings.timed ? stamps.map(({ text, location }) => timestampOf(text, location, timezone)) : [];
  const nameless = listings.find((listing) => listing.nameless)?.nameless;
  if (nameless) refuse('This testcase has no name.', 'Check the tool that wrote the report.', nameless);

  const meant = listings.map((listing) => asMeant(listing, cases, producer));
  const showsRetries = listings.some((listing) => listing.showsRetries);
  const uncertain = times.some((time) => time.uncertain);
  const part = reportPart(casesIn(listings, meant, cases), {
    ...contextOf(listings[0].suite),
    location: listings[0].suite.element.location,
    start: earliest(times),
    timePrecision: uncertain ? 'no-zone' : undefined,
    stamps: stamps.map(({ text }) => text),
    units: listings.flatMap(({ suite }) => suite.names.at(-1) ?? []),
    overlaps: producer === 'playwright',
    notes: [...blindSpotsOf(producer, showsRetries), ...(uncertain ? [UNCERTAIN_TIME] : [])],
  });
  const failed = new Set(cases.failed);
  const breaks = listings.flatMap((listing, index) => {
    const hasFailedCase =
      meant[index]?.some(({ attempts }) => attempts.some(({ outcome }) => outcome === 'fail')) ??
      listing.rows.some((row) => failed.has(row));
    return breaksOf(listing, hasFailedCase, producer);
  });
  return withBreaks(part, breaks);
}

/** Suite by suite. Mostly that is the file's own list. */
function casesIn(listings: readonly Listing[], meant: readonly ReturnType<typeof asMeant>[], all: CaseList): CaseList {
  let next = 0;
  const isInOrder = listings.every(({ rows }, index) => !meant[index] && rows.every((row) => row === next++));
  if (isInOrder && next === all.size) return all;
  const cases = new CaseList();
  listings.forEach(({ rows }, index) => {
    for (const record of meant[index] ?? []) cases.add(record);
    if (!meant[index]) for (const row of rows) cases.add(all.located(row));
  });
  return cases;
}

export const junitFormat: ReportFormat<Omit<JunitOptions, 'kind' | 'path'>> = {
  tool: 'junit',
  read: (file, { pattern, timed, options: { producer, timezone, browsers = {} } }) =>
    readJunit(file, { producer, timezone, browsers: new Map(Object.entries(browsers)), pattern, timed }),
};
