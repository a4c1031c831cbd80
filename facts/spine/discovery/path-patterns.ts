import { posix } from 'node:path';
import { findFiles, type InputFile } from '../../files/find-files';
import { ProblemList } from '../../files/problem-list';
import { groupBy } from '../../lists';

/** Holds nothing that a glob would take for a wildcard. */
const PLAIN = /^[\p{L}\p{N} _./-]+$/u;

/** A `path` for just these files. It has a glob where one fits, so that a later shard, page or test class is read too. */
export function pathPatterns(root: string, files: readonly InputFile[]): string | string[] {
  const series = groupBy(
    files.map(({ name }) => name),
    (name) => `${posix.dirname(name)}/${posix.extname(name)}`,
  );
  const patterns = [...series.values()].flatMap((names) => globFor(root, names) ?? names);
  return patterns.length === 1 ? patterns[0] : patterns;
}

function globFor(root: string, names: readonly string[]): string | undefined {
  const { dir, ext } = posix.parse(names[0]);
  const bases = names.map((name) => posix.basename(name));
  const stem = /^[a-z]+[-_.]?/i.exec(bases[0])?.[0] ?? '';
  if (names.length === 1 && stem !== 'TEST-') return undefined;
  const prefix = bases.every((base) => base.startsWith(stem)) ? stem : '';
  // The root is where people add other files, such as package.json.
  if (dir + prefix === '' || !PLAIN.test(dir + prefix)) return undefined;
  const glob = posix.join(dir, `${prefix}*${ext}`);
  const matched = new ProblemList().attempt(() => findFiles(root, glob)) ?? [];
  const wanted = new Set(names);
  return matched.length === wanted.size && matched.every(({ name }) => wanted.has(name)) ? glob : undefined;
}
