import { groupBy } from '../../../lists';

const SMALLEST_PAGE = 30;

/** One answer to a search, or one list. */
export interface Page {
  readonly ids: readonly (string | number)[];
  readonly total?: number;
  /** How many records come before it. */
  readonly offset?: number;
}

export interface Shortfall<P> {
  readonly first: P;
  readonly held: number;
  readonly total: number;
}

/**
 * The searches that hold fewer records than their total, the smallest first. Each is counted apart, so that one can't
 * make up for a lost page of another. By default, pages are of one search when they state the same total.
 */
export function shortfalls<P extends Page>(
  pages: readonly P[],
  searchOf = (page: P) => String(page.total),
): Shortfall<P>[] {
  return [...groupBy(pages, searchOf).values()]
    .map((search) => ({
      first: search[0],
      held: heldBy(search),
      total: search.reduce((most, { total = 0 }) => Math.max(most, total), 0),
    }))
    .filter(({ held, total }) => held < total)
    .sort((a, b) => a.total - b.total);
}

/** Counts places as well as records, so that the first pages of two searches do not pass for the whole of one. */
function heldBy(pages: readonly Page[]): number {
  const records = new Set(pages.flatMap(({ ids }) => ids)).size;
  if (pages.some(({ offset }) => offset === undefined)) return records;
  const places = new Set(pages.flatMap(({ ids, offset = 0 }) => ids.map((_, index) => offset + index)));
  return Math.min(records, places.size);
}

/** Of pages that tell only whether another follows, whether the last is lost. */
export function lacksLastPage(pages: readonly { readonly isLast?: boolean }[]): boolean {
  return pages.some(({ isLast }) => isLast === false) && !pages.some(({ isLast }) => isLast);
}

/** With no total, a lost page shows only as a page's worth of numbers missing between two that skip few. */
export function numbersLost(pages: readonly (readonly number[])[]): string[] {
  const spans = pages
    .filter((numbers) => numbers.length > 0)
    .map((numbers) => numbers.toSorted((a, b) => a - b))
    .map((sorted) => ({ low: sorted[0], high: sorted[sorted.length - 1], size: sorted.length }))
    .sort((a, b) => a.low - b.low);
  const pageSize = spans.reduce((most, { size }) => Math.max(most, size), SMALLEST_PAGE);
  const isDense = ({ low, high, size }: (typeof spans)[number]) => size * 2 > high - low;
  if (!spans.every(isDense)) return [];
  let reached = Infinity;
  return spans.flatMap(({ low, high }, index) => {
    const lost = low - reached > pageSize ? [`${reached + 1} to ${low - 1}`] : [];
    reached = index === 0 ? high : Math.max(reached, high);
    return lost;
  });
}
