/** How a status reads at a glance, whatever its pack calls it. `doubtful` is neither a pass nor a failure. */
export type Tone = 'good' | 'bad' | 'doubtful' | 'neutral';

/** What a pack's rules say of a whole release, as plain data for a report to draw. */
export interface Overview {
  readonly matrix?: Matrix;
  readonly history?: History;
}

export interface Named {
  readonly id: string;
  readonly title?: string;
  readonly url?: string;
}

/** What the ids in a finding stand for. */
export interface Details {
  /** Absent if the pack does not know what kind of thing it is. */
  readonly subject?: Named & { readonly kind: string };
  /** The most telling first. */
  readonly lines: readonly Detail[];
}

/** It reads `label id: text`, as in `Run R-1: job e2e of build 7`. */
export interface Detail {
  /** `Failure`, or a kind of thing. A kind that the matrix shows is named as its level is. */
  readonly label: string;
  readonly id: string;
  readonly text: string;
  readonly url?: string;
  /** A tool wrote the text, which may have several lines. */
  readonly quoted?: true;
}

export interface Item extends Named {
  readonly status: string;
  readonly tone: Tone;
  /** A few more words, such as a severity or why evidence was set aside. */
  readonly note?: string;
}

export interface Matrix {
  /** The names of the columns, from intent down to evidence. At most four. */
  readonly levels: readonly string[];
  /** Worst first, as are the children of each. */
  readonly roots: readonly MatrixNode[];
  /** For each level, the query that gives all its statuses. */
  readonly queries: readonly string[];
}

/** A node with several parents is one object. A child's level is greater than its parent's. */
export interface MatrixNode extends Item {
  readonly level: number;
  readonly children: readonly MatrixNode[];
}

export interface History {
  /** The kinds of event, in the order in which they are drawn. */
  readonly lanes: readonly string[];
  /** Those on the line come oldest first. */
  readonly stops: readonly Stop[];
  /** The queries that give every stop and event. */
  readonly queries: readonly string[];
}

export interface Stop {
  /** Absent for the events that are tied to no commit. */
  readonly commit?: string;
  /** `head` ends the line, `aside` is known to be off it, and `unknown` may be either. */
  readonly place: 'line' | 'head' | 'aside' | 'unknown';
  /** The place in words. */
  readonly caption: string;
  /** Worst first. */
  readonly events: readonly HistoryEvent[];
}

export interface HistoryEvent extends Item {
  readonly lane: number;
  /** ISO 8601. */
  readonly time?: string;
  readonly setAside?: true;
}
