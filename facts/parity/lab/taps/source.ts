import type { Adapter } from '../../project';

/** A sentence about one tap. `taps.ts` says which tap and side, and takes the address's secrets out. */
export class TapFault extends Error {}

export type Limits = Adapter['limits'];

/** Rows of one query, or messages of one request. */
export const MOST_ITEMS = 10_000;

/** `envelope` and `body` are JSON text. */
export interface Message {
  readonly envelope: string;
  readonly body: string;
  /** Messages of one lane keep their order. One with no lane has no order that means anything. */
  readonly lane?: string;
}

export interface Listener {
  message(message: Message): void;
  failed(error: unknown): void;
}

export interface Subscription {
  /** Resolves once the broker has answered, so that silence means that nothing was published. */
  sync(): Promise<void>;
}

/** Each cell is JSON text. */
export interface Table {
  readonly columns: readonly string[];
  readonly rows: readonly (readonly string[])[];
}

export function tooLarge(what: string, limits: Limits): TapFault {
  return new TapFault(
    `It saw more than ${MOST_ITEMS} ${what} or ${limits.body_bytes} bytes at once. Narrow the tap, or raise limits.body_bytes.`,
  );
}

export async function within<T>(limits: Limits, limit: 'response_ms' | 'boot_ms', work: Promise<T>): Promise<T> {
  let timer: NodeJS.Timeout | undefined;
  const expiry = new Promise<never>((_, reject) => {
    const sentence = `There was no answer in ${limits[limit]} ms. Check the server, or raise limits.${limit}.`;
    timer = setTimeout(() => reject(new TapFault(sentence)), limits[limit]);
  });
  return Promise.race([work, expiry]).finally(() => clearTimeout(timer));
}

/** Runs `load`, which requires the optional packages that `install` names. */
export function loadClient<T>(install: string, load: () => T): T {
  try {
    return load();
  } catch (error) {
    if ((error as NodeJS.ErrnoException).code !== 'MODULE_NOT_FOUND') throw error;
    throw new TapFault(
      `Its client is not installed. Where bgstm is installed, run: npm install ${install} (with -g if bgstm is global).`,
    );
  }
}
