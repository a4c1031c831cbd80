import { refuse } from '../../../../engine/problems';
import { type CsvOptions } from '../../../../schemas/types';
import { requireTime } from '../../../files/parse-time';
import { foldWord, meantWord } from '../../../files/words';
import { isHash } from '../../commit-names';
import type { Result } from '../../document';
import type { Source } from '../reader';
import type { SheetRow } from './sheet-row';
import { OUTCOMES, TEST_ID } from './tables';

type SpellBrowser = (written: string) => string;

const TOTAL = /^(?:grand |sub)?totals?:?$/i;
const MOST_ATTEMPTS = 1_000_000;
const WRITE_HASH = 'Write at least 7 digits of its hash, in a column formatted as text.';

/** Rows that agree on all of these are one run. */
export interface Setting {
  readonly title?: string;
  readonly sha?: string;
  readonly build?: string;
  readonly environment?: string;
  readonly time?: string;
}

export interface ResultRow {
  readonly result: Result;
  readonly setting: Setting;
  readonly row: SheetRow;
}

export function agrees(partial: Setting, whole: Setting): boolean {
  const values = new Map(Object.entries(whole));
  return Object.entries(partial).every(([field, value]) => value === undefined || value === values.get(field));
}

/** Reads the rows of a table of results. */
export class ResultRows {
  private readonly ownWords = new Map<string, Result['outcome']>();
  private readonly options: CsvOptions;
  private readonly time?: string;
  private readonly isCommit: (name: string) => boolean;

  constructor(
    source: Source<CsvOptions>,
    private readonly spellBrowser: SpellBrowser,
  ) {
    const { options, locate } = source;
    this.options = options;
    this.isCommit = commitTest(source);
    if (options.sha && !this.isCommit(options.sha)) {
      refuse(notACommit(options.sha), 'Write at least 7 digits of its hash.', locate(['sha']));
    }
    if (options.time) this.time = new Date(requireTime(options.time, locate(['time']), options)).toISOString();
    for (const [word, outcome] of Object.entries(options.outcomes ?? {})) {
      const known = foldWord(word) === '' ? 'skip' : meantWord(word, OUTCOMES);
      if (outcome === 'pass' && known && known !== 'pass') {
        refuse(`${JSON.stringify(word)} is never a pass.`, 'Remove it from "outcomes".', locate(['outcomes', word]));
      }
      this.ownWords.set(foldWord(word), outcome);
    }
  }

  /** One for each test that the row names. */
  read(row: SheetRow): ResultRow[] {
    if (isHeadingOrTotal(row)) return [];
    const tests = testsOf(row);
    const result = this.resultOf(row);
    const setting = this.settingOf(row);
    return result ? tests.map((test) => ({ result: { test, ...result }, setting, row })) : [];
  }

  private resultOf(row: SheetRow): Omit<Result, 'test'> | undefined {
    const written = row.text('outcome') ?? '';
    const word = foldWord(written);
    const outcome =
      this.ownWords.get(word) ??
      (word !== '' && row.stated('outcome')
        ? row.word('outcome', OUTCOMES, 'Correct it, or give its meaning under "outcomes".')
        : 'skip');
    const attempt = row.stated('attempt') ?? '0';
    if (!/^\d+(?:\.0+)?$/.test(attempt) || Number(attempt) > MOST_ATTEMPTS) {
      return row.report('attempt', `The attempt is not a whole number up to ${MOST_ATTEMPTS}.`, 'Correct it.');
    }
    if (outcome === undefined) return undefined;
    const browser = row.stated('browser');
    const cause = word === '' ? 'no outcome is recorded' : `marked ${written.toLowerCase()}`;
    return {
      outcome,
      browser: browser && this.spellBrowser(browser),
      variant: row.stated('variant'),
      attempt: Number(attempt),
      artifacts: row.list('artifacts').sort(),
      cause: outcome === 'skip' ? cause : undefined,
    };
  }

  /** Options fill blanks and never overrule a row, so that an old result can't pass for a new one. */
  private settingOf(row: SheetRow): Setting {
    const [sha, build] = [row.stated('sha'), row.stated('build')];
    if (sha && /^\d(?:[.,]\d+)?E\+\d+$/i.test(sha)) {
      row.report('sha', `The spreadsheet has turned the commit into the number ${sha}.`, 'Enter it again as text.');
    } else if (sha && !this.isCommit(sha)) {
      row.report('sha', notACommit(sha), WRITE_HASH);
    }
    return {
      title: row.stated('run'),
      sha: sha ?? (build ? undefined : this.options.sha),
      build,
      environment: row.stated('environment') ?? this.options.environment,
      time: row.stated('time') ? row.time('time') : this.time,
    };
  }
}

function isHeadingOrTotal(row: SheetRow): boolean {
  const [test, outcome] = [row.text('test'), row.text('outcome') ?? ''];
  return test === undefined ? outcome === '' && !row.text('step') : TOTAL.test(test) && /^[\d\s.,/%]*$/.test(outcome);
}

/** A test may be known by a title with a comma in it, so only a cell of nothing but ids is a list. */
function testsOf(row: SheetRow): string[] {
  const test = row.required('test');
  if (test === undefined) return [];
  const listed = row.list('test');
  return listed.length > 1 && listed.every((each) => TEST_ID.test(each)) ? listed : [test];
}

/** Where commits are hashes, a tag or a clipped hash would be some other commit, on which a failure counts for nothing. */
function commitTest({ candidate = '', siblings, declared }: Source<CsvOptions>): (name: string) => boolean {
  if (!isHash(candidate) && !siblings.some(({ kind }) => kind === 'git')) return () => true;
  const named = new Set(declared('commits').map(({ entity }) => entity.sha));
  return (name) => isHash(name) || named.has(name);
}

function notACommit(name: string): string {
  return `${JSON.stringify(name.slice(0, 80))} is not the hash of a commit.`;
}

/** One spelling for each browser, so that a failure on "Firefox" is not missed by an obligation on "firefox". */
export function browserSpelling(source: Pick<Source<unknown>, 'declared'>): SpellBrowser {
  const declared = source.declared('obligations').flatMap(({ entity }) => entity.browsers ?? []);
  const spellings = new Map(['chromium', 'firefox', 'webkit', ...declared].map((name) => [name.toLowerCase(), name]));
  return (written) => {
    const spelling = spellings.get(written.toLowerCase()) ?? written;
    spellings.set(written.toLowerCase(), spelling);
    return spelling;
  };
}
