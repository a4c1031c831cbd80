import { groupBy } from '../../../lists';
import { AS_A_RETRY, type Attempt, type CaseRecord, DID_NOT_RUN } from '../test-reports/report-part';
import { isSkipException } from './attempts';
import { childrenOf, type Element } from '../../../files/parse-xml';
import type { Producer } from './producer';
import { countOf } from './suites';

/** A testcase element, and what it says when it is read alone. */
interface Listed {
  readonly testcase: Element;
  readonly record: CaseRecord;
}

/** Some tools write a failed attempt as a pass or a skip, or an unrun case as a pass. Only the suite around it tells. */
export function asMeant(listed: readonly Listed[], suite: Element, producer: Producer): CaseRecord[] {
  if (producer === 'pytest') return byPytest(listed, suite);
  if (producer === 'vitest') return byVitest(listed, suite);
  if (producer === 'testng') return byTestNg(listed);
  return recordsOf(listed);
}

function byPytest(listed: readonly Listed[], suite: Element): CaseRecord[] {
  // It counts the cases whose body ran, so none under --setup-only, and no attempt that was run again.
  if (suite.attributes.tests === '0') return recordsOf(listed).map(unrunIfPassed);
  const groups = namesakes(listed);
  const onEachWorker = groups.every(({ length }) => length === groups[0].length);
  if (onEachWorker && countOf(suite, 'tests') === listed.length) {
    // A pass on another worker is no retry, so it must not make a failure look flaky.
    const failed = new Set(
      recordsOf(listed).flatMap(({ key, attempts }) => (attempts[0].outcome === 'fail' ? key : [])),
    );
    return recordsOf(listed).filter((record) => !(failed.has(record.key) && passed(record)));
  }
  return groups.map((group) => joinReruns(recordsOf(group)));
}

/** pytest lists a case's attempts in order, and one that was run again looks like a pass although it failed. */
function joinReruns(records: readonly CaseRecord[]): CaseRecord {
  const attempts = records
    .flatMap((record) => record.attempts)
    .map((each, index, { length }): Attempt =>
      each.outcome === 'pass' && index < length - 1 ? { ...each, outcome: 'fail' } : each,
    );
  return { ...(records.findLast(({ hasId }) => hasId) ?? records[records.length - 1]), attempts };
}

/**
 * Vitest gives no time to a case that it never ran, nor to a file whose worker died. A coarse clock gives none to a
 * quick pass either, so only the last cases of a file that died or failed are doubted. Type tests are never timed.
 */
function byVitest(listed: readonly Listed[], suite: Element): CaseRecord[] {
  const records = recordsOf(listed);
  const isUntimed = ({ attributes }: Element) => attributes.time === '0';
  const hasFineClock = /\.\d{5}/.test(suite.attributes.time ?? '');
  const mayHaveStopped = isUntimed(suite) || (hasFineClock && countOf(suite, 'failures') > 0);
  if (!mayHaveStopped || /-d\.[cm]?[jt]sx?$/.test(suite.attributes.name ?? '')) return records;
  const lastRun = listed.findLastIndex(({ testcase }) => !isUntimed(testcase));
  return records.map((record, index) => (index > lastRun ? unrunIfPassed(record) : record));
}

/** TestNG writes an attempt that it ran again as a skip, and not always before the last one. */
function byTestNg(listed: readonly Listed[]): CaseRecord[] {
  const joined = namesakes(listed).flatMap(joinSkips);
  // The order of the cases is part of a run's id.
  return joined.length < listed.length ? joined : recordsOf(listed);
}

function joinSkips(group: readonly Listed[]): CaseRecord[] {
  const skipOf = ({ testcase }: Listed) => childrenOf(testcase, 'skipped').find((each) => !isSkipException(each));
  const isRetried = (each: Listed) => each.record.attempts[0].outcome === 'skip' && skipOf(each) !== undefined;
  const retried = group.filter(isRetried);
  if (retried.length === 0 || !recordsOf(group).some(passed)) return recordsOf(group);
  const earlier = retried.map((each, number): Attempt => ({
    outcome: 'skip',
    cause: AS_A_RETRY,
    number,
    location: each.testcase.location,
  }));
  // The rows of a data provider share a name, and each one's result is a last attempt.
  return recordsOf(group.filter((each) => !isRetried(each))).map((record, index) => {
    const own = record.attempts.map((attempt) => ({ ...attempt, number: earlier.length }));
    return { ...record, attempts: index === 0 ? [...earlier, ...own] : own };
  });
}

function unrunIfPassed(record: CaseRecord): CaseRecord {
  if (!passed(record)) return record;
  const attempts = record.attempts.map((each): Attempt =>
    each.outcome === 'pass' ? { ...each, outcome: 'skip', cause: DID_NOT_RUN } : each,
  );
  return { ...record, attempts, ran: false, stopped: true };
}

export function passed({ attempts }: CaseRecord): boolean {
  return attempts.some(({ outcome }) => outcome === 'pass');
}

function namesakes(listed: readonly Listed[]): Listed[][] {
  return [...groupBy(listed, ({ record }) => record.key).values()];
}

function recordsOf(listed: readonly Listed[]): CaseRecord[] {
  return listed.map(({ record }) => record);
}
