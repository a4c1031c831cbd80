import { parseInstant } from '../../engine/language/instants';
import { type Location, type Problem, refuse } from '../../engine/problems';

const TIME =
  /^(\d{4})[-/.](\d\d?)[-/.](\d\d?)(?:(?:T|\s+)(\d\d?):(\d\d)(?::(\d\d)(?:[.,](\d+))?)?\s*(Z|UTC|GMT|[+-]\d\d(?::?\d\d)?)?)?$/i;

/** Milliseconds since 1970, from a date (as UTC) or a time with a zone, written year first. */
export function parseTime(text: string): number | undefined {
  const match = TIME.exec(text.trim());
  if (!match) return undefined;
  const [, year, month, day, hour, minute, second = '00', fraction = '', zone] = match;
  const date = `${year}-${month.padStart(2, '0')}-${day.padStart(2, '0')}`;
  if (hour === undefined) return parseInstant(date);
  if (zone === undefined) return undefined;
  const milliseconds = fraction.padEnd(3, '0').slice(0, 3);
  return parseInstant(`${date}T${hour.padStart(2, '0')}:${minute}:${second}.${milliseconds}${isoZone(zone)}`);
}

function isoZone(zone: string): string {
  return /^[+-]/.test(zone) ? `${zone.slice(0, 3)}:${zone.length > 3 ? zone.slice(-2) : '00'}` : 'Z';
}

/** Why `parseTime` gives nothing for this text. */
export function timeProblem(text: string, location?: Location): Problem {
  const quoted = JSON.stringify(text);
  const remedy = 'Write it like 2026-09-10T14:00:00Z, 2026-09-10T16:00:00+02:00 or 2026-09-10.';
  if (parseTime(`${text}Z`) !== undefined) return { message: `The time ${quoted} has no zone.`, remedy, location };
  if (/^\s*\d\d?[-/.]\d\d?[-/.]\d{2,4}\b/.test(text)) {
    return {
      message: `The date ${quoted} does not start with the year, so day and month may be swapped.`,
      remedy,
      location,
    };
  }
  return { message: `${quoted} is not a time.`, remedy, location };
}

export function requireTime(text: string, location?: Location): number {
  const time = parseTime(text);
  if (time !== undefined) return time;
  const { message, remedy } = timeProblem(text, location);
  return refuse(message, remedy, location);
}
