import type { CommitGraph } from './commit-graph';

/** The one commit that stands for a fix, if there is one, and a remark wherever that took a choice. */
export interface Settlement {
  readonly sha?: string;
  readonly remark?: string;
  readonly commits?: readonly string[];
}

const BACKOUT_SUBJECT = /^(?:revert\b|back(?:ed|ing)? ?out\b)/i;

/**
 * A defect has one fix commit, so several are stood for by the first commit of the candidate's history that holds
 * them all: a run that contains it contains the whole fix. Where there is no such commit, none is recorded.
 */
export function settleFix(named: readonly string[], graph: CommitGraph): Settlement {
  if (named.length === 0) return {};
  const landed = landedCommits(named, graph);
  const backouts = backoutsAmong(landed, graph);
  const fixes = landed.filter((sha) => !backouts.has(sha));
  const standing = [...backouts].filter((out) => !fixes.some((fix) => graph.firstHolding([out, fix]) === fix));
  if (standing.length > 0)
    return { remark: 'No fix commit, as it was backed out and did not land again', commits: standing };
  const isBackport = landed.length > 0 && !hasLanded(named[0], graph);
  if (named.length === 1 && backouts.size === 0 && !isBackport) return { sha: named[0] };

  const missing = named.filter((sha) => !isAccountedFor(sha, graph));
  if (missing.length > 0) {
    return {
      remark: 'No fix commit, as several are named and the candidate is not known to hold these',
      commits: missing,
    };
  }
  const sha = graph.firstHolding(landed);
  return {
    sha,
    remark: 'Several commits make the fix, so a run must contain the first that holds them all',
    commits: sha ? [sha] : [],
  };
}

/** What the candidate's history holds of these commits, their copies and originals, and the reverts of any. */
function landedCommits(named: readonly string[], graph: CommitGraph): string[] {
  const related = new Set(named);
  for (const sha of related) {
    const originals = hasLanded(sha, graph) ? [] : graph.picksOf(sha);
    for (const other of [...graph.copiesOf(sha), ...originals, ...graph.revertsOf(sha)]) related.add(other);
  }
  return graph.oldestFirst([...related].filter((sha) => graph.inCandidate(sha)));
}

/** Undoing a backout lands the fix again, and undoing some other known commit can itself be the fix. */
function backoutsAmong(landed: readonly string[], graph: CommitGraph): Set<string> {
  const backouts = new Set<string>();
  const fixes = new Set<string>();
  for (const sha of landed) {
    const undone = graph.undoneBy(sha).filter((each) => graph.get(each));
    const backsOut =
      undone.length > 0 ? undone.some((each) => fixes.has(each)) : BACKOUT_SUBJECT.test(graph.get(sha)?.message ?? '');
    if (backsOut) backouts.add(sha);
    else for (const copy of [...graph.copiesOf(sha), ...graph.picksOf(sha)]) fixes.add(copy);
  }
  return backouts;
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
