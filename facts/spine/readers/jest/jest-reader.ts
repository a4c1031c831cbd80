import type { Reader } from '../reader';
import { readRuns } from '../test-reports/read-runs';
import type { ReportOptions } from '../test-reports/report-part';
import { readJest } from './read-jest';

export const jestReader: Reader<ReportOptions> = {
  read: (source) => readRuns(source, { tool: 'jest', read: (file, pattern, role) => [readJest(file, pattern, role)] }),
};
