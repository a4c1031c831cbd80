import { execFileSync } from 'node:child_process';
import { devNull } from 'node:os';
import { type LoadedProject } from '../../../../../facts/spine/project/load-project';
import { type Files, scratch, writeFiles } from '../../../../support/scratch';
import { readFiles } from '../bugzilla/exports';

export { day, remarks, valuesOf } from '../bugzilla/exports';

export const reader =
  (kind: string) =>
  (files: Files, options: object = {}, project = {}) =>
    readFiles(files, { kind, ...options }, project);

export const gapsOf = ({ facts }: LoadedProject) =>
  facts
    .rows('partial_source')
    .map(([, cause]) => cause)
    .join('\n');

export const upTo = (count: number, from = 1) => Array.from({ length: count }, (_, index) => from + index);

export function newClone() {
  const path = scratch();
  const env = { ...process.env, GIT_CONFIG_GLOBAL: devNull, GIT_CONFIG_NOSYSTEM: '1' };
  const git = (...args: string[]) =>
    execFileSync('git', ['-c', 'user.name=T', '-c', 'user.email=t@example.com', ...args], { cwd: path, env })
      .toString()
      .trim();
  git('init', '-q', '-b', 'main');
  const commit = (message: string, files: Files = {}) => {
    writeFiles(path, files);
    git('add', '-A');
    git('commit', '-q', '--allow-empty', '-m', message);
    return git('rev-parse', 'HEAD');
  };
  return { path, git, commit, project: { release: { id: 'R', candidate: 'main' }, sources: [{ kind: 'git', path }] } };
}
