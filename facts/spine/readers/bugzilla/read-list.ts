import { refuse } from '../../../../engine/problems';
import type { InputFile } from '../../../files/find-files';
import { foldName, readTable } from '../../../files/read-table';
import { bugNumber, fieldNames, type Fields, fieldText } from './bug';
import type { BugExport } from './bug-export';
import type { BugzillaSource } from './options';

const ID_NAMES = ['bug_id', 'id', 'Bug #'];

/** Takes in the CSV of buglist.cgi. Its times are not read: they have no zone, and none is the time of a fix. */
export function readList(file: InputFile, { options, problems }: BugzillaSource, into: BugExport): void {
  const named = fieldNames(options).map(([field, names]) => ({ field, names: names.flatMap(withLabel) }));
  const table = readTable(file, [...ID_NAMES, ...named.flatMap(({ names }) => names)], problems);
  const header = table.header.map(foldName);
  const columnOf = (names: readonly string[]) =>
    names.map((name) => header.indexOf(foldName(name))).find((column) => column !== -1);
  const idColumn = columnOf(ID_NAMES);
  const columns = new Map(named.map(({ field, names }) => [field, columnOf(names)]));
  if (idColumn === undefined || columns.get('status') === undefined) {
    const message = `This is not a Bugzilla list: it has no ${idColumn === undefined ? 'bug_id' : 'bug_status'} column.`;
    const remedy = 'Export it with columnlist=bug_status,resolution,bug_severity,short_desc.';
    refuse(message, remedy, { file: file.name, line: table.headerLine });
  }

  const numbers: string[] = [];
  for (const { line, cells } of table.rows) {
    const location = { file: file.name, line };
    const number = bugNumber(cells[idColumn]);
    if (number === undefined) {
      const message = `${JSON.stringify(cells[idColumn].slice(0, 80))} is not the number of a bug.`;
      problems.add(() => ({ message, remedy: 'Correct it, or remove the row.', location }));
      continue;
    }
    const fields: Fields = {};
    for (const [field, column] of columns) if (column !== undefined) fields[field] = fieldText(cells[column]);
    into.addRecord({ number, fields, location });
    numbers.push(number);
  }
  into.pages.push({ numbers });
}

/** A custom field's label is most often its name without the prefix. */
function withLabel(name: string): string[] {
  return [name, name.replace(/^cf_/, '')];
}
