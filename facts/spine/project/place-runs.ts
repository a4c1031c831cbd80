import { win32 } from 'node:path';
import type { Range } from '../../git/range';
import { runGit } from '../../git/run-git';
import { groupBy } from '../../lists';
import type { ReadProject } from '../cross-reference';
import { commit } from '../relations';
import { FileFinder, type Fit, plainPath, settle } from '../test-sources/file-finder';
import { goTestFinder } from '../test-sources/go-tests';

/** A test as a report gives it. */
export interface Reported {
  readonly suite: string;
  readonly title: string;
  readonly path: string;
  readonly line: number;
}

type PlaceRun = <Test extends Reported>(tests: readonly Test[], onCandidate: boolean) => (Test & { file?: string })[];

/** Gives the tests of a run their files: those of the candidate, or for an earlier run those that the range has had. */
export function runPlacer({ clone, range, candidate, root, facts }: ReadProject): PlaceRun {
  const ownRoot = `${plainPath((clone?.path ?? root).replaceAll('\\', '/'))}/`;
  if (!clone || !(range || facts.rows(commit.name).some(([sha]) => sha === candidate))) {
    return (tests) => tests.map((test) => ({ ...test, file: withoutRoot(test.path, ownRoot) }));
  }
  const now = runGit(clone, ['ls-tree', '-rz', '--name-only', '--full-tree', candidate]).output.toString().split('\0');
  const before = range ? filesBefore(range, now) : now;
  const between = [...(range?.changes.values() ?? [])].flat().map(({ file }) => file);
  const current = [new FileFinder(now)];
  const earlier = range ? [new FileFinder(before), new FileFinder(between)] : current;

  const isGo = (files: readonly string[]) => files.some((file) => file.endsWith('_test.go'));
  const inGo = isGo(now) ? goTestFinder(clone, candidate) : undefined;
  const inGoBefore = range && isGo(before) ? goTestFinder(clone, range.since) : undefined;

  return (tests, onCandidate) => {
    const nameOf = ({ path, suite }: Reported) => (path ? `path ${path}` : `suite ${suite}`);
    const fits = new Map<string, Fit[]>();
    for (const [name, [{ path, suite }]] of groupBy(tests, nameOf)) {
      const found = (onCandidate ? current : earlier).map((finder) => finder.of(path, suite));
      fits.set(name, found.find(({ length }) => length > 0) ?? []);
    }
    const files = settle(fits, ['', ownRoot]);
    return tests.map((test) => {
      const file = files.get(nameOf(test));
      if (file !== undefined) return { ...test, file };
      const released = onCandidate ? undefined : inGoBefore?.(test.suite, test.title);
      return { ...test, ...(released ?? inGo?.(test.suite, test.title)) };
    });
  };
}

function filesBefore({ net }: Range, now: readonly string[]): string[] {
  const changed = new Set(net.map(({ file }) => file));
  const earlierNames = net.flatMap(({ file, change, renamedFrom }) => renamedFrom ?? (change === 'added' ? [] : file));
  return [...now.filter((file) => !changed.has(file)), ...earlierNames];
}

/** With no clone to look in, a path is taken as it is, if it lies in the project. */
function withoutRoot(written: string, root: string): string | undefined {
  if (written === '') return undefined;
  const path = plainPath(written);
  if (!win32.isAbsolute(path)) return path;
  return path.startsWith(root) ? path.slice(root.length) : undefined;
}
