import { type OpenprojectOptions } from '../../../../schemas/types';
import { isRecord, valueAt } from '../../../files/data-file';
import { listSome } from '../../../lists';
import { shortfalls } from '../trackers/paging';
import { carriersOf, includesWord, LINK_NAMES } from './options';
import type { Export, Page } from './read-export';

export interface Coverage {
  /** How the export shows that it is partial. */
  readonly gaps: string[];
  /** Why it can't be told whether it is. */
  readonly doubts: string[];
}

/** The name for the filter that the server applies when the request has none. */
const OPEN_ONLY = 'open';

export function coverageOf(found: Export, options: OpenprojectOptions): Coverage {
  const pages = found.pages.filter(({ of }) => of !== 'activities');
  const listings = pages.filter(({ of }) => of === 'work packages');
  const gaps = [
    ...shortQueries(pages),
    ...pages.flatMap((page) => undeclaredFilters(page, found, options)),
    ...(found.workPackages.size === 0 ? ['it holds no work package'] : []),
  ];
  const needsRelations = LINK_NAMES.some((link) => carriersOf(link, options).some((type) => type !== 'parent'));
  const doubts = [
    listings.length === 0 && "Without a collection of work packages, it can't be told whether any is missing.",
    listings.some((page) => filtersText(page) === null) &&
      'A page of work packages does not show its filters, so it may hold only the open ones.',
    needsRelations &&
      !pages.some(({ of }) => of === 'relations') &&
      'There is no collection of relations, so links that relations carry may be missing.',
  ].filter((doubt) => doubt !== false);
  return { gaps: [...new Set(gaps)].sort(), doubts };
}

function shortQueries(pages: readonly Page[]): string[] {
  const queries = pages.map((page) => {
    const { of, ids, total, self = '' } = page;
    return { of, ids, total, path: self.split('?')[0], filters: filtersText(page) };
  });
  return shortfalls(queries, ({ of, path, filters }) => JSON.stringify([of, path, filters])).map(
    ({ first: { of, path }, held, total }) => `it holds ${held} of ${total} ${of}${path && ` from ${path}`}`,
  );
}

function filtersText({ self = '' }: Page): string | null {
  return new URLSearchParams(self.slice(self.indexOf('?') + 1)).get('filters');
}

function undeclaredFilters(page: Page, { statuses }: Export, options: OpenprojectOptions): string[] {
  const names = filterNames(filtersText(page) ?? '[]');
  if (!names) return [`its ${page.of} have a filter that can't be read`];
  return names
    .filter((name) => !includesWord(options.filters, name))
    .map((name) => {
      if (name !== OPEN_ONLY)
        return `its ${page.of} are filtered by ${name}, which "filters" does not declare as meant`;
      const closed = [...statuses.values()].flatMap((status) => (status.closed ? [status.name] : []));
      const lacking = closed.length > 0 ? ` and none that is ${listSome(closed)}` : '';
      return `it holds only open work packages${lacking}, which is the default without filters=[]`;
    });
}

function filterNames(text: string): string[] | undefined {
  const filters = parseFilters(text);
  if (!Array.isArray(filters) || !filters.every(isRecord)) return undefined;
  return filters.flatMap(Object.entries).flatMap(([name, filter]) => {
    if (name !== 'status' && name !== 'status_id') return [name];
    const operator = valueAt(filter, ['operator']);
    // Every work package has a status, so "any" leaves nothing out.
    return operator === '*' ? [] : [operator === 'o' ? OPEN_ONLY : 'status'];
  });
}

function parseFilters(text: string): unknown {
  try {
    return JSON.parse(text);
  } catch {
    return undefined;
  }
}
