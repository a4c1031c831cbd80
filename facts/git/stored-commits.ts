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
  /** Whether the message has these ASCII words in a line. It is far cheaper than reading the message. */
  says(words: string | RegExp): boolean;
}

export type History = ReadonlyMap<string, Commit>;

const PARENT = '\nparent ';
const CHUNK = 2 ** 22;
const INDENT = '    ';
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
  const waiting = tips.toReversed();
  // Where in `waiting` the commits stand whose parents are being walked.
  const depths: number[] = [];
  while (waiting.length > 0) {
    const sha = waiting[waiting.length - 1];
    if (waiting.length === depths[depths.length - 1]) {
      depths.pop();
      found.add(waiting.pop()!);
    } else if (found.has(sha) || stops?.(sha)) {
      waiting.pop();
    } else {
      depths.push(waiting.length);
      const parents = history.get(sha)?.parents ?? [];
      for (let at = parents.length - 1; at >= 0; at--) waiting.push(parents[at]);
    }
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
  // One long string spares the collector many short ones, but all of the output may be too long for it. In Latin-1
  // its places are those of the bytes.
  for (let offset = 0; offset < output.length;) {
    const bytes = output.subarray(offset, output.indexOf(0, offset + CHUNK) + 1 || output.length);
    const text = bytes.toString('latin1');
    for (let start = 0, end = text.indexOf('\0'); end !== -1; start = end + 1, end = text.indexOf('\0', start)) {
      commits.push(new StoredCommit(bytes, start, text.slice(start, end), commits.at(-1)?.parents));
    }
    offset += bytes.length;
  }
  return commits;
}

const decode = (latin1: string) => (/[\x80-\xff]/.test(latin1) ? Buffer.from(latin1, 'latin1').toString() : latin1);

/** Lines of the message are indented, so none can pass for a header. Few commits are asked for more than this. */
class StoredCommit implements Commit {
  readonly sha: string;
  readonly parents: readonly string[] = [];
  /** From the blank line on. */
  private readonly body: string;

  /** A commit is mostly a parent of the one before it. Where they share the string, a map hashes it once. */
  constructor(
    bytes: Buffer,
    start: number,
    private readonly text: string,
    expected: readonly string[] = [],
  ) {
    const length = text.indexOf('\n');
    // A slice of the text would be several times slower as the key of a map.
    const hashAt = (at: number) => bytes.toString('latin1', start + at, start + at + length);
    const sha = hashAt(0);
    this.sha = expected.find((each) => each === sha) ?? sha;
    const next = (at: number) => text.indexOf('\n', at + 1);
    let at = next(length);
    for (; text.startsWith(PARENT, at); at = next(at)) {
      // An array that is pushed to takes room for seventeen.
      const parent = hashAt(at + PARENT.length);
      this.parents = this.parents.length === 0 ? [parent] : this.parents.concat(parent);
    }
    const blank = text.indexOf('\n\n', at);
    this.body = blank === -1 ? '' : text.slice(blank);
  }

  get message(): string {
    return decode(this.body.slice(2 + INDENT.length)).replaceAll(`\n${INDENT}`, '\n');
  }

  get picks(): string[] {
    return this.says('commit ') ? picksIn(this.message) : [];
  }

  get committedAt(): number {
    return Number(/\ncommitter .*> (\d{1,11}) /.exec(this.text)?.[1] ?? 0) * 1000;
  }

  get author(): string {
    return decode(/\nauthor (.*)/.exec(this.text)?.[1] ?? '');
  }

  says(words: string | RegExp): boolean {
    return typeof words === 'string' ? this.body.includes(words) : this.body.search(words) !== -1;
  }
}
