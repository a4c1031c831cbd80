import { refuse } from '../../../../engine/problems';
import type { BugzillaOptions } from '../../../../schemas/types';
import type { InputFile } from '../../../files/find-files';
import { foldName, readTable } from '../../../files/read-table';
import { readText } from '../../../files/read-text';
import { listSome } from '../../../lists';
import { EntityBatch } from '../entity-batch';
import { Notes } from '../notes';
import type { Reader, Reading } from '../reader';
import { shortfalls } from '../trackers/paging';
import { JSON_START, NO_BUGS } from '../trackers/tracked-bug';
import { bugNumber, fieldNames, fieldText, type Bug, type Fields } from './bug';
import { BugExport } from './bug-export';
import { bugzillaDefects } from './bugzilla-defects';
import type { BugzillaSource } from './options';
import { readRest } from './read-rest';

const ID_NAMES = ['bug_id', 'id', 'Bug #'];

export const bugzillaReader: Reader<BugzillaOptions> = {
  // Test reports say which tests are annotated with a bug.
  late: true,
  read(source) {
    const exported = new BugExport();
    for (const file of source.files) {
      source.problems.attempt(() => (JSON_START.test(readText(file)) ? readRest : readList)(file, source, exported));
    }
    const bugs = exported.bugs(source.problems);
    checkNamedFields(bugs, source);

    const notes = new Notes();
    const batch = new EntityBatch('bugzilla');
    const gaps = bugzillaDefects(bugs, source, notes).addTo(batch);
    batch.recordIn(source);
    return {
      read: { bugs: bugs.length, 'field changes': exported.count('history'), comments: exported.count('comments') },
      unmapped: bugs.length > 0 ? notes.lines() : ['The export lists no bug.'],
      ...extentOf(exported, bugs.length > 0 || source.options.may_be_empty ? gaps : [NO_BUGS]),
    };
  },
};

function checkNamedFields(bugs: readonly Bug[], { options, problems, locate }: BugzillaSource): void {
  for (const field of ['fix', 'tests'] as const) {
    const option = `${field}_field` as const;
    if (!options[option] || bugs.length === 0 || bugs.some(({ fields }) => fields[field] !== undefined)) continue;
    problems.add(() => ({
      message: `No bug in the export has the field ${JSON.stringify(options[option])}.`,
      remedy: 'Check its spelling, and that include_fields or columnlist names it.',
      location: locate([option]),
    }));
  }
}

/** Only Red Hat's server says how many bugs a search matched. Elsewhere a lost page leaves no trace. */
function extentOf(exported: BugExport, otherGaps: readonly string[]): Pick<Reading, 'extent' | 'gaps'> {
  const { pages, faults } = exported;
  const unlisted = exported.unlisted();
  const short = shortfalls(pages).map(
    ({ held, total }) => `it holds ${held} of the ${total} bugs that a search matched`,
  );
  const gaps = [...short, ...otherGaps];
  if (faults.size > 0) gaps.push(`the server withheld bugs that were asked for: ${listSome([...faults].sort())}`);
  if (unlisted.length > 0) gaps.push(`it has history or comments of bugs that are in no list: ${listSome(unlisted)}`);
  if (gaps.length > 0) return { extent: 'partial', gaps };
  return { extent: pages.length > 0 && pages.every(({ total }) => total !== undefined) ? 'complete' : 'unknown' };
}

/** Takes in the CSV of buglist.cgi. Its times are not read: they have no zone, and none is the time of a fix. */
function readList(file: InputFile, { options, problems }: BugzillaSource, into: BugExport): void {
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
    for (const [field, column] of columns) {
      if (column === undefined) continue;
      // Under a repeated header, two states make an unknown word, and neither is taken for the bug's.
      fields[field] = fieldText([...new Set(cells.filter((_, at) => header[at] === header[column]))]);
    }
    into.addRecord({ number, fields, location, fromCsv: true });
    numbers.push(number);
  }
  into.pages.push({ ids: numbers });
}

/** A custom field's label is most often its name without the prefix. */
function withLabel(name: string): string[] {
  return [name, name.replace(/^cf_/, '')];
}
