import { refuse } from '../../../../engine/problems';
import { parseCommit, resolveRef, storedCommits } from '../../../git/stored-commits';
import type { Reader } from '../reader';
import { lookUpNames } from './named-commits';

export const gitReader: Reader = {
  last: true,
  read(source) {
    const { files, candidate: written, record, locate } = source;
    if (files.length > 1) refuse('The path matches several files.', 'Name the folder of one clone.', locate(['path']));
    const [clone] = files;
    const candidate = resolveRef(clone, written);
    const { tagged } = lookUpNames(clone, source);
    const commits = Array.from(storedCommits(clone, candidate), parseCommit).map(({ committedAt, ...commit }) => ({
      ...commit,
      time: new Date(committedAt).toISOString(),
    }));
    record({ commits }, { system: 'git', exported: true, locate: () => ({ file: clone.name }) });

    const listed = new Set(commits.map(({ sha }) => sha));
    const shallow = commits.some(({ parents }) => parents.some((parent) => !listed.has(parent)));
    return {
      read: { commits: commits.length },
      unmapped: shallow ? ['The clone is shallow, so older history is unknown. "git fetch --unshallow" gets it.'] : [],
      extent: shallow ? 'partial' : 'complete',
      candidate,
      tagged,
    };
  },
};
