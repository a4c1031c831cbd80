import { randomUUID } from 'node:crypto';
import * as fs from 'node:fs';
import { basename, dirname, join, resolve } from 'node:path';
import { refuse } from '../../engine/problems';
import { print, type Lines } from '../io';

type Content = string | Uint8Array;
type Fill = (descriptor: number) => void;

/** It waits longer than a lock takes to go stale, so a command that was killed does not block the next. */
const LOCKING = {
  realpath: false,
  stale: 10_000,
  retries: { retries: 400, factor: 1, minTimeout: 40, randomize: true },
};

/** A reader sees the old file or the new one, never a part. The file keeps its mode, and a link to it stays a link. */
export function writeFile(path: string, content: Content): void {
  replaceAll([{ path, fill: (descriptor) => fs.writeFileSync(descriptor, content) }]);
}

/** Like `writeFile`, a piece at a time. No file is replaced until all of them are written out. */
export function streamFiles(files: readonly { readonly path: string; readonly lines: () => Lines }[]): void {
  replaceAll(files.map(({ path, lines }) => ({ path, fill: (descriptor) => printTo(descriptor, lines()) })));
}

export function printTo(descriptor: number, lines: Lines): void {
  print({ write: (text) => fs.writeFileSync(descriptor, text) }, lines);
}

/** Writes what `update` returns. No other update of the file runs meanwhile, so what `update` reads is not lost. */
export async function updateFile(path: string, update: () => Content): Promise<void> {
  const { lock } = require('proper-lockfile') as typeof import('proper-lockfile');
  try {
    const target = targetOf(path);
    const release = await lock(target, { ...LOCKING, lockfilePath: hiddenBeside(target, 'lock') });
    try {
      writeFile(path, update());
    } finally {
      await release();
    }
  } catch (error) {
    refuseWrite(error, path);
  }
}

/** The file that the path leads to, even through a link to one that is not there yet. Its folder is made. */
function targetOf(path: string): string {
  if (fs.statSync(path, { throwIfNoEntry: false })) return fs.realpathSync(path);
  fs.mkdirSync(dirname(path), { recursive: true });
  const folder = fs.realpathSync(dirname(path));
  const isLink = fs.lstatSync(path, { throwIfNoEntry: false })?.isSymbolicLink();
  return isLink ? targetOf(resolve(folder, fs.readlinkSync(path))) : join(folder, basename(path));
}

function replaceAll(files: readonly { readonly path: string; readonly fill: Fill }[]): void {
  const drafts: { path: string; target: string; draft: string }[] = [];
  try {
    for (const { path, fill } of files) {
      const target = writing(path, () => targetOf(path));
      const draft = hiddenBeside(target, randomUUID());
      drafts.push({ path, target, draft });
      writing(path, () => writeDraft(draft, target, fill));
    }
    for (const { path, target, draft } of drafts) writing(path, () => fs.renameSync(draft, target));
  } finally {
    for (const { draft } of drafts) if (fs.existsSync(draft)) fs.rmSync(draft);
  }
}

function writeDraft(draft: string, target: string, fill: Fill): void {
  const old = fs.statSync(target, { throwIfNoEntry: false });
  if (old && !old.isFile()) refuse('This is not a regular file.', 'Name a file.', { file: target });
  // A rename asks only the folder, and would replace a read-only file.
  if (old) fs.accessSync(target, fs.constants.W_OK);
  const descriptor = fs.openSync(draft, 'wx', old?.mode);
  try {
    if (old) fs.fchmodSync(descriptor, old.mode);
    fill(descriptor);
    fs.fsyncSync(descriptor);
  } finally {
    fs.closeSync(descriptor);
  }
}

function writing<Result>(path: string, work: () => Result): Result {
  try {
    return work();
  } catch (error) {
    return refuseWrite(error, path);
  }
}

/** Globs pass over a name that starts with a dot. */
function hiddenBeside(target: string, suffix: string): string {
  return join(dirname(target), `.${basename(target)}.${suffix}`);
}

function refuseWrite(error: unknown, file: string): never {
  const { code, syscall } = error as NodeJS.ErrnoException;
  if (code === 'ELOCKED') refuse('Another command is writing the file.', 'Try again when it has ended.', { file });
  if (syscall === undefined) throw error;
  return refuse(`The file can't be written (${code}).`, 'Check its path, its permissions and the free space.', {
    file,
  });
}
