import type { Location } from '../../../../engine/problems';
import type { Capture, CaptureCase, CaptureFile, CaptureReport } from '../../../../schemas/types';
import { contentDigest } from '../../../content-digest';
import { CaseList, type LocateAttempt, type ReportedCase } from '../test-reports/case-list';
import { reportPart } from '../test-reports/report-format';
import type { ReportPart } from '../test-reports/report-part';

export interface StoredFile extends Omit<CaptureFile, 'reports'> {
  readonly reports?: readonly ReportPart[];
  /** Equal for two files of one capture only if their reports are. */
  readonly content: string;
}

/** A capture with its cases in columns, so that its parsed record need not be kept. */
export interface StoredCapture extends Omit<Capture, 'ending'> {
  /** The name of its record's file. */
  readonly file: string;
  readonly ending?: Omit<NonNullable<Capture['ending']>, 'files'> & { readonly files: readonly StoredFile[] };
}

export function placeOfFile(record: string, index: number, within: string): Location {
  return { file: record, pointer: `/ending/files/${index}/${within}` };
}

export function fromStored({ ending, ...capture }: Capture, file: string): StoredCapture {
  const stored = (each: CaptureFile, index: number, { length }: readonly CaptureFile[]): StoredFile => ({
    ...each,
    reports: each.reports?.map((report, at) => partOf(report, placeOfFile(file, index, `reports/${at}`))),
    content: length > 1 ? contentDigest([each.reports], 32) : '',
  });
  return { ...capture, file, ending: ending && { ...ending, files: ending.files.map(stored) } };
}

function partOf({ failure, shard, errors, breaks = [], notes, cases }: CaptureReport, location: Location): ReportPart {
  const caseOfAttempt: number[] = [];
  const list = new CaseList(locateAmong(caseOfAttempt, location));
  cases.forEach((each, index) => {
    list.add(caseOf(each));
    while (caseOfAttempt.length < list.attemptCount) caseOfAttempt.push(index);
  });
  const broken = breaks.map((cause) => ({ unit: '', cause }));
  return reportPart(list, { location, failure, shard, errors, breaks: broken, notes });
}

function locateAmong(caseOfAttempt: readonly number[], { file, pointer }: Location): LocateAttempt {
  return (attempt) => ({ file, pointer: `${pointer}/cases/${caseOfAttempt[attempt]}` });
}

/** The tests of a stored case differ only in their ids. */
function caseOf(stored: CaptureCase): ReportedCase {
  const { tests, requirements = [], issues = [], attempts, stopped, title, suite, file, line } = stored;
  const [{ test, browser = '', variant = '' }] = tests;
  const ids = stored.has_id || tests.length > 1 ? tests.map((each) => each.test) : [];
  const [name, setting] = ids.length > 0 ? [variant, ''] : [test, variant];
  return {
    name,
    ids,
    // Its project was not stored, so all else that tells it from a namesake stands for that.
    project: ids.length > 0 || browser || setting ? JSON.stringify([ids, browser, setting]) : '',
    browser,
    setting,
    traces: { requirements, issues },
    attempts,
    ran: !stored.unrun,
    stopped,
    title,
    suite,
    file,
    line,
    testFile: stored.loaded_from,
  };
}
