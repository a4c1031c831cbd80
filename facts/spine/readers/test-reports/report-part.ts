import { stripVTControlCharacters } from 'node:util';
import type { Location } from '../../../../engine/problems';
import type { JestOptions, JunitOptions, PlaywrightOptions } from '../../../../schemas/types';
import type { Case, Result, Run } from '../../document';

/** The options that every source of test reports takes. */
export type ReportOptions = Omit<JestOptions | JunitOptions | PlaywrightOptions, 'kind' | 'path'>;

export interface Attempt extends Pick<Result, 'outcome' | 'cause' | 'artifacts'> {
  /** Its place among the retries, where the report states it. */
  readonly number?: number;
  readonly start?: number;
  /** The same in a shard and in a report merged from it. */
  readonly identity?: string;
  /** The first line of what a failure says. It is part of no digest. */
  readonly message?: string;
  readonly location: Location;
}

/** What a test says that it is about. */
export interface Traces {
  readonly requirements: readonly string[];
  readonly issues: readonly string[];
}

/** One execution of a case, with the retries that are known to be its own, in their order. */
export interface CaseRecord {
  /** Its name and setting. Two records with one key can't be told apart. */
  readonly key: string;
  readonly cases: readonly Case[];
  readonly hasId: boolean;
  readonly traces: Traces;
  readonly attempts: readonly Attempt[];
  /** False if it was meant to run and did not. */
  readonly ran: boolean;
  /** Whether the run was cut off before it finished, where the report tells that from a skip after a failure. */
  readonly stopped?: boolean;
  readonly project?: string;
  /** Its own title, and the class, package or groups around it. Like its file and line, they are part of no digest. */
  readonly title?: string;
  readonly suite?: string;
  /** Where the case is declared, as the report names it. */
  readonly file?: string;
  readonly line?: number;
  /** The file that the runner loaded to find it, with forward slashes. A helper of that file may declare it. */
  readonly testFile?: string;
  /** What it was called, where another file's case had that name too. Run ids are made from this. */
  readonly shared?: Pick<CaseRecord, 'key' | 'cases'>;
}

export interface Context {
  readonly sha?: string;
  readonly build?: string;
  readonly environment?: string;
}

export interface Shard {
  readonly current: number;
  readonly total: number;
}

/** What one file says of one run, which may have other parts. It is plain data, which JSON holds whole. */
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
  readonly records: readonly CaseRecord[];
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

export const DID_NOT_RUN = 'it did not run';
/** Of a tool that writes an attempt that failed and was run again as a skip. */
export const AS_A_RETRY = 'it is written as a retried attempt is';
export const ON_PURPOSE = 'it was skipped on purpose';
export const EXPECTED_FAILURE = 'it is an expected failure';

export function earliest(items: readonly { readonly start?: number }[]): number | undefined {
  const least = items.reduce((soFar, { start = Infinity }) => Math.min(soFar, start), Infinity);
  return least === Infinity ? undefined : least;
}

export function recordsOf(parts: readonly ReportPart[]): CaseRecord[] {
  return parts.flatMap(({ records }) => records);
}

export function hasFailure({ attempts }: CaseRecord): boolean {
  return attempts.some(({ outcome }) => outcome === 'fail');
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
