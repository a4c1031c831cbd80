import type { ColumnType } from '../language/column-types';
import { refuse } from '../problems';
import type { Cursor } from './cursor';

// In a query, text that lost its quotes often still parses, as a subtraction or a variable, and answers wrongly.
const DATE = /\d{4}-\d\d-\d\d(?:T[\d:.]+(?:Z|[+-]\d\d:?\d\d)?)?/y;
const HYPHENATED = /\w+(?:-\w+)+/y;
const WHOLE_ARGUMENT = /[\p{L}\p{N}_#][\p{L}\p{N}_./:@#-]*(?=\s*(?:[,)]|$))/uy;
const NAME = /^[\p{L}_][\p{L}\p{N}_]*$/u;

/** `stale(RUN-001)` or `result(R, T, pass)`, where the column holds symbols. */
export function refuseUnquotedArgument(cursor: Cursor, type: ColumnType | undefined): void {
  const word = type?.base === 'symbol' ? cursor.written(WHOLE_ARGUMENT) : undefined;
  if (word === undefined || /^(?:count|sum|min|max):/.test(word)) return;
  if (!NAME.test(word) || type?.vocabulary?.includes(word)) askForQuotes(cursor, word);
}

/** `T > 2026-01-01`, or `T = TC-001` where TC never stands alone as a variable. */
export function refuseUnquotedOperand(cursor: Cursor): void {
  const first = cursor.peek();
  const word = cursor.written(first.kind === 'name' ? HYPHENATED : DATE);
  if (word === undefined) return;
  const isVariable =
    first.kind === 'name' &&
    cursor.tokens.some(({ text }, at) => text === first.text && cursor.tokens[at + 1].text !== '-');
  if (!isVariable) askForQuotes(cursor, word);
}

function askForQuotes(cursor: Cursor, word: string): never {
  return refuse(`${word} is not in quotes.`, `Quote it: "${word}".`, cursor.locate());
}
