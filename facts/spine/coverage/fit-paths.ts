import { existsSync, realpathSync } from 'node:fs';
import { posix } from 'node:path';
import { type InputFile, inputFile } from '../../files/find-files';
import { ProblemList } from '../../files/problem-list';
import { readText } from '../../files/read-text';
import { groupBy } from '../../lists';
import { FileFinder } from '../test-sources/file-finder';
import type { Checkout } from './coverage';
import type { CoverageReport } from './formats';

const ABSOLUTE = /^([a-z]:)?\//i;

/** The tracked files that each path of a report may mean. A path that is not the repository's has none. */
export function fitPaths(
  { lines, from }: CoverageReport,
  report: InputFile,
  checkout: Checkout,
): Map<string, string[]> {
  const tree = new Tree(checkout, report);
  const modules = from === 'module' ? goModules(checkout) : [];
  const fits = new Map<string, string[]>();
  const foreign = new Map<string, string[]>();
  for (const written of lines.keys()) {
    const path = portable(written);
    if (ABSOLUTE.test(path) || (from === 'module' && modules.length === 0)) place(written, [path]);
    else if (from === 'module') fits.set(written, tree.tracked(inModules(path, modules)));
    else if (from === 'package') fits.set(written, tree.endingIn(path));
    else if (from === 'command') fits.set(written, tree.fromCommand(path));
    else {
      const paths = from.map((source) => posix.join(portable(source), path));
      place(written, paths);
    }
  }
  return new Map([...fits, ...tree.moved(foreign)]);

  function place(written: string, paths: readonly string[]): void {
    const found = paths.flatMap((path) => {
      if (ABSOLUTE.test(path)) return tree.tracked([tree.inside(path)]);
      return from === 'module' ? [] : tree.fromCommand(path);
    });
    // What exists here, or would be in the checkout, is a dependency or was generated.
    const isKnown = (path: string) => ABSOLUTE.test(path) && (existsSync(path) || tree.inside(path) !== undefined);
    if (found.length > 0 || paths.some(isKnown)) fits.set(written, found);
    else foreign.set(written, [...paths]);
  }
}

function portable(path: string): string {
  return posix.normalize(path.replaceAll('\\', '/').replace(/^file:\/\/(\/(?=[a-z]:))?/i, '')).replace(/(?<=.)\/$/, '');
}

/** A folder and those above it, up to the root, which is ".". */
function upFrom(folder: string): string[] {
  return folder === '.' ? ['.'] : [folder, ...upFrom(posix.dirname(folder))];
}

class Tree {
  private readonly files: ReadonlySet<string>;
  private readonly cwd: string;
  /** The folders around the report, nearest first. */
  private readonly around: readonly string[];
  private finder?: FileFinder;

  constructor(
    private readonly checkout: Checkout,
    report: InputFile,
  ) {
    this.files = new Set(checkout.tracked());
    this.cwd = this.inside(portable(checkout.cwd)) ?? '.';
    this.around = upFrom(this.inside(posix.dirname(portable(report.path))) ?? this.cwd);
  }

  tracked(paths: readonly (string | undefined)[]): string[] {
    return paths.filter((path): path is string => path !== undefined && this.files.has(path));
  }

  /** An absolute path as the repository names it. Tools differ in whether they follow links on the way there. */
  inside(path: string): string | undefined {
    const within = (root: string, full: string) => {
      const [start, whole] = [root, full].map((each) => `${each}/`.replace(/^[a-z]:/i, (drive) => drive.toUpperCase()));
      return whole.startsWith(start) ? whole.slice(start.length, -1) || '.' : undefined;
    };
    const real = (each: string) => portable(realpathSync(each));
    const { root } = this.checkout;
    return within(portable(root), path) ?? (existsSync(path) ? within(real(root), real(path)) : undefined);
  }

  /** The command may have started the tool in a folder below its own, where the report then is, or above it. */
  fromCommand(path: string): string[] {
    const above = upFrom(this.cwd);
    const near = [this.cwd, ...this.around.filter((folder) => !above.includes(folder))];
    for (const folders of [near, above]) {
      const paths = folders.map((folder) => posix.join(folder, path));
      const found = this.tracked(paths);
      if (found.length > 0 || paths.some((each) => existsSync(posix.join(this.checkout.root, each)))) return found;
    }
    return this.endingIn(path);
  }

  /** A report that lies in a module is about that module. */
  endingIn(path: string): string[] {
    this.finder ??= new FileFinder(this.files);
    const found = this.finder.ofPath(path).map(({ file }) => file);
    const nearest = this.around.map((folder) => found.filter((file) => file.startsWith(`${folder}/`)));
    return nearest.find((files) => files.length > 0) ?? found;
  }

  /** Paths from where the checkout lay elsewhere, as in a container. That place is the one that explains the most. */
  moved(foreign: ReadonlyMap<string, readonly string[]>): Map<string, string[]> {
    const folders = [...new Set([this.cwd, ...this.around])];
    const readings = [...foreign].flatMap(([written, paths]) =>
      paths
        .filter((path) => !/\/(node_modules|site-packages|vendor)\//.test(path))
        .flatMap((path) => [...path.matchAll(/\//g)].map(({ index }) => [path.slice(0, index), path.slice(index + 1)]))
        .flatMap(([start, rest]) =>
          folders.map((folder) => ({ written, move: `${start}\0${folder}`, file: posix.join(folder, rest) })),
        )
        .filter(({ file }) => this.files.has(file)),
    );
    const moves = [...groupBy(readings, ({ move }) => move).values()];
    const most = moves.reduce((length, move) => Math.max(length, move.length), 0);
    const best = groupBy(moves.filter(({ length }) => length === most).flat(), ({ written }) => written);
    return new Map([...best].map(([written, found]) => [written, found.map(({ file }) => file)]));
  }
}

interface GoModule {
  readonly name: string;
  readonly folder: string;
}

function goModules({ root, tracked }: Checkout): GoModule[] {
  const manifests = tracked().filter((file) => posix.basename(file) === 'go.mod');
  return manifests.flatMap((manifest) => {
    const file = inputFile(root, manifest);
    // An empty go.mod is the usual way to keep a folder out of a module.
    const text = new ProblemList().attempt(() => readText(file)) ?? '';
    const name = /^\s*module\s+"?([^\s"]+)/m.exec(text)?.[1];
    return name ? [{ name, folder: posix.dirname(manifest) }] : [];
  });
}

function inModules(path: string, modules: readonly GoModule[]): string[] {
  return modules
    .filter(({ name }) => path.startsWith(`${name}/`))
    .map(({ name, folder }) => posix.join(folder, path.slice(name.length + 1)));
}
