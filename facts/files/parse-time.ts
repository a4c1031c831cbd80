import { type Location, type Problem, refuse } from '../../engine/problems';
import { type DateOrder, isoDates, splitTime, withoutAbbreviation, ZONE_HOURS } from './time-spellings';

/** What settles a time that does not speak for itself. A source's options can be passed as they are. */
export interface TimeOptions {
  /** An IANA name or an offset, for a time or date that has no zone. Check it with `checkTimezone`. */
  readonly timezone?: string;
  readonly date_order?: DateOrder;
}

const OFFSET = /^(?:Z|UTC|GMT|(?:UTC|GMT)?([+-])(\d\d?)(?::?([0-5]\d))?)$/i;
const DAY = 86_400_000;
const MOST_REMEMBERED = 20_000;
const WRITE_ISO = 'Write it like 2026-09-10T14:00:00Z, 2026-09-10T16:00:00+02:00 or 2026-09-10.';

/** Milliseconds since 1970, if the text has exactly one meaning. A bare date is midnight, by default in UTC. */
export function parseTime(text: string, options: TimeOptions = {}): number | undefined {
  const instants = meanings(text, options);
  return instants.length === 1 ? instants[0] : undefined;
}

export function requireTime(text: string, location?: Location, options: TimeOptions = {}): number {
  const time = parseTime(text, options);
  if (time !== undefined) return time;
  const { message, remedy } = timeProblem(text, location, options);
  return refuse(message, remedy, location);
}

/** Why `parseTime` gives nothing for this text. */
export function timeProblem(text: string, location?: Location, options: TimeOptions = {}): Problem {
  const quoted = JSON.stringify(text.slice(0, 80));
  const problem = (message: string, remedy = WRITE_ISO) => ({ message, remedy, location });
  const inUtc = (date_order?: DateOrder) => meanings(withoutAbbreviation(text), { timezone: 'UTC', date_order }).length;
  if (inUtc(options.date_order) > 1) {
    const [one, other] = isoDates(splitTime(text)?.date ?? '');
    return problem(`The date ${quoted} is ambiguous: day and month may be swapped, so it is ${one} or ${other}.`);
  }
  if (inUtc(options.date_order) === 1) {
    const abbreviation = splitTime(text)?.abbreviation;
    if (abbreviation !== undefined) {
      const fault = options.timezone === undefined ? 'does not name one zone' : `does not fit ${options.timezone}`;
      const remedy = 'Write an offset such as +02:00 in its place, or give its source the "timezone" that it means.';
      return problem(`${abbreviation} in the time ${quoted} ${fault}.`, remedy);
    }
    if (options.timezone === undefined) return problem(`The time ${quoted} has no zone.`);
    const times = meanings(text, options).length > 1 ? 'comes twice' : 'does not occur';
    const remedy = 'Give the time or the "timezone" as an offset, such as +02:00.';
    return problem(`The time ${quoted} ${times} in ${options.timezone}, as the clocks change.`, remedy);
  }
  if (inUtc('day-first') + inUtc('month-first') === 0) return problem(`${quoted} is not a time.`);
  if (options.date_order) return problem(`The date ${quoted} can't be read ${options.date_order}.`);
  return problem(`The date ${quoted} is ambiguous: its year has two digits, so year and day may be swapped.`);
}

/** Refuses a `timezone` option that names no zone. */
export function checkTimezone(timezone: string | undefined, location?: Location): void {
  if (timezone === undefined || offsetOf(timezone) !== undefined) return;
  if (luxon().IANAZone.isValidZone(timezone.trim()) && timezone.includes('/')) return;
  // The platform reads abbreviations in its own way: BST is Bangladesh.
  refuse(`${JSON.stringify(timezone)} is not a time zone.`, 'Write it like Europe/Berlin, UTC or "+02:00".', location);
}

function meanings(text: string, { timezone, date_order }: TimeOptions): number[] {
  const parts = splitTime(text);
  if (!parts) return [];
  const isDay = parts.clock === undefined;
  const zone = timezone ?? (isDay ? 'UTC' : undefined);
  const instants: number[] = [];
  for (const midnight of midnightsOf(date_order)(parts.date)) {
    const wall = midnight + (parts.clock ?? 0);
    if (parts.zone !== undefined) {
      instants.push(...(atOffset(wall, parts.zone) ?? []));
      continue;
    }
    const local = zone === undefined ? [] : (atOffset(wall, zone) ?? inNamedZone(wall, zone.trim(), isDay));
    // The timezone chooses among an abbreviation's meanings, and stands in for one that we don't know.
    const abbreviated = ZONE_HOURS[parts.abbreviation ?? '']?.map((hours) => wall - hours * 3_600_000) ?? local;
    instants.push(...(abbreviated.length === 1 ? abbreviated : abbreviated.filter((each) => local.includes(each))));
  }
  return instants;
}

/** Times may all differ, but they share a few days and zones, which are the costly part to read. */
function remembered<Key, Result>(compute: (key: Key) => Result): (key: Key) => Result {
  const known = new Map<Key, { result: Result }>();
  return (key) => {
    let entry = known.get(key);
    if (!entry) {
      if (known.size === MOST_REMEMBERED) known.clear();
      known.set(key, (entry = { result: compute(key) }));
    }
    return entry.result;
  };
}

const midnightsOf = remembered((order: DateOrder | undefined) =>
  remembered((date: string) => isoDates(date, order).map((day) => Date.parse(day))),
);

function atOffset(wall: number, zone: string): number[] | undefined {
  const offset = offsetOf(zone);
  return offset === undefined ? undefined : [wall - offset];
}

const offsetOf = remembered((zone: string): number | undefined => {
  const match = OFFSET.exec(zone.trim());
  if (!match) return undefined;
  const [, sign, hours = '0', minutes = '0'] = match;
  return Number(hours) > 23 ? undefined : (sign === '-' ? -1 : 1) * (Number(hours) * 60 + Number(minutes)) * 60_000;
});

/** None in the hour that the clocks skip, and two in the hour that they repeat. A day always has one start. */
function inNamedZone(wall: number, name: string, isDay: boolean): number[] {
  const offsetAt = offsetsIn(name);
  if (!offsetAt) return [];
  const [before, after] = [wall - offsetAt(wall - DAY), wall - offsetAt(wall + DAY)];
  const instants = (before === after ? [before] : [before, after]).filter((each) => each + offsetAt(each) === wall);
  return isDay ? [instants[0] ?? before] : instants;
}

/** A zone's offset at any instant. Clocks change at most once in a day, and on a whole second. */
const offsetsIn = remembered((name: string) => {
  const zone = luxon().IANAZone.create(name);
  if (!zone.isValid) return undefined;
  const atSecond = remembered((second: number) => Math.round(zone.offset(second * 1000) * 60_000));
  return (instant: number): number => {
    let from = Math.floor(instant / DAY) * (DAY / 1000);
    let to = from + DAY / 1000;
    // Every time on the day of a change is narrowed down by the same few seconds.
    while (to - from > 1 && atSecond(from) !== atSecond(to)) {
      const middle = Math.floor((from + to) / 2);
      if (middle * 1000 <= instant) from = middle;
      else to = middle;
    }
    return atSecond(from);
  };
});

function luxon(): typeof import('luxon') {
  return require('luxon');
}

export const isNow = (text: string | undefined): boolean => text?.trim().toLowerCase() === 'now';

/** The time of an assessment. This is the one place that reads the clock, and only when it is asked to. */
export function requireAsOf(text: string, location: Location = { file: '--as-of' }): number {
  return isNow(text) ? new Date().getTime() : requireTime(text, location);
}
