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

/** A kind that the matrix or the history shows is named as its level or lane is. */
export interface Thing {
  readonly kind: string;
  readonly id: string;
}

/** What the ids in a finding stand for. */
export interface Details {
  /** Absent if the pack does not know what kind of thing it is. */
  readonly subject?: Named & Thing;
  /** All that its evidence names, with or without a line. */
  readonly mentions: readonly Thing[];
  /** The most telling first. */
  readonly lines: readonly Detail[];
  readonly contrast?: Contrast;
}

/** Texts that should be the same, to be shown side by side. */
export interface Contrast {
  /** What they answer. */
  readonly title: string;
  readonly sides: readonly ContrastSide[];
}

/** The three parts make one text of a few lines. An empty `marked` is where another side has something. */
export interface ContrastSide {
  readonly label: string;
  readonly before: string;
  readonly marked: string;
  readonly after: string;
}

/** It reads `label id: text`, as in `Run R-1: job e2e of build 7`. */
export interface Detail {
  /** `Failure`, or a kind of thing. */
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
  /** The kinds of thing that are events, in the order in which they are drawn. */
  readonly lanes: readonly string[];
  /** Those on the line come oldest first. */
  readonly stops: readonly Stop[];
  /** The queries that give every stop and event. */
  readonly queries: readonly string[];
}

export interface Stop {
  /** Absent for the events that are tied to no commit. */
  readonly commit?: string;
  /** What the commit says of itself. */
  readonly title?: string;
  /** `head` ends the line, `aside` is known to be off it, and `unknown` may be either. */
  readonly place: 'line' | 'head' | 'aside' | 'unknown';
  /** The place in words. */
  readonly caption: string;
  /** Worst first. */
  readonly events: readonly HistoryEvent[];
}

export interface HistoryEvent extends Item {
  readonly lane: number;
  /** ISO 8601. Absent if it is not known. */
  readonly time?: string;
  /** What came of it, whether or not that counts. */
  readonly outcome?: Pick<Item, 'status' | 'tone'>;
  /** Who or what stands behind it. */
  readonly behind?: string;
  readonly setAside?: true;
}

/** Orders ids as people count, with TC-2 before TC-10, and the same in every locale. */
export function sortedNaturally<Each>(items: Iterable<Each>, idOf: (item: Each) => string): Each[] {
  const padded = (id: string) => id.replace(/\d+/g, (digits) => digits.padStart(20, '0'));
  return Array.from(items, (item) => ({ item, key: padded(idOf(item)) }))
    .sort((a, b) => Number(a.key > b.key) - Number(a.key < b.key))
    .map(({ item }) => item);
}
