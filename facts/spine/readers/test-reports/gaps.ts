import { groupBy, listFirst } from '../../../lists';
import type { Case } from '../../document';
import { type CaseRecord, hasFailure, type JoinedRun, recordsOf, type ReportPart } from './report-part';
import { lostShards } from './shards';

const APART = ' (shards in separate sources are joined only if the sources have one commit and the same options)';

/** Each way in which a run shows that it is not complete. `alone` is false if other sources may hold its shards. */
export function gapsOf(run: JoinedRun, lists: readonly ReportPart[], runner: string, alone: boolean): string[] {
  const { parts } = run;
  const shards = lostShards(run).map((shard) => shard.split('/')[0]);
  const errors = parts.flatMap(({ errors = [] }) => errors.map((error) => `"${error}"`));
  const breaks = parts.flatMap((part) => part.breaks.map(({ cause }) => cause));
  const records = recordsOf(parts);
  const done = new Set(records.filter(({ ran }) => ran).map(({ key }) => key));
  const absent = recordsOf(lists).flatMap(({ key, cases }) => (done.has(key) ? [] : cases));
  // A failure explains why a test that depends on it did not run. Otherwise the run was stopped.
  const failed = records.some(hasFailure);
  const stopped = records.flatMap((record) => ((record.stopped ?? !(record.ran || failed)) ? record.cases : []));
  const absentUnits = lists.flatMap(({ expectedUnits = [] }) => unitsLacking(expectedUnits, parts));
  // Another file's failing test would seem to explain these, and a waiver of that test to excuse them.
  const masked = records.some(endedFailing) ? parts.flatMap(unexplainedFailure) : [];
  return [
    shards.length > 0 && `it lacks shard ${some(shards)} of ${parts[0].shard?.total}${alone ? '' : APART}`,
    errors.length > 0 && `${runner} reported ${some(errors.sort())}`,
    breaks.length > 0 && some(breaks.sort()),
    masked.length > 0 && `${runner} failed with no test to explain it (${some([...new Set(masked)].sort())})`,
    stopped.length > 0 && `${someCases(stopped)} did not finish`,
    absent.length > 0 && `the expected ${someCases(absent)} did not run`,
    absentUnits.length > 0 && `the expected ${some(absentUnits.sort())} did not run`,
  ].filter((gap) => gap !== false);
}

function unexplainedFailure({ failure, records, breaks }: ReportPart): string[] {
  return failure === undefined || breaks.length > 0 || records.some(endedFailing) ? [] : [failure];
}

function endedFailing({ attempts }: CaseRecord): boolean {
  return attempts.findLast(({ outcome }) => outcome !== 'skip')?.outcome === 'fail';
}

/** Files in different folders can share a name, and then each must have run. */
function unitsLacking(expected: readonly string[], parts: readonly ReportPart[]): string[] {
  const present = groupBy(
    parts.flatMap(({ units }) => units),
    (unit) => unit,
  );
  return expected.filter((unit) => present.get(unit)?.pop() === undefined);
}

export function repeatedKeys(records: readonly CaseRecord[]): Set<string> {
  const seen = new Set<string>();
  const repeated = new Set<string>();
  for (const { key } of records) (seen.has(key) ? repeated : seen).add(key);
  return repeated;
}

export function someCases(cases: readonly Case[]): string {
  return some(cases.map(({ test, browser }) => (browser ? `${test} on ${browser}` : test)).sort());
}

function some(items: readonly string[]): string {
  return listFirst(items, 3);
}
