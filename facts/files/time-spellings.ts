import { parseInstant } from '../../engine/language/instants';

export type DateOrder = 'day-first' | 'month-first';

interface TimeParts {
  /** As written. */
  readonly date: string;
  /** Milliseconds since midnight. */
  readonly clock?: number;
  readonly zone?: string;
  /** Such as CEST. */
  readonly abbreviation?: string;
}

const LONGEST = 80;
const CLOCK =
  /(?:T|,?\s+(?:at\s+)?)(\d\d?):(\d\d)(?::(\d\d)(?:[.,](\d+))?)?\s*(?:([ap])\.?m\.?)?\s*(Z|UTC|GMT|(?:UTC|GMT)?[+-][\d:]+)?$/i;
const ABBREVIATION = / (?!UTC|GMT)([A-Z]{3,5})$(?<=:\d\d.*)/;
const COMPACT = /^(\d{4})(\d\d)(\d\d)(?:T(\d\d)(\d\d)(\d\d))?(?=$|[Z+-])/i;
const WEEKDAY = /^(?:mon|tue|wed|thu|fri|sat|sun)[a-z]*\.?,?\s+/i;
const MONTHS = 'january february march april may june july august september october november december'.split(' ');

/** The hours ahead of UTC that common abbreviations stand for. */
// prettier-ignore
export const ZONE_HOURS: Readonly<Record<string, readonly number[] | undefined>> = {
  WET: [0], WEST: [1], CET: [1], CEST: [2], EET: [2], EEST: [3], MSK: [3], SAST: [2],
  HKT: [8], SGT: [8], JST: [9], KST: [9],
  AWST: [8], ACST: [9.5], ACDT: [10.5], AEST: [10], AEDT: [11], NZST: [12], NZDT: [13],
  HST: [-10], AKST: [-9], AKDT: [-8], PDT: [-7], MST: [-7], MDT: [-6], EST: [-5], EDT: [-4],
  PST: [-8, 8], CST: [-6, -5, 8], CDT: [-5, -4], AST: [-4, 3], BST: [1, 6, 11], IST: [1, 2, 5.5],
};

export function withoutAbbreviation(written: string): string {
  const trimmed = written.trim();
  return trimmed.length > LONGEST ? trimmed : trimmed.replace(ABBREVIATION, '');
}

export function splitTime(written: string): TimeParts | undefined {
  const trimmed = written.trim();
  if (trimmed.length > LONGEST) return undefined;
  const abbreviation = ABBREVIATION.exec(trimmed);
  const plain = abbreviation ? trimmed.slice(0, abbreviation.index) : trimmed;
  const text = COMPACT.test(plain)
    ? plain.replace(COMPACT, (_, y, m, d, h, min, s) => `${y}-${m}-${d}${h ? `T${h}:${min}:${s}` : ''}`)
    : plain;
  const match = CLOCK.exec(text);
  if (!match) return { date: text };
  const [, hours, minute, second = '0', fraction = '', half, zone] = match;
  if ((half && Number(hours) > 12) || Number(minute) > 59 || Number(second) > 59) return undefined;
  const hour = half ? (Number(hours) % 12) + (half.toLowerCase() === 'p' ? 12 : 0) : Number(hours);
  const clock = ((hour * 60 + Number(minute)) * 60 + Number(second)) * 1000 + Number(`${fraction}000`.slice(0, 3));
  // 24:00 is the end of the day.
  if (clock > 24 * 3_600_000) return undefined;
  return { date: text.slice(0, match.index), clock, zone, abbreviation: abbreviation?.[1] };
}

/** Every day that a written date can mean. A year of two digits is read only when the order is known. */
export function isoDates(date: string, order?: DateOrder): string[] {
  const words = date.replace(WEEKDAY, '').replace(/(?<=\d)(?:st|nd|rd|th)\b/i, '');
  const parts = words.toLowerCase().split(/[-/.,\s]+/);
  if (parts.length !== 3) return [];
  const days = arrangements(parts, order).map(([year, month, day]) => `${year}-${monthOf(month)}-${twoDigits(day)}`);
  return [...new Set(days)].filter((day) => parseInstant(day) !== undefined);
}

/** The order that dates such as 25/12/2026 show, for the dates beside them. None if they disagree. */
export function orderShownIn(
  rows: readonly { readonly cells: readonly string[] }[],
  columns: readonly number[],
): DateOrder | undefined {
  const shown = new Set<DateOrder | undefined>();
  for (const { cells } of rows) for (const at of columns) shown.add(orderShownBy(cells[at]));
  shown.delete(undefined);
  return shown.size === 1 ? [...shown][0] : undefined;
}

function orderShownBy(text: string): DateOrder | undefined {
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
