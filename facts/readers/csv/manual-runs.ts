import { type Location, refuse } from '../../../engine/problems';
import { requireTime } from '../../files/parse-time';
import { foldWord, meantWord } from '../../files/words';
import type { Result } from '../../spine/document';
import type { EntityBatch } from '../entity-batch';
import type { Source } from '../reader';
import { runId } from '../test-reports/run-id';
import type { SpellBrowser } from './browser-spelling';
import type { SheetRow } from './sheet-row';
import type { CsvOptions } from './tables';

const OUTCOMES = ['pass', 'fail', 'skip'] as const;
const TOTAL = /^(?:grand |sub)?totals?:?$/i;
const MOST_ATTEMPTS = 1_000_000;

/** Rows that agree on all of these are one run. */
interface Setting {
  readonly title?: string;
  readonly sha?: string;
  readonly build?: string;
  readonly environment?: string;
  readonly time?: string;
}

interface Entry {
  readonly result: Result;
  readonly location: Location;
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
  private readonly ownWords = new Map<string, Result['outcome']>();
  private readonly options: CsvOptions;
  private readonly time?: string;

  constructor(
    { options, locate }: Source<CsvOptions>,
    private readonly spellBrowser: SpellBrowser,
  ) {
    this.options = options;
    if (options.time) this.time = new Date(requireTime(options.time, locate(['time']), options)).toISOString();
    for (const [word, outcome] of Object.entries(options.outcomes ?? {})) {
      const known = foldWord(word) === '' ? 'skip' : meantWord(word, OUTCOMES);
      if (outcome === 'pass' && known && known !== 'pass') {
        refuse(`${JSON.stringify(word)} is never a pass.`, 'Remove it from "outcomes".', locate(['outcomes', word]));
      }
      this.ownWords.set(foldWord(word), outcome);
    }
  }

  add(row: SheetRow): void {
    if (TOTAL.test(row.text('test') ?? '') && !row.text('outcome')) return;
    const result = this.resultOf(row);
    const setting = this.settingOf(row);
    if (!result) return;
    const entry = { result, location: row.location };
    const { time, sha, build } = setting;
    if (time && (sha ?? build)) {
      const key = JSON.stringify(setting);
      const run = this.runs.get(key) ?? { setting: { ...setting, time }, entries: new Map() };
      this.runs.set(key, run);
      place(entry, run);
    } else if (result.outcome === 'skip') {
      this.unplaced.push({ setting, entry });
    } else {
      const lacks = (field: string, what: string) =>
        row.report(
          field,
          `The row does not say ${what}.`,
          `Give it a "${field}" cell, or give this source a "${field}".`,
        );
      if (!time && !row.text('time')) lacks('time', 'when the test ran');
      if (!sha && !build) lacks('sha', 'which commit was tested');
    }
  }

  /** A skip with no run of its own joins the latest that agrees with it. Those that none does are counted. */
  addTo(batch: EntityBatch): { runs: number; results: number; leftOut: number } {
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
    for (const run of latestFirst.toReversed()) addRun(batch, run);
    return { runs: this.runs.size, results: latestFirst.reduce((sum, run) => sum + run.entries.size, 0), leftOut };
  }

  private resultOf(row: SheetRow): Result | undefined {
    const test = row.required('test');
    const written = row.text('outcome') ?? '';
    const word = foldWord(written);
    const outcome =
      this.ownWords.get(word) ??
      (word === '' ? 'skip' : row.word('outcome', OUTCOMES, 'Correct it, or give its meaning under "outcomes".'));
    const attempt = row.text('attempt') ?? '0';
    if (!/^\d+(?:\.0+)?$/.test(attempt) || Number(attempt) > MOST_ATTEMPTS) {
      return row.report('attempt', `The attempt is not a whole number up to ${MOST_ATTEMPTS}.`, 'Correct it.');
    }
    if (test === undefined || outcome === undefined) return undefined;
    const browser = row.text('browser');
    const cause = word === '' ? 'no outcome is recorded' : `marked ${written.toLowerCase()}`;
    return {
      test,
      outcome,
      browser: browser && this.spellBrowser(browser),
      variant: row.text('variant'),
      attempt: Number(attempt),
      artifacts: row.list('artifacts').sort(),
      cause: outcome === 'skip' ? cause : undefined,
    };
  }

  /** Options fill blanks and never overrule a row, so that an old result can't pass for a new one. */
  private settingOf(row: SheetRow): Setting {
    const [sha, build] = [row.text('sha'), row.text('build')];
    if (sha && /^\d(?:[.,]\d+)?E\+\d+$/i.test(sha)) {
      row.report('sha', `The spreadsheet has turned the commit into the number ${sha}.`, 'Enter it again as text.');
    }
    return {
      title: row.text('run'),
      sha: sha ?? (build ? undefined : this.options.sha),
      build,
      environment: row.text('environment') ?? this.options.environment,
      time: row.text('time') ? row.time('time') : this.time,
    };
  }
}

function agrees(partial: Setting, whole: Setting): boolean {
  const values = new Map(Object.entries(whole));
  return Object.entries(partial).every(([field, value]) => value === undefined || value === values.get(field));
}

function place(entry: Entry, { entries }: ManualRun): void {
  const key = JSON.stringify({ ...entry.result, cause: undefined });
  if (!entries.has(key)) entries.set(key, entry);
}

function addRun(batch: EntityBatch, { setting, entries }: ManualRun): void {
  const content = [JSON.stringify(setting), ...entries.keys()];
  const id = runId({ tool: 'csv', start: Date.parse(setting.time), content });
  const results = [...entries.values()].map(({ result }) => result);
  const places = [...entries.values()].map(({ location }) => location);
  batch.add('runs', { id, ...setting, results }, places[0], places);
}
