import { createHash } from 'node:crypto';
import { closeSync, existsSync, lstatSync, openSync, readdirSync, readSync, realpathSync, statSync } from 'node:fs';
import { dirname, isAbsolute, join, relative, sep } from 'node:path';
import { refuse } from '../../../engine/problems';
import type { InputFile } from '../../files/find-files';

const CHUNK_BYTES = 2 ** 16;

export function isFile(path: string): boolean {
  return existsSync(path) && statSync(path).isFile();
}

export function isLink(path: string): boolean {
  try {
    return lstatSync(path).isSymbolicLink();
  } catch {
    return false;
  }
}

/** Whether a path that exists is beneath a folder, once links are followed. */
export function staysWithin(folder: string, path: string): boolean {
  const way = relative(realpathSync(folder), realpathSync(path));
  return !isAbsolute(way) && way.split(sep)[0] !== '..';
}

/** The top of the git clone that holds a folder, if any. */
export function cloneAround(folder: string): string | undefined {
  for (let top = folder; ; top = dirname(top)) {
    if (existsSync(join(top, '.git'))) return top;
    if (top === dirname(top)) return undefined;
  }
}

/** Read in pieces, since a retained capture may be of any size. */
export function digestOf(file: InputFile): string {
  const hash = createHash('sha256');
  const chunk = Buffer.allocUnsafe(CHUNK_BYTES);
  const descriptor = reading(file, () => openSync(file.path, 'r'));
  try {
    const next = () => reading(file, () => readSync(descriptor, chunk));
    for (let size = next(); size > 0; size = next()) hash.update(chunk.subarray(0, size));
  } finally {
    closeSync(descriptor);
  }
  return hash.digest('hex');
}

/** Sorted absolute paths. Hidden names are left out, and a link is not followed. */
export function filesBeneath(folder: InputFile): string[] {
  const files: string[] = [];
  const folders = [folder.path];
  for (const parent of folders) {
    for (const entry of reading(folder, () => readdirSync(parent, { withFileTypes: true }))) {
      if (!entry.name.startsWith('.')) (entry.isDirectory() ? folders : files).push(join(parent, entry.name));
    }
  }
  return files.sort();
}

function reading<T>({ name }: InputFile, step: () => T): T {
  try {
    return step();
  } catch (error) {
    const { code } = error as NodeJS.ErrnoException;
    return refuse(`This can't be read (${code}).`, 'Check its path and permissions.', { file: name });
  }
}
