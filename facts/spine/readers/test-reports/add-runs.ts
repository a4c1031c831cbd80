import { type Location, refuse } from '../../../../engine/problems';
import type { Result, Run } from '../../document';
import { failureMessage, reportedTest } from '../../relations';
import type { EntityBatch, Place, Statement } from '../entity-batch';
import { WRITE_A_COMMIT_FILE } from './commit-file';
import { gapsOf, repeatedKeys } from './gaps';
import { nameOf } from './namesakes';
import { type CaseRecord, earliest, hasFailure, type JoinedRun, recordsOf, type ReportPart } from './report-part';
import { executionIds, runId } from './run-id';
import { lostShards, shardOf } from './shards';
import { splitName } from './test-ids';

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

type ExecutionIds = ReturnType<typeof executionIds>;

/** Adds the runs with their results, and returns the ways in which each is not complete. It reads no file. */
export function addRuns(batch: EntityBatch, runs: readonly JoinedRun[], settings: RunSettings): string[][] {
  const { tool, lists = [], alone = true, isOwn = () => true } = settings;
  const all = runs.flatMap(({ parts }) => parts);
  const reportOf = executionIds(all, tool, settings.time?.start);
  const listedForShards = asExecuted(lists, all);
  return runs.map((run) => {
    const wanted = withoutEarlierShards(run.digests ? lists : listedForShards, run);
    const gaps = gapsOf(run, wanted, tool[0].toUpperCase() + tool.slice(1), alone);
    const expected = recordsOf(run.digests ? asExecuted(wanted, run.parts) : wanted);
    if (isOwn(run)) addRun(batch, run, expected, gaps, settings, reportOf);
    return gaps;
  });
}

/** A list lacks the ids that a test gives itself as it runs. */
function asExecuted(lists: readonly ReportPart[], parts: readonly ReportPart[]): ReportPart[] {
  if (lists.length === 0) return [];
  const executed = new Map(recordsOf(parts).map(({ key, cases }) => [key, cases]));
  return lists.map((list) => ({
    ...list,
    records: list.records.map((record) => ({ ...record, cases: executed.get(record.key) ?? record.cases })),
  }));
}

function withoutEarlierShards(
  lists: readonly ReportPart[],
  { parts, earlierShards = [] }: JoinedRun,
): readonly ReportPart[] {
  if (earlierShards.length === 0) return lists;
  const others = new Set(recordsOf(earlierShards).map(({ key }) => key));
  for (const { key } of recordsOf(parts)) others.delete(key);
  return lists.map((list) => ({ ...list, records: list.records.filter(({ key }) => !others.has(key)) }));
}

/** A run has one environment, so projects that name different ones make a run each. */
function addRun(
  batch: EntityBatch,
  joined: JoinedRun,
  expected: readonly CaseRecord[],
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
  const environmentOf = ({ project = '' }: CaseRecord) => settings.environment ?? named.get(project) ?? fallback;
  const all = recordsOf(parts);
  const repeated = repeatedKeys(all);
  const environments = new Set([...all, ...expected].map(environmentOf));
  for (const environment of environments.size > 0 ? environments : [fallback]) {
    const isHere = (record: CaseRecord) => environmentOf(record) === environment;
    const results: Result[] = [];
    const places: Place[] = [];
    const messages: { values: string[]; place: Place }[] = [];
    for (const part of parts) {
      for (const record of part.records.filter(isHere)) {
        record.attempts.forEach(({ outcome, cause, number, artifacts, message, location }, index) => {
          // Where the order is unknown, no attempt may count as the last.
          const attempt = number ?? (repeated.has(record.key) ? 0 : index);
          for (const each of record.cases) {
            const { test, browser, variant } = each;
            if (outcome === 'fail' && message) {
              const place = { ...location, url: part.url };
              messages.push({ values: [test, browser ?? '', variant ?? '', message], place });
            }
            const report = reportOf(each, record, part);
            results.push({ test, browser, variant, outcome, cause, attempt, artifacts, report });
            places.push(part.url === url ? location : { ...location, url: part.url });
          }
        });
      }
    }
    const content = digests ?? [
      JSON.stringify([sha ?? build, environment]),
      ...all.filter(isHere).flatMap(({ attempts }) => attempts.flatMap(({ identity }) => identity ?? [])),
    ];
    const run: Run = {
      id: runId({ tool: settings.tool, ciRun, start, content }),
      url,
      sha,
      build,
      environment,
      time: new Date(start).toISOString(),
      time_precision: precision,
      failure: failureOf(parts, isHere),
      shards: parts.map(shardOf).filter(Boolean),
      lost_shards: lostShards(joined),
      complete: gaps.length === 0,
      cause: gaps.join('; ') || undefined,
      expected: expected.filter(isHere).flatMap(({ cases }) => cases),
      results,
    };
    batch.add('runs', run, location, places);
    for (const { values, place } of messages) {
      batch.state({ relation: failureMessage, values: [run.id, ...values], object: run.id, place });
    }
    batch.describeTests(() => all.filter(isHere).flatMap((record) => descriptionsOf(record, run)));
  }
}

function descriptionsOf(record: CaseRecord, { id, url }: Run): Statement[] {
  const { cases, attempts } = record;
  const { suite = '', title = '' } = record.title === undefined ? splitName(nameOf(record)) : record;
  const declared = record.file?.replaceAll('\\', '/') ?? '';
  const path = record.testFile ?? declared;
  const line = path === declared ? (record.line ?? 0) : 0;
  const place = { ...attempts[0].location, url };
  return cases.map(({ test }) => ({
    relation: reportedTest,
    values: [id, test, suite, title, path, line],
    object: id,
    place,
  }));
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
function failureOf(parts: readonly ReportPart[], isHere: (record: CaseRecord) => boolean): string | undefined {
  const failures = parts.flatMap(({ failure, records }) => {
    if (failure === undefined) return [];
    const failed = records.filter(hasFailure);
    return failed.length === 0 || failed.some(isHere) ? [failure] : [];
  });
  return [...new Set(failures)].sort().join('; ') || undefined;
}
