import { groupBy } from '../../../lists';
import { lacksLastPage, numbersLost, shortfalls } from '../trackers/paging';
import type { JiraExport, Listing } from './issue';

/** Where Jira Data Center, and Jira Cloud before and after it raised its limit, end a CSV. */
const CSV_CAPS = [1000, 10_000];

/** How the export shows that it is partial. */
export function listingGaps(found: JiraExport): string[] {
  const { listings, counts, warnings } = found;
  const keys = listings.flatMap(({ ids }) => ids);
  const counted = counts.map((total) => ({ ids: keys, total }));
  const chained = listings.filter(({ total, isLast }) => total === undefined && isLast !== undefined);
  return [
    ...[...shortfalls(listings), ...shortfalls(counted)].map(
      ({ held, total }) => `it holds ${held} of the ${total} issues that a search matched. Export every page`,
    ),
    ...(lacksLastPage(chained)
      ? ['every page says that another follows. Follow nextPageToken until isLast is true']
      : []),
    ...(counts.length === 0 ? lostPages(chained) : []),
    ...cappedLists(listings.filter(({ isCsv }) => isCsv)),
    ...warnings.map((warning) => `Jira warned of the search: ${JSON.stringify(warning.slice(0, 200))}`),
  ];
}

/** Pages that are chained by tokens do not show that none before the last is lost. */
export function isWhole({ listings, counts }: JiraExport): boolean {
  return counts.length > 0 || (listings.length > 0 && listings.every(({ total }) => total !== undefined));
}

function lostPages(pages: readonly Listing[]): string[] {
  const projects = new Set(pages.flatMap(({ ids }) => ids.map(projectOf)));
  if (projects.size !== 1) return [];
  return numbersLost(pages.map(({ ids }) => ids.map((key) => Number(key.split('-').at(-1))))).map(
    (numbers) =>
      `it lacks the issues numbered ${numbers}. Export every page, or add the search's count if none is lost`,
  );
}

/** A full list is a page of a longer one only if a shorter list of its project ends that. */
function cappedLists(lists: readonly Listing[]): string[] {
  const byFullness = groupBy(lists, ({ ids }) => (CSV_CAPS.includes(ids.length) ? 'full' : 'short'));
  const ended = new Set(byFullness.get('short')?.flatMap(({ ids }) => ids.map(projectOf)));
  return (byFullness.get('full') ?? [])
    .filter(({ ids }) => !ids.some((key) => ended.has(projectOf(key))))
    .map(
      ({ file, ids }) =>
        `${file} has exactly ${ids.length} rows, where Jira ends a CSV. Export the search in smaller parts`,
    );
}

function projectOf(key: string): string {
  return key.replace(/-\d+$/, '');
}
