import type { GithubIssuesOptions } from '../../../../schemas/types';
import { groupBy } from '../../../lists';
import { lacksLastPage, numbersLost, shortfalls } from '../trackers/paging';
import type { IssueExport, Listing } from './issue-export';

/** gh's default and the round numbers that people give it. */
const isUsualLimit = (count: number) => count === 30 || count === 50 || count % 100 === 0;
/** With --label or --search, gh lists through a search, which ends here whatever the limit. */
const SEARCH_CAP = 1000;
const PAGE_SIZES = [30, 50, 100];
const IF_ALL = 'If that is all of them, give the source a higher "limit"';

/** Whether the export shows that it holds every issue. */
export function isWhole(found: IssueExport): boolean {
  const listings = found.listings.filter(({ kind }) => kind === 'issues');
  return listings.length > 0 && listings.every(({ total }) => total !== undefined);
}

/** How the listings show that they are cut short. Most state no total, so their size is the only sign. */
export function listingGaps({ listings }: IssueExport, { limit }: GithubIssuesOptions): string[] {
  const short = shortfalls(listings, ({ kind, total }) => `${kind} ${total}`).map(
    ({ first, held, total }) => `it holds ${held} of the ${total} ${first.kind} that a search matched`,
  );
  const untotalled = listings.filter(({ total }) => total === undefined);
  return [
    ...short,
    ...listings.flatMap(({ timedOut, file }) => (timedOut ? `the search in ${file} timed out. Export it again` : [])),
    ...untotalled
      .filter(({ isRest, isLast }) => !isRest && isLast === undefined)
      .flatMap((list) => cutList(list, limit)),
    ...[...groupBy(untotalled, ({ kind }) => kind)].flatMap(([kind, pages]) => [
      ...(lacksLastPage(pages) ? [`its last page of ${kind} says that another follows. Export with --paginate`] : []),
      ...lostPages(
        kind,
        pages.filter(({ isRest }) => isRest),
        limit,
      ),
    ]),
  ];
}

function cutList({ ids: { length }, kind, file }: Listing, limit: number | undefined): string[] {
  const holds = `${file} holds exactly ${length} ${kind}`;
  if (length === SEARCH_CAP) return [`${holds}, where a search ends. Export them in smaller parts, such as by --state`];
  if (limit === undefined ? !isUsualLimit(length) : length !== limit) return [];
  return [
    `${holds}, as when gh stops at its limit. Export with a higher --limit, and state it as the source's "limit"`,
  ];
}

function lostPages(kind: string, pages: readonly Listing[], limit: number | undefined): string[] {
  const size = pages.at(0)?.ids.length ?? 0;
  const allFull = PAGE_SIZES.includes(size) && pages.every(({ ids }) => ids.length === size);
  const files = [...groupBy(pages, ({ file }) => file).values()].map((inFile) => inFile.flatMap(({ ids }) => ids));
  const lost = kind === 'events' ? [] : numbersLost(files);
  return [
    ...(allFull && (limit === undefined || size * pages.length >= limit)
      ? [`its ${kind} end with a full page of ${size}. Export with --paginate. ${IF_ALL}`]
      : []),
    ...lost.map((numbers) => `it lacks the ${kind} numbered ${numbers}. Export with --paginate, into one file`),
  ];
}
