import type { Relation } from '../../../../engine/language/syntax';
import { refuse } from '../../../../engine/problems';
import type { InputFile } from '../../../files/find-files';
import { type RelatedCommits, relatedCommits } from '../../../git/related-commits';
import { looseCommits, resolveRef, storedCommits } from '../../../git/stored-commits';
import type { SourceOptions } from '../../document';
import { commitSubject, filePatch, revertsSubject, statedRevert } from '../../relations';
import type { Reader, Source } from '../reader';
import { lookUpNames } from './named-commits';

const SHALLOW = 'The clone is shallow, so older history is unknown. "git fetch --unshallow" gets it.';
const NO_CONTENT =
  'the clone lacks the files of earlier commits, which show what was undone; clone it with no --filter';

export const gitReader: Reader = {
  last: true,
  read(source) {
    const { files, candidate: written, record, locate } = source;
    if (files.length > 1) refuse('The path matches several files.', 'Name the folder of one clone.', locate(['path']));
    const [clone] = files;
    const candidate = resolveRef(clone, written);
    const { tracked, tested, linked, present, tagged } = lookUpNames(clone, source);
    const stored = storedCommits(clone, candidate);
    const commits = stored.map(({ sha, parents, picks, committedAt }) => {
      return { sha, parents, picks, time: new Date(committedAt).toISOString() };
    });
    record({ commits }, { system: 'git', exported: true, locate: () => ({ file: clone.name }) });

    const known = new Map(stored.map((commit) => [commit.sha, commit]));
    const shallow = stored.some(({ parents }) => parents.some((parent) => !known.has(parent)));
    const unlisted = present.filter((sha) => !known.has(sha));
    for (const commit of looseCommits(clone, unlisted)) known.set(commit.sha, commit);
    const interest = { commits: tracked, candidate, tested, linked };
    const related = tracked.length > 0 ? relatedCommits(clone, known, interest) : undefined;
    if (related) stateRelated(clone, source, related);
    return {
      read: { commits: commits.length },
      unmapped: shallow ? [SHALLOW] : [],
      extent: shallow || related?.lacksContent ? 'partial' : 'complete',
      ...(related?.lacksContent && { gaps: [NO_CONTENT] }),
      candidate,
      tagged,
    };
  },
};

function stateRelated(clone: InputFile, source: Source<SourceOptions>, related: RelatedCommits): void {
  const state = (relation: Relation, sha: string, ...values: string[]) =>
    source.state(relation, [sha, ...values], () => ({ system: 'git', object: sha, file: clone.name }));
  for (const { sha, hashes, subjects } of related.claims) {
    for (const hash of hashes) state(statedRevert, sha, hash);
    for (const subject of subjects) state(revertsSubject, sha, subject);
  }
  for (const [sha, subject] of related.subjects) state(commitSubject, sha, subject);
  for (const [sha, patches] of related.patches) {
    for (const { file, patch, edit, inverse } of patches) state(filePatch, sha, file, patch, edit, inverse);
  }
}
