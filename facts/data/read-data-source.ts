import { extname } from 'node:path';
import type { Value } from '../../engine/language/syntax';
import { InputError, type Problem } from '../../engine/problems';
import type { FactSet } from '../../engine/storage/fact-set';
import type { InputFile } from '../files/find-files';
import { ProblemList } from '../files/problem-list';
import type { OriginTable } from '../origin-table';
import type { DataSource, Format } from './data-source';
import type { Mapping, Rows } from './mapping';

/** Any other name is taken for JSON, as that of a SARIF file is. */
const FORMATS: Readonly<Record<string, Format | undefined>> = {
  '.jsonl': 'jsonl',
  '.ndjson': 'jsonl',
  '.yaml': 'yaml',
  '.yml': 'yaml',
  '.csv': 'csv',
  '.tsv': 'csv',
};

/** A wrong path is wrong in every row, and a few of them say so. */
const FAULTS_OF_COLUMN = 3;

/** What one relation got from a source. */
export interface Tally {
  rows: number;
  /** For each column, the rows in which its default stood in. */
  readonly defaults: number[];
}

/** Adds the tuples of every file, and gives a tally for each mapping. */
export function readDataSource(
  source: DataSource,
  mappings: readonly Mapping[],
  facts: FactSet,
  origins: OriginTable,
): Tally[] {
  const tallies = mappings.map(({ columns }): Tally => ({ rows: 0, defaults: columns.map(() => 0) }));
  const problems = new ProblemList();
  for (const file of source.files) {
    const rowsOf = problems.attempt(() => open(file, source.options.format, mappings));
    if (!rowsOf) continue;
    mappings.forEach((mapping, at) =>
      problems.attempt(() => addRows(rowsOf(mapping), mapping, facts, origins, tallies[at])),
    );
  }
  problems.throwIfAny();
  return tallies;
}

function open(file: InputFile, stated: Format | undefined, mappings: readonly Mapping[]): (mapping: Mapping) => Rows {
  const format = stated ?? FORMATS[extname(file.name).toLowerCase()] ?? 'json';
  if (format === 'csv') return (require('./table-rows') as typeof import('./table-rows')).tableRows(file, mappings);
  return (require('./document-rows') as typeof import('./document-rows')).documentRows(file, format);
}

function addRows(rows: Rows, { relation, columns }: Mapping, facts: FactSet, origins: OriginTable, tally: Tally): void {
  const { count } = rows;
  const first = origins.reserve(count, (row) => {
    const { file, line, pointer } = rows.locate(row);
    return { system: 'data', object: relation.name, file, ...(line && { line }), ...(pointer && { pointer }) };
  });
  const write = facts.writer(relation);
  const values: Value[] = columns.map(() => 0);
  const faults = columns.map(() => 0);
  const problems: Problem[] = [];
  for (let row = 0; row < count; row++) {
    for (let at = 0; at < columns.length; at++) {
      const found = rows.cell(row, at);
      if (found === undefined) tally.defaults[at]++;
      const value = found === undefined ? columns[at].fallback : columns[at].convert(found);
      if (value !== undefined && typeof value !== 'object') values[at] = value;
      else if (faults[at]++ < FAULTS_OF_COLUMN) {
        problems.push({ ...(value ?? rows.missing(row, at)), location: rows.locate(row, at) });
      }
    }
    if (problems.length === 0) write(values, first + row);
  }
  tally.rows += count;
  const untold = faults.reduce((sum, each) => sum + each, 0) - problems.length;
  if (untold > 0) {
    const message = `There ${untold === 1 ? 'is 1 more such value' : `are ${untold} more such values`} for ${relation.name}.`;
    problems.push({ message, remedy: 'Mend those above and run again.', location: { file: rows.locate(0).file } });
  }
  if (problems.length > 0) throw new InputError(problems);
}
