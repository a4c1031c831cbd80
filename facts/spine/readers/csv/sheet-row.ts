import { didYouMean, type Location } from '../../../../engine/problems';
import { parseTime, type TimeOptions, timeProblem } from '../../../files/parse-time';
import type { ProblemList } from '../../../files/problem-list';
import type { Row, Table } from '../../../files/read-table';
import { orderShownIn } from '../../../files/time-spellings';
import { meantWord } from '../../../files/words';
import type { Layout } from './layout';

interface Sheet {
  readonly table: Table;
  readonly layout: Layout;
  readonly problems: ProblemList;
  readonly timeOptions: TimeOptions;
}

const TIME_FIELDS = ['time', 'modified_at', 'confirmed_at', 'since', 'fixed_at'];
const NOTHING = /^(?:[-–—]?|n\/a|none)$/i;
const SPACED_IDS = /^[a-z]+-\d+(?:\s+[a-z]+-\d+)+$/i;

export function sheetRows(table: Table, layout: Layout, options: TimeOptions, problems: ProblemList): SheetRow[] {
  const columns = TIME_FIELDS.flatMap((field) => layout.columns.get(field) ?? []);
  const date_order = options.date_order ?? orderShownIn(table.rows, columns);
  const sheet = { table, layout, problems, timeOptions: { timezone: options.timezone, date_order } };
  return table.rows.map((row) => new SheetRow(sheet, row));
}

/** A row's cells by field. A cell that can't be read is reported and gives nothing, so that the rest is still checked. */
export class SheetRow {
  constructor(
    private readonly sheet: Sheet,
    private readonly row: Row,
  ) {}

  get location(): Location {
    return { file: this.sheet.table.file, line: this.row.line };
  }

  text(field: string): string | undefined {
    const { columns, repeats } = this.sheet.layout;
    const column = columns.get(field);
    if (column === undefined) return undefined;
    const others = repeats.get(field);
    if (!others?.length) return this.row.cells[column] || undefined;
    const cells = [column, ...others].map((at) => this.row.cells[at]);
    return cells.filter(Boolean).join('\n') || undefined;
  }

  /** The text, unless it is a way to write "nothing", such as a dash. */
  stated(field: string): string | undefined {
    const text = this.text(field);
    return text === undefined || NOTHING.test(text) ? undefined : text;
  }

  hasColumn(field: string): boolean {
    return this.sheet.layout.columns.has(field);
  }

  required(field: string): string | undefined {
    return this.text(field) ?? this.report(field, 'The cell is blank.', 'Fill it in, or remove the row.');
  }

  list(field: string): string[] {
    const text = this.stated(field);
    if (text === undefined) return [];
    if (!/[,;|\s]/.test(text)) return [text];
    const values = text.split(/[,;|\n]/).map((value) => value.trim());
    const split = values.flatMap((value) => (SPACED_IDS.test(value) ? value.split(/\s+/) : value));
    return [...new Set(split.filter((value) => !NOTHING.test(value)))];
  }

  word<Word extends string>(field: string, words: readonly Word[], remedy = 'Choose one.'): Word | undefined {
    const text = this.stated(field);
    if (text === undefined) return undefined;
    const meant = meantWord(text, words);
    if (meant) return meant;
    const start = text.slice(0, 80);
    const message = `${JSON.stringify(start)} is not one of ${words.join(', ')}.`;
    return this.report(field, message, didYouMean(start, words, remedy));
  }

  /** As ISO 8601. */
  time(field: string): string | undefined {
    const text = this.stated(field);
    if (text === undefined) return undefined;
    const { timeOptions } = this.sheet;
    const time = parseTime(text, timeOptions);
    if (time !== undefined) return new Date(time).toISOString();
    const { message, remedy } = timeProblem(text, undefined, timeOptions);
    return this.report(field, message, settlingOption(text, timeOptions) ?? remedy);
  }

  report(field: string, message: string, remedy: string): undefined {
    const { table, layout, problems } = this.sheet;
    const column = layout.columns.get(field);
    const where = column === undefined ? '' : `Column ${JSON.stringify(table.header[column])}: `;
    problems.add(() => ({ message: where + message, remedy, location: this.location }));
    return undefined;
  }
}

function settlingOption(text: string, { timezone, date_order }: TimeOptions): string | undefined {
  const reads = (options: TimeOptions) => parseTime(text, options) !== undefined;
  const zone = 'a "timezone", such as Europe/Berlin or UTC';
  if (timezone === undefined && reads({ timezone: 'UTC', date_order })) return `Give this source ${zone}.`;
  if (date_order !== undefined || reads({ timezone: 'UTC' })) return undefined;
  const order = (['day-first', 'month-first'] as const).find((each) => reads({ timezone: 'UTC', date_order: each }));
  if (order === undefined) return undefined;
  const also = reads({ timezone, date_order: order }) ? '' : `, and ${zone}`;
  return `Give this source "date_order: day-first" or "date_order: month-first"${also}.`;
}
