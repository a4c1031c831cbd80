import { existsSync, readdirSync, readFileSync } from 'node:fs';
import { join, sep } from 'node:path';
import { refuse } from '../../engine/problems';
import { type InputFile, inputFile } from '../files/find-files';
import { ProblemList } from '../files/problem-list';
import { schemaFault } from '../files/schema-fault';
import { addressIn, addressOf, flushFile, putRecord } from '../store/store';
import type { Event, Logged } from './events';
import { absent, Log, type LogEntry } from './log';
import type { ParityProject } from './project';
import { type Quotes, quotesOf, withQuotes } from './quotes';

/** `quotes` is the address of the text that the event took from other records. */
type Content = Event & { readonly quotes?: string };

const RESTORE = 'Restore it from a copy of the store.';

/** Content-addressed records, and the log that gives them their meaning. */
export class ParityStore {
  readonly folder: InputFile;
  readonly records: InputFile;
  private readonly chain: Log<Content>;
  private read?: { readonly events: Logged[]; readonly destroyed: Set<string> };

  constructor({ root, store }: Pick<ParityProject, 'root' | 'store'>) {
    this.folder = inputFile(root, store);
    this.records = inputFile(root, join(store, 'records'));
    this.chain = new Log(root, inputFile(root, join(store, 'log')));
  }

  /** Refuses a log that was tampered with. */
  log(): Logged[] {
    return [...this.refresh().events];
  }

  /** An event that depends on the log is given as a function, which is asked again if another writer comes first. */
  append<Each extends Event>(event: Each | ((log: Logged[]) => Each), at: string): Logged<Each> {
    let made!: Each;
    const { number } = this.chain.append(at, () => {
      const log = this.log();
      made = typeof event === 'function' ? event(log) : event;
      return this.contentOf(made);
    });
    return { ...made, number, at };
  }

  /** It does not wait for the disk. `append` does, for all that an event cites but fixtures. */
  put<Stored extends { readonly version: number }>(record: Stored): string {
    return putRecord(this.records, record, { flush: false });
  }

  /** Undefined if it was destroyed. Refuses a record that was changed, or is missing otherwise. */
  get<Stored>(address: string): Stored | undefined {
    if ((this.read ?? this.refresh()).destroyed.has(address)) return undefined;
    const text = this.textOf(address);
    if (text !== undefined) return JSON.parse(text);
    const wasDestroyed = this.log().some((each) => each.event === 'destruction' && each.removed.includes(address));
    return wasDestroyed ? undefined : this.refuseMissing(address);
  }

  /** Refuses the store, naming each record that the log cites and that is not as it was written. */
  checkRecords(): void {
    // Nothing is stored before an approval is logged.
    if (existsSync(this.records.path) && this.log().length === 0) {
      refuse('The store has records, and its log is missing.', RESTORE, { file: `${this.folder.name}/log` });
    }
    const problems = new ProblemList();
    for (const address of new Set(this.log().flatMap(citedBy))) problems.attempt(() => this.get(address));
    problems.throwIfAny();
  }

  /** Of each entry that quotes other records, by its number: the record that holds its quotes now. */
  quoteRecords(entries = this.chain.entries()): Map<number, string> {
    const records = new Map<number, string>();
    for (const { number, content } of entries) {
      if (content.quotes !== undefined) records.set(number, content.quotes);
      if (content.event !== 'destruction') continue;
      for (const [quoting, address] of records) records.set(quoting, content.rewritten?.[address] ?? address);
    }
    return records;
  }

  quotesAt(address: string): Quotes {
    return JSON.parse(this.textOf(address) ?? this.refuseMissing(address));
  }

  fileOf(address: string): InputFile {
    const { path, name } = this.records;
    return { path: `${path}${sep}${address}.json`, name: `${name}/${address}.json` };
  }

  logFileOf(number: number): InputFile {
    return this.chain.fileOf(number);
  }

  private contentOf(event: Event): Content {
    const fault = schemaFault(event, 'parity-event');
    // An entry can't be taken back, and this one would make the log unreadable.
    if (fault) throw new Error(`This ${event.event} does not meet schemas/parity-event.json.`);
    if (event.event !== 'recording') for (const address of citedBy(event)) flushFile(this.fileOf(address));
    const quotes = quotesOf(event);
    return quotes ? { ...withQuotes(event, {}), quotes: putRecord(this.records, quotes) } : event;
  }

  private refresh(): NonNullable<ParityStore['read']> {
    const entries = [...this.chain.entries()];
    if (this.read?.events.length === entries.length) return this.read;
    const known = this.read?.events ?? [];
    const isRewritten = entries.slice(known.length).some(({ content }) => content.event === 'destruction');
    const events = isRewritten ? [] : [...known];
    const quoteRecords = this.quoteRecords(entries);
    for (const entry of entries.slice(events.length)) {
      const address = quoteRecords.get(entry.number);
      const quotes = address && this.textOf(address);
      if (address && !quotes) {
        // Another process may have just destroyed it.
        return this.chain.entries().length > entries.length ? this.refresh() : this.refuseMissing(address);
      }
      events.push(this.eventOf(entry, quotes ? JSON.parse(quotes) : undefined));
    }
    return (this.read = { events, destroyed: destroyedIn(events) });
  }

  private eventOf({ number, at, content }: LogEntry<Content>, quotes?: Quotes): Logged {
    const event = { ...content };
    delete event.quotes;
    if (schemaFault(event, 'parity-event')) {
      const { name: file } = this.logFileOf(number);
      refuse(
        `Entry ${number} of the log holds no event that this bgstm knows.`,
        'Upgrade bgstm, or restore the store from a copy.',
        { file },
      );
    }
    return { ...(quotes ? withQuotes(event, quotes.quotes) : event), number, at };
  }

  private textOf(address: string): string | undefined {
    const file = this.fileOf(address);
    let text: string;
    try {
      text = readFileSync(file.path, 'utf8').trim();
    } catch (error) {
      return absent(error, file);
    }
    if (addressOf(text) === address) return text;
    return refuse('The record was changed or cut off: its content does not fit its name.', RESTORE, {
      file: file.name,
    });
  }

  private refuseMissing(address: string): never {
    const { name: file } = this.fileOf(address);
    return refuse('The record is missing, and the log has no destruction of it.', RESTORE, { file });
  }
}

function citedBy(event: Event): readonly string[] {
  if (event.event === 'recording') return event.fixtures.map(({ address }) => address);
  if (event.event === 'run') return event.transcript;
  if (event.event === 'verdict') return [addressIn(event.bundle) ?? []].flat();
  return event.event === 'destruction' ? Object.values(event.rewritten ?? {}) : [];
}

/** The same content may be recorded again, and is then there again. */
function destroyedIn(log: readonly Logged[]): Set<string> {
  const destroyed = new Set<string>();
  for (const event of log) {
    if (event.event === 'destruction') for (const address of event.removed) destroyed.add(address);
    if (destroyed.size > 0) for (const address of citedBy(event)) destroyed.delete(address);
  }
  return destroyed;
}

/** In the order of their names. A link counts, since the store's reads follow it. */
export function filesIn(folder: InputFile): InputFile[] {
  try {
    return readdirSync(folder.path, { withFileTypes: true })
      .sort((one, other) => (one.name < other.name ? -1 : 1))
      .flatMap((entry) => {
        const file = { path: join(folder.path, entry.name), name: `${folder.name}/${entry.name}` };
        return entry.isDirectory() ? filesIn(file) : entry.isFile() || entry.isSymbolicLink() ? [file] : [];
      });
  } catch (error) {
    return absent(error, folder) ?? [];
  }
}
