import { InputError, refuse } from '../../../../engine/problems';
import { abridge } from '../../../git/abridge';
import { findLastRelease, type LastRelease } from '../../../git/last-release';
import { Diffs } from '../../../git/patches';
import type { Range } from '../../../git/range';
import { type RelatedCommits, relatedCommits } from '../../../git/related-commits';
import { type Commit, type History, looseCommits, resolveRef, storedCommits } from '../../../git/stored-commits';
import { foremost, versionTags } from '../../../git/version-tags';
import { isFullHash, isHash } from '../../commit-names';
import type { SourceOptions } from '../../document';
import { commitSubject, commitTime, filePatch, olderAncestor, revertsSubject, statedRevert } from '../../relations';
import type { Reader, Source } from '../reader';
import { lookUpNames } from './named-commits';
import { readRange, stateMessage, stateOf, stateRange } from './read-range';

type GitSource = Source<SourceOptions>;

const SHALLOW = 'The clone is shallow, so older history is unknown. "git fetch --unshallow" gets it.';
const DEEPEN = 'Run `git fetch --unshallow --tags origin "+refs/heads/*:refs/remotes/origin/*"`';
const CUT_OFF = `the clone is too shallow to show the last release and what was reverted since. ${DEEPEN}`;
const NO_CANDIDATE = "the clone lacks the candidate, so it can't be compared with the last release. Fetch that commit";
const NO_CONTENT =
  "git can't print the patches that show what was undone, as in a clone made with --filter. Clone it again without that option";

export const gitReader: Reader = {
  last: true,
  read(source) {
    const { files, since, locate } = source;
    if (files.length > 1) refuse('The path matches several files.', 'Name the folder of one clone.', locate(['path']));
    const [clone] = files;
    const candidate = resolveRef(clone, source.candidate);
    const { tracked, tested, linked, present, all, tagged } = lookUpNames(clone, source);
    const stored = storedCommits(clone, candidate);
    const history = new Map<string, Commit>();
    for (const commit of stored) history.set(commit.sha, commit);
    const edge = stored.filter(({ parents }) => parents.some((parent) => !history.has(parent))).map(({ sha }) => sha);
    const isShallow = edge.length > 0;
    const loose = looseCommits(
      clone,
      present.filter((sha) => !history.has(sha)),
    );
    for (const commit of loose) history.set(commit.sha, commit);

    const tags = versionTags(clone);
    const found =
      candidate && since ? findLastRelease({ file: clone, history, tags, isShallow }, candidate, since) : undefined;
    const diffs = new Diffs(clone);
    const wanted = found === 'cut-off' ? undefined : found;
    const range = wanted && unlessFiltered(() => readRange(diffs, history, wanted));
    const last = range && wanted;
    const interest = { commits: tracked, candidate, tested, linked, last };
    const related = tracked.length > 0 || last ? relatedCommits(diffs, history, interest) : undefined;

    if (candidate && since) {
      const named = [candidate, ...all, ...edge, ...(related?.commits ?? [])];
      recordAbridged(source, history, named, loose, last);
    } else {
      recordCommits(source, stored);
    }
    if (related) stateRelated(source, related);
    if (range && last) {
      stateRange(source, history, last, range);
      for (const sha of related?.commits ?? []) {
        if (history.has(sha) && !range.changes.has(sha)) stateMessage(source, history.get(sha)!);
      }
    }
    const lacksContent = related?.lacksContent || (wanted && !range);
    const isOnlyClone = source.siblings.filter(({ kind }) => kind === 'git').length === 1;
    const gaps = [
      lacksContent && NO_CONTENT,
      (found === 'cut-off' || (isShallow && related?.lacksReverted)) && CUT_OFF,
      since && !candidate && isOnlyClone && NO_CANDIDATE,
    ].filter((gap) => typeof gap === 'string');
    return {
      read: { commits: stored.length },
      unmapped: isShallow ? [SHALLOW] : [],
      extent: isShallow || lacksContent ? 'partial' : 'complete',
      ...(gaps.length > 0 && { gaps }),
      candidate,
      tagged,
      tag: foremost(tags.filter(({ commit }) => commit === candidate))?.name,
      material: { clone, range },
    };
  },
};

function unlessFiltered(read: () => Range): Range | undefined {
  try {
    return read();
  } catch (error) {
    if (!(error instanceof InputError)) throw error;
    return undefined;
  }
}

/** Records only the commits that matter, so that the rules' work does not grow with the age of the repository. */
function recordAbridged(
  source: GitSource,
  history: History,
  names: readonly string[],
  loose: readonly Commit[],
  last?: LastRelease,
): void {
  // A short hash that git did not resolve may be ambiguous, which shows only beside the commits that it begins.
  const short = names.filter((name) => isHash(name) && !isFullHash(name)).map((name) => name.toLowerCase());
  const begun = short.length > 0 ? [...history.keys()].filter((sha) => short.some((name) => sha.startsWith(name))) : [];
  const unlisted = new Set(loose.map(({ sha }) => sha));
  const { commits, cut, leaps } = abridge(
    history,
    [...names, ...begun, ...(last ? [last.commit, ...last.range] : [])].filter((sha) => !unlisted.has(sha)),
    last?.released,
  );
  recordCommits(source, commits, cut);
  for (const [sha, ancestor] of leaps) stateOf(source, olderAncestor, sha, ancestor);
}

/** A time goes by way of text, which is slow, only where it must agree with one that another source gives. */
function recordCommits(source: GitSource, stored: readonly Commit[], cut?: ReadonlySet<string>): void {
  const timed = new Set(source.declared('commits').flatMap(({ entity }) => (entity.time ? entity.sha : [])));
  const commits = stored.map(({ sha, parents, picks, committedAt }) => {
    stateOf(source, commitTime, sha, committedAt);
    return {
      sha,
      parents: cut?.has(sha) ? [] : parents,
      picks,
      time: timed.has(sha) ? new Date(committedAt).toISOString() : undefined,
    };
  });
  source.record({ commits }, { system: 'git', exported: true, locate: () => ({ file: source.files[0].name }) });
}

function stateRelated(source: GitSource, related: RelatedCommits): void {
  for (const { sha, hashes, subjects } of related.claims) {
    for (const hash of hashes) stateOf(source, statedRevert, sha, hash);
    for (const subject of subjects) stateOf(source, revertsSubject, sha, subject);
  }
  for (const [sha, subject] of related.subjects) stateOf(source, commitSubject, sha, subject);
  for (const [sha, patches] of related.patches) {
    for (const { file, patch, edit, inverse } of patches) stateOf(source, filePatch, sha, file, patch, edit, inverse);
  }
}
