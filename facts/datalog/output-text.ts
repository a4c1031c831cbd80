import type { Database } from '../../engine/evaluation/database';
import { displayValue } from '../../engine/language/printer';
import type { Value } from '../../engine/language/syntax';
import type { Directive } from '../../engine/parser/parse-program';
import { refuse } from '../../engine/problems';
import type { Dictionary } from '../../engine/storage/dictionary';
import { addFootprint, checkFootprint } from '../../engine/storage/footprint';
import type { RelationView } from '../../engine/storage/relation-view';
import { Table } from '../../engine/storage/table';
import { delimiterOf, EMPTY_TUPLE } from './text-line';

const PIECE_LENGTH = 2 ** 14;

/**
 * The text of an `.output` file, in pieces of whole lines, each without its last newline. The relation is derived, and refused if it would not read
 * back the same, before this returns.
 */
export function outputText(output: Directive, database: Database): Iterable<string> {
  const { rows, columns } = sortedRows(database.view(output.relation), database.dictionary);
  const delimiter = delimiterOf(output);
  const fields = columns.map(({ values }, at) => {
    const { base } = output.relation.columns[at].type;
    const end = at === columns.length - 1 ? '\n' : delimiter;
    return values.map((value) => {
      const text = String(displayValue(value, base));
      const isQuoted = output.rfc4180 && (base === 'symbol' || text.includes(delimiter));
      return (isQuoted ? `"${text.replaceAll('"', '""')}"` : bare(text, end, output)) + end;
    });
  });
  if (columns.length === 0) return rows.length > 0 ? [EMPTY_TUPLE] : [];
  return pieces(
    rows,
    columns.map(({ ranks }) => ranks),
    fields,
  );
}

export function headerOf(output: Directive): string {
  return output.relation.columns.map(({ name }) => name).join(delimiterOf(output));
}

function* pieces(rows: Int32Array, ranks: readonly Int32Array[], fields: readonly string[][]): Iterable<string> {
  let piece = '';
  for (let at = 0; at < rows.length; at++) {
    for (let column = 0; column < ranks.length; column++) piece += fields[column][ranks[column][rows[at]]];
    if (piece.length < PIECE_LENGTH) continue;
    yield piece.slice(0, -1);
    piece = '';
  }
  if (piece) yield piece.slice(0, -1);
}

/** A long delimiter can also begin in the field and finish in what ends it. */
function bare(text: string, end: string, output: Directive): string {
  const splitsAt = (text + end).indexOf(delimiterOf(output));
  const splits = splitsAt >= 0 && splitsAt < text.length;
  if (!splits && !/[\r\n]/.test(text)) return text;
  const { name } = output.relation;
  return refuse(
    `${name} holds ${JSON.stringify(text)}, which would be read back as two ${splits ? 'fields' : 'lines'}.`,
    `Have it quoted with .output ${name}(rfc4180=true)${splits ? ', or choose another delimiter' : ''}.`,
    output.location,
  );
}

interface RankedColumn {
  /** The column's different values, in rising order. */
  readonly values: readonly Value[];
  /** For each row, the place of its value in `values`. */
  readonly ranks: Int32Array;
}

interface SortedRows {
  readonly rows: Int32Array;
  readonly columns: readonly RankedColumn[];
}

/** Only different values are compared. The rows are then sorted by counting ranks, from the last column to the first. */
function sortedRows(view: RelationView, dictionary: Dictionary): SortedRows {
  const columns = view.relation.columns.map((_column, at) => rank(view, at, dictionary));
  return { columns, rows: columns.reduceRight(sortBy, upTo(view.table.size)) };
}

function rank({ table, relation }: RelationView, column: number, dictionary: Dictionary): RankedColumn {
  const { cells, width, size } = table;
  const distinct = new Table(1);
  const ranks = new Int32Array(size);
  for (let row = 0; row < size; row++) {
    distinct.key[0] = cells[row * width + column];
    ranks[row] = distinct.insert(0);
  }
  addFootprint('value', distinct.size);
  checkFootprint();
  const { base } = relation.columns[column].type;
  const ids = Array.from(upTo(distinct.size));
  const values = ids.map((id) => dictionary.decode(distinct.cells[id * distinct.width], base));
  ids.sort((a, b) => (values[a] < values[b] ? -1 : 1));
  const places = new Int32Array(ids.length);
  ids.forEach((id, place) => (places[id] = place));
  for (let row = 0; row < size; row++) ranks[row] = places[ranks[row]];
  return { values: ids.map((id) => values[id]), ranks };
}

function sortBy(rows: Int32Array, { values, ranks }: RankedColumn): Int32Array {
  const starts = new Int32Array(values.length + 1);
  for (let row = 0; row < ranks.length; row++) starts[ranks[row] + 1]++;
  for (let place = 1; place < starts.length; place++) starts[place] += starts[place - 1];
  const sorted = new Int32Array(rows.length);
  for (let at = 0; at < rows.length; at++) sorted[starts[ranks[rows[at]]]++] = rows[at];
  return sorted;
}

function upTo(count: number): Int32Array {
  const numbers = new Int32Array(count);
  for (let at = 0; at < count; at++) numbers[at] = at;
  return numbers;
}
