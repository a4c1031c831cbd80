import { refuse } from '../../engine/problems';
import type { InputFile } from '../files/find-files';
import { findCommits } from './find-commits';
import { picksIn } from './picks-in';
import { runGit } from './run-git';

interface Commit {
  readonly sha: string;
  readonly parents: readonly string[];
  readonly picks: readonly string[];
  readonly committedAt: number;
}

export interface DescribedCommit extends Commit {
  readonly message: string;
  /** The author, their time and the subject, all of which a cherry-pick or a rebase keeps. */
  readonly authorship: string;
}

const NOT_HISTORY = ['--exclude=refs/replace/*', '--exclude=refs/notes/*', '--exclude=refs/stash'];

export function resolveRef(clone: InputFile, ref: string | undefined): string | undefined {
  if (ref === undefined) return undefined;
  const { hashes, isAmbiguous } = findCommits(clone, [ref]);
  if (isAmbiguous) {
    const remedy = 'Write more of the hash, or the whole ref, such as refs/tags/NAME.';
    refuse(`The candidate ${JSON.stringify(ref)} is ambiguous in this clone.`, remedy, { file: clone.name });
  }
  return hashes[0];
}

/** `--header` prints each commit as stored, so one at a shallow boundary keeps its parents and is not taken for a root. */
export function* storedCommits(clone: InputFile, candidate: string | undefined): Generator<string> {
  const args = ['rev-list', '--header', '--encoding=none', ...NOT_HISTORY, '--all', '--stdin', '--'];
  const { output } = runGit(clone, args, candidate ? `${candidate}\n` : '');
  for (let start = 0, end = output.indexOf(0); end !== -1; start = end + 1, end = output.indexOf(0, start)) {
    yield output.toString('latin1', start, end);
  }
}

/** Lines of the message are indented, so none can pass for a header. */
export function parseCommit(text: string): Commit {
  return {
    sha: text.slice(0, text.indexOf('\n')),
    parents: Array.from(text.matchAll(/\nparent ([0-9a-f]+)/g), (match) => match[1]),
    picks: picksIn(messageOf(text)),
    committedAt: Number(/\ncommitter .*> (\d{1,11}) /.exec(text)?.[1] ?? 0) * 1000,
  };
}

export function describeCommit(text: string): DescribedCommit {
  const message = messageOf(text);
  return {
    ...parseCommit(text),
    message,
    authorship: `${/\nauthor (.*)/.exec(text)?.[1]}\n${message.split('\n', 1)[0]}`,
  };
}

function messageOf(text: string): string {
  const end = text.indexOf('\n\n');
  return end === -1 ? '' : text.slice(end + 2).replace(/^ {4}/gm, '');
}
