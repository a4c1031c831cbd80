import type { Location } from '../../../../engine/problems';
import type { ReadSettings } from './report-format';
import type { ReportPart } from './report-part';
import { timestampOf, UNCERTAIN_TIME } from './timestamps';

/** What a part says of its start, and its notes, which gain one if that time has no zone. */
export function startAndNotes(
  written: string | undefined,
  location: Location,
  { timed, options }: ReadSettings,
  notes: readonly (string | false)[] = [],
): Pick<ReportPart, 'start' | 'timePrecision' | 'stamps' | 'notes'> {
  const { start, uncertain = false } = timestampOf(timed ? written : undefined, location, options.timezone);
  return {
    start,
    timePrecision: uncertain ? 'no-zone' : undefined,
    stamps: [written ?? ''],
    notes: [...notes, uncertain && UNCERTAIN_TIME].filter((note) => note !== false),
  };
}

/** What a report counts and does not list, which no failing test may excuse. */
export function unlisted(what: string, counted: number | undefined, listed: number): string[] {
  return counted !== undefined && counted > listed ? [`${what}: ${counted} counted, ${listed} listed`] : [];
}
