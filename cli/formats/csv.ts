import type { Value } from '../../engine/language/syntax';
import { safeText } from '../text/safe-text';
import type { Terminal } from '../text/terminal';
import type { Answer } from './documents';

export function* csvAnswer({ columns, rows }: Answer, { interactive }: Terminal): Iterable<string> {
  const show = (cells: readonly Value[]) => (interactive ? safeText(csvRow(cells)) : csvRow(cells));
  if (columns.length === 0) return yield* ['holds', String(rows.length > 0)];
  yield show(columns);
  for (const row of rows) yield show(row);
}

/** One record of RFC 4180. A lone empty cell is quoted, since readers skip blank lines. */
export function csvRow(cells: readonly Value[]): string {
  return cells.map(csvCell).join(',') || '""';
}

/** A spreadsheet would run text that begins like a formula; an apostrophe keeps it text. */
function csvCell(value: Value): string {
  if (typeof value === 'number') return String(value);
  const text = /^(\s*[=+\-@]|[\t\r])/.test(value) ? `'${value}` : value;
  return /[",;\t\r\n]|^\s|\s$/.test(text) ? `"${text.replaceAll('"', '""')}"` : text;
}
