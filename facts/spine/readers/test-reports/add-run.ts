import { refuse } from '../../../../engine/problems';
import { requireTime } from '../../../files/parse-time';
import { groupBy, listFirst } from '../../../lists';
import type { Case } from '../../document';
import type { EntityBatch } from '../entity-batch';
import type { Source } from '../reader';
import { WRITE_A_COMMIT_FILE } from './commit-file';
import type { JoinedRun } from './join-parts';
import { type CaseRecord, earliest, type ReportOptions, type ReportPart } from './report-part';
import { runId } from './run-id';
import { missingShards } from './shards';

const APART = ' (shards in separate sources are joined only if the sources have one commit and the same options)';

/** A run has one environment, so projects that name different ones make a run each. */
export function addRun(
  batch: EntityBatch,
  { parts, digests }: JoinedRun,
  expected: readonly CaseRecord[],
  gaps: readonly string[],
  source: Source<ReportOptions>,
  tool: string,
): void {
  const [{ sha, build, url, location, environment: fallback }] = parts;
  const start = startOf(parts, source);
  const ciRun = url && /(\d+)\/?$/.exec(url)?.[1];
  const named = new Map(parts.flatMap(({ projectEnvironments = [] }) => [...projectEnvironments]));
  const environmentOf = ({ project = '' }: CaseRecord) => source.options.environment ?? named.get(project) ?? fallback;
  const all = parts.flatMap((part) => part.records);
  const repeated = repeatedKeys(all);
  const environments = new Set([...all, ...expected].map(environmentOf));
  for (const environment of environments.size > 0 ? environments : [fallback]) {
    const isHere = (record: CaseRecord) => environmentOf(record) === environment;
    const records = all.filter(isHere);
    const results = records.flatMap(({ key, cases, attempts }) =>
      attempts.flatMap(({ outcome, cause, number, artifacts }, index) => {
        // Where the order is unknown, no attempt may count as the last.
        const attempt = number ?? (repeated.has(key) ? 0 : index);
        return cases.map(({ test, browser, variant }) => ({
          test,
          browser,
          variant,
          outcome,
          cause,
          attempt,
          artifacts,
        }));
      }),
    );
    const content = digests ?? [
      JSON.stringify([sha ?? build, environment]),
      ...records.flatMap(({ attempts }) => attempts.flatMap(({ identity }) => identity ?? [])),
    ];
    const run = {
      id: runId({ tool, ciRun, start, content }),
      url,
      sha,
      build,
      environment,
      time: new Date(start).toISOString(),
      complete: gaps.length === 0,
      cause: gaps.join('; ') || undefined,
      expected: expected.filter(isHere).flatMap(({ cases }) => cases),
      results,
    };
    const places = records.flatMap(({ cases, attempts }) => attempts.flatMap((each) => cases.map(() => each.location)));
    batch.add('runs', run, location, places);
  }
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

/** Each way in which a run shows that it is not complete. `alone` is false if other sources may hold its shards. */
export function gapsOf(
  parts: readonly ReportPart[],
  lists: readonly ReportPart[],
  runner: string,
  alone: boolean,
): string[] {
  const shards = missingShards(parts).map(String);
  const errors = parts.flatMap(({ errors = [] }) => errors.map((error) => `"${error}"`));
  const breaks = parts.flatMap((part) => part.breaks.map(({ cause }) => cause));
  const records = parts.flatMap((part) => part.records);
  const done = new Set(records.filter(({ ran }) => ran).map(({ key }) => key));
  const absent = lists.flatMap((list) => list.records).flatMap(({ key, cases }) => (done.has(key) ? [] : cases));
  // A failure explains why a test that depends on it did not run. Otherwise the run was stopped.
  const failed = records.some(({ attempts }) => attempts.some(({ outcome }) => outcome === 'fail'));
  const stopped = records.flatMap((record) => ((record.stopped ?? !(record.ran || failed)) ? record.cases : []));
  const absentUnits = lists.flatMap(({ expectedUnits = [] }) => unitsLacking(expectedUnits, parts));
  return [
    shards.length > 0 && `it lacks shard ${some(shards)} of ${parts[0].shard?.total}${alone ? '' : APART}`,
    errors.length > 0 && `${runner} reported ${some(errors.sort())}`,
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

export function someCases(cases: readonly Case[]): string {
  return some(cases.map(({ test, browser }) => (browser ? `${test} on ${browser}` : test)).sort());
}

function some(items: readonly string[]): string {
  return listFirst(items, 3);
}
