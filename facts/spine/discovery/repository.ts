import { InputError } from '../../../engine/problems';
import { inputFile } from '../../files/find-files';
import { runGit } from '../../git/run-git';

export interface Commit {
  readonly sha: string;
  readonly time: number;
}

export interface Repository {
  /** Absent before the first commit. */
  readonly head?: Commit;
  /** The version that HEAD is tagged as. */
  readonly version?: string;
  /** The latest release that HEAD descends from, other than HEAD itself. Its time is its commit's. */
  readonly lastRelease?: { readonly tag: string; readonly time: number };
  /** Whether a tracked file differs from HEAD. */
  readonly modified?: boolean;
}

/** Such as `v2`, `1.4.0`, `release-2026.09` or `shop@1.4.0`. */
const VERSION = String.raw`^(?:.*[-_/@])?(?:v\d+(?:\.\d+)*|\d+(?:\.\d+)+)`;
const RELEASE = new RegExp(String.raw`${VERSION}(?:\+[\w.]+)?$|^release[-_/]\d[\d-]*$`, 'i');
const PRERELEASE = new RegExp(String.raw`${VERSION}[-.]?(?:rc|alpha|beta|pre|dev|next|canary|nightly)`, 'i');

/** The repository that a folder lies in, if git can read one. */
export function repositoryAt(root: string): Repository | undefined {
  if (git(root, 'rev-parse', '--git-dir') === undefined) return undefined;
  const [sha, seconds] = git(root, 'log', '-1', '--no-show-signature', '--format=%H%n%ct', 'HEAD', '--') ?? [];
  if (sha === undefined) return {};
  const own = tags(root, '--points-at=HEAD').map(({ tag }) => tag);
  const earlier = tags(root, '--merged=HEAD').filter(({ tag }) => isRelease(tag) && !own.includes(tag));
  return {
    head: { sha, time: Number(seconds) * 1000 },
    version: own.find(isRelease) ?? own.find((tag) => PRERELEASE.test(tag)),
    lastRelease: earlier.sort((a, b) => b.time - a.time)[0],
    modified: Boolean(git(root, '--no-optional-locks', 'status', '--porcelain', '--untracked-files=no')?.length),
  };
}

function isRelease(tag: string): boolean {
  return RELEASE.test(tag) && !PRERELEASE.test(tag);
}

/** The highest version first. Of the two dates, an annotated tag has only the second, and a plain one the first. */
function tags(root: string, filter: string): { tag: string; time: number }[] {
  const format = '--format=%(refname:strip=2) %(committerdate:unix)%(*committerdate:unix)';
  return (git(root, 'for-each-ref', filter, '--sort=-version:refname', format, 'refs/tags') ?? [])
    .map((line) => line.split(' '))
    .filter(([, seconds]) => seconds)
    .map(([tag, seconds]) => ({ tag, time: Number(seconds) * 1000 }));
}

function git(root: string, ...args: string[]): string[] | undefined {
  try {
    return runGit(inputFile(root, '.'), args).output.toString().split('\n').filter(Boolean);
  } catch (error) {
    if (error instanceof InputError) return undefined;
    throw error;
  }
}
