import { resolve } from 'node:path';
import { refuse } from '../../engine/problems';
import { REPORT_FORMATS } from '../formats';
import type { Report } from '../formats/documents';
import type { Io } from '../io';
import { checkTargets, inputsOf } from '../output/check-targets';
import { streamFiles } from '../output/write-file';
import { terminalOf } from '../text/terminal';

export interface Destination {
  readonly format: string;
  /** As the user gave it. Absent for standard output. */
  readonly file?: string;
}

const FORMAT_OF_NAME: readonly (readonly [RegExp, string])[] = [
  [/\.sarif(\.json)?$/i, 'sarif'],
  [/\.json$/i, 'json'],
  [/\.html?$/i, 'html'],
  [/\.(md|markdown)$/i, 'markdown'],
  [/\.xml$/i, 'junit'],
  [/\.txt$/i, 'text'],
];

const PAIRING = 'Follow each --format with its --output. Only the last may go without, to standard output.';

const formatOf = (file = ''): string | undefined => FORMAT_OF_NAME.find(([name]) => name.test(file))?.[1];

/** Pairs formats with files in order. The last destination, and no other, is standard output. */
export function destinationsOf(formats: readonly string[] = [], files: readonly string[] = []): Destination[] {
  if (files.includes('-')) refuse('--output takes the name of a file, not "-".', PAIRING);
  const named = formats.length > 0 ? formats : files.map((file) => formatOf(file) ?? refuseName(file));
  if (files.length > named.length) refuse('There are more files than formats.', PAIRING);
  if (named.length > files.length + 1) {
    refuse(`The formats ${named.slice(files.length).join(' and ')} would share standard output.`, PAIRING);
  }
  const paired = named.map((format, at): Destination => ({ format, file: files[at] }));
  checkOrder(paired);
  return named.length > files.length ? paired : [...paired, { format: 'text' }];
}

/** `--format json --format html --output r.html` would put JSON into r.html. */
function checkOrder(paired: readonly Destination[]): void {
  for (const { format, file } of paired) {
    const meant = formatOf(file);
    const rivals = paired.filter((other) => other.format === meant);
    if (rivals.length > 0 && !rivals.some((other) => formatOf(other.file) === meant)) {
      refuse(`In this order, ${file} would get ${format}, though its name says ${meant}.`, PAIRING);
    }
  }
}

function refuseName(file: string): never {
  return refuse(
    `The name ${file} tells no format.`,
    'Add --format, or end it in .html, .md, .json, .sarif, .xml or .txt.',
  );
}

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
