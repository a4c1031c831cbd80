import { refuse } from '../../../../engine/problems';
import type { InputFile } from '../../../files/find-files';
import { checkTimezone, requireTime } from '../../../files/parse-time';
import { listFirst } from '../../../lists';
import { EntityBatch } from '../entity-batch';
import type { Reading, Source } from '../reader';
import { addRuns, type RunSettings } from './add-runs';
import { casesOf, unlabelled } from './case-record';
import { testedCommit, withCommitFile } from './commit-file';
import { repeatedIn, someCases } from './gaps';
import { joinParts } from './join-parts';
import { labelledIn, withNamesakesApart } from './namesakes';
import { type ReadSettings, type ReportFormat, weighReports } from './report-format';
import { attemptsIn, earliest, type JoinedRun, type ReportOptions, type ReportPart } from './report-part';
import { groupShards, withShardsElsewhere } from './shards';
import { testIdPattern } from './test-ids';
import { addTraces } from './traces';

/** The one way from a source of test reports to its runs. */
export function readRuns(given: Source<ReportOptions>, format: ReportFormat): Reading {
  const source = withCommitFile(given);
  const { options, problems, locate } = source;
  checkTimezone(options.timezone, locate(['timezone']));
  const pattern = testIdPattern(options.test_ids, locate(['test_ids']));
  const { lists, reports } = reportFiles(source);
  weighReports([...lists, ...reports]);
  const listed = lists.flatMap((file) => checkList(format.read(file, settingsOf('list', pattern, options)), file));
  if (
    lists.length > 0 &&
    listed.every(({ records, expectedUnits = [] }) => records.size + expectedUnits.length === 0)
  ) {
    refuse('The list of expected tests is empty.', 'Write it again.', { file: lists[0].name });
  }
  const read = reports.map((file) => problems.attempt(() => format.read(file, settingsOf('report', pattern, options))));
  const { tool, numbered } = format;
  // The project is refused anyway, and what the other files lack may be in the one that was.
  if (!numbered && read.includes(undefined)) return { read: {}, unmapped: [], extent: 'unknown' };

  const named = withNamesakesApart([...listed, ...read.flatMap((each) => each ?? [])]);
  const expected = named.slice(0, listed.length);
  const parts = named.slice(listed.length).map((part) => withOptions(part, options));
  if (!numbered && parts.every(({ records, breaks, failure }) => records.size + breaks.length === 0 && !failure)) {
    refuse('The report holds no test.', 'Check that the tests ran, and write it again.', parts[0].location);
  }
  const runs = numbered
    ? withShardsElsewhere(groupShards(parts), given, (other) =>
        withNamesakesApart([...listed, ...partsOf(withCommitFile(other), format, pattern)]).slice(listed.length),
      )
    : joinParts(parts);
  const own = new Set(parts);
  const used = runs.flatMap((run) => run.parts).filter((part) => own.has(part));

  const batch = new EntityBatch(tool);
  const gaps = addRuns(batch, runs, {
    tool,
    lists: expected,
    time: givenTime(source),
    environment: options.environment,
    alone: source.siblings.filter(({ kind }) => kind === tool).length === 1,
    // A run that spans sources is recorded by the one that holds its first shard.
    isOwn: (run) => own.has(run.parts[0]),
  });
  addTraces(batch, numbered ? parts : used);
  batch.recordIn(source);

  const files = new Set(used.map(({ location }) => location.file));
  const unnamed = namesWithNoId(used);
  const namesakes = [...new Set(used.flatMap(labelledIn).map((record) => casesOf(unlabelled(record))[0].test))].sort();
  const unknown = lists.length === 0 && runs.some((run) => !run.parts[0].shard);
  const [knownBy, lost] = numbered
    ? ['file and titles', 'shard lost before merging']
    : ['their names', 'lost report file'];
  const unmapped = [
    ...reports
      .filter(({ name }, index) => read[index] && !files.has(name))
      .map(({ name }) => `${name} repeats another file and is left out.`),
    ...new Set(parts.flatMap(({ notes }) => notes)),
    ...(numbered ? [] : repeatNotes(runs)),
    namesakes.length > 0 &&
      `Several test files have a case of one name, so each is named by its own file: ${listFirst(namesakes, 3)}.`,
    unnamed.size > 0 && `Tests with no id matching ${pattern.source}, known by ${knownBy}: ${unnamed.size}.`,
    options.time === undefined &&
      runs.some((run) => earliest(run.parts) === undefined) &&
      'A run with no time counts as earlier than any other. Set "time" to place it.',
    unknown && `Without "expect", a filtered run or a ${lost} can't be told.`,
  ].filter((note) => note !== false);
  const runGaps = numbered ? gaps.flat() : gaps.flatMap((found) => found.join('; ') || []);
  const extent = runGaps.length > 0 ? 'partial' : unknown ? 'unknown' : 'complete';
  return { read: { reports: files.size, runs: runs.length, attempts: attemptsIn(used) }, unmapped, extent, runGaps };
}

function settingsOf(role: ReadSettings['role'], pattern: RegExp, options: ReportOptions): ReadSettings {
  return { pattern, role, timed: role === 'report' && options.time === undefined, options };
}

function givenTime({ options, locate }: Source<ReportOptions>): RunSettings['time'] {
  if (options.time === undefined) return undefined;
  const start = requireTime(options.time, locate(['time']), options);
  return { start, timePrecision: /\d:\d|T\d/.test(options.time) ? undefined : 'day' };
}

function partsOf(source: Source<ReportOptions>, format: ReportFormat, pattern: RegExp): ReportPart[] {
  const { options, problems } = source;
  return reportFiles(source)
    .reports.flatMap((file) => problems.attempt(() => format.read(file, settingsOf('report', pattern, options))) ?? [])
    .map((part) => withOptions(part, options));
}

/** The lists that `expect` names, and the source's other files. */
function reportFiles(source: Source<ReportOptions>): { lists: InputFile[]; reports: InputFile[] } {
  const { expect } = source.options;
  const lists = expect === undefined ? [] : source.find(expect, 'expect');
  const listed = new Set(lists.map(({ path }) => path));
  const reports = source.files.filter(({ path }) => !listed.has(path));
  if (reports.length === 0) {
    refuse('The path matches only the list that "expect" names.', 'Produce the report first.', source.locate(['path']));
  }
  return { lists, reports };
}

function checkList(parts: ReportPart[], { name: file }: InputFile): ReportPart[] {
  const [broken] = parts.flatMap(({ breaks }) => breaks);
  const remedy = 'Write it again, from a run in which every test file loads.';
  if (broken) refuse(`The list of expected tests is not whole: ${broken.cause}.`, remedy, { file });
  return parts;
}

function withOptions(part: ReportPart, options: ReportOptions): ReportPart {
  const { build = part.build, environment = part.environment } = options;
  return { ...part, sha: testedCommit(options, part.sha, part.location), build, environment };
}

function namesWithNoId(parts: readonly ReportPart[]): Set<string> {
  const names = new Set<string>();
  for (const { records } of parts) {
    for (let row = 0; row < records.size; row++) {
      if (records.ids[row].length === 0) names.add(records.nameAt(row));
    }
  }
  return names;
}

function repeatNotes(runs: readonly JoinedRun[]): string[] {
  const cases = runs.flatMap((run) =>
    run.parts.flatMap(({ records }) =>
      repeatedIn(run)
        .rowsIn(records)
        .flatMap((row) => casesOf(records.at(row))),
    ),
  );
  if (cases.length === 0) return [];
  return [
    `Listed more than once, as retries or as tests of one name, so no result counts as the last: ${someCases(cases)}.`,
  ];
}
