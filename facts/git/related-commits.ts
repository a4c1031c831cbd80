import { InputError } from '../../engine/problems';
import { groupBy } from '../lists';
import { Arrivals } from './arrivals';
import type { LastRelease } from './last-release';
import { ADVISORY } from './messages';
import type { Diffs, FilePatch } from './patches';
import { type RevertClaim, revertsIn, SPEAKS_OF_REVERT, subjectsOf } from './reverts-in';
import type { Commit, History } from './stored-commits';

const PREFIX = 7;
/** How many of the last release's commits are searched for one that the range undoes without saying so. */
const LOOK_BACK = 1000;

export interface Interest {
  /** The commits whose picks and reverts are wanted. One that is not in the clone may be a short hash. */
  readonly commits: readonly string[];
  readonly candidate?: string;
  /** The other commits whose histories matter. */
  readonly tested: readonly string[];
  /** Pairs of commits of which another source says that one picks or reverts the other. */
  readonly linked: readonly (readonly string[])[];
  /** Whatever its range may revert is of interest too. */
  readonly last?: LastRelease;
}

/** What the commits say and hold that may pick or revert a commit of interest. Rules decide whether they do. */
export interface RelatedCommits {
  readonly commits: ReadonlySet<string>;
  /** With the hashes in full, where they are known. */
  readonly claims: readonly RevertClaim[];
  /** Those that a claim quotes. */
  readonly subjects: readonly (readonly [sha: string, subject: string])[];
  /** Of the commits that share the patch of a file with another, or its inverse. */
  readonly patches: ReadonlyMap<string, readonly FilePatch[]>;
  /** Whether git could not give the patches, as in a partial clone. */
  readonly lacksContent: boolean;
  /** Whether the range says that it reverts a commit that the clone does not have. */
  readonly lacksReverted: boolean;
}

export function relatedCommits(diffs: Diffs, commits: History, interest: Interest): RelatedCommits {
  const spellings = speller(commits, interest.commits);
  const claims: RevertClaim[] = [];
  const pickers: Commit[] = [];
  for (const commit of commits.values()) {
    if (commit.picks.length > 0) pickers.push(commit);
    for (const claim of commit.says(SPEAKS_OF_REVERT) ? revertsIn(commit.sha, commit.message) : []) {
      claims.push({ ...claim, hashes: claim.hashes.flatMap(spellings) });
    }
  }
  const quoted = new Set(claims.flatMap(({ subjects }) => subjects));
  const subjects: [string, string][] = [];
  for (const { sha, message } of quoted.size > 0 ? commits.values() : []) {
    for (const subject of subjectsOf(message)) if (quoted.has(subject)) subjects.push([sha, subject]);
  }

  const links = new Lists();
  const link = (one: string, other: string) => [links.add(one, other), links.add(other, one)];
  const bySubject = new Lists();
  for (const [sha, subject] of subjects) bySubject.add(subject, sha);
  for (const [one, other] of interest.linked) link(one, other);
  for (const { sha, picks } of pickers) for (const picked of picks.flatMap(spellings)) link(sha, picked);
  for (const { sha, hashes, subjects: named } of claims) {
    const unplaced = named
      .map((each) => bySubject.of(each))
      .filter((shas) => !shas.some((one) => hashes.includes(one)));
    for (const other of [...hashes, ...unplaced.flat()]) link(sha, other);
  }

  let placed: Arrivals | undefined;
  const arrivals = () => (placed ??= new Arrivals(commits, interest.candidate));
  const mergedBy = (sha: string) => ((commits.get(sha)?.parents.length ?? 0) > 1 ? arrivals().mergedBy(sha) : []);
  const range = new Set(interest.last?.range);
  const isTracking = interest.commits.length > 0;
  const reverting = claims.filter(({ sha }) => range.has(sha)).flatMap(({ sha }) => [sha, ...links.of(sha)]);
  const related = new Set([...interest.commits, ...reverting].flatMap((sha) => [sha, ...mergedBy(sha)]));
  const spread = () => {
    for (const sha of related) {
      for (const other of [...links.of(sha), ...(isTracking ? arrivals().mergesOf(sha) : [])]) related.add(other);
    }
  };
  spread();
  let patches: RelatedCommits['patches'] | undefined;
  try {
    for (const sha of interest.last ? undoneByHand(diffs, commits, interest.last) : []) related.add(sha);
    spread();
    const later = isTracking
      ? arrivals()
          .since(interest.commits, interest.tested)
          .map(({ sha }) => sha)
      : [];
    patches = matchPatches(diffs, commits, [...later, ...range], related, spread);
  } catch (error) {
    if (!(error instanceof InputError)) throw error;
  }
  const wanted = claims.filter(({ sha }) => related.has(sha));
  return {
    commits: related,
    claims: wanted,
    subjects: subjects.filter(([sha]) => related.has(sha)),
    patches: patches ?? new Map(),
    lacksContent: patches === undefined,
    lacksReverted: claims.some(({ sha }) => range.has(sha) && !links.of(sha).some((other) => commits.has(other))),
  };
}

