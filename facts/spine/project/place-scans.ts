import { findCommits } from '../../git/find-commits';
import { isFullHash, isHash } from '../commit-names';
import type { CrossReference } from '../cross-reference';
import * as spine from '../relations';

/** Records the commit of each scan as the project spells it. A branch, or a hash that fits two commits, places none. */
export const placeScans: CrossReference = ({ scanned = [], clone, candidate, facts, state }) => {
  const listed = facts.rows(spine.commit.name).map(([sha]) => String(sha));
  const tested = facts.rows(spine.runCommit.name).map(([, sha]) => String(sha));
  const known = [...new Set([candidate, ...listed, ...tested])];
  const hashes = [...new Set(scanned.map(({ name }) => name).filter(isHash))];
  const inClone = clone && hashes.length > 0 ? findCommits(clone, hashes).hashes : [];

  const meaningOf = (name: string): string | undefined => {
    if (!isHash(name)) return known.find((each) => each === name);
    const hash = inClone[hashes.indexOf(name)] ?? name.toLowerCase();
    if (known.includes(hash)) return hash;
    const alike = (each: string) => each.startsWith(hash) || hash.startsWith(each);
    const fits = known.filter((each) => isHash(each) && alike(each.toLowerCase()));
    if (fits.length > 0) return fits.length === 1 ? fits[0] : undefined;
    return clone && !isFullHash(hash) ? undefined : hash;
  };
  for (const { scan, name, origin } of scanned) {
    const commit = meaningOf(name);
    if (commit !== undefined) state(spine.scanCommit, [scan, commit], origin);
  }
};
