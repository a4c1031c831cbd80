import { channel } from 'node:diagnostics_channel';
import { type Dirent, existsSync, readdirSync } from 'node:fs';
import { relative, resolve, sep } from 'node:path';
import { type Location, refuse } from '../../engine/problems';
import { checkFootprint } from '../../engine/storage/footprint';

export interface InputFile {
  /** Absolute. */
  readonly path: string;
  /** As messages and origins show it: relative to the project's folder, with forward slashes. */
  readonly name: string;
}

/** Spelt out, so that the library's types need none of Node's. */
interface PathChannel {
  publish(path: string): void;
  subscribe(listener: (path: unknown) => void): void;
}

/** Hears each path that is asked for, whether or not it exists, before it is read. The command line listens. */
export const askedPaths: PathChannel = channel('bgstm:path');

/** Hears each path that a project names outright. Only a git source may name a folder. */
export const namedPaths: PathChannel = channel('bgstm:named-path');

export function inputFile(root: string, path: string): InputFile {
  const absolute = resolve(root, path);
  askedPaths.publish(absolute);
  checkFootprint();
  return { path: absolute, name: relative(root, absolute).split(sep).join('/') || '.' };
}

/** As in `reports (1)/*.json`, and not in the patterns `@(a)` and `(a|b)`. */
const PLAIN_PARENTHESES = /(?<![!@*+?])\(([^()|]*)\)/g;

/** `dot` takes in names that start with a dot. `ignore` has globs of what is left out. */
interface Reach {
  readonly dot?: boolean;
  readonly ignore?: string[];
}

/** What a path or glob names, sorted. A path that exists is never read as a glob. */
export function findFiles(root: string, pattern: string, location?: Location, reach?: Reach): InputFile[] {
  const portable = pattern.replaceAll('\\', '/');
  const literal = [pattern, portable].find((path) => existsSync(inputFile(root, path).path));
  if (literal !== undefined) {
    namedPaths.publish(resolve(root, literal));
    return [inputFile(root, literal)];
  }

  const { paths, closed } = search(root, portable.replace(PLAIN_PARENTHESES, '\\($1\\)'), reach);
  // What is passed over could hold a failure. Only a search of everything is bound to meet what is not its business.
  const lost = [
    ...paths.filter((path) => !existsSync(resolve(root, path))),
    ...(/^(\.\/)?\*\*/.test(portable) ? [] : closed),
  ];
  if (lost.length > 0) refuseLost(inputFile(root, lost[0]), pattern);
  if (paths.length === 0) {
    const remedy = 'Paths are relative to the project file. Correct it, or produce the file first.';
    refuse(`No file matches ${JSON.stringify(pattern)}.`, remedy, location);
  }
  return paths.map((path) => inputFile(root, path));
}

function refuseLost({ path, name }: InputFile, pattern: string): never {
  const [what, remedy] = existsSync(path)
    ? ["This folder can't be opened", 'Check its permissions']
    : ['This link leads nowhere', 'Restore what it leads to, remove it'];
  return refuse(`${what}, and ${JSON.stringify(pattern)} takes it in.`, `${remedy}, or narrow the pattern.`, {
    file: name,
  });
}

/** Relative and sorted. Each folder that the search opens counts as asked for. */
export function glob(root: string, pattern: string): string[] {
  return search(root, pattern).paths;
}

/** The library drops in silence a broken link and a folder that it can't open. Here they are among `paths` or `closed`. */
function search(root: string, pattern: string, reach?: Reach): { paths: string[]; closed: string[] } {
  const { globSync }: typeof import('tinyglobby') = require('tinyglobby');
  const closed: string[] = [];
  const broken = new Set<string>();
  function list(given: string): Entry[] {
    const folder = resolve(given);
    askedPaths.publish(folder);
    try {
      return readdirSync(folder, { withFileTypes: true }).flatMap((entry): Entry[] => {
        const path = resolve(folder, entry.name);
        if (!entry.isSymbolicLink() || existsSync(path)) return [entry];
        broken.add(path);
        // Only an extension tells that it did not lead to a folder.
        return [standIn(entry.name, true), ...(/\.[a-z]+$/i.test(entry.name) ? [] : [standIn(entry.name, false)])];
      });
    } catch (error) {
      if (broken.has(folder) || (error as NodeJS.ErrnoException).code === 'EACCES') closed.push(folder);
      return [];
    }
  }
  const fs = { readdirSync: list as unknown as typeof readdirSync };
  return {
    paths: globSync(pattern, { ...reach, cwd: root, expandDirectories: false, fs }).sort(),
    closed: closed.sort(),
  };
}

type Entry = Pick<Dirent, 'name' | 'isFile' | 'isDirectory' | 'isSymbolicLink'>;

function standIn(name: string, isFile: boolean): Entry {
  return { name, isFile: () => isFile, isDirectory: () => !isFile, isSymbolicLink: () => false };
}
