import { basename } from 'node:path';
import { didYouMean, refuse } from '../../../../engine/problems';
import { type CsvOptions } from '../../../../schemas/types';
import { ProblemList } from '../../../files/problem-list';
import type { Table } from '../../../files/read-table';
import { foldName, meantWord } from '../../../files/words';
import { DEFECT_IDS, headersOf, PLAIN_IDS, TABLE_NAMES, type TableName, TABLES, TEST_ID, TEST_NAMES } from './tables';

/** Which table a file holds, and the column of each field. */
export interface Layout {
  readonly name: TableName;
  readonly columns: ReadonlyMap<string, number>;
  /** The further columns of a list, which Jira and others write by repeating its header. */
  readonly repeats: ReadonlyMap<string, readonly number[]>;
}

/** Fields that tell the table when its ids stand under a plain header. */
const TELLING: Partial<Record<TableName, readonly string[]>> = {
  requirements: ['risks'],
  risks: ['severity'],
  obligations: ['evidence_from', 'applies_to', 'browsers', 'artifacts', 'environment'],
};

export function layoutOf(table: Table, options: CsvOptions): Layout {
  const layout = options.table ? mapColumns(table, options.table, options) : recognise(table, options);
  checkLayout(table, layout, options);
  return layout;
}

function mapColumns(table: Table, name: TableName, { columns: given = {}, ignore = [] }: CsvOptions): Layout {
  const { header } = table;
  const folded = header.map((each) => (isAmong(each, ignore) ? undefined : foldName(each)));
  const columns = new Map<string, number>();
  const fields = Object.keys(TABLES[name].fields);
  const claim = (field: string, names: readonly string[]) => {
    const free = (column: number) => column !== -1 && ![...columns.values()].includes(column);
    const column = names.map((each) => folded.indexOf(foldName(each))).find(free);
    if (column !== undefined) columns.set(field, column);
  };
  for (const field of fields) if (Object.hasOwn(given, field)) claim(field, [given[field]]);
  for (const field of fields) if (!Object.hasOwn(given, field)) claim(field, headersOf(name, field));
  if (name === 'results' && !Object.hasOwn(given, 'test') && namesTestsByTitle(table, columns.get('test'))) {
    claim(
      'test',
      PLAIN_IDS.filter((id) => holdsIds(table, folded.indexOf(id))),
    );
  }
  const claimed = [...columns.values()];
  const lists = [...columns].filter(([field]) => TABLES[name].lists.includes(field));
  const repeatsOf = (first: number) =>
    folded.flatMap((each, column) => (!claimed.includes(column) && repeatsName(each, folded[first]) ? column : []));
  return { name, columns, repeats: new Map(lists.map(([field, first]) => [field, repeatsOf(first)])) };
}

/** A spreadsheet that allows no two equal headers numbers the later ones. */
function repeatsName(name = '', first = ''): boolean {
  return name.startsWith(first) && /^\d*$/.test(name.slice(first.length));
}

export function mappedColumns({ columns, repeats }: Layout): Set<number> {
  return new Set([...columns.values(), ...[...repeats.values()].flat()]);
}

/** Beside "ID", a "Test Case" may hold the title, or the id while "ID" numbers the rows. */
function namesTestsByTitle(table: Table, column: number | undefined): boolean {
  return column !== undefined && isAmong(table.header[column], TEST_NAMES) && !holdsIds(table, column);
}

function holdsIds({ rows }: Table, column: number): boolean {
  return rows.some(({ cells }) => TEST_ID.test(cells[column] ?? ''));
}

function recognise(table: Table, options: CsvOptions): Layout {
  const possible = TABLE_NAMES.map((name) => mapColumns(table, name, options)).filter(({ name, columns }) =>
    TABLES[name].required.every((field) => columns.has(field)),
  );
  const results = possible.find(({ name }) => name === 'results');
  if (results && holdsOutcomes(table, results, options)) return results;

  const defects = possible.find(({ name }) => name === 'defects');
  const others = possible.filter((layout) => layout !== results && layout !== defects);
  if (defects && holdsDefects(table, defects, others)) return defects;

  const leftmost = others.filter((layout) => others.every((other) => keyColumn(layout) <= keyColumn(other)));
  const links = leftmost.find(({ name }) => name === 'links');
  const chosen = links ? linksOrRequirements(table, links, others) : narrow(table, leftmost);
  if (chosen.length === 1) return chosen[0];

  const choices = (leftmost.length > 1 ? leftmost.map(({ name }) => name) : TABLE_NAMES).join(', ');
  const message = `The header does not tell which table this is. It has: ${table.header.join(', ').slice(0, 200)}.`;
  const remedy = `Give this source a "table" (one of ${choices}), and "columns" for headers of your own.`;
  return refuse(message, remedy, { file: table.file, line: table.headerLine });
}

