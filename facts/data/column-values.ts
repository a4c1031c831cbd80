import { parseDuration } from '../../engine/language/durations';
import { parseInstant } from '../../engine/language/instants';
import type { Column, Value } from '../../engine/language/syntax';
import { didYouMean, type Problem } from '../../engine/problems';
import { isRecord } from '../files/data-file';
import { parseTime, timeProblem, type TimeOptions } from '../files/parse-time';
import { foldWord } from '../files/words';
import type { ColumnOptions } from './data-source';

/** Takes what a file holds, other than null. A number or boolean for a text column comes as it was typed. */
export type Convert = (found: unknown) => Value | Problem;

/** Three zeros after the point may be thousands. */
const WHOLE = /^[+-]?\d+(?:\.00?)?$/;
const DECIMAL = /^[+-]?(?:\d+(?:\.\d*)?|\.\d+)(?:e[+-]?\d+)?$/i;
const MILLISECONDS = { seconds: 1000, milliseconds: 1 };
/** The years 0 to 9999, which ISO 8601 can write. */
const [FIRST_INSTANT, LAST_INSTANT] = [-62_167_219_200_000, 253_402_300_799_999];
const LONGEST_QUOTE = 60;

export function described(value: unknown): string {
  if (isRecord(value)) return Array.isArray(value) ? 'a list' : 'a map';
  if (typeof value !== 'string') return String(value);
  return JSON.stringify(value.length > LONGEST_QUOTE ? `${value.slice(0, LONGEST_QUOTE)}…` : value);
}

export function converter(relation: string, column: Column, unit: ColumnOptions['unit'], times: TimeOptions): Convert {
  const { base, vocabulary } = column.type;
  const wrong = (found: unknown, holds: string, remedy: string): Problem => ({
    message: `The column ${column.name} of ${relation} holds ${holds}, not ${described(found)}.`,
    remedy: isRecord(found) ? 'Lead its path on to one value. For a tuple from each, add a level to "each".' : remedy,
  });

  const text: Convert = (found) => {
    if (isRecord(found)) return wrong(found, 'text', '');
    const written = String(found);
    if (!vocabulary || vocabulary.includes(written)) return written;
    const remedy = didYouMean(written, vocabulary, 'Make the column a symbol, and translate its words in a rule.');
    const word = vocabulary.find((each) => foldWord(each) === foldWord(written));
    return word ?? wrong(found, `one of ${vocabulary.map(described).join(', ')}`, remedy);
  };

  const whole: Convert = (found) => {
    const number = numberIn(found, WHOLE);
    if (Number.isSafeInteger(number)) return number + 0;
    if (Number.isInteger(number)) {
      const message = `The column ${column.name} of ${relation} holds whole numbers within ±${Number.MAX_SAFE_INTEGER}, and this is larger.`;
      return { message, remedy: 'Make the column a symbol, which keeps every digit.' };
    }
    const isFraction = Number.isFinite(numberIn(found, DECIMAL)) && !Number.isInteger(Number(found));
    return wrong(found, 'whole numbers', isFraction ? 'Make the column a float.' : numberRemedy(found));
  };

  const fraction: Convert = (found) => {
    const number = numberIn(found, DECIMAL);
    return Number.isFinite(number) ? number + 0 : wrong(found, 'floats', numberRemedy(found));
  };

  const instant: Convert = (found) => {
    if (typeof found === 'string') {
      const time =
        (found[10] === 'T' ? parseInstant(found) : undefined) ??
        (unit && DECIMAL.test(found) ? undefined : parseTime(found, times));
      if (time !== undefined) return time;
    }
    const count = numberIn(found, DECIMAL);
    if (Number.isNaN(count)) {
      return typeof found === 'string' ? spellingProblem(found, times) : wrong(found, 'times', 'Correct its path.');
    }
    if (!unit)
      return wrong(
        found,
        'times',
        'If this counts from 1970, give the column "unit: seconds" or "unit: milliseconds".',
      );
    const time = Math.round(count * MILLISECONDS[unit]) + 0;
    return time >= FIRST_INSTANT && time <= LAST_INSTANT
      ? time
      : wrong(found, `times in ${unit}`, 'Correct its "unit".');
  };

  // A bare number is refused, as tools count in seconds as often as in milliseconds.
  const duration: Convert = (found) =>
    parseDuration(String(found).trim()) ??
    wrong(
      found,
      'durations such as 1h30m',
      'Make the column a number, and multiply it by its unit, as in Seconds * 1s.',
    );

  return { symbol: text, number: whole, float: fraction, instant, duration }[base];
}

function numberIn(found: unknown, spelling: RegExp): number {
  if (typeof found === 'number') return found;
  return typeof found === 'string' && spelling.test(found.trim()) ? Number(found) : NaN;
}

function numberRemedy(found: unknown): string {
  return /^[+-]?\d[\d\s.,']*$/.test(String(found))
    ? 'Write it with no separator of thousands, and any fraction after a decimal point.'
    : 'Correct the value or its path, or make the column a symbol.';
}

/** A user can't respell a tool's export, so the remedy is the option that settles it, where there is one. */
function spellingProblem(text: string, times: TimeOptions): Problem {
  const { message, remedy } = timeProblem(text, undefined, times);
  if (message.endsWith('has no zone.')) return { message, remedy: 'Give its source a "timezone", such as UTC.' };
  if (!message.includes('is ambiguous')) return { message, remedy };
  return { message, remedy: 'Give its source a "date_order": day-first or month-first.' };
}
