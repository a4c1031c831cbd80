import { ancestry, type Commit, type History } from './stored-commits';

export interface Abridged {
  /** One whose parents are not all among these is given none. */
  readonly commits: readonly Commit[];
  /** For each of those, its nearest ancestors among these. */
  readonly leaps: readonly (readonly [commit: string, ancestor: string])[];
}

/** The wanted commits and their parents, with the same ancestry among them as in the whole history. */
export function abridge(history: History, wanted: Iterable<string>): Abridged {
  const parentsOf = (sha: string) => history.get(sha)?.parents ?? [];
  const kept = new Set([...wanted].filter((sha) => history.has(sha)).flatMap((sha) => [sha, ...parentsOf(sha)]));
  const cut = new Set([...kept].filter((sha) => parentsOf(sha).some((parent) => !kept.has(parent))));

  // Bit n of a commit's mask says whether it descends from order[n]. Parents come first, so the highest bit is nearest.
  const order: string[] = [];
  const masks = new Map<string, bigint>();
  const leaps: [string, string][] = [];
  for (const sha of cut.size > 0 ? ancestry(history, [...cut]) : []) {
    const [first = 0n, ...others] = parentsOf(sha).map((parent) => masks.get(parent) ?? 0n);
    const below = others.reduce((all, mask) => all | mask, first);
    for (let left = cut.has(sha) ? below : 0n; left > 0n;) {
      const nearest = order[left.toString(2).length - 1];
      leaps.push([sha, nearest]);
      left &= ~masks.get(nearest)!;
    }
    masks.set(sha, kept.has(sha) ? below | (1n << BigInt(order.push(sha) - 1)) : below);
  }
  const commits = [...kept].flatMap((sha) => history.get(sha) ?? []);
  return { commits: commits.map((commit) => (cut.has(commit.sha) ? { ...commit, parents: [] } : commit)), leaps };
}
