import type { Adapter, ParityProject } from '../../project';
import { Unverifiable, type Effect, type Side } from '../../traffic';

export interface Taps {
  /** Sends one request, and tells what each tap saw of it, unmasked. Calls take turns. */
  around<T>(send: () => Promise<T>): Promise<[T, Effect[]]>;
  /** Rejects with `Unverifiable` if a message came after the last request's turn. The run is then void. */
  close(): Promise<void>;
}

export async function openTaps(
  project: Pick<ParityProject, 'root'>,
  adapter: Adapter,
  side: Side,
  env: Readonly<Record<string, string | undefined>>,
): Promise<Taps> {
  const [tap] = adapter.taps;
  if (tap) throw new Unverifiable('tap_failed', `The tap ${tap.id} can't be opened on the ${side} side.`);
  void [project, env];
  return { around: async (send) => [await send(), []], close: async () => {} };
}
