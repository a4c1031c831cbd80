import { existsSync } from 'node:fs';
import { join } from 'node:path';
import type { Relation } from '../../../../engine/language/syntax';
import type { Location } from '../../../../engine/problems';
import type { Capture, CapturesOptions } from '../../../../schemas/types';
import { conform } from '../../../files/conform';
import { inputFile } from '../../../files/find-files';
import { readRecord, recordFiles } from '../../../store/store';
import type { List, ReadEntities, ReadRun } from '../../document';
import { captured, dirtyFile, headMoved, runJob } from '../../relations';
import { EntityBatch, type Places } from '../entity-batch';
import type { Reader, Source } from '../reader';
import { stateScan } from '../state-scan';
import { addRuns } from '../test-reports/add-runs';
import { weighReports } from '../test-reports/report-format';
import { attemptsIn } from '../test-reports/report-part';
import { addTraces } from '../test-reports/traces';
import { environmentOf, runsOf } from './capture-runs';
import { CAPTURES_FOLDER, repositoryRoot } from './folder';
import { fromStored, placeOfFile, type StoredCapture } from './stored-report';
import { doubtedFiles } from './writers';

const SYSTEM = 'capture';

const FROM_OUTSIDE = ['SIGHUP', 'SIGINT', 'SIGKILL', 'SIGTERM'];

const NONE = 'There is no capture yet. Make one with: bgstm capture -- COMMAND';

/** Gives each run, as it is added, what its capture knows and its reports don't. */
class CaptureBatch extends EntityBatch {
  readonly ids: string[] = [];

  constructor(private readonly captures: readonly StoredCapture[]) {
    super(SYSTEM);
  }

  override add<L extends List>(list: L, entity: ReadEntities[L], location: Location, results?: Places): void {
    if (list !== 'runs') return super.add(list, entity, location, results);
    const run = entity as ReadRun;
    const capture = this.captures[this.ids.push(run.id) - 1];
    const failure = failureOf(capture) ?? run.failure;
    super.add('runs', { ...run, title: capture.name, failure }, { file: capture.file }, results);
  }
}

export const capturesReader: Reader<CapturesOptions> = {
  files(root, { path }) {
    const home = existsSync(join(root, CAPTURES_FOLDER)) ? root : (repositoryRoot(root) ?? root);
    return recordFiles(root, inputFile(root, path?.replaceAll('\\', '/') ?? join(home, CAPTURES_FOLDER)));
  },

  read(source) {
    const captures = capturesIn(source);
    const doubts = doubtedFiles(captures);
    const runs = runsOf(captures, doubts);
    const batch = new CaptureBatch(captures);
    for (const [id, { properties, file }] of new Map(captures.map((each) => [environmentOf(each), each]))) {
      batch.add('environments', { id, properties }, { file, pointer: '/properties' });
    }
    const gaps = addRuns(batch, runs, { tool: SYSTEM });
    const parts = runs.flatMap((run) => run.parts);
    addTraces(batch, parts);
    batch.recordIn(source);
    captures.forEach((capture, index) => stateCapture(source, capture, batch.ids[index]));

    const coverage = captures.flatMap((capture, index) =>
      (capture.ending?.files ?? []).flatMap((file, at) =>
        file.coverage && !doubts.has(file)
          ? [{ run: batch.ids[index], coverage: file.coverage, location: placeOfFile(capture.file, at, 'coverage') }]
          : [],
      ),
    );
    const scans = captures.flatMap((capture, index) =>
      (capture.ending?.files ?? []).flatMap((file, at) =>
        (doubts.get(file) === 'other' ? [] : (file.scans ?? [])).map((scan, place) => {
          const found = { system: SYSTEM, file: capture.file, pointer: `/ending/files/${at}/scans/${place}` };
          return stateScan(source, scan, { ...found, list: 'alerts', report: file.path, run: batch.ids[index] });
        }),
      ),
    );
    const runGaps = gaps.flatMap((found) => found.join('; ') || []);
    return {
      read: { runs: runs.length, attempts: attemptsIn(parts), ...(scans.length > 0 && { scans: scans.length }) },
      unmapped: captures.length === 0 ? [NONE] : [...new Set(parts.flatMap(({ notes }) => notes))],
      extent: runGaps.length > 0 ? 'partial' : 'unknown',
      runGaps,
      material: { coverage, scanned: scans.flat() },
    };
  },
};

/** In order of time. A copy counts once, and a sign gives way to the record of its capture. */
function capturesIn({ files, problems }: Source<CapturesOptions>): StoredCapture[] {
  weighReports(files);
  const byAddress = new Map<string, StoredCapture>();
  for (const file of files) {
    problems.attempt(() => {
      const record = readRecord(file, 'capture the command again');
      if (byAddress.has(record.address)) return;
      byAddress.set(record.address, fromStored(conform<Capture>(record, 'capture'), file.name));
    });
  }
  const all = [...byAddress.values()];
  const ended = new Set(all.flatMap(({ id, ending }) => (ending ? id : [])));
  return all
    .filter(({ id, ending }) => ending || !ended.has(id))
    .sort((a, b) => (a.start + a.id < b.start + b.id ? -1 : 1));
}

/** A command that was stopped from outside has neither passed nor failed. */
function outcomeOf({ ending }: StoredCapture): 'pass' | 'fail' | 'skip' {
  if (!ending || ending.interrupted || FROM_OUTSIDE.includes(ending.signal ?? '')) return 'skip';
  return ending.exit_code === 0 ? 'pass' : 'fail';
}

function failureOf(capture: StoredCapture): string | undefined {
  const { name, ending } = capture;
  if (outcomeOf(capture) !== 'fail') return undefined;
  return ending?.signal ? `${name} died of ${ending.signal}` : `${name} exited with ${ending?.exit_code}`;
}

function stateCapture(source: Source<CapturesOptions>, capture: StoredCapture, run: string): void {
  const { name, before, ending, ci, file } = capture;
  const state = (relation: Relation, pointer: string, ...values: string[]) =>
    source.state(relation, [run, ...values], () => ({
      system: SYSTEM,
      object: run,
      file,
      pointer,
      ...(ci?.url && { url: ci.url }),
    }));
  state(captured, '/name', name, outcomeOf(capture));
  if (ci?.job) state(runJob, '/ci/job', ci.job);
  before.dirty.forEach((path, at) => state(dirtyFile, `/before/dirty/${at}`, path));
  ending?.after.dirty.forEach((path, at) => state(dirtyFile, `/ending/after/dirty/${at}`, path));
  if (ending && ending.after.commit !== before.commit) state(headMoved, '/ending/after/commit', ending.after.commit);
}