/** Requirements have a "Status" too, so its words decide. */
function holdsOutcomes({ header, rows }: Table, { columns }: Layout, options: CsvOptions): boolean {
  const column = columns.get('outcome') ?? 0;
  if (foldName(header[column]) !== 'status' || options.columns?.outcome || options.outcomes) return true;
  const words = [...new Set(rows.map(({ cells }) => cells[column]))].filter(Boolean);
  const allSkipped = words.length > 0 && words.every((word) => meantWord(word, ['skip']));
  const isAboutTests = columns.get('test') === 0 && !PLAIN_IDS.includes(foldName(header[0]));
  return (isAboutTests && allSkipped) || words.some((word) => meantWord(word, ['pass', 'fail']));
}

/** Most tables have an id and a status, so something else must speak of defects. */
function holdsDefects({ file, header, rows }: Table, { columns }: Layout, others: readonly Layout[]): boolean {
  const [id = 0, status = 0] = [columns.get('id'), columns.get('status')];
  if (others.some((other) => keyColumn(other) < id)) return false;
  if (isAmong(header[id], DEFECT_IDS) || columns.has('fix_sha')) return true;
  const name = basename(file);
  if (/risk|requirement|obligation/i.test(name)) return false;
  return /defect|(?<![a-z])bug/i.test(name) || rows.some(({ cells }) => meantWord(cells[status], ['fixed']));
}

export function isAmong(header: string, names: readonly string[]): boolean {
  return names.some((name) => foldName(name) === foldName(header));
}

function keyColumn({ name, columns }: Layout): number {
  return Math.min(...TABLES[name].required.map((field) => columns.get(field) ?? Infinity));
}

/** A row is about its leftmost id, unless that column is a list, as "Tests" is. */
function linksOrRequirements({ header }: Table, links: Layout, others: readonly Layout[]): Layout[] {
  const startsWithList = foldName(header[keyColumn(links)]).endsWith('s');
  const requirements = others.find(
    (other) => other.name === 'requirements' && (startsWithList || keyColumn(other) === keyColumn(links)),
  );
  return [requirements && requirements.columns.size > 2 && !links.columns.has('confirmed_at') ? requirements : links];
}

function narrow({ file }: Table, layouts: readonly Layout[]): readonly Layout[] {
  if (layouts.length < 2) return layouts;
  const inFileName = layouts.filter(({ name }) => basename(file).toLowerCase().includes(name.slice(0, -1)));
  if (inFileName.length === 1) return inFileName;
  return layouts.filter(({ name, columns }) => TELLING[name]?.some((field) => columns.has(field)));
}

function checkLayout({ file, header, headerLine }: Table, { name, columns }: Layout, options: CsvOptions): void {
  const problems = new ProblemList();
  const report = (message: string, remedy: string) =>
    problems.add(() => ({ message, remedy, location: { file, line: headerLine } }));
  const given = new Map(Object.entries(options.columns ?? {}));
  const fields = Object.keys(TABLES[name].fields);
  for (const [field, wanted] of given) {
    if (!fields.includes(field)) {
      report(`"columns" names "${field}", which ${name} do not have.`, `Their fields are ${fields.join(', ')}.`);
    } else if (!columns.has(field)) {
      report(
        `There is no column ${JSON.stringify(wanted)} for "${field}".`,
        didYouMean(wanted, header, 'Correct "columns".'),
      );
    }
  }
  for (const field of TABLES[name].required.filter((each) => !columns.has(each) && !given.has(each))) {
    report(`The ${name} have no column for "${field}".`, `Name its header, as in "columns: { ${field}: HEADER }".`);
  }
  for (const [field, column] of columns) {
    // No verdict rests on the tester, so a second such column is just left unmapped.
    if (TABLES[name].lists.includes(field) || field === 'tester') continue;
    // A second column of outcomes could hold a failure, so it is never just left unmapped.
    const names = field === 'outcome' && !given.has(field) ? headersOf(name, field) : [header[column]];
    const rivals = header.filter((each) => isAmong(each, names) && !isAmong(each, options.ignore ?? []));
    if (rivals.length < 2) continue;
    const quoted = rivals.map((each) => JSON.stringify(each)).join(' and ');
    const isRepeat = rivals.every((each) => isAmong(each, [header[column]]));
    report(
      `The columns ${quoted} could each be "${field}".`,
      `Rename one${isRepeat ? '' : ', or list one under "ignore"'}.`,
    );
  }
  problems.throwIfAny();
}
