import { groupBy, listFirst } from '../../../lists';
import type { Case } from '../../document';
import { CaseSet } from './case-list';
import { type CaseRecord, casesOf } from './case-record';
import { failuresOf, type JoinedRun, type ReportPart } from './report-part';
import { lostShards } from './shards';

const APART = ' (shards in separate sources are joined only if the sources have one commit and the same options)';

/** Each way in which a run shows that it is not complete. `alone` is false if other sources may hold its shards. */
export function gapsOf(run: JoinedRun, lists: readonly ReportPart[], runner: string, alone: boolean): string[] {
  const { parts } = run;
  const shards = lostShards(run).map((shard) => shard.split('/')[0]);
  const errors = parts.flatMap(({ errors = [] }) => errors.map((error) => `"${error}"`));
  const breaks = parts.flatMap((part) => part.breaks.map(({ cause }) => cause));
  const absent = lists.length > 0 ? casesLacking(lists, parts) : [];
  // A failure explains why a test that depends on it did not run. Otherwise the run was stopped.
  const failed = parts.some(({ records }) => records.failed.length > 0);
  const stopped = parts
    .flatMap(({ records }) => records.unfinished.map((row) => records.at(row)))
    .flatMap((record) => ((record.stopped ?? !failed) ? casesOf(record) : []));
  const absentUnits = lists.flatMap(({ expectedUnits = [] }) => unitsLacking(expectedUnits, parts));
  // Another file's failing test would seem to explain these, and a waiver of that test to excuse them.
  const masked = parts.flatMap(failuresOf).some(endedFailing) ? parts.flatMap(unexplainedFailure) : [];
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

function casesLacking(lists: readonly ReportPart[], parts: readonly ReportPart[]): Case[] {
  const done = new CaseSet();
  for (const { records } of parts) {
    const unrun = new Set(records.unfinished.filter((row) => !records.at(row).ran));
    for (let row = 0; row < records.size; row++) if (!unrun.has(row)) done.add(records, row);
  }
  return lists.flatMap(({ records }) =>
    records.names.flatMap((_, row) => (done.has(records, row) ? [] : casesOf(records.at(row)))),
  );
}

function unexplainedFailure(part: ReportPart): string[] {
  const { failure, breaks } = part;
  return failure === undefined || breaks.length > 0 || failuresOf(part).some(endedFailing) ? [] : [failure];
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

const repeats = new WeakMap<JoinedRun, CaseSet>();

/** The cases that a run lists more than once. */
export function repeatedIn(run: JoinedRun): CaseSet {
  const known = repeats.get(run);
  if (known) return known;
  const [seen, repeated] = [new CaseSet(), new CaseSet()];
  for (const { records } of run.parts) {
    for (let row = 0; row < records.size; row++) if (!seen.add(records, row)) repeated.add(records, row);
  }
  repeats.set(run, repeated);
  return repeated;
}

export function someCases(cases: readonly Case[]): string {
  return some(cases.map(({ test, browser }) => (browser ? `${test} on ${browser}` : test)).sort());
}

function some(items: readonly string[]): string {
  return listFirst(items, 3);
}
