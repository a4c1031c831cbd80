import { InputError } from '../../engine/problems';
import type { InputFile } from '../files/find-files';
import { Arrivals } from './arrivals';
import { type FilePatch, readPatches, touchedFiles } from './patches';
import { type RevertClaim, revertsIn, subjectsOf } from './reverts-in';
import type { Commit } from './stored-commits';

const PREFIX = 7;

export interface Interest {
  /** The commits whose picks and reverts are wanted. One that is not in the clone may be a short hash. */
  readonly commits: readonly string[];
  readonly candidate?: string;
  /** The other commits whose histories matter. */
  readonly tested: readonly string[];
  /** Pairs of commits of which another source says that one picks or reverts the other. */
  readonly linked: readonly (readonly string[])[];
}

/** What the commits say and hold that may pick or revert a commit of interest. Rules decide whether they do. */
export interface RelatedCommits {
  /** With the hashes in full, where they are known. */
  readonly claims: readonly RevertClaim[];
  /** Those that a claim quotes. */
  readonly subjects: readonly (readonly [sha: string, subject: string])[];
  /** Of the commits that share the patch of a file with another, or its inverse. */
  readonly patches: ReadonlyMap<string, readonly FilePatch[]>;
  /** Whether git could not give the patches, as in a partial clone. */
  readonly lacksContent: boolean;
}

export function relatedCommits(
  clone: InputFile,
  commits: ReadonlyMap<string, Commit>,
  interest: Interest,
): RelatedCommits {
  const arrivals = new Arrivals(commits, interest.candidate);
  const claims = claimsIn(commits, interest.commits);
  const quoted = new Set(claims.flatMap(({ subjects }) => subjects));
  const subjects = [...commits.values()].flatMap(({ sha, message }) =>
    subjectsOf(message).flatMap((subject) => (quoted.has(subject) ? [[sha, subject] as const] : [])),
  );

  const links = new Lists();
  const link = (one: string, other: string) => [links.add(one, other), links.add(other, one)];
  const bySubject = new Lists();
  for (const [sha, subject] of subjects) bySubject.add(subject, sha);
  for (const [one, other] of interest.linked) link(one, other);
  for (const { sha, picks } of commits.values()) for (const picked of picks) link(sha, picked);
  for (const { sha, hashes, subjects: named } of claims) {
    const unplaced = named
      .map((each) => bySubject.of(each))
      .filter((shas) => !shas.some((one) => hashes.includes(one)));
    for (const other of [...hashes, ...unplaced.flat()]) link(sha, other);
  }

  const related = new Set(interest.commits.flatMap((sha) => [sha, ...arrivals.mergedBy(sha)]));
  const spread = () => {
    for (const sha of related) for (const other of [...links.of(sha), ...arrivals.mergesOf(sha)]) related.add(other);
  };
  spread();
  let patches: RelatedCommits['patches'] | undefined;
  try {
    patches = matchPatches(clone, commits, arrivals.since(interest.commits, interest.tested), related, spread);
  } catch (error) {
    if (!(error instanceof InputError)) throw error;
  }
  const wanted = claims.filter(({ sha }) => related.has(sha));
  return {
    claims: wanted,
    subjects: subjects.filter(([sha]) => related.has(sha)),
    patches: patches ?? new Map(),
    lacksContent: patches === undefined,
  };
}

function claimsIn(commits: ReadonlyMap<string, Commit>, named: readonly string[]): RevertClaim[] {
  const byPrefix = new Lists();
  for (const sha of new Set([...commits.keys(), ...named])) byPrefix.add(sha.slice(0, PREFIX).toLowerCase(), sha);
  const spellings = (hash: string) => {
    const alike = byPrefix
      .of(hash.slice(0, PREFIX))
      .filter((sha) => sha.toLowerCase().startsWith(hash) || hash.startsWith(sha.toLowerCase()));
    return alike.length > 0 ? alike : [hash];
  };
  return [...commits.values()]
    .flatMap(({ sha, message }) => revertsIn(sha, message))
    .map((claim) => ({ ...claim, hashes: claim.hashes.flatMap(spellings) }));
}

/**
 * Adds to `related` each later commit that has all the patches of a related one, or all their inverses. A patch is read
 * only if some other commit touches all the files of its commit, or the other way round.
 */
function matchPatches(
  clone: InputFile,
  commits: ReadonlyMap<string, Commit>,
  later: readonly Commit[],
  related: Set<string>,
  spread: () => void,
): Map<string, FilePatch[]> {
  // At the edge of a shallow clone there is nothing to compare with.
  const comparable = (shas: Iterable<string>) =>
    [...new Set(shas)]
      .flatMap((sha) => commits.get(sha) ?? [])
      .filter(({ parents }) => parents.length === 0 || commits.has(parents[0]));
  const ordinary = later.filter(({ parents }) => parents.length < 2).map(({ sha }) => sha);
  const files = new Map<string, string[]>();
  const patches = new Map<string, FilePatch[]>();
  const [byFile, byEdit] = [new Lists(), new Lists()];
  const isLater = new Set(ordinary);
  const matched = new Set<string>();
  const asked = new Set<string>();
  while (asked.size < related.size) {
    const fresh = [...related].filter((sha) => !asked.has(sha));
    for (const sha of fresh) asked.add(sha);
    for (const [sha, touched] of touchedFiles(
      clone,
      comparable([...fresh, ...ordinary].filter((sha) => !files.has(sha))),
    )) {
      files.set(sha, touched);
      if (isLater.has(sha)) for (const file of touched) byFile.add(file, sha);
    }
    const rivals = byFile.withAllOfAny(fresh.map((sha) => [sha, files.get(sha) ?? []]));
    for (const [sha, read] of readPatches(clone, comparable([...rivals].filter((sha) => !patches.has(sha))))) {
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
