import { existsSync, lstatSync, realpathSync } from 'node:fs';
import { posix, resolve } from 'node:path';
import type { InputFile } from '../../files/find-files';
import { groupBy } from '../../lists';
import { foreignFormat, isOwnReport, recognise } from './recognise';
import { walkFolder } from './walk-folder';

/** Files that look like evidence, and that no source reads. */
export interface Unread {
  /** The kind of source that would read them. */
  readonly kind?: string;
  /** What they are, if no kind reads it. With neither, only their place suggests that they are evidence. */
  readonly format?: string;
  readonly files: readonly string[];
}

/** What a project's folder holds beside the files that were read, which are named relative to it. */
export function unreadIn(root: string, read: readonly string[]): { unread: Unread[]; cutShort: boolean } {
  const { files, cutShort } = walkFolder(root);
  const real = (path: string) => (existsSync(path) ? realpathSync(path) : path);
  const known = new Set(read.map((name) => real(resolve(root, name))));
  const others = files.filter(({ path }) => !known.has(real(path)));
  return { unread: unreadAmong(others, read), cutShort };
}

/** An empty file or an error page has no format, but where it lies suggests that it was meant as evidence. */
export function unreadAmong(others: readonly InputFile[], read: readonly string[]): Unread[] {
  const folders = new Set(read.map((name) => posix.dirname(name)).filter((folder) => folder !== '.'));
  const isSuspect = ({ name, path }: InputFile) =>
    !posix.basename(name).startsWith('.') &&
    (folders.has(posix.dirname(name)) ||
      /(^|\/)(reports?|junit|exports?)[/.]/i.test(name) ||
      (!name.includes('/') && lstatSync(path).size === 0));
  const found = others.flatMap((file) => {
    const kind = recognise(file);
    const format = kind === undefined ? foreignFormat(file) : undefined;
    return (kind ?? format) || (isSuspect(file) && !isOwnReport(file)) ? [{ kind, format, name: file.name }] : [];
  });
  // What can be read comes first, and what is only suspected last.
  const groups = groupBy(found, ({ kind, format }) => (kind ? `1 ${kind}` : format ? `2 ${format}` : '3'));
  return [...groups]
    .sort(([a], [b]) => (a < b ? -1 : 1))
    .map(([, group]) => ({ kind: group[0].kind, format: group[0].format, files: group.map(({ name }) => name) }));
}
