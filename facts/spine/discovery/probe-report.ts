import { readdirSync, statSync } from 'node:fs';
import { join, posix } from 'node:path';
import { inputFile, type InputFile } from '../../files/find-files';
import { parseTime } from '../../files/parse-time';
import { ProblemList } from '../../files/problem-list';
import type { ReadRun } from '../document';
import { commitIn } from '../readers/test-reports/commit-file';
import { REPORT_FORMATS } from '../readers/report-formats';
import { trySources } from './try-sources';

interface CommitFile {
  readonly name: string;
  readonly sha: string;
}

const NAME = /^(git[-_]?)?(commit|sha|commit[-_]?(sha|hash))(\.txt)?$/i;

/** An option that a report can't be read without. */
export type Need = 'sha' | 'timezone' | 'time';

export interface Probe {
  readonly kind: string;
  readonly file: InputFile;
  /** Absent if no option makes it readable. */
  readonly needs?: readonly Need[];
  readonly writtenAt: number;
  /** The latest time at which its tests can have started. */
  readonly startedBy: number;
  /** The commit that it records, or that `shaFile` holds. */
  readonly sha?: string;
  readonly shaFile?: string;
  /** Made with `--list`: it names tests and runs none. */
  readonly isList?: boolean;
}

/** No clock is further behind, so a time read in this zone is never earlier than the truth. */
const LATEST_ZONE = '-12:00';
const DAY = 24 * 60 * 60 * 1000;
const STAND_INS: Readonly<Record<Need, string>> = { sha: 'a commit', timezone: LATEST_ZONE, time: '2000-01-01' };

/** The fewest first, since an option would replace what the report itself records. */
const CHOICES: readonly (readonly Need[])[] = [
  [],
  ['sha'],
  ['timezone'],
  ['sha', 'timezone'],
  ['time'],
  ['sha', 'time'],
];

/** Finds what a test report or a table does not say of itself. */
export function probeReport(root: string, kind: string, file: InputFile): Probe {
  const writtenAt = Math.floor(statSync(file.path).mtimeMs);
  for (const needs of CHOICES) {
    const options = Object.fromEntries(needs.map((need) => [need, STAND_INS[need]]));
    // XML needs no zone, but without one is read as early as it can be.
    const timezone = REPORT_FORMATS[kind]?.roots ? LATEST_ZONE : undefined;
    const { documents, isRead } = trySources(root, [{ kind, path: file.name, timezone, ...options }]);
    const runs = documents.flatMap((document) => document.runs ?? []);
    if (!isRead || runs.some(({ sha, build }) => sha === undefined && build === undefined)) continue;
    const times = needs.includes('time') ? [] : runs.map((run) => latestStart(run) ?? writtenAt);
    const commitFile = needs.includes('sha') && takesShaFile(kind) ? findCommitFile(root, file) : undefined;
    return {
      kind,
      file,
      needs,
      writtenAt,
      startedBy: times.reduce((a, b) => Math.min(a, b), writtenAt),
      sha: needs.includes('sha') ? commitFile?.sha : runs.at(-1)?.sha,
      shaFile: commitFile?.name,
      isList: kind === 'playwright' && runs.length > 0 && runs.every(ranNothing),
    };
  }
  return { kind, file, writtenAt, startedBy: writtenAt };
}

/** A table outlives the runs of CI, so a file that each of them rewrites would carry its results to every commit. */
export function takesShaFile(kind: string): boolean {
  return kind !== 'csv';
}

function latestStart({ time, time_precision }: ReadRun): number | undefined {
  const start = time_precision === 'unknown' ? undefined : parseTime(time);
  return start !== undefined && time_precision === 'day' ? start + DAY : start;
}

function ranNothing({ results }: ReadRun): boolean {
  let unrun = 0;
  results.forEach(({ attempt, outcome }) => (unrun += Number(outcome === 'skip' && attempt === undefined)));
  return unrun > 0 && unrun === results.length;
}

/** The nearest file of a commit hash, beside a report or above it. One in the root is only for reports in the root. */
function findCommitFile(root: string, report: InputFile): CommitFile | undefined {
  let folder = posix.dirname(report.name);
  do {
    const names = readdirSync(join(root, folder)).filter((name) => NAME.test(name));
    for (const file of names.sort().map((name) => inputFile(root, join(folder, name)))) {
      const sha = new ProblemList().attempt(() => commitIn(file));
      if (sha) return { name: file.name, sha };
    }
    folder = posix.dirname(folder);
  } while (folder !== '.');
  return undefined;
}
