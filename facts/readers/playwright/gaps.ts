import type { Case } from '../../spine/document';
import type { ReportFile } from './read-report';

const SHOWN = 3;

/** Each way in which the files of one run show that it is not complete. */
export function gapsOf(reports: readonly ReportFile[], expected: readonly Case[]): string[] {
  const executions = reports.flatMap((report) => report.executions);
  const unfinished = executions.filter(({ progress }) => progress === 'unfinished').flatMap(({ cases }) => cases);
  const done = new Set(executions.flatMap(({ progress, cases }) => (progress === 'done' ? cases.map(keyOf) : [])));
  const absent = expected.filter((each) => !done.has(keyOf(each)));
  const errors = reports.flatMap((report) => report.errors);
  const shards = missingShards(reports);
  return [
    shards.length > 0 && `it lacks shard ${some(shards.map(String))} of ${reports[0].shard?.total}`,
    errors.length > 0 && `Playwright reported ${some(errors.map((error) => `"${error}"`).sort())}`,
    unfinished.length > 0 && `${some(unfinished.map(describe).sort())} did not finish`,
    absent.length > 0 && `the expected ${some(absent.map(describe).sort())} did not run`,
  ].filter((gap) => gap !== false);
}

function missingShards(reports: readonly ReportFile[]): number[] {
  const present = new Set(reports.map(({ shard }) => shard?.current));
  const numbers = Array.from({ length: reports[0].shard?.total ?? 0 }, (_, index) => index + 1);
  return numbers.filter((number) => !present.has(number));
}

function keyOf({ test, browser, variant }: Case): string {
  return JSON.stringify([test, browser, variant]);
}

function describe({ test, browser }: Case): string {
  return browser ? `${test} on ${browser}` : test;
}

function some(items: readonly string[]): string {
  const distinct = [...new Set(items)];
  const rest = distinct.length - SHOWN;
  return distinct.slice(0, SHOWN).join(', ') + (rest > 0 ? ` and ${rest} more` : '');
}
