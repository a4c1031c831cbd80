import { refuse } from '../../../../engine/problems';
import type { InputFile } from '../../../files/find-files';
import { checkTimezone, requireTime } from '../../../files/parse-time';
import { EntityBatch } from '../entity-batch';
import type { Reader, Reading, Source } from '../reader';
import { testedCommit, withCommitFile, WRITE_A_COMMIT_FILE } from '../test-reports/commit-file';
import { reportFiles } from '../test-reports/report-files';
import { earliest } from '../test-reports/report-part';
import { runId } from '../test-reports/run-id';
import { testIdPattern } from '../test-reports/test-ids';
import { addTraces } from '../test-reports/traces';
import type { Execution, Naming } from './executions';
import { gapsOf } from './gaps';
import { groupReports } from './group-reports';
import { readReport, type ReportFile } from './read-report';
import type { PlaywrightOptions } from './report';
import { withShardsElsewhere } from './shards-elsewhere';

type PlaywrightSource = Source<PlaywrightOptions>;

const RECORD_A_COMMIT =
  'Set captureGitInfo: { commit: true } in the Playwright config (1.51 or later), ' +
  `or give this source a "sha_file" or a "sha". ${WRITE_A_COMMIT_FILE}`;

export const playwrightReader: Reader<PlaywrightOptions> = {
  read(given) {
    const source = withCommitFile(given);
    const { options, locate } = source;
    checkTimezone(options.timezone, locate(['timezone']));
    const naming = {
      pattern: testIdPattern(options.test_ids, locate(['test_ids'])),
      browsers: new Map(Object.entries(options.browsers ?? {})),
    };
    const files = reportFiles(source);
    const listed = files.lists.flatMap((file) => listedIn(readReport(file, naming)));
    const reports = readReports(files.reports, source, naming);
    const runs = withShardsElsewhere(groupReports(reports), given, (other) => {
      const resolved = withCommitFile(other);
      return readReports(reportFiles(resolved).reports, resolved, naming);
    });
    const executions = reports.flatMap((report) => report.executions);
    const executed = new Map(
      runs
        .flat()
        .flatMap((report) => report.executions)
        .map(({ place, cases }) => [place, cases]),
    );
    const expected = listed.map((each) => ({ ...each, cases: executed.get(each.place) ?? each.cases }));

    const batch = new EntityBatch('playwright');
    const alone = source.siblings.filter(({ kind }) => kind === 'playwright').length === 1;
    const gaps = runs.map((run) => gapsOf(run, expected, alone));
    runs.forEach((run, index) => {
      // A run that spans sources is recorded by the one that holds its first shard.
      if (reports.includes(run[0])) addRun(batch, run, expected, gaps[index], source);
    });
    addTraces(batch, executions);
    batch.recordIn(source);
    return summarise(reports, runs, gaps.flat(), naming, options);
  },
};

function readReports(
  files: readonly InputFile[],
  { options, problems }: PlaywrightSource,
  naming: Naming,
): ReportFile[] {
  return files.flatMap((file) => problems.attempt(() => withCommit(readReport(file, naming), options)) ?? []);
}

function listedIn({ executions, errors, file }: ReportFile): readonly Execution[] {
  if (executions.length === 0 || errors.length > 0) {
    const remedy = 'Write it again with: npx playwright test --list --reporter=json';
    refuse(`The list of expected tests ${errors.length > 0 ? `holds an error: ${errors[0]}` : 'is empty'}.`, remedy, {
      file,
    });
  }
  return executions;
}

function withCommit(report: ReportFile, options: PlaywrightOptions): ReportFile {
  const sha = testedCommit(options, report.sha, { file: report.file, pointer: report.shaPointer });
  if (sha === undefined && options.build === undefined)
    refuse('The report does not say which commit was tested.', RECORD_A_COMMIT, { file: report.file });
  return { ...report, sha };
}

/** A run has one environment, so projects that name different ones make a run each. */
function addRun(
  batch: EntityBatch,
  reports: readonly ReportFile[],
  listed: readonly Execution[],
  gaps: readonly string[],
  source: PlaywrightSource,
): void {
  const [first] = reports;
  const { sha, ciUrl: url, file } = first;
  const start = startOf(reports, source);
  const ciRun = url && /(\d+)\/?$/.exec(url)?.[1];
  const githubRun = url && /\/actions\/runs\/(\d+)/.exec(url)?.[1];
  const build = source.options.build ?? (githubRun && `GHA-${githubRun}`);
  const fallback = source.options.environment ?? first.environment;
  const named = new Map(reports.flatMap(({ projectEnvironments }) => [...projectEnvironments]));
  const environmentOf = ({ project }: Execution) => source.options.environment ?? named.get(project) ?? fallback;

  const all = reports.flatMap(({ executions }) => executions);
  const environments = new Set([...all, ...listed].map(environmentOf));
  for (const environment of environments.size > 0 ? environments : [fallback]) {
    const isHere = (execution: Execution) => environmentOf(execution) === environment;
    const executions = all.filter(isHere);
    const content = [JSON.stringify([sha ?? build, environment]), ...executions.map(({ key }) => key)];
    const run = {
      id: runId({ tool: 'playwright', ciRun, start, content }),
      url,
      sha,
      build,
      environment,
      time: new Date(start).toISOString(),
      complete: gaps.length === 0,
      cause: gaps.join('; ') || undefined,
      expected: listed.filter(isHere).flatMap(({ cases }) => cases),
      results: executions.flatMap(({ cases, reading }) => cases.map((each) => ({ ...each, ...reading }))),
    };
    const places = executions.flatMap(({ cases, location }) => cases.map(() => location));
    batch.add('runs', run, { file, pointer: source.options.sha === undefined ? first.shaPointer : undefined }, places);
  }
}

function startOf(reports: readonly ReportFile[], { options, locate }: PlaywrightSource): number {
  if (options.time !== undefined) return requireTime(options.time, locate(['time']), options);
  const { file } = reports[0];
  return earliest(reports) ?? refuse('The report does not say when it ran.', 'Give this source a "time".', { file });
}

function summarise(
  reports: readonly ReportFile[],
  runs: readonly (readonly ReportFile[])[],
  gaps: readonly string[],
  { pattern }: Naming,
  { expect }: PlaywrightOptions,
): Reading {
  const used = new Set(runs.flat().filter((report) => reports.includes(report)));
  const executions = [...used].flatMap((report) => report.executions);
  const unnamed = new Set(executions.filter(({ hasId }) => !hasId).map(({ cases }) => cases[0].test));
  const unknown = expect === undefined && runs.some(([{ shard }]) => !shard);
  const unmapped = [
    ...reports.filter((each) => !used.has(each)).map(({ file }) => `${file} repeats another file and is left out.`),
    unnamed.size > 0 && `Tests with no id matching ${pattern.source}, known by file and titles: ${unnamed.size}.`,
    unknown && 'Without "expect", a filtered run or a shard lost before merging can\'t be told.',
  ].filter((note) => note !== false);
  const extent = gaps.length > 0 ? 'partial' : unknown ? 'unknown' : 'complete';
  return {
    read: { reports: used.size, runs: runs.length, attempts: executions.length },
    unmapped,
    extent,
    runGaps: gaps,
  };
}
