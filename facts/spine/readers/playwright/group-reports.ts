import { groupBy } from '../../../lists';
import type { ReportFile } from './read-report';

/** The files of each run: the shards of one run go together, and what another file already holds is left out. */
export function groupReports(reports: readonly ReportFile[]): ReportFile[][] {
  const byContext = groupBy(reports, ({ sha, environment, ciUrl }) => JSON.stringify([sha, environment, ciUrl]));
  return [...byContext.values()].flatMap((related) => joinShards(withoutCopies(related)));
}

/** Shards come before a report merged from just them, since only they can show that one is missing. */
function withoutCopies(reports: readonly ReportFile[]): ReportFile[] {
  const shards = keepNew(reports.filter(({ shard }) => shard));
  const inShards = keysOf(shards);
  const whole = keepNew(reports.filter((report) => !report.shard && !isWithin(report, inShards)));
  const inWhole = keysOf(whole);
  return [...whole, ...shards.filter((report) => !isWithin(report, inWhole))];
}

function keepNew(reports: readonly ReportFile[]): ReportFile[] {
  const seen = new Set<string>();
  const fullestFirst = reports.toSorted(
    (a, b) => b.executions.length - a.executions.length || b.errors.length - a.errors.length,
  );
  return fullestFirst.filter((report) => {
    if (isWithin(report, seen)) return false;
    for (const key of contentOf(report)) seen.add(key);
    return true;
  });
}

function contentOf({ executions, errors }: ReportFile): string[] {
  return [...executions.map(({ key }) => key), ...errors];
}

function keysOf(reports: readonly ReportFile[]): Set<string> {
  return new Set(reports.flatMap(contentOf));
}

/** Only the start times of its attempts show that a report is a copy, and not another run with the same results. */
function isWithin(report: ReportFile, keys: ReadonlySet<string>): boolean {
  return report.executions.some(({ start }) => start !== undefined) && contentOf(report).every((key) => keys.has(key));
}

/** In order of time, each shard joins the latest run that lacks its number. */
function joinShards(reports: readonly ReportFile[]): ReportFile[][] {
  const runs: ReportFile[][] = [];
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
