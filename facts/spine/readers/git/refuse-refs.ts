import type { InputFile } from '../../../files/find-files';
import { findCommits } from '../../../git/find-commits';
import { isHash } from '../../commit-names';
import type { SourceOptions } from '../../document';
import type { Source } from '../reader';

/** A run on `main` would count as one on some other commit, and its failures would be set aside. */
export function refuseRefsAsCommits(clone: InputFile, { declared, problems }: Source<SourceOptions>): void {
  const listed = new Set(declared('commits').map(({ entity }) => entity.sha));
  const mayBeRef = (name: string) => !isHash(name) && name !== 'HEAD' && !listed.has(name);
  const named = [...declared('runs'), ...declared('builds')].filter(({ entity: { sha } }) => sha && mayBeRef(sha));
  const { hashes } = findCommits(
    clone,
    named.map(({ entity }) => entity.sha ?? ''),
  );
  named.forEach((each, at) => {
    const hash = hashes[at];
    if (hash === undefined) return;
    problems.add(() => ({
      message: `${JSON.stringify(each.entity.sha)} can move or be mistaken, so it does not say which commit ${each.entity.id} was on.`,
      remedy: `Write the hash that was tested. In this clone the name means ${hash}.`,
      location: each.location,
    }));
  });
}
