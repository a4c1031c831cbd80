import { spawnSync } from 'node:child_process';
import { statSync } from 'node:fs';
import { devNull } from 'node:os';
import { refuse } from '../../engine/problems';
import { addFootprint, checkFootprint } from '../../engine/storage/footprint';
import type { InputFile } from '../files/find-files';
import { inMebibytes, LIMITS } from '../files/limits';

/** A git hook sets these, and they would point git at another repository than the source's. The last overrides our options. */
const REDIRECTING = /^GIT_(DIR|WORK_TREE|COMMON_DIR|INDEX_FILE|OBJECT_DIRECTORY|NAMESPACE|SHALLOW_FILE|DIFF_OPTS)$/;

/** `args` are ours alone. Whatever a user typed goes in `input`, where it can't be taken for an option. */
export function runGit(clone: InputFile, args: readonly string[], input = ''): { output: Buffer; warnings: string } {
  const location = { file: clone.name };
  if (!statSync(clone.path).isDirectory()) refuse('This is not a folder.', 'Name the folder of a git clone.', location);
  const inherited = Object.entries(process.env).filter(([name]) => !REDIRECTING.test(name));
  const { error, status, stdout, stderr } = spawnSync('git', ['--no-replace-objects', ...args], {
    cwd: clone.path,
    env: {
      ...Object.fromEntries(inherited),
      GIT_GRAFT_FILE: devNull,
      GIT_NO_LAZY_FETCH: '1',
      GIT_ALLOW_PROTOCOL: '',
      // Otherwise git writes to a pipe one commit at a time.
      GIT_FLUSH: '0',
      LC_ALL: 'C',
    },
    input,
    maxBuffer: LIMITS.gitOutputBytes,
  });
  if ((error as NodeJS.ErrnoException | undefined)?.code === 'ENOBUFS') {
    const remedy = 'Name a later release with --since, or use a clone with less history.';
    refuse(`git prints more than ${inMebibytes(LIMITS.gitOutputBytes)} for this clone.`, remedy, location);
  }
  // A git that fails at once closes its input, which also shows as an error here.
  if (error && !status) refuse(`git can't be run (${error.message}).`, 'Install git and put it on the PATH.', location);
  const warnings = stderr.toString();
  if (status !== 0) {
    const cause = /^(?:fatal|error): (.*)/m.exec(warnings)?.[1] ?? 'it stopped early';
    refuse(`git can't read this folder: ${cause}.`, 'Name the folder of a clone in which "git log" works.', location);
  }
  addFootprint('git', stdout.length);
  checkFootprint();
  return { output: stdout, warnings };
}
