import { createHash, randomUUID } from 'node:crypto';
import * as fs from 'node:fs';
import { basename, join } from 'node:path';
import { refuse } from '../../engine/problems';
import type { DataFile } from '../files/data-file';
import { askedPaths, type InputFile, inputFile } from '../files/find-files';
import { ProblemList } from '../files/problem-list';

// A store is a folder of immutable JSON records, each named by the SHA-256 of its text. So writers need no lock, and
// stores merge by copying.

export interface StoredRecord extends DataFile {
  readonly address: string;
  readonly file: InputFile;
}

/** A file manager or a download may add to the name of a copy. */
const ADDRESS = /[\da-f]{64}/;

export const addressIn = (name: string): string | undefined => ADDRESS.exec(name)?.[0];

export const addressesIn = (text: string): string[] => text.match(/(?<![\da-f])[\da-f]{64}(?![\da-f])/g) ?? [];

/** What a writer leaves if it is killed. */
export const isDraft = (name: string): boolean => /(^|\/)\.[\da-f-]{36}\.draft$/.test(name);

export const addressOf = (text: string) => createHash('sha256').update(text).digest('hex');

interface Writing {
  /** Waits for the disk. Without that the file outlasts a kill, but maybe not a power cut. */
  readonly flush?: boolean;
  /** Leaves a file of that name as it is. Of several writers, exactly one gets the name. */
  readonly exclusive?: boolean;
}

/** Adds a record, whole or not at all, and returns its address. */
export function putRecord(folder: InputFile, record: { readonly version: number }, writing?: Writing): string {
  // With no line end in it, no tool that converts line ends can change it.
  const text = JSON.stringify(record);
  const address = addressOf(text);
  putFile(folder, `${address}.json`, text, writing);
  return address;
}

export function removeRecord(folder: InputFile, address: string): void {
  fs.rmSync(join(folder.path, `${address}.json`), { force: true });
}

/** Has git ignore the store, with no change to a tracked file. */
export function hideFromGit(folder: InputFile): void {
  if (!fs.existsSync(join(folder.path, '.gitignore'))) putFile(folder, '.gitignore', '*\n');
}

/** Writes a file whole or not at all, and says whether it did. */
export function putFile(
  folder: InputFile,
  name: string,
  text: string,
  { flush = true, exclusive }: Writing = {},
): boolean {
  const draft = join(folder.path, `.${randomUUID()}.draft`);
  try {
    fs.mkdirSync(folder.path, { recursive: true });
    fs.writeFileSync(draft, text, { flush });
    (exclusive ? fs.linkSync : fs.renameSync)(draft, join(folder.path, name));
    if (exclusive) fs.rmSync(draft, { force: true });
    return true;
  } catch (error) {
    const { code, syscall } = error as NodeJS.ErrnoException;
    if (code === undefined) throw error;
    if (fs.existsSync(draft)) fs.rmSync(draft);
    if (code === 'EEXIST' && syscall === 'link') return false;
    const lostDraft = code === 'ENOENT' && (syscall === 'link' || syscall === 'rename');
    if (lostDraft) return putFile(folder, name, text, { flush, exclusive });
    return refuse(`The folder can't be written (${code}).`, 'Check its permissions and the free space.', {
      file: folder.name,
    });
  }
}

/** Waits for the disk, for a file that was written without that. Whoever reads it finds out if it is not there. */
export function flushFile({ path }: InputFile): void {
  if (!fs.existsSync(path)) return;
  const descriptor = fs.openSync(path, 'r+');
  fs.fsyncSync(descriptor);
  fs.closeSync(descriptor);
}

/** The files of the records, in the folder and below it, sorted. Names are relative to `root`. */
export function recordFiles(root: string, folder: InputFile): InputFile[] {
  askedPaths.publish(folder.path);
  let entries: fs.Dirent[];
  try {
    entries = fs.readdirSync(folder.path, { withFileTypes: true });
  } catch (error) {
    const { code } = error as NodeJS.ErrnoException;
    if (code === 'ENOENT') return [];
    if (code === 'ENOTDIR') return [folder];
    return refuse(`The folder can't be read (${code}).`, 'Check its permissions.', { file: folder.name });
  }
  return entries
    .filter((entry) => !entry.name.startsWith('.') && (entry.isDirectory() || entry.name.endsWith('.json')))
    .sort((a, b) => (a.name < b.name ? -1 : 1))
    .flatMap((entry) => {
      const file = inputFile(root, join(folder.path, entry.name));
      return entry.isDirectory() ? recordFiles(root, file) : [file];
    });
}

/** Refuses a record that is not as it was written. `remake` says how to get another. */
export function readRecord(file: InputFile, remake: string): StoredRecord {
  // Loaded here, since a writer does not need them.
  const { readText }: typeof import('../files/read-text') = require('../files/read-text');
  const { parseJson }: typeof import('../files/parse-json') = require('../files/parse-json');
  const location = { file: file.name };
  const address =
    addressIn(basename(file.path)) ??
    refuse('This is not named as a record is.', 'Give it back its name, or move it out of the folder.', location);
  const text = new ProblemList().attempt(() => readText(file).trim());
  if (text === undefined || addressOf(text) !== address) {
    const remedy = `Copy it again from where it was made, or delete it and ${remake}.`;
    refuse("The record was changed or cut off, or can't be read: its content does not fit its name.", remedy, location);
  }
  return { ...parseJson(text, file.name), address, file };
}
