import { readlinkSync, statSync } from 'node:fs';
import { basename, dirname, join, resolve } from 'node:path';
import { refuse } from '../../engine/problems';
import { attempt } from '../attempt';

const MOST_LINKS = 40;

/** Refuses a file that is named twice or that the run reads, by whatever path or link. */
export function checkTargets(files: readonly string[], inputs: readonly string[], cwd: string): void {
  const read = new Set(inputs.map((input) => identityOf(resolve(cwd, input))));
  const written = new Set<string>();
  for (const file of files) {
    const identity = identityOf(resolve(cwd, file));
    if (read.has(identity)) refuse(`--output would overwrite ${file}, which this check reads.`, 'Name another file.');
    if (written.has(identity)) refuse(`--output names ${file} twice.`, 'Give each format a file of its own.');
    written.add(identity);
  }
}

/** What is not there yet is known by where its link leads, or else by its folder and its name. */
function identityOf(path: string, links = 0): string {
  const stats = attempt(() => statSync(path, { bigint: true }));
  if (stats) return `${stats.dev}:${stats.ino}`;
  const folder = dirname(path);
  const target = links < MOST_LINKS ? attempt(() => readlinkSync(path)) : undefined;
  if (target !== undefined) return identityOf(resolve(folder, target), links + 1);
  return folder === path ? path : join(identityOf(folder, links), basename(path));
}
