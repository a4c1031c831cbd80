import type { InputFile } from '../../files/find-files';
import { ProblemList } from '../../files/problem-list';
import { runGit } from '../../git/run-git';

const DIFF = ['diff-tree', '--stdin', '-r', '-z', '--name-status', '--no-renames', '--ignore-submodules=none'];

const BATCH = 200;

export function topFolder(clone: InputFile): string {
  // A bare repository has none.
  return new ProblemList().attempt(() => git(clone, ['rev-parse', '--show-toplevel']).trimEnd()) ?? clone.path;
}

export function trackedFiles(clone: InputFile, commit: string): string[] {
  return git(clone, ['ls-tree', '-r', '-z', '--full-tree', '--name-only', commit]).split('\0').filter(Boolean);
}

/** By commit, the files whose content or mode is not the candidate's. */
export function differingFiles(clone: InputFile, candidate: string, commits: readonly string[]): Map<string, string[]> {
  return new Map(eachDiffering(clone, candidate, commits));
}

/** The same in batches, for many commits: an old one differs in most files. */
export function* eachDiffering(clone: InputFile, candidate: string, commits: readonly string[]) {
  for (let at = 0; at < commits.length; at += BATCH) {
    const pairs = commits.slice(at, at + BATCH).map((commit) => `${commit} ${candidate}`);
    yield* diffs(clone, pairs, ['--always']);
  }
}

/**
 * For each difference, the newest commit that changed the file and that only the candidate has, or else only the other
 * commit. A merge is named only where no plain commit fits. Three processes serve all, and read no shared history.
 */
export function changersOf(
  clone: InputFile,
  candidate: string,
  differences: readonly { readonly commit: string; readonly file: string }[],
): string[] {
  if (differences.length === 0) return [];
  const tips = [candidate, ...new Set(differences.map(({ commit }) => commit))];
  const bits = new Map(tips.map((tip, at) => [tip, 1n << BigInt(at)]));
  const history = unsharedHistory(clone, tips);
  // One bit for each tip that has the commit. Children come before their parents.
  const reach = new Map(bits);
  const reachOf = (commit: string) => reach.get(commit) ?? 0n;
  for (const [commit, ...parents] of history) {
    for (const parent of parents) reach.set(parent, reachOf(parent) | reachOf(commit));
  }

  const changers = new Map(differences.map(({ file }): [string, string[]] => [file, []]));
  const mergesLast = history.toSorted((a, b) => Number(a.length > 2) - Number(b.length > 2)).map(([commit]) => commit);
  const only = [...changers.keys()].map((file) => `:(top,literal)${file}`);
  for (const [commit, files] of diffs(clone, mergesLast, ['-m', '--root', '--', ...only])) {
    for (const file of files) changers.get(file)?.push(commit);
  }
  return differences.map(({ commit, file }) => {
    const own = bits.get(commit) ?? 0n;
    const onlyIn = (side: bigint) => changers.get(file)?.find((each) => (reachOf(each) & (own | 1n)) === side);
    return onlyIn(1n) ?? onlyIn(own) ?? candidate;
  });
}

/** Each commit that some tip lacks, followed by its parents. */
function unsharedHistory(clone: InputFile, tips: readonly string[]): string[][] {
  // git fails where the tips share no commit.
  const base = new ProblemList().attempt(() => git(clone, ['merge-base', '--octopus', ...tips]).trim());
  const listed = git(clone, ['rev-list', '--topo-order', '--parents', '--stdin'], base ? [...tips, `^${base}`] : tips);
  return listed
    .split('\n')
    .filter(Boolean)
    .map((line) => line.split(' '));
}

/** git prints a commit's hash, and then a letter and a name for each file. */
function diffs(clone: InputFile, lines: readonly string[], options: readonly string[]): [string, string[]][] {
  const words = git(clone, [...DIFF, ...options], lines).split('\0');
  const found: [string, string[]][] = [];
  for (let at = 0; at < words.length - 1; at++) {
    if (words[at].length > 1) found.push([words[at], []]);
    else found[found.length - 1][1].push(words[++at]);
  }
  return found;
}

function git(clone: InputFile, args: readonly string[], lines: readonly string[] = []): string {
  return runGit(clone, args, lines.map((line) => `${line}\n`).join('')).output.toString();
}
