import { resolve } from 'node:path';
import { REPORT_FORMATS } from '../formats';
import type { Report } from '../formats/documents';
import type { Io } from '../io';
import { checkTargets } from '../output/check-targets';
import { streamFiles } from '../output/write-file';
import { terminalOf } from '../text/terminal';
import type { Destination } from './destinations';

/** Writes every destination that is a file, or none of them. */
export function writeReports(report: Report, destinations: readonly Destination[], { cwd }: Io): void {
  const files = destinations.flatMap(({ format, file }) => (file === undefined ? [] : [{ format, file }]));
  checkTargets(
    files.map(({ file }) => file),
    inputsOf(report),
    cwd,
  );
  const plain = terminalOf({ write: () => undefined }, {});
  streamFiles(
    files.map(({ format, file }) => ({
      path: resolve(cwd, file),
      lines: () => REPORT_FORMATS[format]()(report, plain),
    })),
  );
}

function inputsOf({ evaluation: { loaded }, baseline }: Report): string[] {
  const sources = loaded.files.map((file) => resolve(loaded.root, file));
  return [...sources, ...loaded.ruleFiles, ...(baseline ? [baseline.file] : [])];
}
