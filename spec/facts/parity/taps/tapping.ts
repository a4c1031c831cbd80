import { DatabaseSync } from '@photostructure/sqlite';
import { join } from 'node:path';
import { openTaps, type Taps } from '../../../../facts/parity/lab/taps/taps';
import type { Adapter, Tap } from '../../../../facts/parity/project';
import { scratch } from '../../../support/scratch';

const LIMITS = { response_ms: 60_000, body_bytes: 2 ** 20, boot_ms: 120_000 };
const opened: Taps[] = [];

afterEach(() => Promise.allSettled(opened.splice(0).map((taps) => taps.close())));

/** Opens the legacy side of taps, whose candidate is elsewhere unless they say. */
export async function tapping(given: object | object[], limits: Partial<Adapter['limits']> = {}, env = {}) {
  const taps = [given].flat().map((tap) => ({ id: 'it', candidate: 'env:UNSET', ...tap }) as Tap);
  const open = await openTaps({ root: scratch() }, { taps, limits: { ...LIMITS, ...limits } }, 'legacy', env);
  opened.push(open);
  return open;
}

export async function effectsOf(taps: Taps, work: () => unknown = () => {}) {
  const [, effects] = await taps.around(async () => work());
  return effects;
}

export async function seenBy(taps: Taps, work?: () => unknown) {
  return JSON.parse((await effectsOf(taps, work))[0].json);
}

export const failure = (detail: string | RegExp, reason = 'tap_failed') => ({
  reason,
  detail: typeof detail === 'string' ? expect.stringContaining(detail) : expect.stringMatching(detail),
});

/** A database that stays open in WAL mode, as a service's does. */
export function liveSqlite(schema: string) {
  const file = join(scratch(), 'lab.db');
  const database = new DatabaseSync(file);
  database.exec(`PRAGMA journal_mode = WAL; PRAGMA synchronous = OFF; ${schema}`);
  return { file, run: (sql: string) => database.exec(sql) };
}
