import { requireTime } from '../../facts/files/parse-time';

export const RECORD_FLAGS = {
  by: { type: 'string', demandOption: true, describe: 'Who decides' },
  at: { type: 'string', describe: 'When it was decided, in ISO 8601; now by default' },
} as const;

export const REASON_FLAG = { type: 'string', demandOption: true, describe: 'Why, for whoever audits it' } as const;

/** The only reading of the clock. It goes into a record, so a verdict still depends on files alone. */
export function timeOfRecord(at: string | undefined): string {
  return writtenTime(at === undefined ? Date.now() : requireTime(at, { file: '--at' }));
}

export function writtenTime(instant: number): string {
  return new Date(instant).toISOString().replace('.000Z', 'Z');
}
