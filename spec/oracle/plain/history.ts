import type { Release, Run } from '../release';

/** The design does not say how far a clock can be out, so no release here comes near this. */
const CLOCK_ERROR = 7 * 24 * 3600 * 1000;

/** The commit graph, asked by walking it afresh each time. */
export function historyOf({ commits = [], builds = [] }: Release) {
  const listed = (sha?: string) => commits.find((commit) => commit.sha === sha);

  function reached(starts: string[], edge: 'parents' | 'picks'): string[] {
    const seen = new Set(starts);
    for (const sha of seen) listed(sha)?.[edge]?.forEach((next) => seen.add(next));
    return [...seen];
  }

  const ancestry = (sha: string | undefined) => (sha === undefined ? [] : reached([sha], 'parents'));
  const descends = (later?: string, earlier?: string) => ancestry(later).some((sha) => sha === earlier);
  const applied = (shas: string[]) => reached(shas, 'picks');

  /** The commit, what it merged, and what any of those picks. */
  function broughtIn(sha: string): string[] {
    const [mainline] = listed(sha)?.parents ?? [];
    return applied(ancestry(sha).filter((each) => !descends(mainline, each)));
  }

  const undoneBy = (sha: string) => (listed(sha)?.reverts ?? []).flatMap(broughtIn);
  const revertsOf = (undone?: string) =>
    commits.map(({ sha }) => sha).filter((sha) => undoneBy(sha).some((each) => each === undone));

  function contains(holder?: string, held?: string): boolean {
    if (held === undefined) return false;
    const landings = (work: string) => ancestry(holder).filter((sha) => applied([sha]).includes(work));
    const landedAfter = (undoing: string) => landings(held).some((sha) => sha !== undoing && descends(sha, undoing));
    const stands = (revert: string) => contains(holder, revert) && !landings(revert).every(landedAfter);
    return landings(held).length > 0 && !revertsOf(held).some(stands);
  }

  function lacks(holder?: string, held?: string): boolean {
    if (holder === undefined || held === undefined) return false;
    return !contains(holder, held) && listed(held) !== undefined && ancestry(holder).every(listed);
  }

  const namedBy = (run: Run) =>
    [...new Set([run.sha, builds.find(({ id }) => id === run.build)?.sha])].filter((sha) => sha !== undefined);

  function commitOf(run: Run): string | undefined {
    const [sha, ...others] = namedBy(run);
    const early = Date.parse(listed(sha)?.time ?? run.time) - Date.parse(run.time) > CLOCK_ERROR;
    return others.length || early ? undefined : sha;
  }

  return { listed, descends, contains, lacks, revertsOf, namedBy, commitOf };
}
