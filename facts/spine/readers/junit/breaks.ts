import { failuresOf, firstLine, type ReportPart } from '../test-reports/report-part';
import { FAILURES } from './attempts';
import { childrenOf, countOf, type Element } from '../../../files/parse-xml';
import type { Producer } from './producer';
import { nodeTotal, SUITE_ELEMENTS, UNFINISHED_SUITE } from './suites';
import type { Listing } from './walk-report';

export interface Break {
  readonly unit: string;
  readonly cause: string;
  /** The tool itself calls it a failure, though no case shows one. */
  readonly failed?: boolean;
}

export function withBreaks(part: ReportPart, found: readonly Break[]): ReportPart {
  return {
    ...part,
    breaks: [...part.breaks, ...found.map(({ unit, cause }) => ({ unit, cause }))],
    failure: part.failure ?? found.find(({ failed }) => failed)?.cause,
  };
}

/** Header counts are never results, but they can show that results are missing. */
export function breaksOf(listing: Listing, hasFailedCase: boolean, producer: Producer): Break[] {
  const { element, names } = listing.suite;
  const unit = names.at(-1) ?? '';
  const subject = unit ? `the suite ${firstLine(unit)}` : 'a report';
  const broke = (how: string, failed = false) => [{ unit, cause: `${subject} ${how}`, failed }];
  const [failure] = childrenOf(element, ...FAILURES);
  if (failure) {
    return broke(`failed outside its tests ("${firstLine(failure.attributes.message ?? failure.text)}")`, true);
  }
  if (element.name === UNFINISHED_SUITE) return broke('did not finish');
  // Every shard of pytest has a suite of one name, so a later one is no sign that this one was run again.
  if (listing.isInterrupted) return [{ unit: '', cause: `${subject} was interrupted` }];
  if (childrenOf(element, ...SUITE_ELEMENTS).length > 0) return [];

  const count = (name: string) => countOf(element, name);
  const isListed = hasFailedCase || listing.holdsFailure;
  if (countedFailures(element) > 0 && !isListed) return broke('counts a failure that it does not list', true);
  // These two list a failed setup as a case, and Mocha counts the pending and filtered tests that it does not list.
  if (listing.rows.length > 0 || producer === 'mocha' || producer === 'node') return [];
  if (element.name === 'testsuites') return broke('holds no suite, as after a failed setup');
  return count('tests') > count('skipped') + count('disabled') ? broke('counts tests and lists none') : [];
}

/** Only the totals show a Go package that did not compile, or a Node test that failed after its subtests passed. */
export function hiddenByTotals(root: Element, parts: readonly ReportPart[]): Break[] {
  if (parts.some(({ breaks }) => breaks.length > 0)) return [];
  const suites = childrenOf(root, ...SUITE_ELEMENTS);
  const attempts = parts.flatMap(failuresOf).flatMap((record) => record.attempts);
  const listed = attempts.filter(({ outcome }) => outcome === 'fail').length;
  // A suite may count attempts or subtests, which it does not list one by one.
  const inSuites = listed === 0 ? 0 : suites.reduce((sum, suite) => sum + countedFailures(suite), 0);
  // Node counts a failed subtest's parents too.
  const byNode = listed === 0 && ['fail', 'cancelled'].some((name) => nodeTotal(root, name));
  if (byNode || (suites.length > 0 && countedFailures(root) > Math.max(listed, inSuites))) {
    return [{ unit: '', cause: "a report's totals count a failure or an error that it does not list", failed: true }];
  }
  const cause = 'a describe() with no test is listed as a pass, and the report does not say which (remove or skip it)';
  const passes = nodeTotal(root, 'pass');
  return passes !== undefined && passesIn(parts) > passes ? [{ unit: '', cause }] : [];
}

function passesIn(parts: readonly ReportPart[]): number {
  const passed = parts.flatMap(({ records }) =>
    records.map(({ attempts }) => attempts.some(({ outcome }) => outcome === 'pass')),
  );
  return passed.filter(Boolean).length;
}

function countedFailures(element: Element): number {
  return countOf(element, 'failures') + countOf(element, 'errors');
}
