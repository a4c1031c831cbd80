import { type Location, refuse } from '../../../engine/problems';
import { childrenOf, type Element, parseXml } from '../../files/parse-xml';

/** By the path as written, whether each executable line was executed. */
export type Lines = Map<string, Map<number, boolean>>;

export interface CoverageReport {
  readonly lines: Lines;
  /** What a relative path starts from: one of these folders, the command's folder, a Java source folder or a Go module. */
  readonly from: readonly string[] | 'command' | 'package' | 'module';
}

const AGAIN = 'Run the command again, and let it finish writing its coverage.';
const LAST_LINE = 1_000_000;

function linesOf(lines: Lines, path: string): Map<number, boolean> {
  if (!lines.has(path)) lines.set(path, new Map());
  return lines.get(path)!;
}

/** A line that is listed several times was executed if any entry says so. */
function count(lines: Map<number, boolean>, location: Location, hits = '', first = '', last = first): void {
  if (!/^\d+$/.test(first) || hits.trim() === '' || Number.isNaN(Number(hits))) {
    refuse('This entry lacks a line number or a count.', AGAIN, location);
  }
  if (Number(last) > LAST_LINE) {
    refuse('Coverage is read up to line 1,000,000 of a file.', 'Leave that file out of the coverage.', location);
  }
  for (let line = Math.max(Number(first), 1); line <= Number(last); line++) {
    lines.set(line, lines.get(line) === true || Number(hits) > 0);
  }
}

export function readLcov(text: string, file: string): CoverageReport {
  const lines: Lines = new Map();
  const rows = text.trimEnd().split('\n');
  const cutOff = (line: number) =>
    refuse('A record has no "end_of_record", so the file is cut off.', AGAIN, { file, line });
  let record: Map<number, boolean> | undefined;
  rows.forEach((written, index) => {
    const row = written.trim();
    const location = { file, line: index + 1 };
    if (row.startsWith('SF:')) {
      if (record) cutOff(location.line);
      record = linesOf(lines, row.slice(3));
    } else if (row.startsWith('DA:')) {
      const [line, hits] = row.slice(3).split(',');
      count(record ?? refuse('No "SF:" line names the file of this entry.', AGAIN, location), location, hits, line);
    } else if (row === 'end_of_record') record = undefined;
  });
  if (!/^\s*(end_of_record|#)/.test(rows[rows.length - 1]) || record) cutOff(rows.length);
  return { lines, from: 'command' };
}

const GO_BLOCK = /^(.+):(\d+)\.\d+,(\d+)\.(\d+) (\d+) (\d+)$/;

export function readGoProfile(text: string, file: string): CoverageReport {
  const lines: Lines = new Map();
  const rows = text.split('\n').map((row) => row.trim());
  if (rows.at(-1) !== '') {
    refuse('The last line has no end, so the file is cut off.', AGAIN, { file, line: rows.length });
  }
  rows.forEach((row, index) => {
    // Profiles that were joined repeat their first line.
    if (row === '' || /^mode: \w+$/.test(row)) return;
    const location = { file, line: index + 1 };
    const [, path, first, last, column, statements, hits] =
      GO_BLOCK.exec(row) ?? refuse('This is not a block of a Go coverage profile.', AGAIN, location);
    const record = linesOf(lines, path);
    // A block ends before its last column.
    if (statements !== '0') count(record, location, hits, first, column === '1' ? String(Number(last) - 1) : last);
  });
  return { lines, from: 'module' };
}

export function readCobertura(text: string, file: string): CoverageReport {
  const lines: Lines = new Map();
  const root = parseXml(text, file, ['source']);
  for (const each of below(root, 'packages', 'package', 'classes', 'class')) {
    const record = linesOf(
      lines,
      each.attributes.filename ?? refuse('This class names no file.', AGAIN, each.location),
    );
    for (const { attributes, location } of below(each, 'lines', 'line')) {
      count(record, location, attributes.hits, attributes.number);
    }
  }
  const sources = below(root, 'sources', 'source').map((source) => source.text.trim());
  return { lines, from: sources.length > 0 ? sources : 'command' };
}

export function readJacoco(text: string, file: string): CoverageReport {
  const lines: Lines = new Map();
  const packagesOf = (group: Element): Element[] => [
    ...childrenOf(group, 'package'),
    ...childrenOf(group, 'group').flatMap(packagesOf),
  ];
  for (const folder of packagesOf(parseXml(text, file, []))) {
    for (const source of childrenOf(folder, 'sourcefile')) {
      const record = linesOf(lines, [folder.attributes.name, source.attributes.name].filter(Boolean).join('/'));
      for (const { attributes, location } of childrenOf(source, 'line')) {
        count(record, location, attributes.ci ?? '0', attributes.nr);
      }
    }
  }
  return { lines, from: 'package' };
}

function below(element: Element, ...names: string[]): Element[] {
  return names.reduce((found, name) => found.flatMap((each) => childrenOf(each, name)), [element]);
}
