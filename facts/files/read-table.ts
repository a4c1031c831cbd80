import { refuse } from '../../engine/problems';
import type { InputFile } from './find-files';
import { inMebibytes, LIMITS } from './limits';
import { ProblemList } from './problem-list';
import { quotedFields } from './quoted-fields';
import { readText } from './read-text';
import { foldName } from './words';

export { foldName };

export interface Row {
  /** Where the row starts in the file. */
  readonly line: number;
  /** Trimmed. In a table, as many as the header has. */
  readonly cells: readonly string[];
}

export interface Table {
  readonly file: string;
  /** As written, but trimmed. Compare names by `foldName`. */
  readonly header: readonly string[];
  readonly headerLine: number;
  /** Without blank rows and repeats of the header. */
  readonly rows: readonly Row[];
}

const SEPARATORS = [',', ';', '\t', '|'];

/**
 * A CSV or TSV file. Its header is the row that holds most of `headerNames`; what stands above is a title.
 * InvalidDocument rows are refused together, or else left out and added to `problems` when that is given.
 */
export function readTable(file: InputFile, headerNames: Iterable<string>, problems?: ProblemList): Table {
  const text = tableText(file);
  const { separator, header } = findHeader(text, new Set([...headerNames].map(foldName)), file.name);
  const body = text.slice(startOfLine(text, header.line));
  const all = (strictRows(body, separator, header.line) ?? parseRows(body, separator, header.line, file.name)).slice(1);
  const width = header.cells.length;
  const found = problems ?? new ProblemList();
  const fits = ({ line, cells }: Row) => {
    if (cells.length === width) return true;
    const isLong = cells.slice(width).some(Boolean);
    const isCut = cells.length < width && line === all.at(-1)?.line && !text.endsWith('\n');
    const message = `The row has ${cells.length} cells, and the header has ${width}.`;
    const remedy = isCut
      ? 'The file seems cut off. Export it again, or end the row.'
      : `Put quotes around a cell that holds ${JSON.stringify(separator)}.`;
    if (isLong || isCut) found.add(() => ({ message, remedy, location: { file: file.name, line } }));
    return !isLong && !isCut;
  };
  const rows = all
    .filter(fits)
    .map((row) =>
      row.cells.length === width ? row : { ...row, cells: header.cells.map((_, at) => row.cells[at] ?? '') },
    )
    .filter(({ cells }) => cells.some((cell, column) => cell !== header.cells[column]));
  if (!problems) found.throwIfAny();
  return { file: file.name, header: header.cells, headerLine: header.line, rows };
}

