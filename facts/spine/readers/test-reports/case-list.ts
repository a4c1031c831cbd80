import type { Location } from '../../../../engine/problems';
import { absorb } from '../../../../engine/storage/hashing';
import { Table } from '../../../../engine/storage/table';
import { type Attempt, type CaseRecord, DID_NOT_RUN, type Ending, nameOf, NO_TRACES, type Traces } from './case-record';
import { Column } from './column';

/** One execution of a case, as a reader hands it over. */
export interface ReportedCase extends Partial<Omit<CaseRecord, 'attempts'>> {
  readonly name: string;
  readonly ids: readonly string[];
  /** The retries that are known to be its own, in their order. Never empty. */
  readonly attempts: readonly (Attempt | Ending)[];
}

/** Where the attempts of a list stand, by their number in it. Origins keep this, and nothing else of the list. */
export type LocateAttempt = (attempt: number) => Location;

class Locations {
  private readonly files = new Column<string>();
  private readonly lines: number[] = [];
  private readonly pointers: (string | undefined)[] = [];

  push({ file, line = 0, pointer }: Location): void {
    this.files.push(file);
    if (pointer !== undefined) this.pointers[this.lines.length] = pointer;
    this.lines.push(line);
  }

  readonly locate: LocateAttempt = (attempt) => {
    const [line, pointer] = [this.lines[attempt], this.pointers[attempt]];
    return { file: this.files.at(attempt), ...(line && { line }), ...(pointer !== undefined && { pointer }) };
  };
}

function listKey(items: readonly string[] | undefined): unknown {
  if (!items?.length) return 0;
  return items.length === 1 ? items[0] : `\0${JSON.stringify(items)}`;
}

/**
 * The cases of one part of a report, in columns. A reader adds each as it meets it, and keeps nothing of it. A record
 * is made again when it is asked for, so the few rows that most questions are about are listed apart.
 */
export class CaseList {
  /** The rows with an attempt that failed. */
  readonly failed: number[] = [];
  /** The rows that did not run, or were stopped. */
  readonly unfinished: number[] = [];
  /** The rows that name a requirement or an issue. */
  readonly traced: number[] = [];
  readonly locate: LocateAttempt;

  readonly names: string[] = [];
  readonly ids: (readonly string[])[] = [];
  readonly projects = new Column<string | undefined>();
  readonly labels = new Column<string | undefined>();
  readonly testFiles = new Column<string | undefined>();
  /** A row's attempts are numbered from its entry up to the next. */
  readonly firstAttempts = [0];
  private readonly browsers = new Column<string>();
  private readonly settings = new Column<string>();
  private readonly traces = new Column<Traces>();
  private readonly ran = new Column<boolean>();
  private readonly stopped = new Column<boolean | undefined>();
  /** Most titles end their names, and only the length of those is kept. */
  private readonly titles = new Column<string | number | undefined>();
  private readonly suites = new Column<string | undefined>();
  private readonly files = new Column<string | undefined>();
  private readonly lines = new Column<number | undefined>();

  readonly outcomes = new Column<Ending['outcome']>();
  /** Only as long as the last attempt that has one, and NaN for those before it that have none. */
  readonly starts: number[] = [];
  private readonly startTimes: (string | undefined)[] = [];
  private readonly causes = new Column<string | undefined>();
  private readonly numbers = new Column<number | undefined>();
  private readonly messages = new Column<string | undefined>();
  private readonly artifacts = new Column<Ending['artifacts']>();
  private readonly statuses = new Column<string | undefined>();
  private readonly locations = new Locations();

  /** With `locate`, attempts need no location. That suits a reader that can work one out when it is asked for. */
  constructor(locate?: LocateAttempt) {
    this.locate = locate ?? this.locations.locate;
  }

  static of(cases: Iterable<ReportedCase>): CaseList {
    const list = new CaseList();
    for (const each of cases) list.add(each);
    return list;
  }

  get size(): number {
    return this.names.length;
  }

  get attemptCount(): number {
    return this.firstAttempts[this.size];
  }

  add(reported: ReportedCase): void {
    const { name, ids, project, browser = project ?? '', traces = NO_TRACES, attempts, stopped, title } = reported;
    const { setting = browser === project ? '' : (project ?? '') } = reported;
    const { ran = attempts.some(({ cause }) => cause !== DID_NOT_RUN) } = reported;
    const isTraced = traces.requirements.length + traces.issues.length > 0;
    const row = this.size;
    let next = this.attemptCount;
    for (const attempt of attempts) this.addAttempt(attempt, next++, row);
    if (stopped || !ran) this.unfinished.push(row);
    if (isTraced) this.traced.push(row);
    this.firstAttempts.push(next);
    this.names.push(name);
    this.ids.push(ids);
    this.projects.push(project);
    this.labels.push(reported.label);
    this.testFiles.push(reported.testFile);
    this.browsers.push(browser);
    this.settings.push(setting);
    this.traces.push(isTraced ? traces : NO_TRACES, isTraced && JSON.stringify(traces));
    this.ran.push(ran);
    this.stopped.push(stopped);
    this.titles.push(title !== undefined && name.endsWith(title) ? title.length : title);
    this.suites.push(reported.suite);
    this.files.push(reported.file);
    this.lines.push(reported.line);
  }

