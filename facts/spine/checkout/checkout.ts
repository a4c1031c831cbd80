import { refuse } from '../../../engine/problems';
import type { CaptureCheckout } from '../../../schemas/types';
import { ProblemList } from '../../files/problem-list';
import { runGit } from '../../git/run-git';

const DIRTY_KEPT = 100;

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
