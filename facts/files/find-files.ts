import { channel } from 'node:diagnostics_channel';
import { existsSync, readdirSync } from 'node:fs';
import { relative, resolve, sep } from 'node:path';
import { type Location, refuse } from '../../engine/problems';

export interface InputFile {
  /** Absolute. */
  readonly path: string;
  /** As messages and origins show it: relative to the project's folder, with forward slashes. */
  readonly name: string;
}

/** Hears each path that is asked for, whether or not it exists, before it is read. `check --watch` listens. */
export const askedPaths = channel('bgstm:path');

/** Hears each path that a project names outright. Only a git source may name a folder. */
export const namedPaths = channel('bgstm:named-path');

export function inputFile(root: string, path: string): InputFile {
  const absolute = resolve(root, path);
  askedPaths.publish(absolute);
  return { path: absolute, name: relative(root, absolute).split(sep).join('/') || '.' };
}

/** As in `reports (1)/*.json`, and not in the patterns `@(a)` and `(a|b)`. */
const PLAIN_PARENTHESES = /(?<![!@*+?])\(([^()|]*)\)/g;

/** What a path or glob names, sorted. A path that exists is never read as a glob. */
export function findFiles(root: string, pattern: string, location?: Location): InputFile[] {
  const portable = pattern.replaceAll('\\', '/');
  const literal = [pattern, portable].find((path) => existsSync(inputFile(root, path).path));
  if (literal !== undefined) {
    namedPaths.publish(resolve(root, literal));
    return [inputFile(root, literal)];
  }

  const paths = glob(root, portable.replace(PLAIN_PARENTHESES, '\\($1\\)'));
  if (paths.length === 0) {
    const remedy = 'Paths are relative to the project file. Correct it, or produce the file first.';
    refuse(`No file matches ${JSON.stringify(pattern)}.`, remedy, location);
  }
  return paths.map((path) => inputFile(root, path));
}

/** Relative and sorted. Each folder that the search opens counts as asked for. */
export function glob(root: string, pattern: string): string[] {
  const { globSync }: typeof import('tinyglobby') = require('tinyglobby');
  const list = (...args: Parameters<typeof readdirSync>) => {
    askedPaths.publish(resolve(String(args[0])));
    return readdirSync(...args);
  };
  return globSync(pattern, {
    cwd: root,
    expandDirectories: false,
    fs: { readdirSync: list as typeof readdirSync },
  }).sort();
}
