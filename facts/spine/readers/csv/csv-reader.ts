import { refuse } from '../../../../engine/problems';
import { type CsvOptions } from '../../../../schemas/types';
import type { InputFile } from '../../../files/find-files';
import { checkTimezone } from '../../../files/parse-time';
import type { ProblemList } from '../../../files/problem-list';
import { readTable, type Table } from '../../../files/read-table';
import { foldWord, meantWord } from '../../../files/words';
import { groupBy } from '../../../lists';
import { EntityBatch } from '../entity-batch';
import type { Reader, Reading, Source } from '../reader';
import { addDefects } from './defect-rows';
import { type AddEntity, addEntities } from './entity-rows';
import { isAmong, layoutOf, type Layout, mappedColumns } from './layout';
import { ManualRuns } from './manual-runs';
import { agrees, browserSpelling, ResultRows, type ResultRow } from './result-rows';
import { type SheetRow, sheetRows } from './sheet-row';
import { KNOWN_HEADERS, OUTCOMES } from './tables';

/** Headers that speak of what an option would fill in for every row. */
const FILLED = [
  ['sha', /(?<![a-z])(?:commit|sha|revision)(?![a-z])/i],
  ['environment', /(?<![a-z])env(?:ironment)?(?![a-z])/i],
] as const;

type AddRows = (rows: readonly SheetRow[]) => void;
/** The tables whose rows are read together, across files. */
type Gathered = Readonly<Record<'results' | 'defects', AddRows>>;

export const csvReader: Reader<CsvOptions> = {
  read(source) {
    checkTimezone(source.options.timezone, source.locate(['timezone']));
    const batch = new EntityBatch('csv');
    const spellBrowser = browserSpelling(source);
    const resultRows = new ResultRows(source, spellBrowser);
    const manualRuns = new ManualRuns();
    const addResults: AddRows = (rows) =>
      wholeTests(rows.flatMap((row) => resultRows.read(row))).forEach((each) => manualRuns.add(each));
    const keys = new Map<string, Set<string>>();
    const add: AddEntity = (list, key, entity, location) => {
      keys.set(list, (keys.get(list) ?? new Set<string>()).add(key));
      const browsers = 'browsers' in entity && { browsers: entity.browsers?.map(spellBrowser) };
      batch.add(list, { ...entity, ...browsers }, location);
    };
    const defectRows: (readonly SheetRow[])[] = [];
    const gathered: Gathered = { results: addResults, defects: (rows) => defectRows.push(rows) };
    const unmapped = source.files.flatMap(
      (file) => source.problems.attempt(() => readSheet(file, source, gathered, add)) ?? [],
    );
    const { runs, results, leftOut } = manualRuns.addTo(batch, source.state);
    if (leftOut > 0) unmapped.push(`Rows that were not run, and belong to no run: ${leftOut}.`);
    recordAsTyped(batch, source);

    const counts = Object.fromEntries([...keys].map(([list, { size }]) => [list, size]));
    const ran = runs + leftOut > 0 && { runs, results };
    // Test reports say which tests are annotated with a defect.
    const finish = (): Reading => {
      const ofDefects = new EntityBatch('csv');
      const { defects, remarks, gaps } = addDefects(defectRows.flat(), source, ofDefects);
      recordAsTyped(ofDefects, source);
      return {
        read: { ...counts, ...(defects > 0 && { defects }), ...ran },
        unmapped: [...unmapped, ...remarks],
        ...(gaps.length > 0 ? { extent: 'partial', gaps } : { extent: 'unknown' }),
      };
    };
    return { read: { ...counts, ...ran }, unmapped, extent: 'unknown', ...(defectRows.length > 0 && { finish }) };
  },
};

/** People type a spreadsheet, so a name that points at nothing is theirs to mend. */
function recordAsTyped(batch: EntityBatch, source: Source<CsvOptions>): void {
  batch.recordIn({
    ...source,
    record: (document, provenance) => source.record(document, { ...provenance, exported: false }),
  });
}

/** Returns what the file holds that is not read. */
function readSheet(file: InputFile, { options, problems }: Source<CsvOptions>, gathered: Gathered, add: AddEntity) {
  const table = readTable(file, [...KNOWN_HEADERS, ...Object.values(options.columns ?? {})], problems);
  if (table.rows.length === 0) {
    refuse('The table has no rows under its header.', 'Export it again.', { file: file.name, line: table.headerLine });
  }
  const layout = layoutOf(table, options);
  if (layout.name === 'results') checkUnreadColumns(table, layout, options, problems);
  const rows = sheetRows(table, layout, options, problems);
  if (layout.name === 'results' || layout.name === 'defects') gathered[layout.name](rows);
  else addEntities(layout.name, rows, add);
  return unmappedColumns(table, layout);
}

