import { existsSync, readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { refuse } from '../../engine/problems';
import { isRecord } from '../files/data-file';
import { type InputFile, inputFile } from '../files/find-files';
import { addressOf, putFile } from '../store/store';

// One file for each entry, named by its number. A writer claims the next number with a hard link, which either makes
// the whole file appear or fails, so there is no lock to wait for or to leave behind. Each entry holds its own hash and
// that of the one before. The head names the last, since a chain that lost its end is still a chain.

interface Link {
  readonly number: number;
  readonly hash: string;
}

export interface LogEntry<Content> extends Link {
  readonly at: string;
  readonly content: Content;
}

const VERSION = 1;
const HEAD = 'head.json';
const START: Link = { number: 0, hash: '' };
const RESTORE = 'Restore the store from a copy. Nothing in it is trusted until then.';

const nameOf = (number: number) => `${String(number).padStart(8, '0')}.json`;

export class Log<Content> {
  /** Those that were checked. Entries never change, so each is read once. */
  private readonly checked: LogEntry<Content>[] = [];

  constructor(
    private readonly root: string,
    private readonly folder: InputFile,
  ) {}

  fileOf(number: number): InputFile {
    return this.file(nameOf(number));
  }

  entries(): readonly LogEntry<Content>[] {
    // Entries appear in order, after a head and before the head that names them. In this order, no writer misleads us.
    const highest = this.names().reduce(
      (most, name) => Math.max(most, Number(/^(\d+)\.json$/.exec(name)?.[1] ?? 0)),
      0,
    );
    const head = this.head();
    if (!head && highest > 0) this.tampered(this.file(HEAD), 'The head of the log is missing, so its end may be too.');
    const last = Math.max(highest, head?.number ?? 0);
    while (this.checked.length < last) this.checked.push(this.entryAfter(this.checked.at(-1) ?? START));
    if (head && head.hash !== (this.checked[head.number - 1] ?? START).hash) {
      this.tampered(this.fileOf(head.number), `Entry ${head.number} is not the one that the head of the log names.`);
    }
    return this.checked;
  }

  /** `contentOf` is asked again if another writer came first, so what it has checked of the log still holds. */
  append(at: string, contentOf: () => Content): LogEntry<Content> {
    if (this.entries().length === 0) this.putHead(START, true);
    for (; ; this.entries()) {
      const last = this.checked.at(-1) ?? START;
      const number = last.number + 1;
      const body = { version: VERSION, number, at, previous: last.hash, content: contentOf() };
      const text = JSON.stringify({ ...body, hash: addressOf(JSON.stringify(body)) });
      if (!putFile(this.folder, nameOf(number), text, { exclusive: true })) continue;
      // A slow writer may put back an older head, so it looks for later entries afterwards.
      do this.putHead(this.entries().at(-1) ?? START);
      while (existsSync(this.fileOf(this.checked.length + 1).path));
      return this.checked[number - 1];
    }
  }

  private entryAfter(before: Link): LogEntry<Content> {
    const number = before.number + 1;
    const file = this.fileOf(number);
    const { hash, ...body } = this.read(file) ?? this.tampered(file, `Entry ${number} of the log was removed.`);
    if (hash !== addressOf(JSON.stringify(body))) this.tampered(file, `Entry ${number} of the log was edited.`);
    if (body.number !== number) {
      this.tampered(file, `The log was reordered: entry ${body.number} stands in the place of entry ${number}.`);
    }
    if (body.previous !== before.hash) {
      this.tampered(file, `Entry ${number} of the log does not follow entry ${before.number}: one was replaced.`);
    }
    return { number, hash: String(hash), at: String(body.at), content: body.content as Content };
  }

  private head(): Link | undefined {
    const head = this.read(this.file(HEAD));
    if (!head) return undefined;
    const { number, hash } = head;
    const isLink = typeof number === 'number' && Number.isInteger(number) && number >= 0 && typeof hash === 'string';
    return isLink ? { number, hash } : this.tampered(this.file(HEAD), 'The head of the log was edited.');
  }

  private putHead({ number, hash }: Link, exclusive = false): void {
    putFile(this.folder, HEAD, JSON.stringify({ version: VERSION, number, hash }), { exclusive });
  }

  private read(file: InputFile): Record<string, unknown> | undefined {
    let data: unknown;
    try {
      data = JSON.parse(readFileSync(file.path, 'utf8').trim());
    } catch (error) {
      if ((error as Error).name !== 'SyntaxError') return absent(error, file);
    }
    if (!isRecord(data)) this.tampered(file, 'This file of the log was cut off or edited.');
    if (Number(data.version) > VERSION) {
      const message = `The log has version ${Number(data.version)}, and this bgstm reads version ${VERSION}.`;
      refuse(message, 'Upgrade bgstm.', { file: file.name });
    }
    return data;
  }

  private names(): string[] {
    try {
      return readdirSync(this.folder.path);
    } catch (error) {
      return absent(error, this.folder) ?? [];
    }
  }

  private file(name: string): InputFile {
    return inputFile(this.root, join(this.folder.path, name));
  }

  private tampered(file: InputFile, message: string): never {
    return refuse(message, RESTORE, { file: file.name });
  }
}

/** Passes over the error of a file that is not there, and refuses any other. */
export function absent(error: unknown, file: InputFile): undefined {
  const { code } = error as NodeJS.ErrnoException;
  if (code === undefined) throw error;
  if (code === 'ENOENT') return undefined;
  const remedy = 'Check its permissions, and that "store" names a folder.';
  return refuse(`This can't be read (${code}).`, remedy, { file: file.name });
}
