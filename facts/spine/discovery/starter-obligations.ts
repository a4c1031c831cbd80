import { groupBy } from '../../lists';
import type { FactsDocument, Result } from '../document';

export interface Starters {
  readonly obligations: readonly { readonly id: string; readonly tests: readonly string[] }[];
  /** The obligations that an export names and none declares. */
  readonly undeclared: readonly string[];
  /** How many tests were found with an id, and without. */
  readonly tagged: number;
  readonly untagged: number;
  /** How many of the tests without an id no obligation lists. */
  readonly unlisted: number;
  /** How many tests are in an obligation that an export declares. */
  readonly inExports: number;
}

interface FoundTest {
  readonly id: string;
  /** Its file or class. */
  readonly suite: string;
  readonly hasId: boolean;
  readonly ran: boolean;
}

/** Keeps the project file short: the most obligations, and the most tests listed by name. */
const MOST = 20;
const SEPARATOR = ' > ';
const ONE_SUITE = 'tests';

/** An obligation for each test file, with the tests that no export has put in one already. */
export function starterObligations(documents: readonly FactsDocument[]): Starters {
  const declared = documents.flatMap(({ obligations = [] }) => obligations);
  const covered = new Set(declared.flatMap(({ tests = [] }) => tests));
  const tests = testsIn(documents).filter(({ id }) => !covered.has(id));
  const tagged = tests.filter(({ hasId }) => hasId);
  const untagged = tests.filter(({ hasId }) => !hasId);
  // A skipped test with an id is evidence that is missing. One without may be a mere note of work to do.
  const named = sample(untagged.filter(({ ran }) => ran));

  const listed = [...tagged, ...named];
  const bySuite = groupBy(listed, ({ suite }) => suite);
  const groups = bySuite.size > MOST ? groupBy(listed, ({ hasId }) => (hasId ? 'tagged-tests' : ONE_SUITE)) : bySuite;
  const known = new Set([...declared.map(({ id }) => id), ...groups.keys()]);
  return {
    obligations: [...groups].map(([id, group]) => ({ id, tests: group.map((test) => test.id) })),
    undeclared: namedObligations(documents).filter((id) => !known.has(id)),
    tagged: tagged.length,
    untagged: untagged.length,
    unlisted: untagged.length - named.length,
    inExports: covered.size,
  };
}

function namedObligations(documents: readonly FactsDocument[]): string[] {
  const holders = documents.flatMap(({ requirements = [], risks = [] }) => [...requirements, ...risks]);
  return [...new Set(holders.flatMap(({ obligations = [] }) => obligations))].sort();
}

function testsIn(documents: readonly FactsDocument[]): FoundTest[] {
  const results = documents.flatMap(({ runs = [] }) => runs.flatMap((run) => run.results));
  return [...groupBy(results, ({ test }) => test)]
    .sort(([a], [b]) => (a < b ? -1 : 1))
    .map(([id, repeats]) => {
      const name = nameOf(repeats[0]);
      return {
        id,
        suite: name.includes(SEPARATOR) ? name.slice(0, name.indexOf(SEPARATOR)) : ONE_SUITE,
        hasId: /^\S*\d\S*$/.test(id),
        ran: repeats.some(({ outcome }) => outcome !== 'skip'),
      };
    });
}

/** A case with an id keeps its name as its variant. */
function nameOf({ test, variant = '' }: Result): string {
  return test.includes(SEPARATOR) ? test : variant;
}

/** All of a few tests. Of many, one from each file, which shows that the file ran. */
function sample(tests: readonly FoundTest[]): readonly FoundTest[] {
  if (tests.length <= MOST) return tests;
  const firsts = [...groupBy(tests, ({ suite }) => suite).values()].map(([first]) => first);
  const step = Math.ceil(firsts.length / MOST);
  return firsts.filter((_, index) => index % step === 0);
}
