import type { Commit, History } from './stored-commits';

/** The step of the candidate's main line at which each commit came into its history. */
export class Arrivals {
  private readonly steps = new Map<string, number>();
  private readonly groups: Commit[][] = [];
  private readonly merges: string[][];

  constructor(
    private readonly commits: ReadonlyMap<string, Commit>,
    candidate: string | undefined,
  ) {
    for (const { sha } of [...this.firstParents(candidate)].reverse()) {
      const group = this.unplacedFrom([sha]);
      for (const commit of group) this.steps.set(commit.sha, this.groups.length);
      this.groups.push(group);
    }
    this.merges = this.groups.map((group) => group.filter(({ parents }) => parents.length > 1).map(({ sha }) => sha));
  }

  /** The merges that may have brought a commit in. */
  mergesOf(sha: string): string[] {
    return this.merges[this.steps.get(sha) ?? -1] ?? [];
  }

  /** The commits that a merge may have brought in. */
  mergedBy(sha: string): string[] {
    return this.mergesOf(sha).includes(sha) ? this.groups[this.steps.get(sha) ?? -1].map((commit) => commit.sha) : [];
  }

  /** The history that matters, from where the oldest commit of interest came in or branched off. */
  since(commits: readonly string[], tested: readonly string[]): Commit[] {
    let first = Infinity;
    for (const start of commits) {
      for (const { sha } of this.firstParents(start)) {
        const step = this.steps.get(sha);
        if (step === undefined) continue;
        first = Math.min(first, step);
        break;
      }
    }
    return [...this.groups.slice(first).flat(), ...this.unplacedFrom(tested)];
  }

  private *firstParents(sha = ''): Generator<Commit> {
    for (let commit = this.commits.get(sha); commit; commit = this.commits.get(commit.parents[0])) yield commit;
  }

  private unplacedFrom(tips: readonly string[]): Commit[] {
    const found: Commit[] = [];
    const seen = new Set(tips);
    for (const sha of seen) {
      const commit = this.commits.get(sha);
      if (!commit || this.steps.has(sha)) continue;
      found.push(commit);
      for (const parent of commit.parents) seen.add(parent);
    }
    return found;
  }
}

/** For each commit of a range that came in on a branch, the merge of that branch. */
export function mergesIn(commits: History, range: readonly string[]): Map<string, string> {
  const unplaced = new Set(range);
  const merges = new Map<string, string>();
  const branches: [tip: string | undefined, merge?: string][] = [[range.at(-1)]];
  for (let branch = branches.pop(); branch; branch = branches.pop()) {
    const [tip, merge] = branch;
    for (let sha = tip; sha !== undefined && unplaced.delete(sha); sha = commits.get(sha)?.parents[0]) {
      if (merge) merges.set(sha, merge);
      for (const parent of commits.get(sha)?.parents.slice(1) ?? []) branches.push([parent, sha]);
    }
  }
  return merges;
}
