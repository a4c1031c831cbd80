/** A parity.yaml, with its defaults filled in. */
export interface ParityProject {
  /** Absolute. Other paths are relative to it, and commands run in it. */
  readonly root: string;
  /** The file's name, for messages and origins. */
  readonly file: string;
  readonly store: string;
  readonly adapters: readonly Adapter[];
  readonly units: readonly Unit[];
  /** The command that delivers a triage question, which it reads as JSON on its input. */
  readonly deliver?: readonly string[];
  /** The line of a value in the file. */
  readonly lineOf: (path: readonly (string | number)[]) => number | undefined;
}

export interface Adapter {
  readonly id: string;
  readonly legacy: Lab;
  readonly candidate: Lab;
  readonly mask: readonly MaskRule[];
  readonly taps: readonly Tap[];
  readonly not_captured: readonly string[];
  /** Patterns of requests that change nothing, although their method is not GET, HEAD or OPTIONS. */
  readonly reads: readonly string[];
  /** Patterns of requests that write, although it is. */
  readonly writes: readonly string[];
  readonly limits: { readonly response_ms: number; readonly body_bytes: number; readonly boot_ms: number };
}

export interface Lab {
  readonly url: string;
  readonly start?: readonly string[];
  readonly reset?: readonly string[];
  readonly pins: readonly string[];
  readonly files: readonly string[];
  readonly smoke?: { readonly path: string; readonly status: number };
  /** From `header:NAME`, `cookie:NAME`, `query:NAME` or a JSONPath to the environment variable with this side's value. */
  readonly credentials: Readonly<Record<string, string>>;
}

export type MaskRule = { readonly path: string } | { readonly header: string } | { readonly query: string };

/** `legacy` and `candidate` are addresses: `stomp://`, `kafka://`, `postgres://`, a SQLite file, or `env:VARIABLE`. */
export type Tap = { readonly id: string; readonly legacy: string; readonly candidate: string } & (
  | { readonly topic: string; readonly settle_ms?: number }
  | { readonly outbox: string; readonly publishes_to?: string; readonly payload?: string }
  | { readonly state: string }
);

export interface Unit {
  readonly id: string;
  readonly adapter: string;
  readonly class: string;
  readonly requests: readonly string[];
}
