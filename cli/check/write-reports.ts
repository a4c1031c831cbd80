import { resolve } from 'node:path';
import { REPORT_FORMATS } from '../formats';
import type { Report } from '../formats/documents';
import type { Io } from '../io';
import { checkTargets, inputsOf } from '../output/check-targets';
import { streamFiles } from '../output/write-file';
import { terminalOf } from '../text/terminal';
import type { Destination } from './destinations';

/** Writes every destination that is a file, or none of them. */
export function writeReports(report: Report, destinations: readonly Destination[], io: Io): void {
  const files = destinations.flatMap(({ format, file }) => (file === undefined ? [] : [{ format, file }]));
  const { evaluation, baseline } = report;
  const names = files.map(({ file }) => file);
  checkTargets(names, [...inputsOf(evaluation.loaded), ...(baseline ? [baseline.file] : [])], io);
  const plain = terminalOf({ write: () => undefined }, {});
  streamFiles(
    files.map(({ format, file }) => ({
      path: resolve(io.cwd, file),
      lines: () => REPORT_FORMATS[format]()(report, plain),
    })),
  );
}
