import { randomUUID } from 'node:crypto';
import * as fs from 'node:fs';
import { basename, dirname, join, resolve } from 'node:path';
import { refuse } from '../engine/problems';

type Content = string | Uint8Array;

/** It waits longer than a lock takes to go stale, so a command that was killed does not block the next. */
const LOCKING = {
  realpath: false,
  stale: 10_000,
  retries: { retries: 400, factor: 1, minTimeout: 40, randomize: true },
};

/** A reader sees the old file or the new one, never a part. The file keeps its mode, and a link to it stays a link. */
export function writeFile(path: string, content: Content): void {
  try {
    replace(targetOf(path), content);
  } catch (error) {
    refuseWrite(error, path);
  }
}

/** Writes what `update` returns. No other update of the file runs meanwhile, so what `update` reads is not lost. */
export async function updateFile(path: string, update: () => Content): Promise<void> {
  const { lock } = require('proper-lockfile') as typeof import('proper-lockfile');
  try {
    const target = targetOf(path);
    const release = await lock(target, { ...LOCKING, lockfilePath: hiddenBeside(target, 'lock') });
    try {
      replace(target, update());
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

function replace(target: string, content: Content): void {
  const old = fs.statSync(target, { throwIfNoEntry: false });
  if (old && !old.isFile()) refuse('This is not a regular file.', 'Name a file.', { file: target });
  // A rename asks only the folder, and would replace a read-only file.
  if (old) fs.accessSync(target, fs.constants.W_OK);
  const draft = hiddenBeside(target, randomUUID());
  try {
    const descriptor = fs.openSync(draft, 'wx', old?.mode);
    try {
      if (old) fs.fchmodSync(descriptor, old.mode);
      fs.writeFileSync(descriptor, content);
      fs.fsyncSync(descriptor);
    } finally {
      fs.closeSync(descriptor);
    }
    fs.renameSync(draft, target);
  } finally {
    fs.rmSync(draft, { force: true });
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
