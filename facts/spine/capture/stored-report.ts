import type { CaptureCase, CaptureReport } from '../../../schemas/types';
import { type CaseRecord, casesOf } from '../readers/test-reports/case-record';
import type { ReportPart } from '../readers/test-reports/report-part';
import type { Places } from '../checkout/places';

const some = <T>(items: readonly T[] = []) => (items.length > 0 ? items : undefined);

/** Each field is named, so that a change to a reader's types never changes the stored format. */
export function toStored(part: ReportPart, places: Places): CaptureReport {
  const texts = (items: readonly string[] = []) => some(items.map((text) => places.inText(text)));
  return {
    failure: part.failure && places.inText(part.failure),
    shard: part.shard && { current: part.shard.current, total: part.shard.total },
    errors: texts(part.errors),
    breaks: texts(part.breaks.map(({ cause }) => cause)),
    notes: texts(part.notes),
    cases: part.records.map((record) => storedCase(record, places)),
  };
}

function storedCase(record: CaseRecord, places: Places): CaptureCase {
  const text = (words?: string) => (words ? places.inText(words) : undefined);
  return {
    tests: casesOf(record).map(({ test, browser, variant }) => ({
      test: places.inName(test),
      browser: browser || undefined,
      variant: variant ? places.inName(variant) : undefined,
    })),
    title: record.title && places.inName(record.title),
    suite: record.suite ? places.inName(record.suite) : undefined,
    has_id: record.ids.length > 0 || undefined,
    requirements: some(record.traces.requirements),
    issues: some(record.traces.issues),
    unrun: !record.ran || undefined,
    stopped: record.ran && !record.stopped ? undefined : record.stopped,
    file: record.file && places.ofSource(record.file),
    line: record.line,
    loaded_from: record.testFile && places.ofSource(record.testFile),
    attempts: record.attempts.map(({ outcome, number, cause, message, artifacts }) => ({
      outcome,
      number,
      cause: text(cause),
      message: text(message),
      artifacts: some(artifacts),
    })),
  };
}
