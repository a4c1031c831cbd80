import type { Value } from '../../engine/language/syntax';
import { safeText } from '../text/safe-text';
import type { Terminal } from '../text/terminal';
import type { Answer } from './documents';

export function* csvAnswer(answer: Answer, { interactive }: Terminal): Iterable<string> {
  for (const cells of tableOf(answer)) yield interactive ? safeText(csvRow(cells)) : csvRow(cells);
}

/** The heading, and then the rows. CSV has no place for a note, so every row carries the assumptions. */
function tableOf({ columns, rows, assumptions }: Answer): (readonly Value[])[] {
  const table = columns.length > 0 ? [columns, ...rows] : [['holds'], [String(rows.length > 0)]];
  if (!assumptions) return table;
  const { assumed, without } = assumptions;
  const note = [...assumed.map((fact) => `assume ${fact}`), ...without.map((fact) => `without ${fact}`)].join('; ');
  return table.map((cells, at) => [...cells, at === 0 ? 'assumptions' : note]);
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
