import { countOf } from '../../../files/parse-xml';
import { groupBy } from '../../../lists';
import { type CaseList, CaseSet } from '../test-reports/case-list';
import { type CaseRecord, keyOf } from '../test-reports/case-record';
import { AS_A_RETRY, type Attempt, DID_NOT_RUN } from '../test-reports/report-part';
import type { Producer } from './producer';
import type { Listing } from './walk-report';

type Located = CaseRecord<Attempt>;

/** A case as it reads alone. */
interface Listed {
  readonly row: number;
  readonly record: Located;
}

/**
 * Some tools write a failed attempt as a pass or a skip, or an unrun case as a pass. Only the suite around it tells.
 * Undefined if the suite's cases are as they read alone.
 */
export function asMeant(listing: Listing, cases: CaseList, producer: Producer): Located[] | undefined {
  const listed = () => listing.rows.map((row) => ({ row, record: cases.located(row) }));
  if (producer === 'pytest') return byPytest(listing, cases, listed);
  if (producer === 'vitest') return byVitest(listing, listed);
  return producer === 'testng' && listing.retried.size > 0 ? byTestNg(listed(), listing.retried) : undefined;
}

function byPytest({ suite: { element }, rows }: Listing, cases: CaseList, list: () => Listed[]): Located[] | undefined {
  // It counts the cases whose body ran, so none under --setup-only, and no attempt that was run again.
  if (element.attributes.tests === '0') return recordsOf(list()).map(unrunIfPassed);
  const seen = new CaseSet();
  if (rows.every((row) => seen.add(cases, row))) return undefined;
  const listed = list();
  const groups = namesakes(listed);
  const onEachWorker = groups.every(({ length }) => length === groups[0].length);
  if (onEachWorker && countOf(element, 'tests') === listed.length) {
    // A pass on another worker is no retry, so it must not make a failure look flaky.
    const records = recordsOf(listed);
    const failed = new Set(records.filter(({ attempts }) => attempts[0].outcome === 'fail').map(keyOf));
    return records.filter((record) => !(failed.has(keyOf(record)) && passed(record)));
  }
  return groups.map((group) => joinReruns(recordsOf(group)));
}

/** pytest lists a case's attempts in order, and one that was run again looks like a pass although it failed. */
function joinReruns(records: readonly Located[]): Located {
  const attempts = records
    .flatMap((record) => record.attempts)
    .map((each, index, { length }): Attempt =>
      each.outcome === 'pass' && index < length - 1 ? { ...each, outcome: 'fail' } : each,
    );
  return { ...(records.findLast(({ ids }) => ids.length > 0) ?? records[records.length - 1]), attempts };
}

/**
 * Vitest gives no time to a case that it never ran, nor to a file whose worker died. A coarse clock gives none to a
 * quick pass either, so only the last cases of a file that died or failed are doubted. Type tests are never timed.
 */
function byVitest({ suite: { element }, rows, lastTimed }: Listing, list: () => Listed[]): Located[] | undefined {
  const { name = '', time = '' } = element.attributes;
  const hasFineClock = /\.\d{5}/.test(time);
  const mayHaveStopped = time === '0' || (hasFineClock && countOf(element, 'failures') > 0);
  if (!mayHaveStopped || /-d\.[cm]?[jt]sx?$/.test(name) || lastTimed === rows.at(-1)) return undefined;
  return list().map(({ row, record }) => (row > lastTimed ? unrunIfPassed(record) : record));
}

/** TestNG writes an attempt that it ran again as a skip, and not always before the last one. */
function byTestNg(listed: readonly Listed[], skips: ReadonlySet<number>): Located[] | undefined {
  const joined = namesakes(listed).flatMap((group) => joinSkips(group, skips));
  // The order of the cases is part of a run's id.
  return joined.length < listed.length ? joined : undefined;
}

function joinSkips(group: readonly Listed[], skips: ReadonlySet<number>): Located[] {
  const isRetried = ({ row }: Listed) => skips.has(row);
  const retried = group.filter(isRetried);
  if (retried.length === 0 || !recordsOf(group).some(passed)) return recordsOf(group);
  const earlier = retried.map((each, number): Attempt => ({
    outcome: 'skip',
    cause: AS_A_RETRY,
    number,
    location: each.record.attempts[0].location,
  }));
  // The rows of a data provider share a name, and each one's result is a last attempt.
  return recordsOf(group.filter((each) => !isRetried(each))).map((record, index) => {
    const own = record.attempts.map((attempt) => ({ ...attempt, number: earlier.length }));
    return { ...record, attempts: index === 0 ? [...earlier, ...own] : own };
  });
}

function unrunIfPassed(record: Located): Located {
  if (!passed(record)) return record;
  const attempts = record.attempts.map((each): Attempt =>
    each.outcome === 'pass' ? { ...each, outcome: 'skip', cause: DID_NOT_RUN } : each,
  );
  return { ...record, attempts, ran: false, stopped: true };
}

function passed({ attempts }: CaseRecord): boolean {
  return attempts.some(({ outcome }) => outcome === 'pass');
}

function namesakes(listed: readonly Listed[]): Listed[][] {
  return [...groupBy(listed, ({ record }) => keyOf(record)).values()];
}

function recordsOf(listed: readonly Listed[]): Located[] {
  return listed.map(({ record }) => record);
}
