import { ancestry, type Commit, type History } from './stored-commits';

export interface Abridged {
  readonly commits: readonly Commit[];
  /** Those whose parents are not all among them. */
  readonly cut: ReadonlySet<string>;
  /** For each that is cut, its nearest ancestors among them. */
  readonly leaps: readonly (readonly [commit: string, ancestor: string])[];
}

/** The wanted commits and their parents, with the same ancestry among them as in the whole history. `walked` is an `ancestry` that is at hand. */
export function abridge(history: History, wanted: Iterable<string>, walked: ReadonlySet<string> = new Set()): Abridged {
  const parentsOf = (sha: string) => history.get(sha)?.parents ?? [];
  const kept = new Set([...wanted].filter((sha) => history.has(sha)).flatMap((sha) => [sha, ...parentsOf(sha)]));
  const cut = new Set([...kept].filter((sha) => parentsOf(sha).some((parent) => !kept.has(parent))));

  // Bit n of a commit's mask says whether it descends from order[n]. Parents come first, so the highest bit is nearest.
  const order: string[] = [];
  const masks = new Map<string, bigint>();
  const leaps: [string, string][] = [];
  for (const sha of cut.size > 0 ? [...walked, ...ancestry(history, [...cut], (each) => walked.has(each))] : []) {
    if (order.length === 0 && !kept.has(sha)) continue;
    let below = 0n;
    for (const parent of parentsOf(sha)) {
      const mask = masks.get(parent) ?? 0n;
      below = below === 0n ? mask : below | mask;
    }
    for (let left = cut.has(sha) ? below : 0n; left > 0n;) {
      const nearest = order[left.toString(2).length - 1];
      leaps.push([sha, nearest]);
      left &= ~masks.get(nearest)!;
    }
    masks.set(sha, kept.has(sha) ? below | (1n << BigInt(order.push(sha) - 1)) : below);
  }
  return { commits: [...kept].flatMap((sha) => history.get(sha) ?? []), cut, leaps };
}
