import type { CaseList } from './case-list';
import { type CaseRecord, type Ending, identityOf, keyOf } from './case-record';
import type { ReportPart } from './report-part';

/**
 * Numbered reports, less those that others already hold. Shards come before a report merged from just them, since
 * only they can show that one is missing.
 */
export function withoutCopies(reports: readonly ReportPart[]): ReportPart[] {
  const suspects = possibleCopies(reports);
  const notIn = (held: Contents) => (report: ReportPart) => !(suspects.has(report) && held.holds(report));
  const keepNew = (some: readonly ReportPart[]) => {
    const kept: ReportPart[] = [];
    const isNew = notIn(new Contents(kept));
    for (const report of some.toSorted(fullestFirst)) if (isNew(report)) kept.push(report);
    return kept;
  };
  const shards = keepNew(reports.filter(({ shard }) => shard));
  const whole = keepNew(reports.filter(({ shard }) => !shard).filter(notIn(new Contents(shards))));
  return [...whole, ...shards.filter(notIn(new Contents(whole)))];
}

function fullestFirst(a: ReportPart, b: ReportPart): number {
  return (
    b.records.attemptCount - a.records.attemptCount ||
    (b.errors?.length ?? 0) - (a.errors?.length ?? 0) ||
    Number(Boolean(b.failure)) - Number(Boolean(a.failure))
  );
}

/** What a growing list of reports holds. It is written out only when it is asked. */
class Contents {
  private readonly keys = new Set<string>();
  private taken = 0;

  constructor(private readonly reports: readonly ReportPart[]) {}

  holds(report: ReportPart): boolean {
    while (this.taken < this.reports.length)
      for (const key of contentOf(this.reports[this.taken++])) this.keys.add(key);
    return this.taken > 0 && contentOf(report).every((key) => this.keys.has(key));
  }
}

function contentOf({ records, errors = [] }: ReportPart): string[] {
  return [...records.map((record) => record.attempts.map((each) => markOf(record, each))).flat(), ...errors];
}

function markOf(record: CaseRecord, attempt: Ending): string {
  return keyOf(record) + identityOf(record, attempt);
}

/**
 * Only the start times of its attempts show that a report is a copy, and not another run with the same results. So a
 * report is none unless its last timed attempt stands twice.
 */
function possibleCopies(reports: readonly ReportPart[]): Set<ReportPart> {
  const timed = reports.length > 1 ? reports.filter(({ records }) => records.starts.length > 0) : [];
  const lastOf = ({ starts }: CaseList) => starts.length - 1;
  const markAt = (records: CaseList, row: number, attempt: number) => {
    const record = records.at(row);
    return markOf(record, record.attempts[attempt - records.firstAttempts[row]]);
  };
  const marks = timed.map(({ records }) => {
    const row = records.firstAttempts.findLastIndex((first) => first <= lastOf(records));
    return markAt(records, row, lastOf(records));
  });
  const starts = new Set(timed.map(({ records }) => records.starts[lastOf(records)]));
  const counts = new Map(marks.map((mark) => [mark, 0]));
  for (const { records } of timed) {
    let row = 0;
    records.starts.forEach((start, attempt) => {
      while (records.firstAttempts[row + 1] <= attempt) row++;
      if (!starts.has(start)) return;
      const mark = markAt(records, row, attempt);
      const count = counts.get(mark);
      if (count !== undefined) counts.set(mark, count + 1);
    });
  }
  return new Set(timed.filter((_, index) => counts.get(marks[index]) !== 1));
}