function tableText(file: InputFile): string {
  const text = readText(file);
  const location = { file: file.name };
  if (text.length > LIMITS.tableBytes) {
    refuse(`The table is larger than ${inMebibytes(LIMITS.tableBytes)}.`, 'Split it into several files.', location);
  }
  const format = /^\s*(?:(<[!?a-z])|\{\s*["}]|\[\s*[{\]])/i.exec(text);
  if (format) {
    const remedy = 'If it is an error page, export the table again.';
    refuse(`The file holds ${format[1] ? 'HTML or XML' : 'JSON'}, not a table.`, remedy, location);
  }
  return text.replace(/\r\n?/g, '\n');
}

function findHeader(text: string, known: ReadonlySet<string>, file: string): { separator: string; header: Row } {
  const stated = /^"?sep=(.)/i.exec(text)?.[1];
  const lines = text.slice(0, 2 ** 20).split('\n', LIMITS.titleLines);
  const candidates = lines.flatMap((content, index) =>
    (stated ? [stated] : SEPARATORS).map((separator) => {
      const cells = cellsOfLine(content, separator, text, index + 1);
      const matches = new Set(cells.map(foldName).filter((name) => known.has(name))).size;
      // A title such as "Requirements" is a known name too, but stands alone.
      const score = matches && matches * 2 + Number(cells.filter(Boolean).length > 1);
      return { separator, header: { line: index + 1, cells }, score };
    }),
  );
  const best = candidates.reduce((first, other) => (other.score > first.score ? other : first));
  if (best.score === 0) {
    const remedy = `Check that it is the right file, with its column names in the first ${LIMITS.titleLines} lines.`;
    refuse('No row holds a known column name, so the table has no header.', remedy, { file });
  }
  const above = candidates.filter(
    ({ separator, header }) => separator === best.separator && header.line < best.header.line,
  );
  refuseTableAbove(
    above.map(({ header }) => header),
    best.header,
    file,
  );
  return best;
}

/** What stands above the header is not read, so it must not be an earlier export with fewer columns. */
function refuseTableAbove(above: readonly Row[], header: Row, file: string): void {
  const names = new Set(header.cells.filter(Boolean).map(foldName));
  const withRowsBelow = above.filter(({ cells }) => cells.some(Boolean)).slice(0, -1);
  const other = withRowsBelow.find(({ cells }) => {
    const filled = cells.filter(Boolean);
    const shared = filled.filter((cell) => names.has(foldName(cell))).length;
    return shared > 1 && shared * 2 > filled.length;
  });
  if (!other) return;
  const message = `A table starts here, and another with other columns on line ${header.line}.`;
  refuse(message, 'Save each as a file of its own.', { file, line: other.line });
}

/** A line is tried apart from those above, since a title need not be valid CSV. A wrapped header runs on. */
function cellsOfLine(content: string, separator: string, text: string, line: number): readonly string[] {
  const start = startOfLine(text, line);
  const record = content.includes('"') ? text.slice(start, start + 2 ** 16) : content.slice(0, 2 ** 16);
  try {
    return parseRecords(record, separator, 1)[0]?.map((cell) => cell.trim()) ?? [];
  } catch {
    return [];
  }
}

/** What `parseRows` gives, several times sooner, for a table that needs none of the library's leniency. */
export function strictRows(text: string, separator: string, firstLine: number): Row[] | undefined {
  const lines = text.split('\n');
  const rows: Row[] = [];
  for (let at = 0; at < lines.length; at++) {
    const line = firstLine + at;
    let record = lines[at];
    let quotes = quotesIn(record);
    while (quotes % 2 === 1 && ++at < lines.length) {
      record += `\n${lines[at]}`;
      quotes += quotesIn(lines[at]);
    }
    const fields = quotes === 0 ? record.split(separator) : quotedFields(record, separator);
    if (!Array.isArray(fields)) return undefined;
    // A quote outside a quoted field, as after a space, is for the library to judge.
    if (
      quotes > 0 &&
      fields.some((field) => field.includes('"') && !record.includes(`"${field.replaceAll('"', '""')}"`))
    ) {
      return undefined;
    }
    const cells = fields.map((cell) => cell.trim());
    if (cells.some(Boolean)) rows.push({ line, cells });
  }
  return rows;
}

function quotesIn(line: string): number {
  let count = 0;
  for (let at = line.indexOf('"'); at !== -1; at = line.indexOf('"', at + 1)) count++;
  return count;
}

export function parseRows(text: string, separator: string, firstLine: number, file: string): Row[] {
  const rows: Row[] = [];
  let line = firstLine;
  try {
    parseRecords(text, separator, undefined, (record) => {
      const cells = record.map((cell) => cell.trim());
      if (cells.some(Boolean)) rows.push({ line, cells });
      line += record.join('').split('\n').length;
      return null;
    });
  } catch (error) {
    if (!(error instanceof library().CsvError)) throw error;
    const remedy = 'Close it, or export the file again if it is cut off.';
    refuse('A quote that opens in this row is not closed.', remedy, { file, line });
  }
  return rows;
}

function parseRecords(text: string, delimiter: string, to?: number, take?: (record: string[]) => null): string[][] {
  const lenient = { relax_column_count: true, relax_quotes: true, ltrim: true };
  return library().parse(text, { ...lenient, delimiter, record_delimiter: '\n', to, on_record: take });
}

function startOfLine(text: string, line: number): number {
  let start = 0;
  for (let passed = 1; passed < line; passed++) start = text.indexOf('\n', start) + 1;
  return start;
}

function library(): typeof import('csv-parse/sync') {
  return require('csv-parse/sync');
}
