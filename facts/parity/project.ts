import type { Parity, ParityAdapter, ParityLab, ParityMask, ParityTap, ParityUnit } from '../../schemas/types';

// schemas/parity.json describes the file. These are its parts once they are checked, with their defaults filled in.

type With<Written, Keys extends keyof Written> = Required<Pick<Written, Keys>>;

export interface ParityProject extends Pick<Parity, 'deliver'> {
  /** Absolute. Other paths are relative to it, and commands run in it. */
  readonly root: string;
  /** The file's name, for messages and origins. */
  readonly file: string;
  readonly store: string;
  readonly adapters: readonly Adapter[];
  readonly units: readonly Unit[];
  /** The line of a value in the file. */
  readonly lineOf: (path: readonly (string | number)[]) => number | undefined;
}

export interface Adapter extends With<ParityAdapter, 'id' | 'not_captured' | 'reads' | 'writes'> {
  readonly legacy: Lab;
  readonly candidate: Lab;
  readonly mask: readonly MaskRule[];
  readonly taps: readonly Tap[];
  readonly limits: Required<NonNullable<ParityAdapter['limits']>>;
}

export type Lab = Omit<ParityLab, 'smoke'> &
  With<ParityLab, 'pins' | 'files' | 'credentials'> & { readonly smoke?: Required<NonNullable<ParityLab['smoke']>> };

export type MaskRule = With<ParityMask, 'path'> | With<ParityMask, 'header'> | With<ParityMask, 'query'>;

export type Tap = With<ParityTap, 'id' | 'legacy' | 'candidate'> &
  Pick<ParityTap, 'settle_ms'> &
  (
    | With<ParityTap, 'topic'>
    | (With<ParityTap, 'outbox'> & Pick<ParityTap, 'publishes_to' | 'payload'>)
    | With<ParityTap, 'state'>
  );

export type Unit = Required<ParityUnit>;
