import type { Location } from '../../../../engine/problems';
import type { CaptureCase, CaptureReport } from '../../../../schemas/types';
import type { CaseRecord, ReportPart } from '../test-reports/report-part';

/** `location` is that of the report in its record. */
export function fromStored(report: CaptureReport, location: Location): ReportPart {
  const { failure, shard, errors, breaks = [], notes = [], cases } = report;
  return {
    location,
    failure,
    shard,
    errors,
    breaks: breaks.map((cause) => ({ unit: '', cause })),
    notes,
    stamps: [],
    units: [],
    records: cases.map((each, index) => recordOf(each, { ...location, pointer: `${location.pointer}/cases/${index}` })),
  };
}

function recordOf(stored: CaptureCase, location: Location): CaseRecord {
  const { tests, requirements = [], issues = [], stopped, title, suite, file, line } = stored;
  const cases = tests.map(({ test, browser = '', variant = '' }) => ({ test, browser, variant }));
  return {
    key: JSON.stringify(cases),
    cases,
    hasId: stored.has_id ?? false,
    traces: { requirements, issues },
    attempts: stored.attempts.map((attempt) => ({ ...attempt, location })),
    ran: !stored.unrun,
    stopped,
    title,
    suite,
    file,
    line,
    testFile: stored.loaded_from,
  };
}
