import { readFileSync, statSync } from 'node:fs';
import { basename, relative } from 'node:path';
import { InputError } from '../../../engine/problems';
import type { CaptureCoverage, CaptureFile } from '../../../schemas/types';
import { contentDigest } from '../../content-digest';
import type { InputFile } from '../../files/find-files';
import type { Coverage } from '../coverage/coverage';
import { readCoverage } from '../coverage/read-coverage';
import { foreignFormat, recognise } from '../discovery/recognise';
import { testngCopies } from '../discovery/testng-copies';
import { REPORT_FORMATS } from '../readers/report-formats';
import { firstLine, type ReportPart } from '../readers/test-reports/report-part';
import { testIdPattern } from '../readers/test-reports/test-ids';
import { readSarif } from '../readers/sarif/read-sarif';
import type { Places } from '../checkout/places';
import { toStored } from './stored-report';
import type { WrittenFile } from './written-files';

export interface Taken {
  readonly files: readonly CaptureFile[];
  /** The patterns that match one of them. */
  readonly matched: readonly string[];
  /** A test report in a format that no reader knows. */
  readonly foreign?: { readonly path: string; readonly format: string };
}

const NAMED_AS_REPORT = /(junit|report|result|^test)[^/]*\.(xml|json)$|\.sarif$/i;
/** Too little to tell its format: an open JSON object, or XML that ends before its first element does. */
const BARE_START = /^\s*(\{[^}]*|(<\?xml[^>]*>?\s*)?(<[^>]*)?)$/;
const BARE_BYTES = 4096;

interface Content extends Pick<CaptureFile, 'coverage' | 'scans' | 'unreadable'> {
  readonly kind: string;
  readonly parts?: readonly ReportPart[];
}

/** Reads the test reports, scans and coverage among the files. `command` is only searched for their names. */
export function takeFiles(written: readonly WrittenFile[], places: Places, sha: string, command: string[]): Taken {
  const files = written.map((each) => ({ ...each, name: places.ofFile(each.path) }));
  const read = files.flatMap((file) => {
    const content = contentOf(file, places, sha);
    return content ? [{ ...file, ...content }] : [];
  });
  // Named reports replace those that are found, and so do named coverage and named scans.
  const sortOf = ({ kind }: Content) => (kind === 'coverage' || kind === 'sarif' ? kind : 'report');
  const named = new Set(read.filter(({ patterns }) => patterns.length > 0).map(sortOf));
  const chosen = read.filter((file) => file.patterns.length > 0 || !named.has(sortOf(file)));
  // Playwright's JUnit report says less of the same cases than its JSON report.
  const hasJson = chosen.some(({ kind, parts }) => kind === 'playwright' && parts);
  const ofKind = (kind: string) => chosen.filter((file) => file.kind === kind);
  const copies = new Set(testngCopies(ofKind('testng'), ofKind('junit')));
  const kept = chosen.filter(
    (file) => !copies.has(file) && !(hasJson && file.parts?.every(({ overlaps }) => overlaps)),
  );
  const words = command.flatMap((word) => word.replaceAll('\\', '/').split(/[\s=:,;'"<>]+/));
  const spoken = new Set(words.map((word) => word.replace(/^\.\//, '')));
  const isSpoken = (path: string) =>
    [path, relative(places.cwd, path)].some((each) => spoken.has(each.replaceAll('\\', '/')));
  return {
    files: kept.map(({ path, name, stamp, patterns, parts, scans, coverage, unreadable }) => ({
      path: name,
      stamp: contentDigest([path, stamp], 16),
      named: patterns.length > 0 || isSpoken(path) || undefined,
      unreadable,
      reports: parts?.map((part) => toStored(part, places)),
      scans,
      coverage,
    })),
    matched: chosen.flatMap(({ patterns }) => patterns),
    foreign: chosen.every((each) => sortOf(each) !== 'report') ? foreignAmong(files) : undefined,
  };
}

function contentOf(file: InputFile, places: Places, sha: string): Content | undefined {
  const kind = recognise(file) ?? '';
  const isReport = kind in REPORT_FORMATS;
  try {
    if (isReport) return { kind, parts: readReport(kind, file, sha) };
    if (kind === 'sarif') return scansIn(file, places);
    if (isBare(file)) return { kind, unreadable: 'It is empty or cut off.' };
    const coverage = readCoverage(file, places);
    return coverage && { kind: 'coverage', coverage: storedCoverage(coverage, places) };
  } catch (error) {
    if (!(error instanceof InputError)) throw error;
    return {
      kind: isReport || kind === 'sarif' ? kind : 'coverage',
      unreadable: places.inText(firstLine(error.problems[0].message)),
    };
  }
}

function readReport(kind: string, file: InputFile, sha: string): ReportPart[] {
  const pattern = testIdPattern(undefined, { file: file.name });
  return REPORT_FORMATS[kind].load().read(file, { pattern, role: 'report', timed: false, options: { sha } });
}

function scansIn(file: InputFile, places: Places): Content | undefined {
  const { scans, hasOwn } = readSarif(file, places);
  if (scans.length > 0) return { kind: 'sarif', scans: scans.map((scan) => ({ ...scan, index: undefined })) };
  return hasOwn ? undefined : { kind: 'sarif', unreadable: 'It holds no scan.' };
}

function isBare({ path }: InputFile): boolean {
  if (!NAMED_AS_REPORT.test(basename(path))) return false;
  try {
    return statSync(path).size < BARE_BYTES && BARE_START.test(readFileSync(path, 'utf8'));
  } catch {
    // It has that name, was written, and can't be opened.
    return true;
  }
}

function storedCoverage({ files, ambiguous }: Coverage, places: Places): CaptureCoverage {
  return {
    files: files.map(({ file, executed, missed }) => ({ file, executed, missed })),
    ambiguous: ambiguous.map(({ path, fits }) => ({ path: places.inText(path), fits })),
  };
}

function foreignAmong(files: readonly InputFile[]): Taken['foreign'] {
  for (const file of files) {
    const format = foreignFormat(file);
    if (format) return { path: file.name, format };
  }
  return undefined;
}
