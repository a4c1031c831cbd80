import { didYouMean, refuse } from '../../engine/problems';
import type { InputFile } from '../files/find-files';
import { jsonPathProblem } from '../files/json-path';
import { listFirst } from '../lists';
import { foldName, readTable, type Table } from '../files/read-table';
import { defaultRemedy, type MappedColumn, type Mapping, type Rows } from './mapping';
import { Selector } from './selector';

const HEADERS_LISTED = 20;

/** Reads a CSV or TSV file once, for all the relations that it fills. */
export function tableRows(file: InputFile, mappings: readonly Mapping[]): (mapping: Mapping) => Rows {
  const table = readTable(
    file,
    mappings.flatMap(({ columns }) => columns.map(headerOf)),
  );
  const { rows } = table;
  return ({ relation, each, columns, locate }) => {
    if (each !== undefined && each !== '$' && each !== '$[*]') {
      refuse(`${file.name} is a table, in which each row gives a tuple.`, 'Remove "each".', locate(['each']));
    }
    const places = columns.map((column) => placeOf(headerOf(column), table));
    return {
      count: rows.length,
      cell: (row, column) => rows[row].cells[places[column]] || undefined,
      missing: (_row, at) => ({
        message: `The cell under ${JSON.stringify(table.header[places[at]])} is empty, and ${relation.name} needs its ${columns[at].column.name}.`,
        remedy: defaultRemedy(columns[at], columns[at].column.name),
      }),
      locate: (row) => ({ file: file.name, line: rows[row].line }),
    };
  };
}

/** `$.Name` means the header Name, so that one mapping serves a table and its JSON. */
function headerOf({ column, path = column.name }: MappedColumn): string {
  const keys = /^\$[.[]/.test(path) && !jsonPathProblem(path) ? new Selector(path).keys : undefined;
  return keys?.length === 1 ? String(keys[0]) : path;
}

function placeOf(name: string, { file, header, headerLine: line }: Table): number {
  const spelt = (spelling: (text: string) => string) =>
    header.flatMap((cell, at) => (spelling(cell) === spelling(name) ? at : []));
  const exact = spelt((text) => text.trim());
  const places = exact.length > 0 ? exact : spelt(foldName);
  if (places.length === 1) return places[0];
  const quoted = JSON.stringify(name);
  if (places.length > 1)
    refuse(`${places.length} columns are headed ${quoted}.`, 'Rename all but one.', { file, line });
  const remedy = didYouMean(name, header, `Map one of its headers: ${listFirst(header, HEADERS_LISTED)}.`);
  return refuse(`The table has no column headed ${quoted}.`, remedy, { file, line });
}
