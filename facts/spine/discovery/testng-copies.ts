import { dirname, sep } from 'node:path';
import type { InputFile } from '../../files/find-files';
import { ProblemList } from '../../files/problem-list';
import { REPORT_FORMATS } from '../readers/report-formats';
import { failuresOf, type ReportPart } from '../readers/test-reports/report-part';
import { testIdPattern } from '../readers/test-reports/test-ids';

/**
 * TestNG and Surefire write JUnit reports beside and below testng-results.xml, in which rows and retries share a name
 * and so contradict each other. They are copies only if none has a class or a failure that TestNG's report lacks, as
 * one may where each fork overwrites that report.
 */
export function testngCopies(testng: readonly InputFile[], junit: readonly InputFile[]): InputFile[] {
  return testng.flatMap((file) => {
    const near = junit.filter(({ path }) => path.startsWith(dirname(file.path) + sep));
    const [own] = (near.length > 0 && partsOf('testng', file)) || [];
    if (!own) return [];
    const classes = new Set(own.units);
    const failing = new Set([...failuresOf(own).map(({ suite }) => suite), ...own.breaks.map(({ unit }) => unit)]);
    const classOf = (name: string) => name.split(' > ', 1)[0];
    const isCopy = (part: ReportPart) =>
      part.breaks.length + (part.errors?.length ?? 0) === 0 &&
      part.records.names.every((name) => classes.has(classOf(name))) &&
      failuresOf(part).every(({ name }) => failing.has(classOf(name)));
    return near.every((each) => partsOf('junit', each)?.every(isCopy)) ? near : [];
  });
}

function partsOf(kind: string, file: InputFile): ReportPart[] | undefined {
  const pattern = testIdPattern(undefined, { file: file.name });
  const settings = { pattern, role: 'report', timed: false, options: {} } as const;
  return new ProblemList().attempt(() => REPORT_FORMATS[kind].load().read(file, settings));
}
