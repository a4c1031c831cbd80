import { refuse } from '../../engine/problems';
import { type DataFile, type Path, valueAt } from '../files/data-file';
import { requireTime } from '../files/parse-time';
import { splitTime } from '../files/time-spellings';

/** Microseconds since 1970. `asOf` is in milliseconds, and without it no time counts as being in the future. */
export function captureTime({ data, locate }: DataFile, path: Path, asOf?: number): bigint {
  const text = valueAt(data, path);
  const location = locate(path);
  if (typeof text !== 'string' || splitTime(text)?.clock === undefined) {
    const remedy = 'Write when the evidence was collected, like 2026-09-10T14:00:00Z.';
    return refuse(`${path.join('.')} is not a time of day with a zone.`, remedy, location);
  }
  const milliseconds = requireTime(text, location);
  if (asOf !== undefined && milliseconds > asOf) {
    refuse(`${text} is later than --as-of.`, 'Correct the time, or assess at a later one.', location);
  }
  const beyond = /:\d\d[.,]\d{3}(\d{1,3})/.exec(text)?.[1] ?? '';
  return BigInt(milliseconds) * 1000n + BigInt(beyond.padEnd(3, '0'));
}
