import { readdirSync, statSync } from 'node:fs';
import { runGit } from '../../facts/git/run-git';
import { attempt } from '../attempt';

/** Something that a run looked at: a file that may be absent, the names in a folder, or the refs of a git clone. */
export interface Input {
  readonly kind: 'file' | 'listing' | 'clone';
  readonly path: string;
  /** Differs whenever the input does. */
  readonly state: string;
}

/** What editors leave beside a file that they have open. */
const SCRATCH_NAME = /^[.#]|~$|\.(tmp|sw.)$/;

export const keyOf = ({ kind, path }: Omit<Input, 'state'>): string => `${kind} ${path}`;

export function lookAt({ kind, path }: Omit<Input, 'state'>): Input {
  return { kind, path, state: attempt(() => stateOf(kind, path)) ?? 'unreadable' };
}

export function changedAmong(inputs: readonly Input[]): Input[] {
  return inputs.filter((input) => lookAt(input).state !== input.state);
}

function stateOf(kind: Input['kind'], path: string): string {
  if (kind === 'clone') return runGit({ path, name: path }, ['show-ref', '--head']).output.toString();
  if (kind === 'listing')
    return readdirSync(path)
      .filter((name) => !SCRATCH_NAME.test(name))
      .sort()
      .join('/');
  const stats = statSync(path);
  return stats.isDirectory() ? 'folder' : [stats.ino, stats.size, stats.mtimeMs, stats.ctimeMs].join();
}
