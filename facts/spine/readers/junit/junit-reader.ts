import type { Reader } from '../reader';
import { readRuns } from '../test-reports/read-runs';
import type { ReportOptions } from '../test-reports/report-part';
import type { Producer } from './producer';
import { readJunit } from './read-junit';

/** The shape that schemas/source-junit.json describes. */
export interface JunitOptions extends ReportOptions {
  readonly producer?: Producer;
  readonly browsers?: Readonly<Record<string, string>>;
}

export const junitReader: Reader<JunitOptions> = {
  read(source) {
    const { producer, timezone, time } = source.options;
    const browsers = new Map(Object.entries(source.options.browsers ?? {}));
    return readRuns(source, {
      tool: 'junit',
      read: (file, pattern, role) =>
        readJunit(file, { producer, timezone, browsers, pattern, timed: role === 'report' && time === undefined }),
    });
  },
};
