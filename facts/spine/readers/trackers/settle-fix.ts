import { revertsIn, subjectsOf } from '../../../git/reverts-in';
import type { CommitGraph } from './commit-graph';

/** The one commit that stands for a fix, if there is one, and a remark wherever that took a choice. */
export interface Settlement {
  readonly sha?: string;
  readonly remark?: string;
  readonly commits?: readonly string[];
  /** All the commits that `sha` stands for. */
  readonly parts?: readonly string[];
  /** Each backout that names the bug but no known commit, with an earlier commit of the fix. */
  readonly backouts?: readonly (readonly [backout: string, part: string])[];
}

const BACKOUT_SUBJECT = /^(?:revert\b|back(?:ed|ing)? ?out\b)/i;

/**
 * A defect has one fix commit, so several are stood for by the first commit of the candidate's history that holds
 * them all: a run that contains it contains the whole fix. Where there is no such commit, none is recorded.
 * A backout names the bug too, but is no part of its fix. Rules tell what it did to the fix.
 */
export function settleFix(named: readonly string[], graph: CommitGraph): Settlement {
  if (named.length === 0) return {};
  const landed = landedCommits(named, graph);
  const targets = new Map(landed.map((sha) => [sha, knownTargets(sha, landed, graph)]));
  const isBlind = (sha: string) =>
    targets.get(sha)?.length === 0 && BACKOUT_SUBJECT.test(graph.get(sha)?.message ?? '');
  // To revert some other commit can itself be the fix.
  const undoesOwn = (sha: string) =>
    targets.get(sha)?.some((target) => graph.copiesOf(target).some((copy) => targets.has(copy)));
  const parts = landed.filter((sha) => !isBlind(sha) && !undoesOwn(sha));
  if (parts.length === 0 && landed.length > 0)
    return { remark: 'No fix commit, as only a backout names the bug', commits: landed };
  const backouts = landed
    .filter(isBlind)
    .flatMap((out) =>
      parts.filter((part) => graph.firstHolding([out, part]) === out).map((part) => [out, part] as const),
    );
  const isBackport = landed.length > 0 && !hasLanded(named[0], graph);
  if (named.length === 1 && !isBackport) return { sha: named[0] };

  const missing = named.filter((sha) => !isAccountedFor(sha, graph));
  if (missing.length > 0) {
    return {
      remark: 'No fix commit, as several are named and the candidate is not known to hold these',
      commits: missing,
    };
  }
  const sha = graph.firstHolding(parts);
  return {
    sha,
    parts,
    backouts,
    remark: 'Several commits make the fix, so a run must contain the first that holds them all',
    commits: sha ? [sha] : [],
  };
}

/** What the candidate's history holds of these commits, their copies and their originals. */
function landedCommits(named: readonly string[], graph: CommitGraph): string[] {
  const related = new Set(named);
  for (const sha of related) {
    const originals = hasLanded(sha, graph) ? [] : graph.picksOf(sha);
    for (const other of [...graph.copiesOf(sha), ...originals]) related.add(other);
  }
  return graph.oldestFirst([...related].filter((sha) => graph.inCandidate(sha)));
}

/** The known commits that a message says it reverts. A subject is looked for among the bug's own commits. */
function knownTargets(sha: string, landed: readonly string[], graph: CommitGraph): string[] {
  const messageOf = (commit: string) => graph.get(commit)?.message ?? '';
  return revertsIn(sha, messageOf(sha))
    .filter((claim) => claim.sha === sha)
    .flatMap(({ hashes, subjects }) => [
      ...hashes.map((hash) => graph.resolve(hash)).filter((hash) => graph.get(hash)),
      ...landed.filter((other) => subjectsOf(messageOf(other)).some((subject) => subjects.includes(subject))),
    ]);
}

function hasLanded(sha: string, graph: CommitGraph): boolean {
  return graph.copiesOf(sha).some((copy) => graph.inCandidate(copy));
}

/** It is in the candidate itself, as a copy, or as the commits that it is a backport of. */
function isAccountedFor(sha: string, graph: CommitGraph): boolean {
  const wanted = new Set([sha]);
  for (const each of wanted) {
    if (hasLanded(each, graph)) continue;
    const originals = graph.picksOf(each).filter((original) => !wanted.has(original));
    if (originals.length === 0) return false;
    for (const original of originals) wanted.add(original);
  }
  return true;
}
