import { refuse } from '../../../../engine/problems';
import type { InputFile } from '../../../files/find-files';
import { checkTimezone } from '../../../files/parse-time';
import { EntityBatch } from '../entity-batch';
import type { Reading, Source } from '../reader';
import { addRun, repeatedKeys } from './add-run';
import { someCases } from './case-lists';
import { testedCommit, withCommitFile } from './commit-file';
import { type JoinedRun, joinParts } from './join-parts';
import { reportFiles } from './report-files';
import type { ReportOptions, ReportPart } from './report-part';
import { testIdPattern } from './test-ids';
import { addTraces } from './traces';

export interface ReportFormat {
  readonly tool: string;
  /** `role` is `list` for a file that `expect` names, whose times and results don't matter. */
  readonly read: (file: InputFile, pattern: RegExp, role: 'report' | 'list') => ReportPart[];
}

/** Reads a source whose files are each some part of a run, and don't say which. */
export function readRuns(given: Source<ReportOptions>, format: ReportFormat): Reading {
  const source = withCommitFile(given);
  const { options, problems, locate } = source;
  checkTimezone(options.timezone, locate(['timezone']));
  const pattern = testIdPattern(options.test_ids, locate(['test_ids']));
  const { lists, reports } = reportFiles(source);
  const expected = lists.flatMap((file) => checkList(format.read(file, pattern, 'list'), file));
  if (
    lists.length > 0 &&
    expected.every(({ records, expectedUnits = [] }) => records.length + expectedUnits.length === 0)
  ) {
    refuse('The list of expected tests is empty.', 'Write it again.', { file: lists[0].name });
  }
  const read = reports.map((file) => problems.attempt(() => format.read(file, pattern, 'report')));
  // The project is refused anyway, and what the other files lack may be in the one that was.
  if (read.includes(undefined)) return { read: {}, unmapped: [], extent: 'unknown' };

  const parts = read.flatMap((each) => each ?? []).map((part) => withOptions(part, options));
  if (parts.every(({ records, breaks }) => records.length + breaks.length === 0)) {
    refuse('The report holds no test.', 'Check that the tests ran, and write it again.', parts[0].location);
  }
  const joined = joinParts(parts);
  const batch = new EntityBatch(format.tool);
  const runs = joined.map((run) => addRun(batch, run, expected, source, format.tool));
  const records = joined.flatMap((run) => run.parts).flatMap((part) => part.records);
  addTraces(
    batch,
    records.map(({ cases, traces, attempts }) => ({ cases, traces, location: attempts[0].location })),
  );
  batch.recordIn(source);

  const attempts = records.reduce((sum, record) => sum + record.attempts.length, 0);
  const used = new Set(joined.flatMap((run) => run.parts.map(({ location }) => location.file)));
  const unnamed = new Set(records.filter(({ hasId }) => !hasId).map(({ cases }) => cases[0].test));
  const unmapped = [
    ...reports.filter(({ name }) => !used.has(name)).map(({ name }) => `${name} repeats another file and is left out.`),
    ...new Set(parts.flatMap(({ notes }) => notes)),
    ...repeatNotes(joined),
    unnamed.size > 0 && `Tests with no id matching ${pattern.source}, known by their names: ${unnamed.size}.`,
    lists.length === 0 && 'Without "expect", a filtered run or a lost report file can\'t be told.',
  ].filter((note) => note !== false);
  const extent = runs.some(({ complete }) => !complete) ? 'partial' : lists.length > 0 ? 'complete' : 'unknown';
  const runGaps = runs.flatMap(({ cause }) => cause ?? []);
  return { read: { reports: used.size, runs: runs.length, attempts }, unmapped, extent, runGaps };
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

function repeatNotes(runs: readonly JoinedRun[]): string[] {
  const cases = runs.flatMap(({ parts }) => {
    const records = parts.flatMap((part) => part.records);
    const repeated = repeatedKeys(records);
    return records.filter(({ key }) => repeated.has(key)).flatMap((record) => record.cases);
  });
  if (cases.length === 0) return [];
  return [
    `Listed more than once, as retries or as tests of one name, so no result counts as the last: ${someCases(cases)}.`,
  ];
}
