import type { InputFile } from '../../files/find-files';
import { isHash } from '../../spine/commit-names';
import type { SourceOptions } from '../../spine/document';
import type { Source } from '../reader';
import { runGit } from './run-git';

/** A run on `main` would count as one on some other commit, and its failures would be set aside. */
export function refuseRefsAsCommits(clone: InputFile, { declared, problems }: Source<SourceOptions>): void {
  const listed = new Set(declared('commits').map(({ entity }) => entity.sha));
  const mayBeRef = (name: string) => !isHash(name) && name !== 'HEAD' && !listed.has(name) && !/[\n\r\0]/.test(name);
  const named = [...declared('runs'), ...declared('builds')].filter(({ entity: { sha } }) => sha && mayBeRef(sha));
  if (named.length === 0) return;
  const questions = named.map(({ entity }) => `${entity.sha}^{commit}\n`).join('');
  const answers = runGit(clone, ['cat-file', '--batch-check'], questions).output.toString().split('\n');
  named.forEach((each, at) => {
    const hash = /^([0-9a-f]+) commit \d+$/.exec(answers[at])?.[1];
    if (hash === undefined) return;
    problems.add(() => ({
      message: `${JSON.stringify(each.entity.sha)} can move or be mistaken, so it does not say which commit ${each.entity.id} was on.`,
      remedy: `Write the hash that was tested. In this clone the name means ${hash}.`,
      location: each.location,
    }));
  });
}
