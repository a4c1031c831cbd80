import type { Boot } from '../../facts/parity/events';
import { type BootedLab, bootLab } from '../../facts/parity/lab/boot';
import { pinsOf } from '../../facts/parity/lab/pins';
import type { Adapter } from '../../facts/parity/project';
import { type Failure, type Side, Unverifiable } from '../../facts/parity/traffic';
import type { Io } from '../io';
import type { Opened } from './open';

/** Boots a side, and gives the entry that tells how it went. The lab is absent if it failed. */
export async function tryBoot(
  { project }: Opened,
  adapter: Adapter,
  side: Side,
  env: Io['env'],
): Promise<{ entry: Boot; lab?: BootedLab }> {
  const subject = { event: 'boot', adapter: adapter.id, side } as const;
  const began = performance.now();
  let pins: Boot['pins'] = {};
  try {
    pins = pinsOf(project, adapter, side, env);
    const lab = await bootLab(project, adapter, side, env);
    return { entry: { ...subject, pins: lab.pins, milliseconds: lab.milliseconds }, lab };
  } catch (error) {
    if (!(error instanceof Unverifiable)) throw error;
    const failure = { reason: error.reason, detail: error.detail };
    return { entry: { ...subject, pins, milliseconds: Math.round(performance.now() - began), failure } };
  }
}

/** The log then tells which lab made a recording. */
export async function bootLogged(opened: Opened, adapter: Adapter, side: Side, env: Io['env']): Promise<BootedLab> {
  const { entry, lab } = await tryBoot(opened, adapter, side, env);
  try {
    opened.store.append(entry, opened.now());
  } catch (error) {
    await failureOf(lab?.stop());
    throw error;
  }
  if (lab) return lab;
  throw new Unverifiable(entry.failure?.reason ?? 'lab_boot_failed', entry.failure?.detail ?? '');
}

export async function failureOf(closing?: Promise<void>): Promise<Failure | undefined> {
  try {
    return void (await closing);
  } catch (error) {
    if (!(error instanceof Unverifiable)) throw error;
    return { reason: error.reason, detail: error.detail };
  }
}

/** What a command printed stands indented under the sentence. */
export function failureLines({ reason, detail }: Failure): string[] {
  const [sentence, ...quoted] = detail.split('\n');
  return [`${reason}: ${sentence}`, ...quoted.map((line) => `  | ${line}`)];
}
