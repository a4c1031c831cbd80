import { fstatSync, readlinkSync, statSync, type BigIntStats } from 'node:fs';
import { basename, dirname, join, resolve } from 'node:path';
import { refuse } from '../../engine/problems';
import type { LoadedFacts } from '../../facts/loaded-facts';
import { attempt } from '../attempt';
import type { Io, Output } from '../io';

const MOST_LINKS = 40;

/** Refuses a file that is named twice, that the command reads, or that it prints to, by whatever path or link. */
export function checkTargets(files: readonly string[], inputs: readonly string[], { cwd, stdout, stderr }: Io): void {
  const read = new Set(inputs.map((input) => identityOf(resolve(cwd, input))));
  const printed = new Set([stdout, stderr].map(streamIdentity));
  const written = new Set<string>();
  for (const file of files) {
    if (file === '-' || file.endsWith('/')) refuse(`--output takes the name of a file, not "${file}".`, 'Name a file.');
    const identity = identityOf(resolve(cwd, file));
    if (read.has(identity)) refuse(`--output would replace ${file}, which this command reads.`, 'Name another file.');
    // Through /dev/stdout, a log that is being appended to would be replaced whole.
    if (printed.has(identity)) refuse(`--output names ${file}, where this command prints.`, 'Name another file.');
    if (written.has(identity)) refuse(`--output names ${file} twice.`, 'Give each format a file of its own.');
    written.add(identity);
  }
}

export function inputsOf({ root, files, ruleFiles }: LoadedFacts): string[] {
  return [...files, ...ruleFiles].map((file) => resolve(root, file));
}

function streamIdentity({ fd }: Output): string | undefined {
  const stats = fd === undefined ? undefined : attempt(() => fstatSync(fd, { bigint: true }));
  return stats && keyOf(stats);
}

function keyOf({ dev, ino }: BigIntStats): string {
  return `${dev}:${ino}`;
}

/** What is not there yet is known by where its link leads, or else by its folder and its name. */
function identityOf(path: string, links = 0): string {
  const stats = attempt(() => statSync(path, { bigint: true }));
  if (stats) return keyOf(stats);
  const folder = dirname(path);
  const target = links < MOST_LINKS ? attempt(() => readlinkSync(path)) : undefined;
  if (target !== undefined) return identityOf(resolve(folder, target), links + 1);
  return folder === path ? path : join(identityOf(folder, links), basename(path));
}
