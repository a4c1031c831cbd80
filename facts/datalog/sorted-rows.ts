import type { Value } from '../../engine/language/syntax';
import type { Dictionary } from '../../engine/storage/dictionary';
import type { RelationView } from '../../engine/storage/relation-view';
import { Table } from '../../engine/storage/table';

export interface RankedColumn {
  /** The column's different values, in rising order. */
  readonly values: readonly Value[];
  /** For each row, the place of its value in `values`. */
  readonly ranks: Int32Array;
}

export interface SortedRows {
  readonly rows: Int32Array;
  readonly columns: readonly RankedColumn[];
}

/** Only different values are compared. The rows are then sorted by counting ranks, from the last column to the first. */
export function sortedRows(view: RelationView, dictionary: Dictionary): SortedRows {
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
