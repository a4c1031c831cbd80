import { type Dirent, existsSync, readdirSync, readFileSync, statSync } from 'node:fs';
import { join, resolve, sep } from 'node:path';
import { contentDigest } from '../../content-digest';
import { glob } from '../../files/find-files';

export interface Search {
  readonly root: string;
  readonly cwd: string;
  /** What --report gives, relative to `cwd`. */
  readonly patterns: readonly string[];
}

export interface WrittenFile {
  readonly path: string;
  /** Tells this writing of the file from any other. */
  readonly stamp: string;
  /** Those that match it. */
  readonly patterns: readonly string[];
}

/** Other people's code, caches, and copies of test data. Ignored build folders are where reports lie. */
const SKIPPED = new RegExp(
  '^(node_modules|bower_components|vendor|Pods|site-packages|__pycache__|\\.?venv|(__)?(fixtures|mocks)(__)?|testdata|' +
    '(test-)?classes|resources|incremental|\\.(bgstm|git|hg|svn|cache|fingerprint|gradle|m2|next|npm|nuxt|nyc_output|' +
    'pnpm-store|terraform|yarn|\\w+_cache))$',
);
const MAY_BE_REPORT = /^[^.]+$|\.(json|jsonl|ndjson|sarif|xml|junit|trx|tap|info|lcov|dat|out|txt|cov\w*|prof\w*)$/i;

/** The coarsest file times, which are FAT's, in milliseconds. */
const TICK = 2000;

/** Looks at the files now, and returns a function that lists those that have been written since. */
export function watchFiles(search: Search, start: number): () => WrittenFile[] {
  const stampsOf = (paths: Iterable<string>) =>
    [...paths].flatMap((path) => {
      const stamp = stampOf(path, start - TICK);
      return stamp === undefined ? [] : [{ path, stamp }];
    });
  // A stamp leaves out the path, so that an old report does not become new by being moved.
  const before = new Set(stampsOf(candidates(search).keys()).map(({ stamp }) => stamp));
  return () => {
    const found = candidates(search);
    return stampsOf([...found.keys()].sort())
      .filter(({ stamp }) => !before.has(stamp))
      .map((file) => ({ ...file, patterns: found.get(file.path) ?? [] }));
  };
}

/** Nothing, for what is no file or was last written before `since`. */
function stampOf(path: string, since: number): string | undefined {
  try {
    const stats = statSync(path);
    if (!stats.isFile() || stats.mtimeMs < since) return undefined;
    // Where times are coarse, only its content shows that a file was written twice in one tick.
    const content = stats.mtimeMs % 10 === 0 ? contentDigest(readFileSync(path, 'latin1'), 16) : '';
    return `${stats.size} ${stats.mtimeMs} ${content}`;
  } catch {
    return undefined;
  }
}

/** Each path, with the patterns that match it. */
function candidates({ root, cwd, patterns }: Search): Map<string, string[]> {
  const found = new Map<string, string[]>(filesBelow(root).map((path) => [path, []]));
  for (const pattern of patterns) {
    const literal = resolve(cwd, pattern);
    const matches = existsSync(literal) ? [literal, ...filesBelow(literal)] : glob(cwd, pattern.replaceAll('\\', '/'));
    for (const path of matches.map((match) => resolve(cwd, match))) {
      found.set(path, [...(found.get(path) ?? []), pattern]);
    }
  }
  return found;
}

function filesBelow(top: string): string[] {
  const files: string[] = [];
  const folders = [top];
  for (const folder of folders) {
    const entries = entriesOf(folder);
    // Another work tree has runs of its own.
    if (folder !== top && entries.some(({ name }) => name === '.git' || name === 'pyvenv.cfg')) continue;
    for (const entry of entries) {
      if (entry.isDirectory()) {
        if (!SKIPPED.test(entry.name)) folders.push(join(folder, entry.name));
      } else if (MAY_BE_REPORT.test(entry.name)) files.push(folder + sep + entry.name);
    }
  }
  return files;
}

function entriesOf(folder: string): Dirent[] {
  try {
    return readdirSync(folder, { withFileTypes: true });
  } catch {
    return [];
  }
}
