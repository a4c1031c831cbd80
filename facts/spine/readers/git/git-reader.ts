import { refuse } from '../../../../engine/problems';
import type { InputFile } from '../../../files/find-files';
import { findCommits } from '../../../git/find-commits';
import { parseCommit, resolveRef, storedCommits } from '../../../git/stored-commits';
import { isHash } from '../../commit-names';
import type { SourceOptions } from '../../document';
import type { Reader, Source } from '../reader';

export const gitReader: Reader = {
  late: true,
  read(source) {
    const { files, candidate: written, record, locate } = source;
    if (files.length > 1) refuse('The path matches several files.', 'Name the folder of one clone.', locate(['path']));
    const [clone] = files;
    const candidate = resolveRef(clone, written);
    refuseRefsAsCommits(clone, source);
    const commits = Array.from(storedCommits(clone, candidate), parseCommit);
    record({ commits }, { system: 'git', exported: true, locate: () => ({ file: clone.name }) });

    const listed = new Set(commits.map(({ sha }) => sha));
    const shallow = commits.some(({ parents }) => parents.some((parent) => !listed.has(parent)));
    return {
      read: { commits: commits.length },
      unmapped: shallow ? ['The clone is shallow, so older history is unknown. "git fetch --unshallow" gets it.'] : [],
      extent: shallow ? 'partial' : 'complete',
      candidate,
    };
  },
};

/** A run on `main` would count as one on some other commit, and its failures would be set aside. */
function refuseRefsAsCommits(clone: InputFile, { declared, problems }: Source<SourceOptions>): void {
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
