import { type Location, refuse } from '../../../../engine/problems';
import type { Case, Run } from '../../document';
import { failureMessage } from '../../relations';
import type { EntityBatch } from '../entity-batch';
import { CaseList, CaseSet } from './case-list';
import { casesOf, keyOf } from './case-record';
import { WRITE_A_COMMIT_FILE } from './commit-file';
import { gapsOf, repeatedIn } from './gaps';
import { earliest, type JoinedRun, type ReportPart } from './report-part';
import { type ExecutionIds, executionIds, runId, sortedIdentities } from './run-id';
import { descriptionsOf, resultsOf, type Selection } from './run-rows';
import { lostShards, shardOf } from './shards';

export interface RunSettings {
  readonly tool: string;
  /** What `expect` names. */
  readonly lists?: readonly ReportPart[];
  /** These two replace what the reports record. */
  readonly time?: Pick<ReportPart, 'start' | 'timePrecision'>;
  readonly environment?: string;
  /** False if other sources may hold shards of these runs. */
  readonly alone?: boolean;
  /** False for a run that another source records. */
  readonly isOwn?: (run: JoinedRun) => boolean;
}

/** Adds the runs with their results, and returns the ways in which each is not complete. It reads no file. */
export function addRuns(batch: EntityBatch, runs: readonly JoinedRun[], settings: RunSettings): string[][] {
  const { tool, lists = [], alone = true, isOwn = () => true } = settings;
  const all = runs.flatMap(({ parts }) => parts);
  const reportOf = executionIds(all, tool, settings.time?.start);
  const listedForShards = runs.some(({ digests }) => !digests) ? asExecuted(lists, all) : lists;
  return runs.map((run) => {
    const wanted = withoutEarlierShards(run.digests ? lists : listedForShards, run);
    const gaps = gapsOf(run, wanted, tool[0].toUpperCase() + tool.slice(1), alone);
    const expected = (run.digests ? asExecuted(wanted, run.parts) : wanted).map(({ records }) => records);
    if (isOwn(run)) addRun(batch, run, expected, gaps, settings, reportOf);
    return gaps;
  });
}

/** A list lacks the ids that a test gives itself as it runs. */
function asExecuted(lists: readonly ReportPart[], parts: readonly ReportPart[]): ReportPart[] {
  if (lists.length === 0) return [];
  const executed = new Map(
    parts.flatMap(({ records }) => records.map((record) => [keyOf(record), record.ids] as const)),
  );
  return lists.map((list) => {
    const records = new CaseList(list.records.locate);
    for (const record of list.records) records.add({ ...record, ids: executed.get(keyOf(record)) ?? record.ids });
    return { ...list, records };
  });
}

function withoutEarlierShards(
  lists: readonly ReportPart[],
  { parts, earlierShards = [] }: JoinedRun,
): readonly ReportPart[] {
  if (earlierShards.length === 0 || lists.length === 0) return lists;
  const [others, own] = [earlierShards, parts].map((some) =>
    some.reduce((set, { records }) => set.addAll(records), new CaseSet()),
  );
  return lists.map(({ records, ...list }) => {
    const rows = [...records.names.keys()].filter((row) => !others.has(records, row) || own.has(records, row));
    return { ...list, records: CaseList.of(rows.map((row) => records.located(row))) };
  });
}

/** A run has one environment, so projects that name different ones make a run each. */
function addRun(
  batch: EntityBatch,
  joined: JoinedRun,
  expected: readonly CaseList[],
  gaps: readonly string[],
  settings: RunSettings,
  reportOf: ExecutionIds,
): void {
  const { parts, digests } = joined;
  const [{ sha, build, url, location, environment: fallback }] = parts;
  if (sha === undefined && build === undefined) refuseUnplaced(location);
  const { start, precision } = timeOf(settings.time ? [settings.time] : parts);
  const ciRun = url && /(\d+)\/?$/.exec(url)?.[1];
  const named = new Map(
    parts.flatMap(({ projectEnvironments = [] }) =>
      projectEnvironments.map((each) => [each.project, each.environment]),
    ),
  );
  const environmentOf = (project = '') => settings.environment ?? named.get(project) ?? fallback;
  const lists = parts.map(({ records }) => records);
  const environments = new Set([...lists, ...expected].flatMap(({ projects }) => projects.values.map(environmentOf)));
  for (const environment of environments.size > 0 ? environments : [fallback]) {
    const isHere = ({ projects }: CaseList, row: number) =>
      environments.size === 1 || environmentOf(projects.at(row)) === environment;
    const selection = { parts, isHere };
    const results = resultsOf(selection, () => repeatedIn(joined), reportOf);
    const content = digests ?? sortedIdentities(lists, isHere, JSON.stringify([sha ?? build, environment]));
    const run = {
      id: runId({ tool: settings.tool, ciRun, start, content }),
      url,
      sha,
      build,
      environment,
      time: new Date(start).toISOString(),
      time_precision: precision,
      failure: failureOf(selection),
      shards: parts.map(shardOf).filter(Boolean),
      lost_shards: lostShards(joined),
      complete: gaps.length === 0,
      cause: gaps.join('; ') || undefined,
      expected: expected.flatMap((list) =>
        list.map((record, row): Case[] => (isHere(list, row) ? casesOf(record) : [])).flat(),
      ),
      results: results.rows,
    };
    batch.add('runs', run, location, results.places);
    stateMessages(batch, selection, run.id);
    batch.describeTests(run.id, () => descriptionsOf(selection, run.id, url));
  }
}

function stateMessages(batch: EntityBatch, { parts, isHere }: Selection, run: string): void {
  for (const { records, url } of parts) {
    for (const row of records.failed.filter((each) => isHere(records, each))) {
      const record = records.located(row);
      for (const { outcome, message, location } of record.attempts) {
        if (outcome !== 'fail' || !message) continue;
        for (const { test, browser, variant } of casesOf(record)) {
          const values = [run, test, browser, variant, message];
          batch.state({ relation: failureMessage, values, object: run, place: { ...location, url } });
        }
      }
    }
  }
}

function refuseUnplaced(location: Location): never {
  const remedy = `Give this source a "sha_file" or a "sha". ${WRITE_A_COMMIT_FILE}`;
  return refuse('The report does not say which commit was tested.', remedy, location);
}

/** A run with no time is as early as any can be, so that it is never taken for a later one. */
function timeOf(parts: readonly NonNullable<RunSettings['time']>[]): {
  start: number;
  precision?: Run['time_precision'];
} {
  const start = earliest(parts);
  if (start === undefined) return { start: 0, precision: 'unknown' };
  return { start, precision: parts.find((part) => part.start === start && part.timePrecision)?.timePrecision };
}

/** A verdict belongs to the environments on which tests failed, or to all if none did. */
function failureOf({ parts, isHere }: Selection): string | undefined {
  const failures = parts.flatMap(({ failure, records }) => {
    if (failure === undefined) return [];
    const failed = records.failed;
    return failed.length === 0 || failed.some((row) => isHere(records, row)) ? [failure] : [];
  });
  return [...new Set(failures)].sort().join('; ') || undefined;
}
