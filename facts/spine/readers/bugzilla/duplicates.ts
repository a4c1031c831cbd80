import { refuse } from '../../../../engine/problems';
import { type Bug, bugNumber } from './bug';

/** Finds the bug at the end of a chain of duplicates, or nothing if the chain leaves the export. */
export function originalFinder(
  bugs: readonly Bug[],
  isDuplicate: (bug: Bug) => boolean,
): (bug: Bug) => Bug | undefined {
  const byNumber = new Map(bugs.map((bug) => [bug.number, bug]));
  const found = new Map<Bug, Bug | undefined>();
  return (start) => {
    const chain = new Set<Bug>();
    let bug: Bug | undefined = start;
    while (bug && isDuplicate(bug) && !found.has(bug)) {
      found.set(bug, undefined);
      chain.add(bug);
      bug = byNumber.get(bugNumber(bug.fields.dupe_of) ?? '');
    }
    if (bug && chain.has(bug)) {
      const remedy = 'Export the bugs again, all at one time.';
      refuse(`Bug ${bug.number} is a duplicate of itself, by way of "dupe_of".`, remedy, bug.location);
    }
    const original = bug && found.has(bug) ? found.get(bug) : bug;
    for (const link of chain) found.set(link, original);
    return original;
  };
}
