import { spawnSync } from 'node:child_process';
import { join } from 'node:path';
import { refuse } from '../../engine/problems';
import { runGit } from '../../facts/git/run-git';
import { EXIT } from '../exit-codes';

export const BGSTM = join(__dirname, '..', 'main.js');

export function variable(name: string): string {
  return process.env[name] || refuse(`${name} is not set.`, 'Run this in a CI job, as docs/ci.md shows.');
}

/** Where `bgstm capture` stores its records. */
export function capturesFolder(): string {
  const root = runGit({ path: process.cwd(), name: '.' }, ['rev-parse', '--show-toplevel']).output.toString();
  return join(root.trimEnd(), '.bgstm', 'runs');
}

/** Runs it with the job's own streams, and returns its exit code. */
export function bgstm(args: readonly string[]): number {
  return spawnSync(process.execPath, [BGSTM, ...args], { stdio: 'inherit' }).status ?? EXIT.fault;
}