/** The full hashes that one in a message may mean. */
function speller(commits: History, named: readonly string[]): (hash: string) => string[] {
  const unknown = named.filter((sha) => !commits.has(sha));
  let byPrefix: Map<string, string[]> | undefined;
  const prefixOf = (sha: string) => sha.slice(0, PREFIX).toLowerCase();
  return (hash) => {
    if (commits.has(hash)) return [hash];
    byPrefix ??= groupBy([...commits.keys(), ...new Set(unknown)], prefixOf);
    const alike = (byPrefix.get(prefixOf(hash)) ?? []).filter(
      (sha) => sha.toLowerCase().startsWith(hash) || hash.startsWith(sha.toLowerCase()),
    );
    return alike.length > 0 ? alike : [hash];
  };
}

/** At the edge of a shallow clone there is nothing to compare with. */
function comparable(commits: History, shas: Iterable<string>): Commit[] {
  return [...new Set(shas)]
    .flatMap((sha) => commits.get(sha) ?? [])
    .filter(({ parents }) => parents.length === 0 || commits.has(parents[0]));
}

const isOrdinary = ({ parents }: Commit) => parents.length < 2;

/** The released commits, among the latest and those that name an advisory, whose inverse one in the range holds. */
function undoneByHand(diffs: Diffs, commits: History, { range, released }: LastRelease): string[] {
  if (range.length === 0) return [];
  const advised: string[] = [];
  for (const commit of commits.values())
    if (commit.says(ADVISORY) && released.has(commit.sha)) advised.push(commit.sha);
  const searched = [...[...released].slice(-LOOK_BACK), ...advised];
  const [byFile, byEdit] = [new Lists(), new Lists()];
  for (const [sha, files] of diffs.files(comparable(commits, range).filter(isOrdinary))) {
    for (const file of files) byFile.add(file, sha);
  }
  const rivals = byFile.withAllOfAny([...diffs.files(comparable(commits, searched).filter(isOrdinary))]);
  const patches = [...diffs.patches(comparable(commits, rivals))];
  for (const [sha, read] of patches) if (!released.has(sha)) for (const { edit } of read) byEdit.add(edit, sha);
  const inverses = patches
    .filter(([sha]) => released.has(sha))
    .map(([sha, read]) => [sha, read.map(({ inverse }) => inverse)] as const);
  return [...byEdit.withAllOfAny(inverses)].filter((sha) => released.has(sha));
}

/**
 * Adds to `related` each later commit that has all the patches of a related one, or all their inverses. A patch is read
 * only if some other commit touches all the files of its commit, or the other way round.
 */
function matchPatches(
  diffs: Diffs,
  commits: History,
  later: readonly string[],
  related: Set<string>,
  spread: () => void,
): Map<string, FilePatch[]> {
  const ordinary = comparable(commits, later)
    .filter(isOrdinary)
    .map(({ sha }) => sha);
  const files = new Map<string, string[]>();
  const patches = new Map<string, FilePatch[]>();
  const [byFile, byEdit] = [new Lists(), new Lists()];
  const isLater = new Set(ordinary);
  const matched = new Set<string>();
  const asked = new Set<string>();
  while (asked.size < related.size) {
    const fresh = [...related].filter((sha) => !asked.has(sha));
    for (const sha of fresh) asked.add(sha);
    const unread = [...fresh, ...ordinary].filter((sha) => !files.has(sha));
    for (const [sha, touched] of diffs.files(comparable(commits, unread))) {
      files.set(sha, touched);
      if (isLater.has(sha)) for (const file of touched) byFile.add(file, sha);
    }
    const rivals = byFile.withAllOfAny(fresh.map((sha) => [sha, files.get(sha) ?? []]));
    for (const [sha, read] of diffs.patches(
      comparable(
        commits,
        [...rivals].filter((sha) => !patches.has(sha)),
      ),
    )) {
      patches.set(sha, read);
      if (isLater.has(sha)) for (const { edit } of read) byEdit.add(edit, sha);
    }
    const digests = (key: 'edit' | 'inverse') =>
      fresh.map((sha) => [sha, patches.get(sha)?.map((patch) => patch[key]) ?? []] as const);
    for (const sha of byEdit.withAllOfAny([...digests('edit'), ...digests('inverse')])) {
      matched.add(sha);
      related.add(sha);
    }
    spread();
  }
  return new Map([...patches].filter(([sha]) => matched.has(sha)));
}

/** Commits by a key. */
class Lists {
  private readonly sets = new Map<string, Set<string>>();

  add(key: string, sha: string): void {
    this.sets.set(key, (this.sets.get(key) ?? new Set<string>()).add(sha));
  }

  of(key: string): string[] {
    return [...(this.sets.get(key) ?? [])];
  }

  /** Each of these commits for which another is listed under all its keys, and those others. */
  withAllOfAny(wanted: readonly (readonly [sha: string, keys: readonly string[]])[]): Set<string> {
    const found = new Set<string>();
    // Thousands of commits may touch just the same files, and they share one search.
    const searches = new Map<string, string[]>();
    for (const [sha, keys] of wanted) {
      const search = keys.join('\0');
      const known = searches.get(search);
      const holders = known ?? this.withAll(keys);
      searches.set(search, holders);
      if (!holders.some((other) => other !== sha)) continue;
      if (!known || holders.length === 1) for (const other of holders) found.add(other);
      found.add(sha);
    }
    return found;
  }

  private withAll(keys: readonly string[]): string[] {
    const [rarest = [], ...rest] = keys
      .map((key) => this.sets.get(key) ?? new Set<string>())
      .sort((a, b) => a.size - b.size);
    return [...rarest].filter((sha) => rest.every((set) => set.has(sha)));
  }
}
