import { refuse } from '../../../../engine/problems';
import type { Item } from '../item';
import type { Named } from '../trackers/tracked-bug';

export interface Reference {
  /** As owner/name, where the export tells. */
  readonly repository?: string;
  readonly number: number;
}

export interface Issue extends Reference, Named {
  readonly title?: string;
  readonly url?: string;
  readonly state: 'open' | 'closed';
  /** Each is empty if unset, and absent where the export leaves it out. */
  readonly reason?: string;
  readonly labels?: readonly string[];
  readonly type?: string;
  readonly closedAt?: number;
  readonly changedAt?: number;
  readonly closedBy?: readonly Reference[];
}

export interface PullRequest extends Reference {
  /** Absent where the export does not tell. */
  readonly isMerged?: boolean;
  readonly mergedAt?: number;
  readonly sha?: string;
  /** The issues that GitHub links it to. Where the export has none of that, the body tells. */
  readonly closes?: readonly Reference[];
  readonly body?: string;
}

export interface IssueEvent extends Reference {
  readonly event: string;
  readonly time?: number;
  readonly sha?: string;
}

const ADDRESS = /\/([^/]+\/[^/]+)\/(?:issues|pulls?)\/\d+$/;

export function issueOf(item: Item): Issue {
  item.require(['number', 'state'], 'Export it again, with number and state in --json.');
  const reference = referenceOf(item);
  const state = item.word('state');
  if (state !== 'open' && state !== 'closed') {
    refuse('"state" must be open or closed.', 'Export it again.', item.at('state').location);
  }
  const reason = ['stateReason', 'state_reason'].find((name) => item.has(name));
  const labelOf = (label: Item) => (typeof label.value === 'string' ? label.value.trim() : label.text('name'));
  return {
    ...reference,
    name: `Issue #${reference.number}`,
    title: firstText(item, 'title'),
    url: firstText(item, 'html_url', 'url'),
    state,
    reason: reason && (item.optionalText(reason)?.toLowerCase() ?? ''),
    labels: nodesOf(item, 'labels')?.map(labelOf).sort(),
    type: firstText(item, 'issueType.name', 'type.name'),
    closedAt: firstTime(item, 'closedAt', 'closed_at'),
    changedAt: firstTime(item, 'updatedAt', 'updated_at'),
    closedBy: nodesOf(item, 'closedByPullRequestsReferences')?.map(referenceOf),
    get location() {
      return item.location;
    },
  };
}

export function pullRequestOf(item: Item): PullRequest {
  const times = ['mergedAt', 'merged_at', 'pull_request.merged_at'];
  const mergedAt = firstTime(item, ...times);
  const state = item.optionalText('state')?.toLowerCase();
  const isMerged = mergedAt !== undefined || state === 'merged' || item.isSet('mergeCommit');
  // Until a request is merged, merge_commit_sha is a trial merge that is on no branch.
  const commit = ['mergeCommit.oid', 'merge_commit_sha'].find((name) => isMerged && item.isSet(name));
  const isTold = isMerged || state === 'open' || [...times, 'mergeCommit'].some((name) => item.has(name));
  return {
    ...referenceOf(item),
    isMerged: isTold ? isMerged : undefined,
    mergedAt,
    sha: commit && item.hash(commit),
    closes: nodesOf(item, 'closingIssuesReferences')?.map(referenceOf),
    body: firstText(item, 'body'),
  };
}

export function eventOf(item: Item): IssueEvent {
  item.require(['issue'], "Export the whole repository's events, from repos/OWNER/NAME/issues/events.");
  return {
    // The issue of an event may have been deleted.
    ...(item.isSet('issue') ? referenceOf(item.at('issue')) : { number: 0 }),
    event: item.word('event'),
    time: firstTime(item, 'created_at'),
    sha: item.isSet('commit_id') ? item.hash('commit_id') : undefined,
  };
}

function referenceOf(item: Item): Reference {
  return { repository: ADDRESS.exec(firstText(item, 'html_url', 'url') ?? '')?.[1], number: item.count('number') };
}

/** GraphQL wraps a list in "nodes", and gh unwraps it. */
function nodesOf(item: Item, name: string): Item[] | undefined {
  if (!item.has(name)) return undefined;
  return item.isSet(name) ? item.list(item.has(`${name}.nodes`) ? `${name}.nodes` : name) : [];
}

function firstText(item: Item, ...names: string[]): string | undefined {
  const texts = names.map((name) => item.at(name).value).filter((value) => typeof value === 'string');
  return texts.at(0)?.trim() || undefined;
}

/** Some versions of gh write Go's zero time for none. */
function firstTime(item: Item, ...names: string[]): number | undefined {
  const name = names.find((each) => item.isSet(each) && !item.text(each).startsWith('0001-'));
  return name === undefined ? undefined : Date.parse(item.optionalTime(name) ?? '');
}
