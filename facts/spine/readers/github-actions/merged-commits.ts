import type { Commit, PullRequest } from './records';

type Parents = ReadonlyMap<string, readonly string[]>;

export interface Merge {
  readonly request: PullRequest;
  readonly sha: string;
  readonly commits: readonly string[];
  /** Whether nothing but the request's head is known of its commits. */
  readonly headOnly: boolean;
}

/**
 * The commits that each merged pull request brought. The REST API names only the head, so the rest are the exported
 * commits that lead up to it. A merge holds the work of every ancestor of the head: stopping where the base branch
 * begins only keeps the list short.
 */
export function mergedCommits(requests: readonly PullRequest[], exported: readonly Commit[]): Merge[] {
  const parents = new Map(exported.map(({ sha, parents }) => [sha, parents]));
  const bases = new Map<string | undefined, Set<string>>();
  const onBase = ({ baseBranch }: PullRequest) => {
    const found = bases.get(baseBranch) ?? ancestry(tipsOf(baseBranch, requests), parents, new Set());
    bases.set(baseBranch, found);
    return found;
  };
  return requests.flatMap((request) => {
    const { mergedAs: sha, head, commits: listed } = request;
    if (sha === undefined) return [];
    const named = head === undefined ? listed : [...listed, head];
    const commits = new Set([...named, ...ancestry(named, parents, onBase(request))]);
    commits.delete(sha);
    const headOnly = listed.length === 0 && !named.some((each) => parents.has(each));
    return [{ request, sha, commits: [...commits], headOnly }];
  });
}

function tipsOf(branch: string | undefined, requests: readonly PullRequest[]): string[] {
  return requests
    .filter(({ baseBranch }) => baseBranch === branch)
    .flatMap(({ base, mergedAs }) => [base, mergedAs])
    .filter((sha) => sha !== undefined);
}

function ancestry(tips: readonly string[], parents: Parents, barred: ReadonlySet<string>): Set<string> {
  const isOpen = (sha: string) => parents.has(sha) && !barred.has(sha);
  const found = new Set(tips.filter(isOpen));
  // A set's iterator also visits what is added on the way.
  for (const sha of found) for (const parent of parents.get(sha) ?? []) if (isOpen(parent)) found.add(parent);
  return found;
}
