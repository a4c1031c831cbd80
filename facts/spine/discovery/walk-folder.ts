import { type Dirent, readdirSync } from 'node:fs';
import { join } from 'node:path';
import { type InputFile, inputFile } from '../../files/find-files';

export interface Walk {
  /** Sorted by name. */
  readonly files: readonly InputFile[];
  /** Whether a bound was reached, so that some files were not seen. */
  readonly cutShort: boolean;
}

const BOUNDS = { folders: 20_000, files: 10_000, depth: 12 };

/** Other people's code, caches, and reports that are only test data. Build folders are where reports lie. */
const SKIPPED = new RegExp(
  '^(node_modules|bower_components|vendor|Pods|site-packages|__pycache__|\\.?venv|(__)?(fixtures|mocks)(__)?|testdata|' +
    '\\.(bgstm|git|hg|svn|cache|gradle|idea|m2|next|npm|nuxt|pnpm-store|terraform|tox|vscode|yarn|\\w+_cache))$',
);
/** A folder below the root that holds one of these is another project, or an installed environment. */
const BOUNDARY = /^(\.git|bgstm\.(ya?ml|json)|pyvenv\.cfg)$/;
const LIKELY = /report|result|junit|export|evidence|artifact/i;
const DATA_FILE = /\.(json|jsonl|ndjson|sarif|xml|csv|tsv|trx|tap)$/i;

/** The data files under a folder. Folders named as reports' are go first, then the shallowest, so a bound drops the least. */
export function walkFolder(root: string, bounds = BOUNDS): Walk {
  const files: InputFile[] = [];
  const likely: string[][] = [];
  const others: string[][] = [[]];
  let [visited, next, tooDeep] = [0, 0, false];
  for (let folder; (folder = likely.pop() ?? others[next++]);) {
    if (++visited > bounds.folders || files.length > bounds.files) return finish(files.slice(0, bounds.files), true);
    const entries = entriesOf(join(root, ...folder));
    if (folder.length > 0 && entries.some(({ name }) => BOUNDARY.test(name))) continue;
    for (const entry of entries) {
      const path = [...folder, entry.name];
      if (!entry.isDirectory()) {
        if (DATA_FILE.test(entry.name)) files.push(inputFile(root, join(...path)));
      } else if (SKIPPED.test(entry.name)) continue;
      else if (path.length > bounds.depth) tooDeep = true;
      else (path.some((name) => LIKELY.test(name)) ? likely : others).push(path);
    }
  }
  return finish(files.slice(0, bounds.files), tooDeep || files.length > bounds.files);
}

const byName = (a: { name: string }, b: { name: string }) => (a.name < b.name ? -1 : 1);

function finish(files: InputFile[], cutShort: boolean): Walk {
  return { files: files.sort(byName), cutShort };
}

function entriesOf(folder: string): Dirent[] {
  try {
    return readdirSync(folder, { withFileTypes: true }).sort(byName);
  } catch {
    return [];
  }
}
