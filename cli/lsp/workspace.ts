import type { Diagnostic } from 'vscode-languageserver/node';
import { shownFile } from '../text/problems';
import { diagnosticsOf } from './diagnostics';
import type { Linted, Outcome, RelationOutline, Settings } from './jobs';
import { Scope } from './scope';
import { Source } from './source';
import { within, Worker, type Limits } from './worker';

/** The server parses a text itself, so its length bounds how long an answer can take. */
const MOST_CHARACTERS = 1_000_000;
const TYPING_MILLISECONDS = 150;
/** How long an answer waits for a worker before it goes with what is known. */
const PATIENCE_MILLISECONDS = 1500;

const NOTHING: Linted = { problems: [], warnings: [], relations: [], types: [], skipped: [] };

interface OpenFile {
  readonly path: string;
  text: string;
  publish: (diagnostics: Diagnostic[]) => void;
  source?: Source;
  linted?: Linted;
  /** Settles when `linted` is first set. */
  readonly ready: Promise<void>;
  readonly markReady: () => void;
  /** Why its project's code is not run again until something is saved. */
  stuck?: string;
}

/** The open files, by URI. All that may be slow or fatal is left to workers, of which one lints and runs no module. */
export class Workspace {
  private readonly files = new Map<string, OpenFile>();
  private readonly linter: Worker<'lint'>;
  private readonly codeLinter: Worker<'lint'>;
  private readonly counter: Worker<'count'>;
  /** Counts that are under way, and those that hit a limit and are not tried again until something is saved. */
  private readonly counts = new Map<string, Promise<Outcome<string> | undefined>>();
  private timer?: NodeJS.Timeout;
  private round = 0;

  constructor(
    private readonly settings: Settings,
    limits: Limits,
  ) {
    this.linter = new Worker('lint', limits);
    this.codeLinter = new Worker('lint', limits);
    this.counter = new Worker('count', limits);
  }

  change(uri: string, path: string, text: string, publish: OpenFile['publish']): void {
    let markReady = () => {};
    const ready = new Promise<void>((resolve) => (markReady = resolve));
    const file = this.files.get(uri) ?? { path, text, publish, ready, markReady };
    this.files.delete(uri);
    this.files.set(uri, Object.assign(file, { text, publish, source: undefined }));
    this.lintSoon();
  }

  close(uri: string): void {
    this.files.get(uri)?.publish([]);
    this.files.delete(uri);
    this.lintSoon();
  }

  saved(uris: readonly string[]): void {
    this.counts.clear();
    this.counter.interrupt();
    if (uris.some((uri) => !uri.endsWith('.dl'))) this.codeLinter.interrupt();
    for (const file of this.files.values()) file.stuck = undefined;
    this.lintSoon();
  }

  async scope(uri: string): Promise<Scope | undefined> {
    const file = this.files.get(uri);
    if (!file) return undefined;
    await within(PATIENCE_MILLISECONDS, file.ready);
    return new Scope(sourceOf(file), file.linted);
  }

  async count(file: string, relation: RelationOutline): Promise<string> {
    const key = JSON.stringify([file, relation.name]);
    const counting = this.counts.get(key) ?? this.counter.run(key, { settings: this.settings, file, relation });
    this.counts.set(key, counting);
    void counting.then((outcome) => {
      if (!(outcome && 'failure' in outcome) && this.counts.get(key) === counting) this.counts.delete(key);
    });
    const outcome = await within(PATIENCE_MILLISECONDS, counting);
    if (!outcome) return 'Its tuples are being counted. Ask again in a moment.';
    return 'value' in outcome ? outcome.value : `Not counted. ${outcome.failure}`;
  }

  /** One file's edit can mend or break another, so all are linted, the last edited first. */
  private lintSoon(): void {
    const round = (this.round += 1);
    clearTimeout(this.timer);
    this.timer = setTimeout(() => {
      for (const [uri, file] of [...this.files].reverse()) void this.lint(uri, file, round);
    }, TYPING_MILLISECONDS);
  }

  private async lint(uri: string, file: OpenFile, round: number): Promise<void> {
    const show = (linted: Linted, ...more: string[]) => {
      // Names serve even when the text has moved on. Places do not.
      file.linted = linted;
      file.markReady();
      if (round !== this.round) return;
      file.publish(diagnosticsOf(sourceOf(file), { ...linted, warnings: [...linted.warnings, ...more] }));
    };
    if (file.text.length > MOST_CHARACTERS) {
      return show(NOTHING, `This file has more than ${MOST_CHARACTERS} characters. Check it with "bgstm lint".`);
    }
    const texts = [...this.files.values()].map(({ path, text }) => [path, text] as const);
    const job = { settings: this.settings, file: file.path, texts, runsCode: false };
    const plain = await this.linter.run(uri, job);
    if (!plain) return;
    if ('failure' in plain) {
      return show({ ...(file.linted ?? NOTHING), problems: [], warnings: [] }, `Not linted. ${plain.failure}`);
    }
    if (plain.value.skipped.length === 0) return show(plain.value);

    const without = `This file is linted without ${plain.value.skipped.map((each) => shownFile(each, this.settings.cwd)).join(', ')}`;
    if (!file.stuck) {
      const running = this.codeLinter.run(uri, { ...job, runsCode: true });
      const isSlow = !(await within(
        PATIENCE_MILLISECONDS,
        running.then(() => true),
      ));
      if (isSlow && !file.stuck) show(plain.value, `${without}, until that code has run.`);
      const full = await running;
      if (!full) return;
      if ('value' in full) return show(full.value);
      file.stuck = full.failure;
      if (round !== this.round) return this.lintSoon();
    }
    show(plain.value, `${without}, as running that code failed. ${file.stuck} Correct it, and save.`);
  }
}

function sourceOf(file: OpenFile): Source {
  return (file.source ??= new Source(file.text.length > MOST_CHARACTERS ? '' : file.text, file.path));
}
