import { type Location, refuse } from '../../engine/problems';
import type { InputFile } from '../files/find-files';
import { findCommits } from './find-commits';
import { picksIn } from './picks-in';
import { runGit } from './run-git';

export interface Commit {
  readonly sha: string;
  readonly parents: readonly string[];
  readonly picks: readonly string[];
  readonly committedAt: number;
  readonly message: string;
  /** With the time of writing. */
  readonly author: string;
}

export type History = ReadonlyMap<string, Commit>;

const NOT_HISTORY = ['--exclude=refs/replace/*', '--exclude=refs/notes/*', '--exclude=refs/stash'];

export function resolveRef(
  clone: InputFile,
  ref: string | undefined,
  role = 'The candidate',
  location: Location = { file: clone.name },
): string | undefined {
  if (ref === undefined) return undefined;
  const { hashes, isAmbiguous } = findCommits(clone, [ref]);
  if (isAmbiguous) {
    const remedy = 'Write more of the hash, or the whole ref, such as refs/tags/NAME.';
    refuse(`${role} ${JSON.stringify(ref)} is ambiguous in this clone.`, remedy, location);
  }
  return hashes[0];
}

/** The tips and their ancestors, parents first, short of those at which the walk `stops`. One may be unlisted. */
export function ancestry(history: History, tips: readonly string[], stops?: (sha: string) => boolean): Set<string> {
  const found = new Set<string>();
  const waiting = tips.toReversed().filter((sha) => !stops?.(sha));
  while (waiting.length > 0) {
    const sha = waiting[waiting.length - 1];
    const next = history.get(sha)?.parents.find((parent) => !found.has(parent) && !stops?.(parent));
    if (next === undefined) found.add(waiting.pop()!);
    else waiting.push(next);
  }
  return found;
}

/** Every commit that a ref or the candidate reaches. */
export function storedCommits(clone: InputFile, candidate: string | undefined): Commit[] {
  return listCommits(clone, ['--stdin', ...NOT_HISTORY, '--all'], candidate ? [candidate] : []);
}

/** The commits that these reach and no ref does, such as those of a branch that was rebased. */
export function looseCommits(clone: InputFile, tips: readonly string[]): Commit[] {
  return tips.length === 0 ? [] : listCommits(clone, ['--stdin', '--not', ...NOT_HISTORY, '--all'], tips);
}

/** `--header` prints each commit as stored, so one at a shallow boundary keeps its parents and is not taken for a root. */
function listCommits(clone: InputFile, which: readonly string[], tips: readonly string[]): Commit[] {
  const args = ['rev-list', '--header', '--encoding=none', ...which, '--'];
  const { output } = runGit(clone, args, tips.map((sha) => `${sha}\n`).join(''));
  const commits: Commit[] = [];
  for (let start = 0, end = output.indexOf(0); end !== -1; start = end + 1, end = output.indexOf(0, start)) {
    commits.push(parseCommit(output.toString('utf8', start, end)));
  }
  return commits;
}

/** Lines of the message are indented, so none can pass for a header. */
function parseCommit(text: string): Commit {
  const end = text.indexOf('\n\n');
  const message = end === -1 ? '' : text.slice(end + 2).replace(/^ {4}/gm, '');
  return {
    sha: text.slice(0, text.indexOf('\n')),
    parents: Array.from(text.matchAll(/\nparent ([0-9a-f]+)/g), (match) => match[1]),
    picks: picksIn(message),
    committedAt: Number(/\ncommitter .*> (\d{1,11}) /.exec(text)?.[1] ?? 0) * 1000,
    message,
    author: /\nauthor (.*)/.exec(text)?.[1] ?? '',
  };
}
