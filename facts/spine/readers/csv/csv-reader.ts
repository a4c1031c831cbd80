import { refuse } from '../../../../engine/problems';
import type { InputFile } from '../../../files/find-files';
import { checkTimezone } from '../../../files/parse-time';
import { readTable, type Table } from '../../../files/read-table';
import { groupBy } from '../../../lists';
import { EntityBatch } from '../entity-batch';
import type { Reader, Source } from '../reader';
import { browserSpelling } from './browser-spelling';
import { type AddEntity, addEntities } from './entity-rows';
import { type Layout, layoutOf } from './layout';
import { ManualRuns } from './manual-runs';
import { agrees, ResultRows, type ResultRow } from './result-rows';
import { type SheetRow, sheetRows } from './sheet-row';
import { type CsvOptions, KNOWN_HEADERS } from './tables';
import { checkUnreadColumns } from './unread-columns';

type AddRows = (rows: readonly SheetRow[]) => void;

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
    const unmapped = source.files.flatMap(
      (file) => source.problems.attempt(() => readSheet(file, source, addResults, add)) ?? [],
    );
    const { runs, results, leftOut } = manualRuns.addTo(batch);
    if (leftOut > 0) unmapped.push(`Rows that were not run, and belong to no run: ${leftOut}.`);
    // People type a spreadsheet, so a name that points at nothing is theirs to mend.
    batch.recordIn({ record: (document, provenance) => source.record(document, { ...provenance, exported: false }) });

    const counts = Object.fromEntries([...keys].map(([list, { size }]) => [list, size]));
    return { read: { ...counts, ...(runs + leftOut > 0 && { runs, results }) }, unmapped, extent: 'unknown' };
  },
};

/** Returns what the file holds that is not read. */
function readSheet(file: InputFile, { options, problems }: Source<CsvOptions>, addResults: AddRows, add: AddEntity) {
  const table = readTable(file, [...KNOWN_HEADERS, ...Object.values(options.columns ?? {})], problems);
  if (table.rows.length === 0) {
    refuse('The table has no rows under its header.', 'Export it again.', { file: file.name, line: table.headerLine });
  }
  const layout = layoutOf(table, options);
  if (layout.name === 'results') checkUnreadColumns(table, layout, options, problems);
  const rows = sheetRows(table, layout, options, problems);
  if (layout.name === 'results') addResults(rows);
  else addEntities(layout.name, rows, add);
  return unmappedColumns(table, layout);
}

function unmappedColumns({ file, header, rows }: Table, { name, columns }: Layout): string[] {
  const mapped = new Set(columns.values());
  const others = header.flatMap((title, column) => {
    if (mapped.has(column)) return [];
    if (title !== '') return JSON.stringify(title);
    return rows.some(({ cells }) => cells[column] !== '') ? `column ${column + 1}` : [];
  });
  return others.length > 0 ? [`${file} is read as ${name}, without its columns ${others.join(', ')}.`] : [];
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
