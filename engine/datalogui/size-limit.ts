import { refuse, type Location } from '../problems';

/** The most tuples held in all, and the most rows out of one join. The library needs over a kilobyte for a row. */
export const SIZE_LIMIT = 250_000;

export function refuseSize(what: string, limit: number, location?: Location): never {
  return refuse(
    `${what} is too large for the datalogui engine, whose limit is ${limit} rows.`,
    'Use the native engine, or cross-check a smaller input.',
    location,
  );
}
