import { existsSync } from 'node:fs';
import { relative, resolve, sep } from 'node:path';
import { type Location, refuse } from '../../engine/problems';

export interface InputFile {
  /** Absolute. */
  readonly path: string;
  /** As messages and origins show it: relative to the project's folder, with forward slashes. */
  readonly name: string;
}

export function inputFile(root: string, path: string): InputFile {
  const absolute = resolve(root, path);
  return { path: absolute, name: relative(root, absolute).split(sep).join('/') || '.' };
}

/** As in `reports (1)/*.json`, and not in the patterns `@(a)` and `(a|b)`. */
const PLAIN_PARENTHESES = /(?<![!@*+?])\(([^()|]*)\)/g;

/** What a path or glob names, sorted. A path that exists is never read as a glob. */
export function findFiles(root: string, pattern: string, location?: Location): InputFile[] {
  const portable = pattern.replaceAll('\\', '/');
  const literal = [pattern, portable].find((path) => existsSync(resolve(root, path)));
  if (literal !== undefined) return [inputFile(root, literal)];

  const { globSync }: typeof import('tinyglobby') = require('tinyglobby');
  const paths = globSync(portable.replace(PLAIN_PARENTHESES, '\\($1\\)'), {
    cwd: root,
    expandDirectories: false,
  }).sort();
  if (paths.length === 0) {
    const remedy = 'Paths are relative to the project file. Correct it, or produce the file first.';
    refuse(`No file matches ${JSON.stringify(pattern)}.`, remedy, location);
  }
  return paths.map((path) => inputFile(root, path));
}
