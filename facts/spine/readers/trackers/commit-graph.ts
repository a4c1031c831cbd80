import type { Commit } from '../../../git/stored-commits';
import { append } from '../../../lists';
import { isHash } from '../../commit-names';

export type KnownCommit = Partial<Commit> & { readonly sha: string };

const PREFIX = 7;

/** The commits that the project knows, seen from the candidate. */
export class CommitGraph {
  private readonly commits = new Map<string, KnownCommit>();
  private readonly byPrefix = new Map<string, string[]>();
  private readonly parents = new Map<string, string[]>();
  private readonly picks = new Map<string, string[]>();
  private readonly pickedBy = new Map<string, string[]>();
  private readonly byAuthorship = new Map<string, string[]>();
  /** The candidate's history, parents first, and each commit's place in it. */
  private readonly order: string[] = [];
  private readonly places = new Map<string, number>();
  private readonly branchStarts = new Map<string, number>();

  constructor(commits: readonly KnownCommit[], candidate: string | undefined) {
    for (const commit of commits) {
      const sha = lowered(commit.sha);
      if (!this.commits.has(sha) && isHash(sha)) append(this.byPrefix, sha.slice(0, PREFIX), sha);
      // The clone's commits come last, and alone have messages and authors.
      this.commits.set(sha, commit);
    }
    for (const commit of commits) this.index(commit);
    if (candidate !== undefined) this.walkFrom(this.resolve(candidate));
  }

  /** The longest known hash that a short one begins, or else the name as it is. */
  resolve(name: string): string {
    const hash = lowered(name);
    const longer = this.byPrefix.get(hash.slice(0, PREFIX))?.filter((sha) => sha !== hash && sha.startsWith(hash));
    return longer?.length === 1 ? longer[0] : hash;
  }

  get(sha: string): KnownCommit | undefined {
    return this.commits.get(sha);
  }

  inCandidate(sha: string): boolean {
    return this.places.has(sha);
  }

  /** The commit, those that re-apply it, and its twins by authorship. */
  copiesOf(sha: string): string[] {
    const copies = new Set([sha]);
    for (const copy of copies) {
      for (const pick of this.pickedBy.get(copy) ?? []) copies.add(pick);
      for (const twin of this.byAuthorship.get(authorshipOf(this.get(copy)) ?? '') ?? []) copies.add(twin);
    }
    return [...copies];
  }

  picksOf(sha: string): string[] {
    return this.picks.get(sha) ?? [];
  }

  oldestFirst(shas: Iterable<string>): string[] {
    return [...shas].sort((a, b) => (this.places.get(a) ?? 0) - (this.places.get(b) ?? 0));
  }

  /** The first commit in the candidate's history that descends from all of these, which are in that history. */
  firstHolding(shas: readonly string[]): string | undefined {
    const held = new Map(shas.map((sha, index) => [sha, 1n << BigInt(index)]));
    const all = [...held.values()].reduce((bits, bit) => bits | bit, 0n);
    for (let place = this.places.get(this.oldestFirst(shas)[0]) ?? Infinity; place < this.order.length; place++) {
      const sha = this.order[place];
      const bits = [sha, ...(this.parents.get(sha) ?? [])].reduce((sum, each) => sum | (held.get(each) ?? 0n), 0n);
      if (bits === all) return sha;
      held.set(sha, bits);
    }
    return undefined;
  }

  /** The commits that a merge brought into the candidate's history, which the walk places just before it. */
  broughtBy(merge: string): string[] {
    const start = this.branchStarts.get(merge);
    return start === undefined ? [] : this.order.slice(start, this.places.get(merge));
  }

  private index(commit: KnownCommit): void {
    const { sha: written, parents, picks = [] } = commit;
    const sha = this.resolve(written);
    if (parents)
      this.parents.set(
        sha,
        parents.map((parent) => this.resolve(parent)),
      );
    for (const picked of picks.map((name) => this.resolve(name))) {
      append(this.picks, sha, picked);
      append(this.pickedBy, picked, sha);
    }
    const authorship = authorshipOf(commit);
    if (authorship !== undefined) append(this.byAuthorship, authorship, sha);
  }

  private walkFrom(candidate: string): void {
    const entered = new Set([candidate]);
    const stack = [candidate];
    while (stack.length > 0) {
      const sha = stack[stack.length - 1];
      const next = this.parents.get(sha)?.find((parent) => !entered.has(parent));
      if (next === undefined) {
        this.places.set(sha, this.order.push(sha) - 1);
        stack.pop();
      } else {
        const isBranch = next !== this.parents.get(sha)?.[0];
        if (isBranch && !this.branchStarts.has(sha)) this.branchStarts.set(sha, this.order.length);
        entered.add(next);
        stack.push(next);
      }
    }
  }
}

function lowered(name: string): string {
  return isHash(name) ? name.toLowerCase() : name;
}

/** The author, their time and the subject, all of which a cherry-pick or a rebase keeps. */
function authorshipOf(commit: KnownCommit | undefined): string | undefined {
  return commit?.message === undefined ? undefined : `${commit.author}\n${commit.message.split('\n', 1)[0]}`;
}
