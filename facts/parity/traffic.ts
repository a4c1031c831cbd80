/** In order, with repeats, as Set-Cookie needs. */
export type Headers = readonly (readonly [name: string, value: string])[];

/** As it was sent, without framing. It is unmasked, so it never leaves memory. */
export interface WireRequest {
  readonly method: string;
  /** The path and query, as written. */
  readonly target: string;
  readonly headers: Headers;
  readonly body: Buffer;
}

export const SAFE_METHODS = ['GET', 'HEAD', 'OPTIONS'];

/** As patterns match it, and as reports show it. */
export const lineOf = ({ method, target }: Pick<WireRequest, 'method' | 'target'>): string => `${method} ${target}`;

export interface WireResponse {
  readonly status: number;
  /** The proxy passes it on. It is neither stored nor compared. */
  readonly statusText?: string;
  readonly headers: Headers;
  readonly body: Buffer;
}

/** Decompressed. Text is decoded by the charset that its Content-Type names. */
export type Body = { readonly text: string } | { readonly base64: string };

export const contentOf = (body: Body): string => ('text' in body ? body.text : body.base64);

/** Masked, as are all the types below. */
export interface Request {
  readonly method: string;
  readonly target: string;
  readonly headers: Headers;
  readonly body?: Body;
}

export interface Response {
  readonly status: number;
  readonly headers: Headers;
  readonly body?: Body;
}

/**
 * What one tap saw of one request, as JSON text. A topic gives `{ messages: [{ headers, key, body }] }`, an outbox
 * `{ rows }` with the rows that were added, and a state query `{ before, after }`.
 */
export interface Effect {
  readonly tap: string;
  readonly json: string;
  /** For an outbox: how often each added row was seen on its topic. */
  readonly deliveries?: readonly number[];
}

export interface Answer {
  readonly response: Response;
  readonly effects?: readonly Effect[];
}

export interface Exchange extends Answer {
  readonly request: Request;
}

/** One read that stands alone, or a scenario, whose steps are replayed in order after a reset. */
export interface Fixture {
  readonly version: 1;
  readonly adapter: string;
  /** The hash of the masking rules. */
  readonly masking: string;
  readonly steps: readonly Exchange[];
}

export type Side = 'legacy' | 'candidate';

/** Why nothing could be compared. `reason` is a code such as `lab_unreachable`, and `detail` a masked sentence. */
export interface Failure {
  readonly reason: string;
  readonly detail: string;
}

export type Outcome = Answer | { readonly failure: Failure };

export interface ReplayedStep extends Readonly<Record<Side, Outcome>> {
  /** As the fixture has it, so that a transcript can be judged alone. */
  readonly request: Request;
  readonly recordedStatus: number;
  /** A step that only prepares another is not compared. */
  readonly compared: boolean;
}

/** In a self-check, the legacy side answers for the candidate too. */
export interface Replayed {
  readonly fixture: string;
  readonly steps: readonly ReplayedStep[];
}

/** A transcript is stored in parts, so that neither its writer nor its reader holds it whole. */
export interface TranscriptPart {
  readonly version: 1;
  readonly replayed: readonly Replayed[];
}

/** Ends a step or a run with no comparison. */
export class Unverifiable extends Error implements Failure {
  constructor(
    readonly reason: string,
    readonly detail: string,
  ) {
    super(detail);
  }
}
