import type { Relation } from '../../../../engine/language/syntax';
import { refuse } from '../../../../engine/problems';
import type { InputFile } from '../../../files/find-files';
import { findLastRelease } from '../../../git/last-release';
import { type RelatedCommits, relatedCommits } from '../../../git/related-commits';
import { type Commit, looseCommits, resolveRef, storedCommits } from '../../../git/stored-commits';
import { foremost, versionTags } from '../../../git/version-tags';
import type { SourceOptions } from '../../document';
import { commitSubject, commitTime, filePatch, revertsSubject, statedRevert } from '../../relations';
import type { Reader, Source } from '../reader';
import { lookUpNames } from './named-commits';
import { readRange } from './read-range';

const SHALLOW = 'The clone is shallow, so older history is unknown. "git fetch --unshallow" gets it.';
const CUT_OFF =
  'the clone is too shallow to reach the last release, which git fetch --unshallow --tags origin "+refs/heads/*:refs/remotes/origin/*" mends';
const NO_CONTENT = "git can't print the patches that show what was undone, as in a clone made with --filter";

export const gitReader: Reader = {
  last: true,
  read(source) {
    const { files, candidate: written, locate } = source;
    if (files.length > 1) refuse('The path matches several files.', 'Name the folder of one clone.', locate(['path']));
    const [clone] = files;
    const candidate = resolveRef(clone, written);
    const { tracked, tested, linked, present, tagged } = lookUpNames(clone, source);
    const stored = storedCommits(clone, candidate);
    recordCommits(clone, source, stored);

    const known = new Map(stored.map((commit) => [commit.sha, commit]));
    const shallow = stored.some(({ parents }) => parents.some((parent) => !known.has(parent)));
    const unlisted = present.filter((sha) => !known.has(sha));
    for (const commit of looseCommits(clone, unlisted)) known.set(commit.sha, commit);
    const tags = versionTags(clone);
    const last =
      candidate && source.since
        ? findLastRelease({ file: clone, history: known, tags, isShallow: shallow }, candidate, source.since)
        : undefined;
    const range =
      candidate && last && last !== 'cut-off' ? readRange(clone, source, known, candidate, last) : undefined;
    const interest = { commits: tracked, candidate, tested, linked };
    const related = tracked.length > 0 ? relatedCommits(clone, known, interest) : undefined;
    if (related) stateRelated(clone, source, related);
    const gaps = [...(related?.lacksContent ? [NO_CONTENT] : []), ...(last === 'cut-off' ? [CUT_OFF] : [])];
    return {
      read: { commits: stored.length },
      unmapped: shallow ? [SHALLOW] : [],
      extent: shallow || related?.lacksContent ? 'partial' : 'complete',
      ...(gaps.length > 0 && { gaps }),
      tag: foremost(tags.filter(({ commit }) => commit === candidate))?.name,
      material: { clone, range },
      candidate,
      tagged,
    };
  },
};

/** A time goes by way of text, which is slow, only where it must agree with one that another source gives. */
function recordCommits(clone: InputFile, source: Source<SourceOptions>, stored: readonly Commit[]): void {
  const timed = new Set(source.declared('commits').flatMap(({ entity }) => (entity.time ? entity.sha : [])));
  const commits = stored.map(({ sha, parents, picks, committedAt }) => {
    source.state(commitTime, [sha, committedAt], () => ({ system: 'git', object: sha, file: clone.name }));
    return { sha, parents, picks, time: timed.has(sha) ? new Date(committedAt).toISOString() : undefined };
  });
  source.record({ commits }, { system: 'git', exported: true, locate: () => ({ file: clone.name }) });
}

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
