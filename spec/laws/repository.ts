import { execFileSync } from 'node:child_process';
import { devNull } from 'node:os';
import { type Files, scratch, writeFiles } from '../support/scratch';

export const day = (number: number, hour = 12) => new Date(Date.UTC(2026, 2, number, hour)).toISOString();

/** A real repository, whose clock moves a minute with each command, so that its hashes are always the same. */
export class Repository {
  readonly folder = scratch();

  constructor(public now = day(10)) {
    this.git('init', '--initial-branch=main', '--template=');
  }

  git(...args: string[]): string {
    this.now = new Date(Date.parse(this.now) + 60_000).toISOString();
    const person = ['AUTHOR', 'COMMITTER'].flatMap((role) => [
      [`GIT_${role}_NAME`, 'Developer'],
      [`GIT_${role}_EMAIL`, 'developer@example.com'],
      [`GIT_${role}_DATE`, this.now],
    ]);
    const env = { ...process.env, GIT_CONFIG_GLOBAL: devNull, GIT_CONFIG_NOSYSTEM: '1', ...Object.fromEntries(person) };
    return execFileSync('git', args, { cwd: this.folder, env, encoding: 'utf8', stdio: 'pipe' }).trim();
  }

  commit(message: string, files: Files = {}): string {
    writeFiles(this.folder, files);
    this.git('add', '--all');
    this.git('commit', '--allow-empty', '--message', message);
    return this.head();
  }

  head(): string {
    return this.git('rev-parse', 'HEAD');
  }
}
