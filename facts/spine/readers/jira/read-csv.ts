import { refuse } from '../../../../engine/problems';
import type { JiraOptions } from '../../../../schemas/types';
import type { InputFile } from '../../../files/find-files';
import { parseTime } from '../../../files/parse-time';
import { foldName, readTable } from '../../../files/read-table';
import { type DateOrder, orderShownIn } from '../../../files/time-spellings';
import { groupBy } from '../../../lists';
import type { Notes } from '../notes';
import type { Source } from '../reader';
import { Words } from '../trackers/words';
import { type CustomField, customNames, type IssueLink, type JiraExport, KEY } from './issue';

const KEYS = ['Issue key', 'Work item key', 'Key'];
const TYPES = ['Issue Type', 'Work type', 'Work item type', 'Type'];
const LINK = /^(in|out)ward[\s_]*(?:issue|work[\s_]*item)[\s_]*link[\s_]*\((.+)\)/i;
const CATEGORIES = Words.of([true, 'DONE COMPLETE'], [false, 'TO_DO IN_PROGRESS NEW']);
/** The zone in which a time of day comes last. */
const LAST_ZONE = '-12:00';

/** Takes in the CSV of Jira's issue search, which repeats a header for each value of a list. */
export function readCsv(file: InputFile, source: Source<JiraOptions>, into: JiraExport, notes: Notes): void {
  const { options, problems } = source;
  const { header, headerLine, rows } = readTable(file, [...KEYS, ...TYPES, 'Summary', 'Status', 'Priority'], problems);
  const byName = groupBy(header.keys(), (column) => foldName(header[column]));
  const columnsOf = (...names: string[]) => names.map((name) => byName.get(foldName(name))).find(Boolean);
  const custom = (field: CustomField) =>
    columnsOf(...customNames(field, options).flatMap((name) => [`Custom field (${name})`, name]));
  const columns = {
    key: columnsOf(...KEYS),
    type: columnsOf(...TYPES),
    summary: columnsOf('Summary'),
    description: columnsOf('Description'),
    status: columnsOf('Status'),
    category: columnsOf('Status Category'),
    resolution: columnsOf('Resolution'),
    priority: columnsOf('Priority'),
    resolved: columnsOf('Resolved'),
    severity: custom('severity'),
    fix: custom('fix'),
    tests: custom('tests'),
  };
  if (!columns.key || !columns.type) {
    const message = `This is not a Jira list: it has no "${columns.key ? TYPES[0] : KEYS[0]}" column.`;
    refuse(message, 'Export it as CSV with all fields, with Jira set to English.', {
      file: file.name,
      line: headerLine,
    });
  }
  const linkColumns = header.flatMap((title, column) => {
    const [, direction, type] = LINK.exec(title.normalize('NFKC')) ?? [];
    return type ? { column, type, isOutward: direction.toLowerCase() === 'out' } : [];
  });
  const dates = ['Created', 'Updated', 'Resolved'].flatMap((name) => columnsOf(name) ?? []);
  const order = options.date_order ?? orderShownIn(rows, dates);

  const ids = rows.flatMap(({ line, cells }) => {
    const location = { file: file.name, line };
    // Under a repeated header, two states make an unknown word, and neither is taken for the issue's.
    const text = (field: keyof typeof columns) =>
      columns[field] && [...new Set(columns[field].map((column) => cells[column]))].filter(Boolean).join('\n');
    const name = text('key')?.toUpperCase() ?? '';
    if (!KEY.test(name)) {
      const message = `${JSON.stringify(name.slice(0, 80))} is not the key of an issue.`;
      problems.add(() => ({ message, remedy: 'Correct it, or remove the row.', location }));
      return [];
    }
    const links = linkColumns.flatMap(({ column, ...link }): IssueLink[] =>
      (cells[column].toUpperCase().match(/[A-Z][A-Z0-9_]*-\d+/g) ?? []).map((key) => ({ ...link, key })),
    );
    const resolved = text('resolved');
    const resolvedAt = resolved ? timeOf(resolved, options.timezone, order) : undefined;
    if (resolved && resolvedAt === undefined) {
      notes.add(
        'The date under "Resolved" is ambiguous or no date. "date_order" may settle it',
        `${name} (${resolved.slice(0, 40)})`,
      );
    }
    into.issues.push({
      name,
      type: text('type') || refuse(`${name} has no type.`, 'Fill it in, or remove the row.', location),
      summary: text('summary'),
      description: text('description'),
      status: text('status'),
      isDone: CATEGORIES.get(text('category') ?? ''),
      resolution: text('resolution')?.replace(/^unresolved$/i, ''),
      priority: text('priority'),
      severity: text('severity'),
      fix: text('fix'),
      tests: text('tests'),
      resolvedAt,
      links: linkColumns.length > 0 ? links : undefined,
      location,
    });
    return name;
  });
  into.listings.push({ file: file.name, ids, isCsv: true });
}

/**
 * Jira writes 22/Mar/23 4:49 PM, in the zone of whoever exports. With no zone given, a time is the latest that it can
 * be, so that "since" exempts no fix that may have come after it.
 */
function timeOf(text: string, timezone: string | undefined, order: DateOrder | undefined): number | undefined {
  const date_order = /^\d\d?\W[a-z]{3}/i.test(text) ? 'day-first' : order;
  return parseTime(text, { timezone, date_order }) ?? parseTime(text, { timezone: LAST_ZONE, date_order });
}
