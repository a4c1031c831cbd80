import { firstLine, type CaseRecord, type ReportPart } from '../test-reports/report-part';
import { FAILURES } from './attempts';
import { isUnfinished } from './case-records';
import { childrenOf, type Element } from './parse-xml';
import { type Suite, SUITE_ELEMENTS } from './suites';

type Breaks = ReportPart['breaks'];

/** Header counts are never results, but they can show that results are missing. */
export function breaksOf({ element, names }: Suite, records: readonly CaseRecord[]): Breaks {
  const unit = names.at(-1) ?? '';
  const subject = unit ? `the suite ${firstLine(unit)}` : 'a report';
  const broke = (how: string) => [{ unit, cause: `${subject} ${how}` }];
  const [failure] = childrenOf(element, ...FAILURES);
  if (failure) return broke(`failed outside its tests ("${firstLine(failure.attributes.message ?? failure.text)}")`);
  // Every shard of pytest has a suite of one name, so a later one is no sign that this one was run again.
  if (childrenOf(element, 'testcase').some(isUnfinished)) return [{ unit: '', cause: `${subject} was interrupted` }];
  if (childrenOf(element, ...SUITE_ELEMENTS).length > 0) return [];

  const count = (name: string) => countOf(element, name);
  const isListed = failuresIn(records) > 0 || childrenOf(element, 'testcase').some(holdsFailure);
  if (countedFailures(element) > 0 && !isListed) return broke('counts a failure that it does not list');
  if (records.length > 0) return [];
  if (element.name === 'testsuites') return broke('holds no suite, as after a failed setup');
  return count('tests') > count('skipped') + count('disabled') ? broke('counts tests and lists none') : [];
}

/** Only the totals show a Go package that did not compile, or a Node test that failed after its subtests passed. */
export function hiddenByTotals(root: Element, parts: readonly ReportPart[]): Breaks {
  const suites = childrenOf(root, ...SUITE_ELEMENTS);
  if (suites.length === 0 || parts.some(({ breaks }) => breaks.length > 0)) return [];
  const listed = failuresIn(parts.flatMap(({ records }) => records));
  // A suite may count attempts or subtests, which it does not list one by one.
  const inSuites = listed === 0 ? 0 : suites.reduce((sum, suite) => sum + countedFailures(suite), 0);
  // Node counts a failed subtest's parents too.
  const byNode = listed === 0 && root.comments?.some((comment) => /^(?:fail|cancelled) [1-9]\d*$/.test(comment));
  const isHidden = byNode || countedFailures(root) > Math.max(listed, inSuites);
  return isHidden ? [{ unit: '', cause: "a report's totals count a failure or an error that it does not list" }] : [];
}

function holdsFailure(testcase: Element): boolean {
  return childrenOf(testcase, ...FAILURES).length > 0;
}

function failuresIn(records: readonly CaseRecord[]): number {
  return records.flatMap(({ attempts }) => attempts).filter(({ outcome }) => outcome === 'fail').length;
}

function countedFailures(element: Element): number {
  return countOf(element, 'failures') + countOf(element, 'errors');
}

function countOf({ attributes }: Element, name: string): number {
  return Number(attributes[name]) || 0;
}
