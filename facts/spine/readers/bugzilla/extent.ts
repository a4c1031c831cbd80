import { listSome } from '../../../lists';
import type { Reading } from '../reader';
import type { BugExport, Page } from './bug-export';

/** Only Red Hat's server says how many bugs a search matched. Elsewhere a lost page leaves no trace. */
export function extentOf(exported: BugExport, otherGaps: readonly string[]): Pick<Reading, 'extent' | 'gaps'> {
  const { pages, faults } = exported;
  const unlisted = exported.unlisted();
  const gaps = [...shortSearches(pages), ...otherGaps];
  if (faults.size > 0) gaps.push(`the server withheld bugs that were asked for: ${listSome([...faults].sort())}`);
  if (unlisted.length > 0) gaps.push(`it has history or comments of bugs that are in no list: ${listSome(unlisted)}`);
  if (gaps.length > 0) return { extent: 'partial', gaps };
  return { extent: pages.length > 0 && pages.every(({ total }) => total !== undefined) ? 'complete' : 'unknown' };
}

/** Pages are taken to be of one search when they state the same total. */
function shortSearches(pages: readonly Page[]): string[] {
  const totals = new Set(pages.flatMap(({ total }) => total ?? []));
  return [...totals]
    .sort((a, b) => a - b)
    .flatMap((total) => {
      const held = heldBy(pages.filter((page) => page.total === total));
      return held < total ? [`it holds ${held} of the ${total} bugs that a search matched`] : [];
    });
}

/** Counts places as well as bugs, so that the first pages of two searches do not pass for the whole of one. */
function heldBy(pages: readonly Page[]): number {
  const bugs = new Set(pages.flatMap(({ numbers }) => numbers)).size;
  if (pages.some(({ offset }) => offset === undefined)) return bugs;
  const places = new Set(pages.flatMap(({ numbers, offset = 0 }) => numbers.map((_, index) => offset + index)));
  return Math.min(bugs, places.size);
}
