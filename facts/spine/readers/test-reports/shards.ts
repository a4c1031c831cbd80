import { isDeepStrictEqual } from 'node:util';
import { findFiles } from '../../../files/find-files';
import { ProblemList } from '../../../files/problem-list';
import { groupBy } from '../../../lists';
import type { Source } from '../reader';
import type { Attempt, ReportOptions, ReportPart } from './report-part';

/** The files of each run: the shards of one run go together, and what another file already holds is left out. */
export function groupShards(reports: readonly ReportPart[]): ReportPart[][] {
  const byContext = groupBy(reports, ({ series = '' }) => series);
  return [...byContext.values()].flatMap((related) => joinShards(withoutCopies(related)));
}

/** Shards come before a report merged from just them, since only they can show that one is missing. */
function withoutCopies(reports: readonly ReportPart[]): ReportPart[] {
  const shards = keepNew(reports.filter(({ shard }) => shard));
  const inShards = keysOf(shards);
  const whole = keepNew(reports.filter((report) => !report.shard && !isWithin(report, inShards)));
  const inWhole = keysOf(whole);
  return [...whole, ...shards.filter((report) => !isWithin(report, inWhole))];
}

function keepNew(reports: readonly ReportPart[]): ReportPart[] {
  const seen = new Set<string>();
  const fullestFirst = reports.toSorted(
    (a, b) => attemptsIn(b).length - attemptsIn(a).length || (b.errors?.length ?? 0) - (a.errors?.length ?? 0),
  );
  return fullestFirst.filter((report) => {
    if (isWithin(report, seen)) return false;
    for (const key of contentOf(report)) seen.add(key);
    return true;
  });
}

function contentOf(report: ReportPart): string[] {
  return [...attemptsIn(report).flatMap(({ identity }) => identity ?? []), ...(report.errors ?? [])];
}

function keysOf(reports: readonly ReportPart[]): Set<string> {
  return new Set(reports.flatMap(contentOf));
}

/** Only the start times of its attempts show that a report is a copy, and not another run with the same results. */
function isWithin(report: ReportPart, keys: ReadonlySet<string>): boolean {
  return attemptsIn(report).some(({ start }) => start !== undefined) && contentOf(report).every((key) => keys.has(key));
}

/** In order of time, each shard joins the latest run that lacks its number. */
function joinShards(reports: readonly ReportPart[]): ReportPart[][] {
  const runs: ReportPart[][] = [];
  for (const report of reports.toSorted((a, b) => (a.start ?? 0) - (b.start ?? 0))) {
    const own = report.shard;
    const open =
      own &&
      runs.findLast((run) => run.every(({ shard }) => shard?.total === own.total && shard.current !== own.current));
    if (open) open.push(report);
    else runs.push([report]);
  }
  return runs;
}

function attemptsIn({ records }: ReportPart): Attempt[] {
  return records.flatMap(({ attempts }) => attempts);
}

export function missingShards(reports: readonly ReportPart[]): number[] {
  const present = new Set(reports.map(({ shard }) => shard?.current));
  const numbers = Array.from({ length: reports[0].shard?.total ?? 0 }, (_, index) => index + 1);
  return numbers.filter((number) => !present.has(number));
}

/** The options that say where a shard is and what it tested. Shards of different commits are never joined anyway. */
const PER_SHARD = { path: '', sha: '', sha_file: '' };

/**
 * The source's runs, where those that lack a shard are joined with such runs of the sources that are read alike.
 * Each of those sources comes to the same runs, with their files in the same order.
 */
export function withShardsElsewhere(
  runs: readonly ReportPart[][],
  source: Source<ReportOptions>,
  reportsOf: (source: Source<ReportOptions>) => ReportPart[],
): ReportPart[][] {
  const lacksShard = (run: readonly ReportPart[]) => missingShards(run).length > 0;
  const own = runs.filter(lacksShard).flat();
  if (own.length === 0) return [...runs];
  const pooled = source.siblings
    .filter((options) => isDeepStrictEqual({ ...options, ...PER_SHARD }, { ...source.options, ...PER_SHARD }))
    .flatMap((options) => {
      if (Object.is(options, source.options)) return own;
      // A source reports its own problems when its turn comes.
      const problems = new ProblemList();
      const find = (pattern: string) => findFiles(source.root, pattern);
      const reports = problems.attempt(() =>
        reportsOf({
          ...source,
          options: options as ReportOptions,
          problems,
          find,
          files: [options.path].flat().flatMap(find),
        }),
      );
      return groupShards(reports ?? [])
        .filter(lacksShard)
        .flat();
    });
  const joined = groupShards(pooled).filter((run) => run.some((report) => own.includes(report)));
  return [...runs.filter((run) => !lacksShard(run)), ...joined];
}
