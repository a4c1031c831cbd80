import { refuse } from '../../../../engine/problems';
import { requireTime } from '../../../files/parse-time';
import { groupBy } from '../../../lists';
import type { Run } from '../../document';
import type { EntityBatch } from '../entity-batch';
import type { Source } from '../reader';
import { some, someCases } from './case-lists';
import { WRITE_A_COMMIT_FILE } from './commit-file';
import type { JoinedRun } from './join-parts';
import { type CaseRecord, earliest, type ReportOptions, type ReportPart } from './report-part';
import { runId } from './run-id';

export function addRun(
  batch: EntityBatch,
  { parts, digests }: JoinedRun,
  lists: readonly ReportPart[],
  source: Source<ReportOptions>,
  tool: string,
): Run {
  const [{ sha, build, environment, location }] = parts;
  const start = startOf(parts, source);
  const gaps = gapsOf(parts, lists);
  const records = parts.flatMap((part) => part.records);
  const repeated = repeatedKeys(records);
  const results = records.flatMap(({ key, cases, attempts }) =>
    // Where the order is unknown, no attempt may count as the last.
    attempts.flatMap(({ outcome, cause }, index) =>
      cases.map(({ test, browser, variant }) => ({
        test,
        browser,
        variant,
        outcome,
        cause,
        attempt: repeated.has(key) ? 0 : index,
      })),
    ),
  );
  // A list lacks the ids that a test gives itself as it runs.
  const executed = new Map(records.map(({ key, cases }) => [key, cases]));
  const run = {
    id: runId({ tool, start, content: digests }),
    sha,
    build,
    environment,
    time: new Date(start).toISOString(),
    complete: gaps.length === 0,
    cause: gaps.join('; ') || undefined,
    expected: lists.flatMap((list) => list.records).flatMap(({ key, cases }) => executed.get(key) ?? cases),
    results,
  };
  const places = records.flatMap(({ cases, attempts }) => attempts.flatMap((each) => cases.map(() => each.location)));
  batch.add('runs', run, location, places);
  return run;
}

/** Refuses a run that can't be placed, in history or in time. */
function startOf(parts: readonly ReportPart[], { options, locate }: Source<ReportOptions>): number {
  const [{ sha, build, location }] = parts;
  const start = options.time === undefined ? earliest(parts) : requireTime(options.time, locate(['time']), options);
  const noCommit = sha === undefined && build === undefined;
  if (start !== undefined && !noCommit) return start;
  const lacking = [noCommit && 'which commit was tested', start === undefined && 'when it ran'].filter(Boolean);
  const keys = [noCommit && 'a "sha_file" or a "sha"', start === undefined && 'a "time"'].filter(Boolean);
  return refuse(
    `The report does not say ${lacking.join(' or ')}.`,
    `Give this source ${keys.join(' and ')}.${noCommit ? ` ${WRITE_A_COMMIT_FILE}` : ''}`,
    location,
  );
}

function gapsOf(parts: readonly ReportPart[], lists: readonly ReportPart[]): string[] {
  const breaks = parts.flatMap((part) => part.breaks.map(({ cause }) => cause));
  const records = parts.flatMap((part) => part.records);
  const done = new Set(records.filter(({ ran }) => ran).map(({ key }) => key));
  const absent = lists.flatMap((list) => list.records).flatMap(({ key, cases }) => (done.has(key) ? [] : cases));
  // A failure explains why a test that depends on it did not run. Otherwise the run was stopped.
  const failed = records.some(({ attempts }) => attempts.some(({ outcome }) => outcome === 'fail'));
  const stopped = failed ? [] : records.flatMap(({ ran, cases }) => (ran ? [] : cases));
  const absentUnits = lists.flatMap(({ expectedUnits = [] }) => unitsLacking(expectedUnits, parts));
  return [
    breaks.length > 0 && some(breaks.sort()),
    stopped.length > 0 && `${someCases(stopped)} did not finish`,
    absent.length > 0 && `the expected ${someCases(absent)} did not run`,
    absentUnits.length > 0 && `the expected ${some(absentUnits.sort())} did not run`,
  ].filter((gap) => gap !== false);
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
