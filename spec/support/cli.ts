import { spawnSync } from 'node:child_process';
import { join } from 'node:path';
import { run } from '../../cli/run';
import { ROOT } from './scratch';

export { EXAMPLE, ROOT, scratch, scratchCopy, writeFiles } from './scratch';

export const MAIN = join(ROOT, 'dist', 'cli', 'main.js');

export interface Result {
  readonly code: number;
  readonly stdout: string;
  readonly stderr: string;
}

export interface RunOptions {
  /** The checkout by default, where the project is the example. */
  readonly cwd?: string;
  readonly env?: Readonly<Record<string, string>>;
  /** Pretends that the output is a terminal of this width. */
  readonly columns?: number;
}

/** Runs the command line in this process. A project with TypeScript rules needs `spawnBgstm`. */
export async function bgstm(args: readonly string[], options: RunOptions = {}): Promise<Result> {
  const { cwd = ROOT, env = {}, columns } = options;
  const capture = (chunks: string[]) => ({ write: (text: string) => chunks.push(text), isTTY: !!columns, columns });
  const stdout: string[] = [];
  const stderr: string[] = [];
  const code = await run(args, { cwd, env, stdout: capture(stdout), stderr: capture(stderr) });
  return { code, stdout: stdout.join(''), stderr: stderr.join('') };
}

/** Runs the built command line in a process of its own. */
export function spawnBgstm(args: readonly string[], options: Omit<RunOptions, 'columns'> = {}): Result {
  return spawnNode([MAIN, ...args], options);
}

export function spawnNode(args: readonly string[], { cwd = ROOT, env }: Omit<RunOptions, 'columns'> = {}): Result {
  const { status, stdout, stderr, error } = spawnSync(process.execPath, args, {
    cwd,
    env: { ...process.env, FORCE_COLOR: undefined, ...env },
    encoding: 'utf8',
    maxBuffer: Infinity,
  });
  if (status === null) throw error ?? new Error(`The process was killed: ${stderr}`);
  return { code: status, stdout, stderr };
}