  private addAttempt(attempt: Attempt | Ending, number: number, row: number): void {
    const { outcome, artifacts, start, startTime } = attempt;
    if (outcome === 'fail' && this.failed.at(-1) !== row) this.failed.push(row);
    this.outcomes.push(outcome);
    this.causes.push(attempt.cause);
    this.numbers.push(attempt.number);
    this.messages.push(attempt.message);
    this.artifacts.push(artifacts, listKey(artifacts));
    this.statuses.push(attempt.statuses);
    if (start !== undefined) {
      while (this.starts.length < number) this.starts.push(NaN);
      this.starts.push(start);
    }
    if (startTime !== undefined) this.startTimes[number] = startTime;
    if ('location' in attempt) this.locations.push(attempt.location);
  }

  at(row: number): CaseRecord {
    const name = this.names[row];
    const title = this.titles.at(row);
    const first = this.firstAttempts[row];
    const attempts = [this.attemptAt(first)];
    for (let next = first + 1; next < this.firstAttempts[row + 1]; next++) attempts.push(this.attemptAt(next));
    return {
      name,
      ids: this.ids[row],
      project: this.projects.at(row),
      label: this.labels.at(row),
      browser: this.browsers.at(row),
      setting: this.settings.at(row),
      traces: this.traces.at(row),
      attempts,
      ran: this.ran.at(row),
      stopped: this.stopped.at(row),
      title: typeof title === 'number' ? name.slice(name.length - title) : title,
      suite: this.suites.at(row),
      file: this.files.at(row),
      line: this.lines.at(row),
      testFile: this.testFiles.at(row),
    };
  }

  nameAt(row: number): string {
    const { names, ids, settings, labels } = this;
    return nameOf({ name: names[row], ids: ids[row], setting: settings.at(row), label: labels.at(row) });
  }

  private attemptAt(number: number): Ending {
    const start = number < this.starts.length ? this.starts[number] : NaN;
    return {
      outcome: this.outcomes.at(number),
      cause: this.causes.at(number),
      number: this.numbers.at(number),
      message: this.messages.at(number),
      artifacts: this.artifacts.at(number),
      start: Number.isNaN(start) ? undefined : start,
      startTime: this.startTimes[number],
      statuses: this.statuses.at(number),
    };
  }

  /** As `at`, with all that another list needs to take it. */
  located(row: number): CaseRecord<Attempt> {
    const record = this.at(row);
    const first = this.firstAttempts[row];
    return {
      ...record,
      attempts: record.attempts.map((each, nth) => ({ ...each, location: this.locate(first + nth) })),
    };
  }

  map<T>(make: (record: CaseRecord, row: number) => T): T[] {
    return this.names.map((_, row) => make(this.at(row), row));
  }

  *[Symbol.iterator](): Iterator<CaseRecord> {
    for (let row = 0; row < this.size; row++) yield this.at(row);
  }
}

/**
 * A set of cases by their keys, which it never has to write out. It goes by hashes, since a `Set` of a million names
 * would visit several of them to find each.
 */
export class CaseSet {
  /** A case's hash, and how many had that hash before it. Its row is its place in the names and the scopes. */
  private readonly hashes = new Table(2);
  private readonly names: string[] = [];
  private readonly scopes = new Column<string | undefined>();

  get size(): number {
    return this.names.length;
  }

  /** Says whether it was new. */
  add(list: CaseList, row: number): boolean {
    if (this.seek(list, row)) return false;
    this.hashes.insert(0);
    this.names.push(list.names[row]);
    this.scopes.push(scopeOf(list, row));
    return true;
  }

  /** Where it lacks the case, the table's key is left as the one to give it. */
  private seek(list: CaseList, row: number): boolean {
    const { hashes, names, scopes } = this;
    const name = list.names[row];
    const scope = scopeOf(list, row);
    hashes.key[0] = hashText(name, hashText(scope ?? '', 0));
    for (hashes.key[1] = 0; ; hashes.key[1]++) {
      const found = hashes.find();
      if (found < 0) return false;
      if (names[found] === name && scopes.at(found) === scope) return true;
    }
  }

  addAll(list: CaseList): this {
    for (let row = 0; row < list.size; row++) this.add(list, row);
    return this;
  }

  has(list: CaseList, row: number): boolean {
    return this.size > 0 && this.seek(list, row);
  }

  /** The rows of the list that it has. */
  rowsIn(list: CaseList): number[] {
    const rows: number[] = [];
    for (let row = 0; this.size > 0 && row < list.size; row++) if (this.has(list, row)) rows.push(row);
    return rows;
  }
}

function scopeOf({ labels, projects }: CaseList, row: number): string | undefined {
  const label = labels.at(row);
  return label === undefined ? projects.at(row) : `\0${JSON.stringify([label, projects.at(row)])}`;
}

function hashText(text: string, seed: number): number {
  let hash = seed;
  for (let at = 0; at < text.length; at++) hash = absorb(hash, text.charCodeAt(at));
  return hash;
}
