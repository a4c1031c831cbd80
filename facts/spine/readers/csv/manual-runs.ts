import type { Location } from '../../../../engine/problems';
import type { Result } from '../../document';
import { testedBy } from '../../relations';
import type { EntityBatch } from '../entity-batch';
import type { Source } from '../reader';
import { runId } from '../test-reports/run-id';
import { type ResultRow, type Setting } from './result-rows';
import type { SheetRow } from './sheet-row';

type State = Source<unknown>['state'];

interface Entry {
  readonly result: Result;
  readonly location: Location;
  /** Not part of the run's content, so that naming a tester changes no id. */
  testers?: Map<string, Location>;
}

interface ManualRun {
  /** The setting as JSON. */
  readonly key: string;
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
    const entry = { result, location, testers: tester ? new Map([[tester, location]]) : undefined };
    const { time, sha, build } = setting;
    if (time && (sha ?? build)) {
      const key = JSON.stringify(setting);
      const run = this.runs.get(key) ?? { key, setting: { ...setting, time }, entries: new Map() };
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
    const isEarlier = (a: ManualRun, b: ManualRun) =>
      a.setting.time === b.setting.time ? a.key < b.key : a.setting.time < b.setting.time;
    const runs = [...this.runs.values()].sort((a, b) => (isEarlier(a, b) ? -1 : 1));
    const homeOf = homesAmong(runs);
    let leftOut = 0;
    for (const { setting, entry } of this.unplaced) {
      const home = homeOf(setting);
      if (home) place(entry, home);
      else leftOut++;
    }
    for (const run of runs) addRun(batch, state, run);
    return { runs: this.runs.size, results: runs.reduce((sum, run) => sum + run.entries.size, 0), leftOut };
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

/** Finds the last run that agrees with what a setting states. Runs are indexed once for each set of stated fields. */
function homesAmong(runs: readonly ManualRun[]): (partial: Setting) => ManualRun | undefined {
  const indexes = new Map<string, Map<string, ManualRun>>();
  return (partial) => {
    const fields = (Object.keys(partial) as (keyof Setting)[]).filter((field) => partial[field] !== undefined);
    const keyOf = (setting: Setting) => JSON.stringify(fields.map((field) => setting[field]));
    const index = indexes.get(fields.join()) ?? new Map(runs.map((run) => [keyOf(run.setting), run]));
    indexes.set(fields.join(), index);
    return index.get(keyOf(partial));
  };
}

function place(entry: Entry, { entries }: ManualRun): void {
  const { test, outcome, browser, variant, attempt, artifacts } = entry.result;
  const key = JSON.stringify({ test, outcome, browser, variant, attempt, artifacts });
  const first = entries.get(key);
  if (!first) entries.set(key, entry);
  else for (const [tester, location] of entry.testers ?? []) (first.testers ??= new Map()).set(tester, location);
}

function addRun(batch: EntityBatch, state: State, { key, setting, entries }: ManualRun): void {
  const { title, sha, build, environment, time } = setting;
  const id = runId({ tool: 'csv', start: Date.parse(time), content: [key, ...entries.keys()] });
  const results: Result[] = [];
  const places: Location[] = [];
  for (const { result, location, testers } of entries.values()) {
    results.push(result);
    places.push(location);
    for (const [tester, place] of testers ?? []) {
      state(testedBy, [id, result.test, tester], () => ({ system: 'csv', object: id, ...place }));
    }
  }
  batch.add('runs', { id, title, sha, build, environment, time, results }, places[0], places);
}
