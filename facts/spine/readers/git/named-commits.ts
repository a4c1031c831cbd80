import type { InputFile } from '../../../files/find-files';
import { findCommits } from '../../../git/find-commits';
import { isFullHash, isHash } from '../../commit-names';
import type { SourceOptions } from '../../document';
import { unresolvedName } from '../../relations';
import type { Source } from '../reader';

type GitSource = Source<SourceOptions>;

export interface NamedCommits {
  /** The commits of changes and fixes. */
  readonly tracked: readonly string[];
  readonly tagged: ReadonlyMap<string, string>;
}

/** Asks the clone what each commit that the project names means there. */
export function lookUpNames(clone: InputFile, source: GitSource): NamedCommits {
  const { declared } = source;
  const tested = [...declared('runs'), ...declared('builds')].map(({ entity }) => entity.sha);
  const tracked = [
    ...declared('changes').map(({ entity }) => entity.sha),
    ...declared('defects').map(({ entity }) => entity.fix_sha),
  ];
  const related = [
    ...declared('commits').flatMap(({ entity }) => [...(entity.picks ?? []), ...(entity.reverts ?? [])]),
    ...declared('picks').flatMap(({ entity }) => [entity.sha, ...entity.of]),
  ];
  const names = [...new Set([...tested, ...tracked, ...related])].filter((name) => name !== undefined);
  const { hashes } = findCommits(clone, names);
  const meanings = new Map(names.map((name, at) => [name, hashes[at]]));
  checkTested(clone, source, meanings);

  const tagged = new Map<string, string>();
  for (const [name, hash] of meanings) {
    if (hash && isHash(name) && !hash.startsWith(name.toLowerCase())) tagged.set(name.toLowerCase(), hash);
  }
  return { tracked: tracked.flatMap((name) => (name && isHash(name) && meanings.get(name)) || []), tagged };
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
