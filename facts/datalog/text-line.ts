import { DURATION_REMEDY, parseDuration } from '../../engine/language/durations';
import { parseInstant } from '../../engine/language/instants';
import type { Column, Value } from '../../engine/language/syntax';
import type { Directive } from '../../engine/parser/parse-program';
import type { Problem } from '../../engine/problems';
import { quotedFields, UNCLOSED } from '../files/quoted-fields';

/** How a relation without columns is written when it holds. */
export const EMPTY_TUPLE = '()';

const WHOLE_NUMBER = /^([+-]?)(\d+|0x[\da-f]+|0b[01]+)$/i;
const DECIMAL = /^[+-]?(?:\d+(?:\.\d*)?|\.\d+)(?:e[+-]?\d+)?$/i;
const SEPARATORS = ['\t', ',', ';', '|', ' '];
const LONGEST_QUOTE = 60;

export function delimiterOf({ delimiter, rfc4180 }: Directive): string {
  return delimiter ?? (rfc4180 ? ',' : '\t');
}

/** The values of a line, what is wrong with it, or undefined if it is blank. */
export function valuesOf(line: string, input: Directive): Value[] | Problem | undefined {
  const { name, columns } = input.relation;
  if (line.includes('\0')) {
    return { message: 'The file is not text, or is UTF-16 with no byte order mark.', remedy: 'Save it as UTF-8.' };
  }
  if (columns.length === 0) {
    const remedy = `Write ${EMPTY_TUPLE} if it holds, and leave the file empty if it does not.`;
    return ['', EMPTY_TUPLE].includes(line.trim()) ? [] : { message: `${name} has no columns.`, remedy };
  }
  if (line === '' && (columns.length > 1 || columns[0].type.base !== 'symbol')) return undefined;
  if (!input.rfc4180 && line.includes('\r')) {
    return { message: 'The line holds a carriage return.', remedy: 'End each line with LF or CRLF.' };
  }
  const fields = input.rfc4180 ? quotedFields(line, delimiterOf(input)) : line.split(delimiterOf(input));
  if (!Array.isArray(fields)) return fields;
  if (!fitsColumns(fields, input)) return countProblem(fields.length, line, input);
  const values: Value[] = [];
  for (const [at, column] of columns.entries()) {
    const value = valueOf(fields[input.columns?.[at] ?? at], column, name);
    if (typeof value === 'object') return value;
    values.push(value);
  }
  return values;
}

/** Whether the line ends inside a quoted field, given whether it starts inside one. */
export function endsInQuotes(line: string, delimiter: string, startsInQuotes: boolean): boolean {
  return quotedFields(startsInQuotes ? `"${line}` : line, delimiter) === UNCLOSED;
}

/** A delimiter at the end of a line adds nothing, but a value that no column takes would be lost. */
function fitsColumns(fields: readonly string[], { relation, columns: chosen }: Directive): boolean {
  if (chosen) return chosen.every((at) => at < fields.length);
  const arity = relation.columns.length;
  return fields.length >= arity && fields.slice(arity).every((field) => field.trim() === '');
}

function countProblem(count: number, line: string, input: Directive): Problem {
  const { name, columns } = input.relation;
  const needed = input.columns?.reduce((most, at) => Math.max(most, at + 1), 0) ?? columns.length;
  const message = `The line has ${count} ${count === 1 ? 'field' : 'fields'}, but ${name} takes ${needed}.`;
  if (count > needed) {
    const first = columns.map((_column, at) => at).join(':');
    return { message, remedy: `Remove the rest, or pass over them with .input ${name}(columns="${first}").` };
  }
  const used = JSON.stringify(delimiterOf(input));
  const likely = count === 1 ? SEPARATORS.find((each) => line.split(each).length === needed) : undefined;
  const remedy = likely
    ? `Separate the fields with ${used}, or write .input ${name}(delimiter=${JSON.stringify(likely)}).`
    : `Give ${columns.map((column) => column.name).join(', ')}, separated by ${used}.`;
  return { message, remedy };
}

function valueOf(field: string, { name, type }: Column, relation: string): Value | Problem {
  if (type.base === 'symbol') return field;
  const text = field.trim();
  const [, sign, digits] = WHOLE_NUMBER.exec(text) ?? [];
  const number = sign === '-' ? 0 - Number(digits) : Number(digits);
  if (Number.isSafeInteger(number)) return number;
  if (type.base === 'float' && DECIMAL.test(text) && Number.isFinite(Number(text))) return Number(text) + 0;
  const time =
    type.base === 'instant' ? parseInstant(text) : type.base === 'duration' ? parseDuration(text) : undefined;
  if (time !== undefined) return time;

  const shown = JSON.stringify(text.length > LONGEST_QUOTE ? `${text.slice(0, LONGEST_QUOTE)}…` : text);
  const message = `The column ${name} of ${relation} holds ${type.base}s, not ${shown}.`;
  if (text.toLowerCase() === name.toLowerCase()) {
    return { message, remedy: `If this line names the columns, write .input ${relation}(headers=true).` };
  }
  if (type.base === 'duration') return { message, remedy: DURATION_REMEDY };
  if (type.base === 'float') return { message, remedy: 'Write a finite number with a point, such as 7.5 or 1e-3.' };
  if (type.base === 'instant') return { message, remedy: 'Write ISO 8601 with a zone, such as 2026-01-31T09:00:00Z.' };
  return { message, remedy: `Write a whole number within ±${Number.MAX_SAFE_INTEGER}, or make the column a symbol.` };
}
