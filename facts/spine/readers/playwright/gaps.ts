import { some, someCases } from '../test-reports/case-lists';
import type { Execution } from './executions';
import type { ReportFile } from './read-report';

const APART = ' (shards in separate sources are joined only if the sources have one commit and the same options)';

/** Each way in which the files of one run show that it is not complete. `alone` is false if other sources may hold its shards. */
export function gapsOf(reports: readonly ReportFile[], listed: readonly Execution[], alone: boolean): string[] {
  const executions = reports.flatMap((report) => report.executions);
  const unfinished = executions.filter(({ progress }) => progress === 'unfinished').flatMap(({ cases }) => cases);
  // Not by id, since a list lacks the ids that a test gives itself as it runs.
  const done = new Set(executions.filter(({ progress }) => progress === 'done').map(({ place }) => place));
  const absent = listed.filter(({ place }) => !done.has(place)).flatMap(({ cases }) => cases);
  const errors = reports.flatMap((report) => report.errors);
  const shards = missingShards(reports);
  return [
    shards.length > 0 &&
      `it lacks shard ${some(shards.map(String))} of ${reports[0].shard?.total}${alone ? '' : APART}`,
    errors.length > 0 && `Playwright reported ${some(errors.map((error) => `"${error}"`).sort())}`,
    unfinished.length > 0 && `${someCases(unfinished)} did not finish`,
    absent.length > 0 && `the expected ${someCases(absent)} did not run`,
  ].filter((gap) => gap !== false);
}

export function missingShards(reports: readonly ReportFile[]): number[] {
  const present = new Set(reports.map(({ shard }) => shard?.current));
  const numbers = Array.from({ length: reports[0].shard?.total ?? 0 }, (_, index) => index + 1);
  return numbers.filter((number) => !present.has(number));
}
