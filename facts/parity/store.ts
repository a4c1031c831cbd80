import { readFileSync } from 'node:fs';
import { join, sep } from 'node:path';
import { refuse } from '../../engine/problems';
import { type InputFile, inputFile } from '../files/find-files';
import { addressOf, putRecord } from '../store/store';
import type { Event, Logged } from './events';
import { absent, Log } from './log';
import type { ParityProject } from './project';

/** Content-addressed records, and the log that gives them their meaning. */
export class ParityStore {
  readonly folder: InputFile;
  readonly records: InputFile;
  private readonly chain: Log<Event>;

  constructor({ root, store }: Pick<ParityProject, 'root' | 'store'>) {
    this.folder = inputFile(root, store);
    this.records = inputFile(root, join(store, 'records'));
    this.chain = new Log(root, inputFile(root, join(store, 'log')));
  }

  /** Refuses a log that was tampered with. */
  log(): Logged[] {
    return this.chain.entries().map(({ content, number, at }) => ({ ...content, number, at }));
  }

  append<Each extends Event>(event: Each, at: string): Logged<Each> {
    return { ...event, number: this.chain.append(at, () => event).number, at };
  }

  put<Stored extends { readonly version: number }>(record: Stored): string {
    return putRecord(this.records, record, { flush: false });
  }

  /** Undefined if it was destroyed. Refuses a record that was changed, or is missing otherwise. */
  get<Stored>(address: string): Stored | undefined {
    const file = this.fileOf(address);
    const remedy = 'Restore it from a copy of the store.';
    let text: string;
    try {
      text = readFileSync(file.path, 'utf8');
    } catch (error) {
      absent(error, file);
      if (this.log().some((each) => each.event === 'destruction' && each.removed.includes(address))) return undefined;
      return refuse('The record was removed, and the log has no destruction of it.', remedy, { file: file.name });
    }
    if (addressOf(text) !== address) {
      refuse('The record was changed or cut off: its content does not fit its name.', remedy, { file: file.name });
    }
    return JSON.parse(text);
  }

  fileOf(address: string): InputFile {
    const { path, name } = this.records;
    return { path: `${path}${sep}${address}.json`, name: `${name}/${address}.json` };
  }

  logFileOf(number: number): InputFile {
    return this.chain.fileOf(number);
  }
}
