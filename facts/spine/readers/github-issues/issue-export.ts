import { refuse } from '../../../../engine/problems';
import type { InputFile } from '../../../files/find-files';
import { jsonValues } from '../../../files/json-values';
import type { ProblemList } from '../../../files/problem-list';
import { refuseGithubError } from '../github-actions/contents';
import { Item } from '../item';
import type { Page } from '../trackers/paging';
import { type Issue, type IssueEvent, eventOf, issueOf, type PullRequest, pullRequestOf } from './records';

type Kind = 'issues' | 'pull requests' | 'events';

export interface Listing extends Page {
  readonly ids: readonly number[];
  readonly kind: Kind;
  readonly file: string;
  /** Whether it is from the REST API, which gives a page at a time. */
  readonly isRest: boolean;
  readonly isLast?: boolean;
  readonly timedOut?: boolean;
}

const CONNECTIONS = [
  ['issues', 'data.repository.issues'],
  ['pull requests', 'data.repository.pullRequests'],
] as const;
const PULL_FIELDS = ['mergeCommit', 'mergedAt', 'closingIssuesReferences', 'merge_commit_sha', 'merged_at'];

/** What the files of one source hold, whichever way gh wrapped it. A record that is exported twice is here twice. */
export class IssueExport {
  readonly issues: Issue[] = [];
  readonly pullRequests: PullRequest[] = [];
  readonly events: IssueEvent[] = [];
  readonly listings: Listing[] = [];

  constructor(private readonly problems: ProblemList) {}

  read(file: InputFile): void {
    // --slurp wraps the pages in an array, and --jq writes one record a line.
    const values = jsonValues(file).map((value) => new Item(value));
    const pages = values.flatMap((value) => (value.elements()?.some(isPage) ? value.elements()! : [value]));
    const loose = pages.filter((page) => !isPage(page));
    for (const page of pages.filter(isPage)) this.problems.attempt(() => this.readPage(page, file.name));
    this.addListing(loose, { file: file.name });
  }

  private readPage(page: Item, file: string): void {
    if (page.has('errors')) refuseGithubError(page);
    if (page.has('items')) {
      const timedOut = page.at('incomplete_results').value === true;
      return this.addListing(page.list('items'), { file, total: page.count('total_count'), timedOut });
    }
    if (!page.has('data')) return this.addListing(page.elements() ?? [], { file });
    const connections = CONNECTIONS.filter(([, name]) => page.has(`${name}.nodes`));
    if (connections.length === 0) refuseOther(page);
    for (const [kind, name] of connections) {
      const total = page.has(`${name}.totalCount`) ? page.count(`${name}.totalCount`) : undefined;
      const hasNext = page.at(`${name}.pageInfo.hasNextPage`).value;
      const isLast = typeof hasNext === 'boolean' ? !hasNext : undefined;
      this.addListing(page.list(`${name}.nodes`), { file, kind, total, isLast });
    }
  }

  private addListing(items: readonly Item[], stated: Partial<Listing> & { file: string }): void {
    const ids = items.flatMap((item) => this.problems.attempt(() => this.add(item)) ?? []);
    if (ids.length === 0 && stated.total === undefined) return;
    const [first] = items;
    // The REST API lists pull requests among the issues.
    const kind = !first || first.has('pull_request') ? 'issues' : (kindOf(first) ?? 'issues');
    this.listings.push({ ids, kind, isRest: kind === 'events' || first?.has('html_url'), ...stated });
  }

  private add(item: Item): number {
    const kind = kindOf(item) ?? refuseOther(item);
    if (kind === 'events') {
      this.events.push(eventOf(item));
      return item.count('id');
    }
    if (kind === 'issues') this.issues.push(issueOf(item));
    else this.pullRequests.push(pullRequestOf(item));
    return item.count('number');
  }
}

function isPage(item: Item): boolean {
  return Array.isArray(item.value) || item.has('data') || (item.has('items') && item.has('total_count'));
}

function kindOf(item: Item): Kind | undefined {
  if (item.has('event') && item.has('commit_id')) return 'events';
  if (!['number', 'state', 'title', 'labels'].some((field) => item.has(field))) return undefined;
  const isPull =
    item.isSet('pull_request') ||
    PULL_FIELDS.some((field) => item.has(field)) ||
    /\/pull\/\d+$/.test(String(item.at('url').value));
  return isPull ? 'pull requests' : 'issues';
}

function refuseOther(item: Item): never {
  refuseGithubError(item);
  return refuse(
    'This is not a GitHub issue, pull request or issue event.',
    'Check the path, and that --json or --jq keeps the fields that the manual lists for this source.',
    item.location,
  );
}
