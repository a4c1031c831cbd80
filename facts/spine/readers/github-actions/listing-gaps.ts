import { groupBy } from '../../../lists';
/** One page of a listing that states its total. */
export interface Page {
  readonly kind: string;
  readonly file: string;
  /** The run or comparison that is listed, where the page tells. */
  readonly of: string;
  readonly total: number;
  readonly ids: readonly (string | number)[];
}

/** The listings that hold fewer distinct records than their total, in words. */
export function listingGaps(pages: readonly Page[]): string[] {
  return (
    grouped(pages, ({ kind, of, total }) => JSON.stringify([kind, of, total]))
      // The pages of a listing may be spread over files. More records than the total shows that they are several listings.
      .flatMap((listing) => (held(listing) > listing[0].total ? grouped(listing, ({ file }) => file) : [listing]))
      .filter((listing) => held(listing) < listing[0].total)
      .map(describe)
  );
}

function held(pages: readonly Page[]): number {
  return new Set(pages.flatMap(({ ids }) => ids)).size;
}

function describe(listing: readonly Page[]): string {
  const [{ file, total, kind }] = listing;
  return `the listing in ${file} has ${held(listing)} of ${total} ${kind}`;
}

function grouped(pages: readonly Page[], keyOf: (page: Page) => string): Page[][] {
  return [...groupBy(pages, keyOf).values()];
}
