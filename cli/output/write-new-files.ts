import { closeSync, lstatSync, mkdirSync, openSync, rmSync } from 'node:fs';
import { join, resolve } from 'node:path';
import { refuse } from '../../engine/problems';
import type { Lines } from '../io';
import { printTo } from './write-file';

/** Writes all the files or none, and replaces nothing. */
export function writeNewFiles(cwd: string, folder: string, files: Readonly<Record<string, Lines>>): void {
  const pathOf = (name: string) => resolve(cwd, folder, name);
  const made: string[] = [];
  try {
    const taken = Object.keys(files).find((name) => lstatSync(pathOf(name), { throwIfNoEntry: false }));
    if (taken !== undefined) {
      const file = join(folder, taken);
      refuse('The file exists, and a packet never overwrites.', 'Name another folder with --output.', { file });
    }
    mkdirSync(resolve(cwd, folder), { recursive: true });
    for (const [name, lines] of Object.entries(files)) {
      const descriptor = openSync(pathOf(name), 'wx');
      made.push(pathOf(name));
      try {
        printTo(descriptor, lines);
      } finally {
        closeSync(descriptor);
      }
    }
  } catch (error) {
    for (const path of made) rmSync(path, { force: true });
    const { code, syscall } = error as NodeJS.ErrnoException;
    if (syscall === undefined) throw error;
    const remedy = 'Check its path, its permissions and the free space.';
    refuse(`The folder can't be written (${code}).`, remedy, { file: folder });
  }
}
