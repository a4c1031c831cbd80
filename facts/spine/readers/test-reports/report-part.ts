import { stripVTControlCharacters } from 'node:util';
import type { Location } from '../../../../engine/problems';
import type { JestOptions, JunitOptions, PlaywrightOptions } from '../../../../schemas/types';
import type { Run } from '../../document';
import type { CaseList } from './case-list';
import type { CaseRecord } from './case-record';

export { type Attempt, DID_NOT_RUN, type Ending, type Traces } from './case-record';

/** The options that every source of test reports takes. */
export type ReportOptions = Omit<JestOptions | JunitOptions | PlaywrightOptions, 'kind' | 'path'>;

export interface Context {
  readonly sha?: string;
  readonly build?: string;
  readonly environment?: string;
}

export interface Shard {
  readonly current: number;
  readonly total: number;
}

/** What one file says of one run, which may have other parts. */
export interface ReportPart extends Context {
  readonly location: Location;
  readonly start?: number;
  /** How far `start` can be trusted, where that is not to the second. */
  readonly timePrecision?: Run['time_precision'];
  /** The runner's own verdict, if that is failure, whether or not a test failed. */
  readonly failure?: string;
  readonly shard?: Shard;
  /** The address of the CI run that wrote it. */
  readonly url?: string;
  /** Shards of different series are never one run. */
  readonly series?: string;
  readonly projectEnvironments?: readonly { readonly project: string; readonly environment: string }[];
  /** What the runner reported outside any test. */
  readonly errors?: readonly string[];
  /** Times as they are written, which tell a second execution from a copy of the first. */
  readonly stamps: readonly (string | number)[];
  readonly records: CaseList;
  /** Each test file or suite that it names. */
  readonly units: readonly string[];
  /** Of a list that names test files, and not their cases. */
  readonly expectedUnits?: readonly string[];
  /** Its tool runs some cases in every shard, as Playwright does a setup project. */
  readonly overlaps?: boolean;
  /** The units that broke, so that their tests may be missing, and how. */
  readonly breaks: readonly { readonly unit: string; readonly cause: string }[];
  /** What can't be told from it. */
  readonly notes: readonly string[];
}

/** The parts of one run. */
export interface JoinedRun {
  readonly parts: readonly ReportPart[];
  /** Of each part's content. Without them, the identities of its attempts tell the run from others. */
  readonly digests?: readonly string[];
  /** Where only some shards were run again: the others, which an earlier run holds. */
  readonly earlierShards?: readonly ReportPart[];
}

/** Of a tool that writes an attempt that failed and was run again as a skip. */
export const AS_A_RETRY = 'it is written as a retried attempt is';
export const ON_PURPOSE = 'it was skipped on purpose';
export const EXPECTED_FAILURE = 'it is an expected failure';

export function earliest(items: readonly { readonly start?: number }[]): number | undefined {
  const least = items.reduce((soFar, { start = Infinity }) => Math.min(soFar, start), Infinity);
  return least === Infinity ? undefined : least;
}

/** Its cases with an attempt that failed. */
export function failuresOf({ records }: ReportPart): CaseRecord[] {
  return records.failed.map((row) => records.at(row));
}

export function attemptsIn(parts: readonly ReportPart[]): number {
  return parts.reduce((sum, { records }) => sum + records.attemptCount, 0);
}

export function contextOf({ sha, build, environment }: Context): string {
  return JSON.stringify([sha, build, environment]);
}

const LONGEST = 200;

/** A tool's message, short and free of colour codes, to be quoted in a finding. */
export function firstLine(message: string): string {
  const [line] = stripVTControlCharacters(message).trim().split(/\r?\n/, 1);
  return line.length > LONGEST ? `${line.slice(0, LONGEST)}…` : line;
}

/** A cause, followed by what the tool said of it. */
export function quoting(cause: string, message: string | null | undefined): string {
  const line = firstLine(message ?? '');
  return line ? `${cause} ("${line}")` : cause;
}
