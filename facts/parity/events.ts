import type { Failure, Side } from './traffic';

export type Verdict = 'PARITY' | 'DIVERGED' | 'UNVERIFIABLE';

/** `missing` is on the legacy side alone, `extra` on the candidate's alone. */
export type DifferenceKind = 'value' | 'type' | 'missing' | 'extra' | 'duplicate-key';

export interface Approval {
  readonly event: 'approval';
  readonly adapter: string;
  readonly masking: string;
  readonly by: string;
}

export interface Recording {
  readonly event: 'recording';
  readonly adapter: string;
  readonly masking: string;
  /** Tells one masking key from another, and nothing about it. */
  readonly key: string;
  readonly source: 'proxy' | 'har';
  /** A recording is logged when it starts and as it goes, under one id, so that a kill leaves it incomplete. */
  readonly id: string;
  readonly ended: boolean;
  /** It takes the place of the adapter's earlier recordings. */
  readonly replaces: boolean;
  /** `requests` holds `METHOD /path` of each step, masked, by which units choose their fixtures. */
  readonly fixtures: readonly { readonly address: string; readonly requests: readonly string[] }[];
  readonly lost: readonly (Failure & { readonly request?: string })[];
}

export interface Boot {
  readonly event: 'boot';
  readonly adapter: string;
  readonly side: Side;
  readonly pins: Readonly<Record<string, string>>;
  readonly milliseconds: number;
  readonly refresh?: 'current' | 'recipe-rotten' | 'legacy-changed';
  readonly failure?: Failure;
}

/** An entry of the ledger. It has a `path` or a `header`. */
export interface Exclusion {
  readonly event: 'exclusion';
  readonly adapter: string;
  readonly path?: string;
  readonly header?: string;
  /** With a path: it is in what this tap saw, not in the body. */
  readonly tap?: string;
  /** A pattern as a unit has them. Without one, the entry holds for all the adapter's requests. */
  readonly request?: string;
  readonly excuses: readonly DifferenceKind[];
  readonly reason: string;
  readonly by: string;
  readonly reviewer: string;
}

export interface Reversal {
  readonly event: 'reversal';
  readonly adapter: string;
  /** The number of the exclusion in the log. */
  readonly entry: number;
  readonly reason: string;
  readonly by: string;
}

/** What a verdict depends on, beside the transcript. Each is a digest. */
export interface Basis {
  readonly fixtures: string;
  readonly masking: string;
  readonly ledger: string;
  readonly legacy: string;
  /** Empty in a self-check. */
  readonly candidate: string;
}

/** A replay of one unit, or with no unit, the adapter's self-check. It holds no verdict: rules derive that. */
export interface Run {
  readonly event: 'run';
  readonly adapter: string;
  readonly unit?: string;
  readonly basis: Basis;
  /** The addresses of its parts. */
  readonly transcript: readonly string[];
  /** What stopped it, or kept it from starting. */
  readonly failure?: Failure;
}

/** What the rules said of a run at the time, for lists and figures. The gate derives it again. */
export interface Judged {
  readonly event: 'verdict';
  readonly adapter: string;
  readonly unit?: string;
  readonly run: number;
  readonly verdict: Verdict;
  readonly bundle: string;
}

export interface Triage {
  readonly event: 'triage';
  readonly unit: string;
  readonly run: number;
  readonly decision: 'regression' | 'acceptable' | 'new-rule';
  readonly by: string;
  readonly reason?: string;
  /** Newly queued. The id stands for the difference, whichever unit shows it. */
  readonly questions: readonly { readonly id: string; readonly text: string; readonly bundle: string }[];
}

export interface Delivery {
  readonly event: 'delivery';
  readonly question: string;
}

export interface Refusal {
  readonly event: 'refusal';
  readonly unit: string;
  readonly reason: string;
}

export interface Destruction {
  readonly event: 'destruction';
  readonly fixture: string;
  /** The fixture, and each record that held a copy. */
  readonly removed: readonly string[];
  readonly reason: string;
  readonly by: string;
}

export type Event =
  Approval | Recording | Boot | Exclusion | Reversal | Run | Judged | Triage | Delivery | Refusal | Destruction;

/** An event in the hash-chained log. `at` is ISO 8601. */
export type Logged<Each extends Event = Event> = Each & { readonly number: number; readonly at: string };
