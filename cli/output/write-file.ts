import { randomUUID } from 'node:crypto';
import * as fs from 'node:fs';
import { basename, dirname, join, resolve } from 'node:path';
import { refuse } from '../../engine/problems';
import { stayInProcess } from '../../engine/storage/footprint';
import { print, type Lines } from '../io';
import { holdSignals, signalsHeard } from './hold-signals';

type Content = string | Uint8Array;
type Fill = (descriptor: number) => void;

interface Replacement {
  /** As it was named. `target` is where it leads. */
  readonly path: string;
  readonly target: string;
  readonly fill: Fill;
}

const DRAFT_ID = /[\da-f-]{36}$/;

/** It waits longer than a lock takes to go stale, so a command that was killed does not block the next. */
const LOCKING = {
  realpath: false,
  stale: 10_000,
  retries: { retries: 400, factor: 1, minTimeout: 40, randomize: true },
  onCompromised: () => undefined,
};

/** A reader sees the old file or the new one, never a part. The file keeps its mode, and a link to it stays a link. */
export function writeFile(path: string, content: Content): void {
  stayInProcess();
  const target = writing(path, () => targetOf(path));
  replaceAll([{ path, target, fill: (descriptor) => fs.writeFileSync(descriptor, content) }]);
}

/** Like `writeFile`, a piece at a time. No file is replaced until all of them are written out. */
export function streamFiles(files: readonly { readonly path: string; readonly lines: () => Lines }[]): void {
  if (files.length === 0) return;
  stayInProcess();
  const opened: number[] = [];
  // Making the lines can take long, or more memory than there is.
  const spool = ({ path, lines }: (typeof files)[number]): Replacement => {
    const target = targetOf(path);
    const nameless = openNameless(target);
    opened.push(nameless);
    writeLines(nameless, lines());
    return { path, target, fill: (descriptor) => copy(nameless, descriptor) };
  };
  try {
    replaceAll(files.map((file) => writing(file.path, () => spool(file))));
  } finally {
    for (const descriptor of opened) fs.closeSync(descriptor);
  }
}

/** Fills a file that is open under its own name. No signal leaves it half written. */
export function printTo(descriptor: number, lines: Lines): void {
  stayInProcess();
  holdSignals();
  writeLines(descriptor, lines);
}

function writeLines(descriptor: number, lines: Lines): void {
  print({ write: (text) => fs.writeFileSync(descriptor, text) }, lines);
}

/** Writes what `update` returns. No other update of the file comes between, so what `update` reads is not lost. */
export async function updateFile(path: string, update: () => Content): Promise<void> {
  stayInProcess();
  const { lock } = require('proper-lockfile') as typeof import('proper-lockfile');
  try {
    const target = targetOf(path);
    const release = await lock(target, { ...LOCKING, lockfilePath: hiddenBeside(target, 'lock') });
    try {
      const fill: Fill = (descriptor) => {
        removeOtherDrafts(target, descriptor);
        fs.writeFileSync(descriptor, update());
      };
      replaceAll([{ path, target, fill }]);
    } finally {
      // It fails if the lock was taken over.
      const released = release().catch(() => undefined);
      holdSignals(released);
      // The library listens for signals too, so one that was held must be heard a second time.
      await released.then(signalsHeard).then(signalsHeard);
    }
  } catch (error) {
    refuseWrite(error, path);
  }
}

/**
 * A command that is paused loses its lock, and can't tell in time. So each one makes its draft, removes all others, and
 * only then reads. Whoever has read an older file has then no draft left to put in its place.
 */
function removeOtherDrafts(target: string, own: number): void {
  const { ino } = fs.fstatSync(own, { bigint: true });
  for (const name of fs.readdirSync(dirname(target))) {
    const path = join(dirname(target), name);
    if (path !== hiddenBeside(target, DRAFT_ID.exec(name)?.[0] ?? '')) continue;
    if (fs.lstatSync(path, { bigint: true, throwIfNoEntry: false })?.ino !== ino) fs.rmSync(path, { force: true });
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

/** The only time at which drafts have names. It is short, and no signal cuts it off. */
function replaceAll(files: readonly Replacement[]): void {
  holdSignals();
  const drafts = files.map((file) => ({ ...file, draft: hiddenBeside(file.target, randomUUID()) }));
  try {
    for (const { path, target, draft, fill } of drafts) writing(path, () => writeDraft(draft, target, fill));
    for (const { path, target, draft } of drafts) writing(path, () => fs.renameSync(draft, target));
  } finally {
    for (const { draft } of drafts) if (fs.existsSync(draft)) fs.rmSync(draft);
  }
}

/** A file without a name is gone when the process ends, however it ends. */
function openNameless(target: string): number {
  const path = hiddenBeside(target, randomUUID());
  const descriptor = fs.openSync(path, 'wx+', 0o600);
  fs.rmSync(path, { force: true });
  return descriptor;
}

function copy(from: number, to: number): void {
  const buffer = Buffer.allocUnsafe(2 ** 20);
  for (let at = 0, length; (length = fs.readSync(from, buffer, 0, buffer.length, at)) > 0; at += length) {
    fs.writeFileSync(to, buffer.subarray(0, length));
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
  if (code === 'ENOENT' && syscall === 'rename') {
    refuse('Another command took the file over, so this one wrote nothing.', 'Run this one again.', { file });
  }
  if (syscall === undefined) throw error;
  return refuse(`The file can't be written (${code}).`, 'Check its path, its permissions and the free space.', {
    file,
  });
}
