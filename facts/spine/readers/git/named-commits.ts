import type { InputFile } from '../../../files/find-files';
import { findCommits } from '../../../git/find-commits';
import { isFullHash, isHash } from '../../commit-names';
import type { SourceOptions } from '../../document';
import { fixPart, statedRevert, unresolvedName } from '../../relations';
import type { Source } from '../reader';

type GitSource = Source<SourceOptions>;

export interface NamedCommits {
  /** The commits of changes and fixes. These lists hold full hashes, and the names that the clone does not know. */
  readonly tracked: readonly string[];
  readonly tested: readonly string[];
  /** Pairs of which one is said to pick or revert the other. */
  readonly linked: readonly (readonly string[])[];
  /** The tracked commits that the clone has. */
  readonly present: readonly string[];
  /** All of the above, and the commits that another source lists. */
  readonly all: readonly string[];
  readonly tagged: ReadonlyMap<string, string>;
}

/** Asks the clone what each commit that the project names means there. */
export function lookUpNames(clone: InputFile, source: GitSource): NamedCommits {
  const { declared, stated } = source;
  const tested = [...declared('runs'), ...declared('builds')].flatMap(({ entity }) => entity.sha ?? []);
  const tracked = [
    ...declared('changes').flatMap(({ entity }) => entity.sha ?? []),
    ...declared('defects').flatMap(({ entity }) => entity.fix_sha ?? []),
    ...stated(fixPart).map(([, sha]) => String(sha)),
  ];
  const linked = [
    ...declared('commits').flatMap(({ entity: { sha, picks = [], reverts = [] } }) =>
      [...picks, ...reverts].map((other) => [sha, other]),
    ),
    ...declared('picks').flatMap(({ entity: { sha, of } }) => of.map((other) => [sha, other])),
    ...stated(statedRevert).map((pair) => pair.map(String)),
  ];
  const listed = declared('commits').flatMap(({ entity }) => [entity.sha, ...entity.parents]);
  const names = [...new Set([...tested, ...tracked, ...linked.flat(), ...listed])];
  const { hashes } = findCommits(clone, names);
  const meanings = new Map(names.map((name, at) => [name, hashes[at]]));
  checkTested(clone, source, meanings);

  const tagged = new Map<string, string>();
  for (const [name, hash] of meanings) {
    if (hash && isHash(name) && !hash.startsWith(name.toLowerCase())) tagged.set(name.toLowerCase(), hash);
  }
  const hashOf = (name: string) => (isHash(name) ? meanings.get(name) : undefined);
  const resolve = (name: string) => hashOf(name) ?? (isFullHash(name) ? name.toLowerCase() : name);
  return {
    tracked: tracked.map(resolve),
    tested: tested.map(resolve),
    linked: linked.map((pair) => pair.map(resolve)),
    present: tracked.flatMap((name) => hashOf(name) ?? []),
    all: names.map(resolve),
    tagged,
  };
}

/** A run on `main`, or on a word that means nothing, would count as one on some other commit. */
function checkTested(clone: InputFile, source: GitSource, meanings: ReadonlyMap<string, string | undefined>): void {
  const { declared, problems, state } = source;
  const listed = new Set(declared('commits').map(({ entity }) => entity.sha));
  for (const each of [...declared('runs'), ...declared('builds')]) {
    const { id, sha } = each.entity;
    if (!sha || isFullHash(sha) || sha === 'HEAD' || listed.has(sha)) continue;
    const hash = meanings.get(sha);
    if (hash === undefined) {
      state(unresolvedName, [sha], () => ({ system: 'git', object: sha, file: clone.name }));
    } else if (!isHash(sha)) {
      problems.add(() => ({
        message: `${JSON.stringify(sha)} can move or be mistaken, so it does not say which commit ${id} was on.`,
        remedy: `Write the hash that was tested. In this clone the name means ${hash}.`,
        location: each.location,
      }));
    }
  }
}
