import { existsSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { refuse } from '../../../engine/problems';
import type { CaptureCheckout } from '../../../schemas/types';
import { ProblemList } from '../../files/problem-list';
import { runGit } from '../../git/run-git';

/** Relative to the root of the repository. */
export const CAPTURES_FOLDER = '.bgstm/runs';

const DIRTY_KEPT = 100;

/** The nearest folder, from this one up, that is the root of a work tree. */
export function repositoryRoot(folder: string): string | undefined {
  if (existsSync(join(folder, '.git'))) return folder;
  return dirname(folder) === folder ? undefined : repositoryRoot(dirname(folder));
}

// The command may use git too, so the index is never locked.
function git(root: string, ...args: string[]): string {
  return runGit({ path: root, name: '.' }, ['--no-optional-locks', ...args]).output.toString();
}

export function readCheckout(root: string): CaptureCheckout {
  const status = git(root, 'status', '--porcelain', '-z', '-uno', '--no-renames', '--ignore-submodules=untracked');
  const [commit, tree] =
    new ProblemList().attempt(() => git(root, 'rev-parse', 'HEAD', 'HEAD^{tree}').split('\n')) ??
    refuse('The repository has no commit, so nothing tells what is tested.', 'Commit first.');
  const dirty = status.split('\0', DIRTY_KEPT).filter(Boolean);
  return { commit, tree, dirty: dirty.map((line) => line.slice('XY '.length)) };
}

export function trackedFiles(root: string): string[] {
  return git(root, 'ls-files', '-z').split('\0').filter(Boolean);
}
