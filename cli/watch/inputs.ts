import { readdirSync, statSync } from 'node:fs';
import { runGit } from '../../facts/git/run-git';
import { attempt } from '../attempt';

/** Something that a run looked at: a file or the names in a folder, either of which may be absent, or the refs of a git clone. */
export interface Input {
  readonly kind: 'path' | 'clone';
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
  const stats = statSync(path);
  if (!stats.isDirectory()) return [stats.ino, stats.size, stats.mtimeMs, stats.ctimeMs].join();
  const names = readdirSync(path).filter((name) => !SCRATCH_NAME.test(name));
  return names.sort().join('/');
}