function unmappedColumns({ file, header, rows }: Table, layout: Layout): string[] {
  const mapped = mappedColumns(layout);
  const others = header.flatMap((title, column) => {
    if (mapped.has(column)) return [];
    if (title !== '') return JSON.stringify(title);
    return rows.some(({ cells }) => cells[column] !== '') ? `column ${column + 1}` : [];
  });
  return others.length > 0
    ? [`${file} is read as ${layout.name}, without its columns ${[...new Set(others)].join(', ')}.`]
    : [];
}

/** In a sheet with a row for each step, a step's pass counts only if every other step of its test passed too. */
function wholeTests(rows: readonly ResultRow[]): readonly ResultRow[] {
  if (!rows[0]?.row.hasColumn('step')) return rows;
  const tests = groupBy(rows, ({ result }) => JSON.stringify([result.test, result.browser, result.variant]));
  return [...tests.values()].flatMap((steps) => {
    const others = steps.filter(({ result }) => result.outcome !== 'pass');
    const passes = steps.filter(({ result }) => result.outcome === 'pass');
    const sittings = groupBy(passes, (pass) => JSON.stringify(untimed(pass)));
    return [...others, ...[...sittings.values()].flatMap((passed) => unlessUnfinished(passed, others))];
  });
}

function unlessUnfinished(passes: readonly ResultRow[], others: readonly ResultRow[]): readonly ResultRow[] {
  const passed = new Set(passes.map(stepOf));
  const isUnfinished = others.some((other) => !passed.has(stepOf(other)) && agrees(untimed(other), passes[0].setting));
  if (!isUnfinished) return passes;
  return passes.map((pass) => ({
    ...pass,
    result: { ...pass.result, outcome: 'skip', cause: 'not every step passed' },
  }));
}

function stepOf({ row }: ResultRow): string | undefined {
  return row.text('step');
}

/** The steps of one test may be taken at different times. */
function untimed({ setting }: ResultRow): ResultRow['setting'] {
  return { ...setting, time: undefined };
}

/** A column of results is left unmapped only if that can hide no failure, and pass no result off as another's. */
function checkUnreadColumns(table: Table, layout: Layout, options: CsvOptions, problems: ProblemList): void {
  const { columns } = layout;
  const { file, header, headerLine } = table;
  const mapped = mappedColumns(layout);
  for (const [column, title] of header.entries()) {
    if (mapped.has(column) || isAmong(title, options.ignore ?? [])) continue;
    const name = title === '' ? `Column ${column + 1}` : `The column ${JSON.stringify(title)}`;
    const report = (line: number, fault: string, remedy: string) =>
      problems.add(() => ({
        message: `${name} is not read, but ${fault}.`,
        remedy: `${remedy}, or list it under "ignore".`,
        location: { file, line },
      }));

    const field = FILLED.find(([each, words]) => options[each] && !columns.has(each) && words.test(title))?.[0];
    if (field) report(headerLine, `may differ from the source's "${field}"`, `Name it under "columns" as "${field}"`);
    const line = /^expected/i.test(title)
      ? undefined
      : hiddenFailure(table, column, columns.get('outcome') ?? 0, options);
    if (line) report(line, 'holds a failure', 'Give each result a row of its own');
  }
}

/** The first line that has failed in this column alone, if the column is mostly outcomes. */
function hiddenFailure({ rows }: Table, column: number, outcomes: number, options: CsvOptions): number | undefined {
  const own = new Map(Object.entries(options.outcomes ?? {}).map(([word, outcome]) => [foldWord(word), outcome]));
  const meaning = (word: string) => own.get(foldWord(word)) ?? meantWord(word, OUTCOMES);
  const filled = rows.filter(({ cells }) => cells[column] !== '');
  const worded = filled.filter(({ cells }) => meaning(cells[column]));
  if (worded.length * 2 < filled.length) return undefined;
  return worded.find(({ cells }) => meaning(cells[column]) === 'fail' && meaning(cells[outcomes]) !== 'fail')?.line;
}
