import type { Database } from '../../engine/evaluation/database';
import { displayValue } from '../../engine/language/printer';
import type { Directive } from '../../engine/parser/parse-program';
import { refuse } from '../../engine/problems';
import { sortedRows } from './sorted-rows';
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
