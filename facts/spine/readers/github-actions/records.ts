import type { Location } from '../../../../engine/problems';
import { picksIn } from '../../../git/picks-in';
import type { Item } from '../item';

interface Placed {
  readonly location: Location;
}

interface Ending extends Placed {
  readonly run: number;
  readonly attempt: number;
  /** The conclusion, or the status while there is none. */
  readonly state: string;
}

export interface Attempt extends Ending {
  readonly sha: string;
  readonly event: string;
  readonly started?: string;
  readonly url?: string;
}

export interface Job extends Ending {
  readonly id: number;
  readonly name: string;
}

export interface Commit extends Placed {
  readonly sha: string;
  readonly parents: readonly string[];
  readonly picks: readonly string[];
}

export interface PullRequest extends Placed {
  readonly number: number;
  readonly url?: string;
  readonly merged: boolean;
  /** The merge, squash or last rebased commit. */
  readonly mergedAs?: string;
  readonly head?: string;
  readonly base?: string;
  readonly baseBranch?: string;
  /** Only gh lists them. */
  readonly commits: readonly string[];
}

const REST_RUN = { id: 'id', attempt: 'run_attempt', sha: 'head_sha', started: 'run_started_at', url: 'html_url' };
const GH_RUN = { id: 'databaseId', attempt: 'attempt', sha: 'headSha', started: 'startedAt', url: 'url' };

export function attemptOf(item: Item): Attempt {
  const names = item.has('databaseId') || item.has('headSha') ? GH_RUN : REST_RUN;
  const needed = [names.id, names.sha, 'event', 'status', 'conclusion'];
  item.require(needed, `Export it again with at least the fields ${needed.join(',')}.`);
  return {
    run: item.count(names.id),
    attempt: item.isSet(names.attempt) ? item.count(names.attempt) : 1,
    state: stateOf(item),
    sha: item.hash(names.sha),
    event: item.word('event'),
    started: item.optionalTime(names.started),
    url: item.optionalText(names.url)?.replace(/\/attempts\/\d+$/, ''),
    location: item.location,
  };
}

/** `gh run view` puts the jobs inside their run, and they then do not name it. */
export function jobOf(item: Item, within?: Attempt): Job {
  return {
    id: item.count(within ? 'databaseId' : 'id'),
    run: within?.run ?? item.count('run_id'),
    attempt: within?.attempt ?? (item.isSet('run_attempt') ? item.count('run_attempt') : 1),
    name: item.text('name'),
    state: stateOf(item),
    location: item.location,
  };
}

function stateOf(item: Item): string {
  item.require(['conclusion']);
  return item.word(item.isSet('conclusion') ? 'conclusion' : 'status');
}

export function commitOf(item: Item): Commit {
  const message = [item.at('commit.message').value, item.at('message').value].find((each) => typeof each === 'string');
  return {
    sha: item.hash('sha'),
    parents: item.list('parents').map((parent) => parent.hash('sha')),
    picks: picksIn(String(message ?? '')),
    location: item.location,
  };
}

export function pullRequestOf(item: Item): PullRequest {
  return item.has('merge_commit_sha') ? restPullRequest(item) : ghPullRequest(item);
}

/** Until it is merged, `merge_commit_sha` is only a trial merge. */
function restPullRequest(item: Item): PullRequest {
  item.require(['merged_at']);
  const merged = item.isSet('merged_at');
  return {
    number: item.count('number'),
    url: item.optionalText('html_url'),
    merged,
    mergedAs: merged ? optionalHash(item, 'merge_commit_sha') : undefined,
    head: item.hash('head.sha'),
    base: optionalHash(item, 'base.sha'),
    baseBranch: item.optionalText('base.ref'),
    commits: [],
    location: item.location,
  };
}

function ghPullRequest(item: Item): PullRequest {
  const needed = ['number', 'mergeCommit', item.has('headRefOid') ? 'headRefOid' : 'commits'];
  item.require(needed, 'Export it again with --json number,url,state,mergeCommit,headRefOid,baseRefName,commits.');
  const merged = item.isSet('state') ? item.word('state') === 'merged' : item.isSet('mergeCommit.oid');
  return {
    number: item.count('number'),
    url: item.optionalText('url'),
    merged,
    mergedAs: merged ? optionalHash(item, 'mergeCommit.oid') : undefined,
    head: optionalHash(item, 'headRefOid'),
    base: optionalHash(item, 'baseRefOid'),
    baseBranch: item.optionalText('baseRefName'),
    commits: item.has('commits') ? item.list('commits').map((commit) => commit.hash('oid')) : [],
    location: item.location,
  };
}

function optionalHash(item: Item, name: string): string | undefined {
  return item.isSet(name) ? item.hash(name) : undefined;
}
