import { InputError } from '../../../engine/problems';
import { inputFile } from '../../files/find-files';
import { findLastRelease, LAST_TAG } from '../../git/last-release';
import { runGit } from '../../git/run-git';
import { storedCommits } from '../../git/stored-commits';
import { foremost, versionTags } from '../../git/version-tags';

export interface Commit {
  readonly sha: string;
  readonly time: number;
}

export interface Repository {
  /** Absent before the first commit. */
  readonly head?: Commit;
  /** The version that HEAD is tagged as. */
  readonly version?: string;
  /** What `last-tag` means for HEAD. Its time is its commit's. */
  readonly lastRelease?: { readonly tag: string; readonly time: number };
  /** Whether a tracked file differs from HEAD. */
  readonly modified?: boolean;
}

/** The repository that a folder lies in, if git can read one. */
export function repositoryAt(root: string): Repository | undefined {
  if (git(root, 'rev-parse', '--git-dir') === undefined) return undefined;
  const [sha, seconds] = git(root, 'log', '-1', '--no-show-signature', '--format=%H%n%ct', 'HEAD', '--') ?? [];
  if (sha === undefined) return {};
  const clone = inputFile(root, '.');
  const tags = versionTags(clone);
  const history = new Map(storedCommits(clone, sha).map((commit) => [commit.sha, commit]));
  const since = { name: LAST_TAG, location: { file: clone.name } };
  const last = findLastRelease({ file: clone, history, tags, isShallow: false }, sha, since);
  const released = typeof last === 'object' && history.get(last.commit);
  return {
    head: { sha, time: Number(seconds) * 1000 },
    version: foremost(tags.filter(({ commit }) => commit === sha))?.name,
    lastRelease: released ? { tag: last.name, time: released.committedAt } : undefined,
    modified: Boolean(git(root, '--no-optional-locks', 'status', '--porcelain', '--untracked-files=no')?.length),
  };
}

function git(root: string, ...args: string[]): string[] | undefined {
  try {
    return runGit(inputFile(root, '.'), args).output.toString().split('\n').filter(Boolean);
  } catch (error) {
    if (error instanceof InputError) return undefined;
    throw error;
  }
}
