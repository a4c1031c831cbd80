import { isDeepStrictEqual } from 'node:util';
import { findFiles } from '../../../files/find-files';
import { ProblemList } from '../../../files/problem-list';
import { groupBy } from '../../../lists';
import type { Source } from '../reader';
import { CaseSet } from './case-list';
import { withoutCopies } from './copies';
import { contextOf, type JoinedRun, type ReportOptions, type ReportPart } from './report-part';

/** The files of each run: the shards of one run go together, and what another file already holds is left out. */
export function groupShards(reports: readonly ReportPart[]): JoinedRun[] {
  return [...groupBy(reports, seriesOf).values()].flatMap((related) => {
    const runs = joinShards(withoutCopies(related));
    return runs.map((parts, index) => ({ parts, earlierShards: notRunAgain(parts, runs.slice(0, index)) }));
  });
}

function seriesOf(part: ReportPart): string {
  return JSON.stringify([contextOf(part), part.series]);
}

/** A shard was run again if an earlier one of its number has just its cases. Another project's shard has others. */
function notRunAgain(parts: readonly ReportPart[], earlier: readonly (readonly ReportPart[])[]): ReportPart[] {
  const lacking = lostShards({ parts });
  if (lacking.length === 0) return [];
  const isRepeated = (run: readonly ReportPart[]) => {
    const pairs = parts.flatMap((own) =>
      run.filter((each) => shardOf(each) === shardOf(own)).map((each) => [own, each]),
    );
    return pairs.length > 0 && pairs.every(([own, each]) => hasCasesOf(own, each) && hasCasesOf(each, own));
  };
  return earlier.filter(isRepeated).flatMap((run) => run.filter((each) => lacking.includes(shardOf(each))));
}

function hasCasesOf(part: ReportPart, { records }: ReportPart): boolean {
  return new CaseSet().addAll(part.records).rowsIn(records).length === records.size;
}

/** In order of time, each shard joins the latest run that lacks its number. */
function joinShards(reports: readonly ReportPart[]): ReportPart[][] {
  const runs: { parts: ReportPart[]; total?: number; numbers: Set<number | undefined> }[] = [];
  for (const report of reports.toSorted(byStart)) {
    const { shard } = report;
    let open = shard && runs.findLast(({ total, numbers }) => total === shard.total && !numbers.has(shard.current));
    if (!open) runs.push((open = { parts: [], total: shard?.total, numbers: new Set() }));
    open.parts.push(report);
    open.numbers.add(shard?.current);
  }
  return runs.map(({ parts }) => parts);
}

function byStart(a: ReportPart, b: ReportPart): number {
  return (a.start ?? 0) - (b.start ?? 0);
}

/** As `2/4`, or empty for a report that is no shard. */
export function shardOf({ shard }: ReportPart): string {
  return shard ? `${shard.current}/${shard.total}` : '';
}

export function lostShards({ parts, earlierShards = [] }: JoinedRun): string[] {
  const present = new Set([...parts, ...earlierShards].map(shardOf));
  const total = parts[0].shard?.total ?? 0;
  return Array.from({ length: total }, (_, index) => `${index + 1}/${total}`).filter((shard) => !present.has(shard));
}

/** The options that say where a shard is and what it tested. Shards of different commits are never joined anyway. */
const PER_SHARD = { path: '', sha: '', sha_file: '' };

/**
 * The source's runs, where those that lack a shard are joined with such runs of the sources that are read alike.
 * Each of those sources comes to the same runs, with their files in the same order.
 */
export function withShardsElsewhere(
  runs: readonly JoinedRun[],
  source: Source<ReportOptions>,
  reportsOf: (source: Source<ReportOptions>) => ReportPart[],
): JoinedRun[] {
  const lacksShard = ({ parts }: JoinedRun) => lostShards({ parts }).length > 0;
  const own = runs.filter(lacksShard).flatMap(({ parts }) => parts);
  if (own.length === 0) return [...runs];
  const all = source.siblings
    .filter((options) => isDeepStrictEqual({ ...options, ...PER_SHARD }, { ...source.options, ...PER_SHARD }))
    .flatMap((options) => {
      if (Object.is(options, source.options)) return runs;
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
      return groupShards(reports ?? []);
    });
  const whole = all.filter((run) => !lacksShard(run)).map(({ parts }) => parts);
  const joined = groupShards(all.filter(lacksShard).flatMap(({ parts }) => parts))
    .filter(({ parts }) => parts.some((report) => own.includes(report)))
    .map(({ parts, earlierShards = [] }) => {
      const before = whole.filter(([first]) => seriesOf(first) === seriesOf(parts[0]) && byStart(first, parts[0]) <= 0);
      return { parts, earlierShards: [...earlierShards, ...notRunAgain(parts, before)] };
    });
  return [...runs.filter((run) => !lacksShard(run)), ...joined];
}
