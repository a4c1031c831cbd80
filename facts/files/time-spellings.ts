import { parseInstant } from '../../engine/language/instants';

export type DateOrder = 'day-first' | 'month-first';

interface TimeParts {
  /** As written. */
  readonly date: string;
  /** As ISO 8601 has it, to the millisecond. */
  readonly clock?: string;
  readonly zone?: string;
}

const LONGEST = 80;
const CLOCK =
  /(?:T|,?\s+(?:at\s+)?)(\d\d?):(\d\d)(?::(\d\d)(?:[.,](\d+))?)?\s*(?:([ap])\.?m\.?)?\s*(Z|UTC|GMT|(?:UTC|GMT)?[+-][\d:]+)?$/i;
const COMPACT = /^(\d{4})(\d\d)(\d\d)(?:T(\d\d)(\d\d)(\d\d))?(?=$|[Z+-])/i;
const WEEKDAY = /^(?:mon|tue|wed|thu|fri|sat|sun)[a-z]*\.?,?\s+/i;
const MONTHS = 'january february march april may june july august september october november december'.split(' ');

export function splitTime(written: string): TimeParts | undefined {
  const trimmed = written.trim();
  if (trimmed.length > LONGEST) return undefined;
  const text = trimmed.replace(COMPACT, (_, y, m, d, h, min, s) => `${y}-${m}-${d}${h ? `T${h}:${min}:${s}` : ''}`);
  const match = CLOCK.exec(text);
  if (!match) return { date: text };
  const [, hours, minute, second = '00', fraction = '', half, zone] = match;
  if (half && Number(hours) > 12) return undefined;
  const hour = half ? (Number(hours) % 12) + (half.toLowerCase() === 'p' ? 12 : 0) : hours;
  const clock = `${twoDigits(hour)}:${minute}:${second}.${fraction.padEnd(3, '0').slice(0, 3)}`;
  return { date: text.slice(0, match.index), clock, zone };
}

/** Every day that a written date can mean. A year of two digits is read only when the order is known. */
export function isoDates(date: string, order?: DateOrder): string[] {
  const words = date.replace(WEEKDAY, '').replace(/(?<=\d)(?:st|nd|rd|th)\b/i, '');
  const parts = words.toLowerCase().split(/[-/.,\s]+/);
  if (parts.length !== 3) return [];
  const days = arrangements(parts, order).map(([year, month, day]) => `${year}-${monthOf(month)}-${twoDigits(day)}`);
  return [...new Set(days)].filter((day) => parseInstant(day) !== undefined);
}

/** The order that a date such as 25/12/2026 shows, for the dates beside it. */
export function orderShownBy(text: string): DateOrder | undefined {
  const match = /^\s*(\d\d?)[-/.](\d\d?)[-/.]\d{4}\b/.exec(text);
  if (!match || Number(match[1]) > 12 === Number(match[2]) > 12) return undefined;
  return Number(match[1]) > 12 ? 'day-first' : 'month-first';
}

function arrangements([first, second, third]: readonly string[], order?: DateOrder): string[][] {
  if (/^\d{4}$/.test(first)) return [[first, second, third]];
  const year = order && third.length === 2 ? `20${third}` : third;
  const readings = { 'day-first': [year, second, first], 'month-first': [year, first, second] };
  return order && !/[a-z]/.test(first + second) ? [readings[order]] : Object.values(readings);
}

function monthOf(word: string): string {
  return twoDigits(word.length < 3 ? word : MONTHS.findIndex((month) => month.startsWith(word)) + 1);
}

function twoDigits(value: string | number): string {
  return String(value).padStart(2, '0');
}
