import type { Release, Run } from '../release';

/** The commit graph, asked by walking it afresh each time. */
export function historyOf({ commits = [], builds = [] }: Release) {
  const listed = (sha: string) => commits.find((commit) => commit.sha === sha);

  function reached(starts: string[], edge: 'parents' | 'picks'): string[] {
    const seen = new Set(starts);
    for (const sha of seen) listed(sha)?.[edge]?.forEach((next) => seen.add(next));
    return [...seen];
  }

  const ancestry = (sha: string | undefined) => (sha === undefined ? [] : reached([sha], 'parents'));
  const descends = (later?: string, earlier?: string) => ancestry(later).some((sha) => sha === earlier);
  const contains = (holder?: string, held?: string) => reached(ancestry(holder), 'picks').some((sha) => sha === held);

  function lacks(holder?: string, held?: string): boolean {
    if (holder === undefined || held === undefined) return false;
    return !contains(holder, held) && listed(held) !== undefined && ancestry(holder).every(listed);
  }

  function commitOf(run: Run): string | undefined {
    const built = builds.find(({ id }) => id === run.build)?.sha;
    return run.sha && built && run.sha !== built ? undefined : (run.sha ?? built);
  }

  return { descends, contains, lacks, commitOf };
}
