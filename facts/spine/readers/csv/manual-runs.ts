import type { Location } from '../../../../engine/problems';
import type { Result } from '../../document';
import { testedBy } from '../../relations';
import type { EntityBatch } from '../entity-batch';
import type { Source } from '../reader';
import { runId } from '../test-reports/run-id';
import { agrees, type ResultRow, type Setting } from './result-rows';
import type { SheetRow } from './sheet-row';

type State = Source<unknown>['state'];

interface Entry {
  readonly result: Result;
  readonly location: Location;
  /** Not part of the run's content, so that naming a tester changes no id. */
  readonly testers: Map<string, Location>;
}

interface ManualRun {
  readonly setting: Setting & { readonly time: string };
  /** By content, so that a row exported twice reads once. */
  readonly entries: Map<string, Entry>;
}

/** Gathers the result rows of all a source's files into runs. */
export class ManualRuns {
  private readonly runs = new Map<string, ManualRun>();
  /** Tests that were not run have no date or commit to give. */
  private readonly unplaced: { setting: Setting; entry: Entry }[] = [];
  private readonly absentColumns = new Set<string>();

  add({ result, setting, row }: ResultRow): void {
    const { location } = row;
    const tester = row.stated('tester');
    const entry = { result, location, testers: new Map(tester ? [[tester, location]] : []) };
    const { time, sha, build } = setting;
    if (time && (sha ?? build)) {
      const key = JSON.stringify(setting);
      const run = this.runs.get(key) ?? { setting: { ...setting, time }, entries: new Map() };
      this.runs.set(key, run);
      place(entry, run);
    } else if (result.outcome === 'skip') {
      this.unplaced.push({ setting, entry });
    } else {
      if (!time && !row.stated('time')) this.lacks(row, 'time', 'when the test ran');
      if (!sha && !build) this.lacks(row, 'sha', 'which commit was tested');
    }
  }

  /** A skip with no run of its own joins the latest that agrees with it. Those that none does are counted. */
  addTo(batch: EntityBatch, state: State): { runs: number; results: number; leftOut: number } {
    const keys = [...this.runs].map(([key, run]) => ({ order: run.setting.time + key, run }));
    const latestFirst = keys.sort((a, b) => (a.order < b.order ? 1 : -1)).map(({ run }) => run);
    const homes = new Map<string, ManualRun | undefined>();
    let leftOut = 0;
    for (const { setting, entry } of this.unplaced) {
      const key = JSON.stringify(setting);
      if (!homes.has(key))
        homes.set(
          key,
          latestFirst.find((run) => agrees(setting, run.setting)),
        );
      const home = homes.get(key);
      if (home) place(entry, home);
      else leftOut++;
    }
    for (const run of latestFirst.toReversed()) addRun(batch, state, run);
    return { runs: this.runs.size, results: latestFirst.reduce((sum, run) => sum + run.entries.size, 0), leftOut };
  }

  /** A column that is absent is one problem, however many rows need it. */
  private lacks(row: SheetRow, field: 'time' | 'sha', what: string): void {
    const option = `or give this source a "${field}".`;
    if (row.hasColumn(field)) return row.report(field, `The row does not say ${what}.`, `Fill it in, ${option}`);
    const column = `${field} ${row.location.file}`;
    if (this.absentColumns.has(column)) return;
    this.absentColumns.add(column);
    const header = field === 'time' ? 'Date' : 'Commit';
    row.report(field, `No column says ${what}.`, `Add one named ${header}, name yours under "columns", ${option}`);
  }
}

function place(entry: Entry, { entries }: ManualRun): void {
  const key = JSON.stringify({ ...entry.result, cause: undefined });
  const first = entries.get(key) ?? entry;
  entries.set(key, first);
  for (const [tester, location] of entry.testers) first.testers.set(tester, location);
}

function addRun(batch: EntityBatch, state: State, { setting, entries }: ManualRun): void {
  const content = [JSON.stringify(setting), ...entries.keys()];
  const id = runId({ tool: 'csv', start: Date.parse(setting.time), content });
  const results = [...entries.values()].map(({ result }) => result);
  const places = [...entries.values()].map(({ location }) => location);
  batch.add('runs', { id, ...setting, results }, places[0], places);
  for (const { result, testers } of entries.values()) {
    for (const [tester, location] of testers) {
      state(testedBy, [id, result.test, tester], () => ({ system: 'csv', object: id, ...location }));
    }
  }
}
