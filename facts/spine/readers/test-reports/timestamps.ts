import { type Location, refuse } from '../../../../engine/problems';
import { parseTime, timeProblem } from '../../../files/parse-time';
import { withoutAbbreviation } from '../../../files/time-spellings';

export interface Timestamp {
  readonly start?: number;
  /** It has no zone, and none was given. Its part then has the precision `no-zone`, and the note below. */
  readonly uncertain?: boolean;
}

/** No clock is further ahead, so a time read in this zone is never later than the truth. */
const EARLIEST_ZONE = '+14:00';
/** Tools write the start of 1970, in any zone, for a time that they don't know. */
const UNKNOWN_BEFORE = 2 * 86_400_000;

export const UNCERTAIN_TIME =
  'Times with no zone are read as the earliest that they can be, which is 14 hours before UTC. Set "timezone" to read them exactly.';

export function timestampOf(written: string | undefined, location: Location, timezone: string | undefined): Timestamp {
  const text = written?.trim();
  if (!text) return {};
  const exact = /^(?:0|\d{12,13})$/.test(text) ? Number(text) : parseTime(text, { timezone });
  const options = { timezone: timezone ?? EARLIEST_ZONE };
  const start = exact ?? parseTime(timezone === undefined ? withoutAbbreviation(text) : text, options);
  if (start === undefined) {
    const { message } = timeProblem(text, location, options);
    refuse(message, 'Give this source a "time", which replaces the times in its reports.', location);
  }
  return start < UNKNOWN_BEFORE ? {} : { start, uncertain: exact === undefined };
}
