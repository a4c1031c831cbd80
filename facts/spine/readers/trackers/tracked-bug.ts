import { describeLocation, type Location, refuse } from '../../../../engine/problems';
import type { Source } from '../reader';
import type { Rate } from './severities';

export type Status = 'open' | 'fixed' | 'not-fixed' | 'duplicate';

export interface BugState {
  readonly status: Status;
  readonly fixedAt?: number;
  /** When an earlier fix was last taken back. */
  readonly reopenedAt?: number;
}

export interface Comment {
  readonly time: number;
  readonly text: string;
  /** It tells of the fault and not of its fix. */
  readonly isDescription?: boolean;
}

/** A commit that is said to fix a bug. */
export interface Claim {
  readonly sha: string;
  /** When that was said, where the export tells. */
  readonly time?: number;
}

/** How a message names a bug, and where the bug stands. */
export interface Named {
  readonly name: string;
  readonly location: Location;
}

/** A bug in the terms that all trackers share. */
export interface TrackedBug extends Named {
  readonly id: string;
  readonly title?: string;
  readonly url?: string;
  /** Absent if it was refused. */
  readonly state?: BugState;
  /** The tracker's word. Empty if unset, and absent where the export leaves the field out. */
  readonly severity?: string;
  /** What a duplicate duplicates. Absent where the export can't tell. */
  readonly original?: { readonly id?: string; readonly written?: string };
  /** The texts of the fields that name the fix commit and the verification tests. */
  readonly fixField?: string;
  readonly testsField?: string;
  readonly linkedTests?: readonly string[];
  /** The commits by which the tracker closed it. */
  readonly closers?: readonly Claim[];
  /** The closing pull requests whose commits only git can tell, as `Tracker.claimedIn` names them. */
  readonly pulls?: readonly string[];
  readonly links?: readonly { readonly url: string; readonly time?: number }[];
  /** Oldest first. */
  readonly comments?: readonly Comment[];
}

export interface Tracker {
  readonly system: string;
  readonly rate: Rate;
  /** For messages: the field that holds the severity, and the kind of export that names no original. */
  readonly severityField: string;
  readonly listName: string;
  /** The ids of the bugs that a commit's message claims to fix. */
  claimedIn(message: string): string[];
  /** The ids of the bugs that a test's annotation means. */
  annotated(issue: string): string[];
  /** Where the tracker allows no circle of duplicates. Otherwise such bugs lack their original. */
  refuseCircle?(bug: TrackedBug): never;
}

interface TrackerOptions {
  readonly kind: string;
  readonly fix_from?: readonly ('links' | 'git')[];
  readonly commit_links?: string;
  readonly test_ids?: string;
}

export type TrackerSource = Source<TrackerOptions>;

/** Makes a remark in the Reading about the bug in hand. */
export type Note = (remark: string, detail?: string) => void;

/** Tells an answer of the API from a CSV list. */
export const JSON_START = /^\s*(?:\{|\[\s*(?:[{\]]|$))/;

export const NO_BUGS =
  'it lists no bug, as when a search is misspelt or not logged in ("may_be_empty: true" says that none is expected)';

export function refuseWord(bug: Named, field: string, word: string, option: string, meanings: string): never {
  if (word === '') refuse(`${bug.name} has no ${field}.`, `Export the ${field} too.`, bug.location);
  const message = `${bug.name} has the ${field} ${JSON.stringify(word)}, whose meaning is not known.`;
  return refuse(message, `Add it to the source's "${option}", as ${meanings}.`, bug.location);
}

export function patternOption<Option extends string>(
  source: Source<{ readonly [O in NoInfer<Option>]?: string }>,
  option: Option,
): RegExp | undefined {
  const written = source.options[option];
  try {
    return written === undefined ? undefined : new RegExp(written);
  } catch (error) {
    const remedy = 'Write a regular expression, in single quotes in YAML.';
    return refuse(`${option} can't be used. ${(error as Error).message}.`, remedy, source.locate([option]));
  }
}

/** Of several exports of one bug, a record gives way only to one that is known to be newer. */
export function mostRecent<R extends { readonly changedAt?: number }>(records: readonly R[]): R[] {
  const latest = records.reduce((time, { changedAt = time }) => Math.max(time, changedAt), -Infinity);
  return records.filter(({ changedAt = latest }) => changedAt === latest);
}

/** The most recent records must agree in the deciding fields. What one leaves out is taken from the next. */
export function agreedRecord<R extends Named & { readonly changedAt?: number }>(
  records: readonly R[],
  deciding: readonly (keyof R & string)[],
): R {
  return mostRecent(records).reduce((kept, other) => {
    const differs = deciding.find(
      (field) => kept[field] !== undefined && other[field] !== undefined && `${kept[field]}` !== `${other[field]}`,
    );
    if (differs) {
      const message = `${kept.name} is listed twice, with a different "${differs}" at ${describeLocation(kept.location)}.`;
      refuse(message, 'Nothing shows which is newer. Remove the older one.', other.location);
    }
    return { ...other, ...Object.fromEntries(Object.entries(kept).filter(([, value]) => value !== undefined)) };
  });
}
