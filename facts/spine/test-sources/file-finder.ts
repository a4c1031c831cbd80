import { posix, win32 } from 'node:path';
import { groupBy } from '../../lists';

/** A file of the repository that a report may mean, and the folder from which the report would then be counting. */
export interface Fit {
  readonly file: string;
  readonly root: string;
}

export const TEST_PATH = /test|spec/i;
const CLASS_FILES = ['py', 'java', 'kt', 'scala', 'groovy'];

/** Finds the files that a path or a class name fits, as a runner on any machine may have written it. */
export class FileFinder {
  private readonly byName: ReadonlyMap<string, string[]>;

  constructor(files: Iterable<string>) {
    this.byName = groupBy(new Set(files), (file) => posix.basename(file));
  }

  /** Where a report gives no path, the name of the suite may be a path or a class. */
  of(path: string, suite: string): Fit[] {
    if (path !== '') return this.ofPath(path);
    const asPath = TEST_PATH.test(suite) && /\.\w+$/.test(suite) ? this.ofPath(suite) : [];
    return asPath.length > 0 ? asPath : this.ofClass(suite);
  }

  /** An absolute path ends in the file's. A relative one may count from a folder inside the repository. */
  ofPath(written: string): Fit[] {
    const path = plainPath(written);
    return (this.byName.get(posix.basename(path)) ?? []).flatMap((file) => {
      const [whole, end] = win32.isAbsolute(path) ? [path, file] : [file, path];
      return `/${whole}`.endsWith(`/${end}`) ? [{ file, root: whole.slice(0, -end.length) }] : [];
    });
  }

  /** Such as `tests.test_pay.TestCard` or `shop.PayTest$Card`, where the last names may be classes within the file. */
  private ofClass(name: string): Fit[] {
    if (!/^[\p{L}\p{N}_.$-]+$/u.test(name)) return [];
    const names = name.replace(/\$.*/, '').split('.');
    for (let length = names.length; length > 0; length--) {
      const path = names.slice(0, length).join('/');
      const fits = CLASS_FILES.flatMap((extension) => this.ofPath(`${path}.${extension}`));
      // A lone word such as "app" is more likely a group's title than a module.
      if (fits.length > 0) return length > 1 || TEST_PATH.test(path) ? fits : [];
      if (!/^\p{Lu}/u.test(names[length - 1])) break;
    }
    return [];
  }
}

export function plainPath(written: string): string {
  return posix.normalize(written.replace(/^file:\/\//, '')).replace(/^(?:\.\.\/)+/, '');
}

/**
 * The file of each name in one run. Where a name fits several, only the folder from which the run's other names count
 * can decide, or else one of `ownRoots`.
 */
export function settle(fits: ReadonlyMap<string, readonly Fit[]>, ownRoots: readonly string[]): Map<string, string> {
  const shown = [...new Set([...fits.values()].flatMap((found) => (found.length === 1 ? found[0].root : [])))];
  const files = new Map<string, string>();
  for (const [name, found] of fits) {
    const likely = [shown, ownRoots]
      .map((roots) => found.filter(({ root }) => roots.includes(root)))
      .find(({ length }) => length > 0);
    if (likely?.length === 1) files.set(name, likely[0].file);
  }
  return files;
}
