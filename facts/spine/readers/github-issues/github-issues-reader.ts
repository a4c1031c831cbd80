import { refuse } from '../../../../engine/problems';
import type { GithubIssuesOptions } from '../../../../schemas/types';
import { append, groupBy, listSome } from '../../../lists';
import { EntityBatch } from '../entity-batch';
import { Notes } from '../notes';
import type { Reader } from '../reader';
import { Defects } from '../trackers/defects';
import {
  agreedRecord,
  type BugState,
  NO_BUGS,
  type Status,
  type TrackedBug,
  type Tracker,
} from '../trackers/tracked-bug';
import { isWhole, listingGaps } from './extent';
import { IssueExport } from './issue-export';
import { IssueNames, pullName } from './issue-names';
import { Labels } from './labels';
import type { Issue, IssueEvent, PullRequest } from './records';

type Closing = Required<Pick<TrackedBug, 'closers' | 'pulls'>>;

const REASONS = new Map<string, Status>([
  ['completed', 'fixed'],
  ['', 'fixed'],
  ['not_planned', 'not-fixed'],
  ['duplicate', 'duplicate'],
]);

const NONE_LABELLED =
  'no issue is labelled as a bug. Name the labels under "bug_labels", or say with "may_be_empty: true" that none is expected';

export const githubIssuesReader: Reader<GithubIssuesOptions> = {
  // Test reports say which tests are annotated with an issue.
  late: true,
  read(source) {
    const { options, problems } = source;
    const found = new IssueExport(problems);
    for (const file of source.files) problems.attempt(() => found.read(file));
    const names = new IssueNames(found.issues, source);
    const labels = new Labels(options);
    const issues = [...groupBy(found.issues, (issue) => names.idOf(issue)).values()]
      .flatMap((records) => problems.attempt(() => agreedRecord(records, ['state', 'reason', 'labels'])) ?? [])
      .sort((a, b) => a.number - b.number);

    const notes = new Notes();
    const events = groupBy(
      found.events.toSorted((a, b) => (a.time ?? 0) - (b.time ?? 0)),
      (event) => names.idOf(event),
    );
    const requests = groupBy(found.pullRequests, (request) => names.idOf(request));
    const linked = linkedRequests(found.pullRequests, names);
    const bugs = issues.flatMap((issue): TrackedBug[] => {
      const id = names.idOf(issue);
      if (!labels.isBug(issue)) {
        if (issue.state === 'open') notes.add('Open, but not labelled as a bug', id);
        return [];
      }
      const pulls = new Set([...(issue.closedBy ?? []).map((pull) => names.idOf(pull)), ...(linked.get(id) ?? [])]);
      const closing = closingOf(id, pulls, requests, events);
      const state = problems.attempt(() => stateOf(issue, events.get(id) ?? [], closing, labels));
      if (state?.status === 'fixed' && !state.fixedAt) notes.add('No closedAt, so "since" does not exempt', id);
      const { name, title, url, location } = issue;
      return [{ id, name, title, url, location, state, severity: labels.severityOf(issue), ...closing }];
    });

    const batch = new EntityBatch('github-issues');
    const defects = new Defects(bugs, trackerOf(names, labels), source, notes);
    const gaps = [...listingGaps(found, options), ...defects.addTo(batch)];
    batch.recordIn(source);

    const unlabelled = issues.filter((issue) => !issue.labels).map((issue) => names.idOf(issue));
    if (unlabelled.length > 0 && !options.bug_labels?.includes('*')) {
      gaps.push(
        `it leaves out the labels, which tell whether these are bugs. Add labels to --json: ${listSome(unlabelled)}`,
      );
    } else if (bugs.length === 0 && !options.may_be_empty) gaps.push(issues.length > 0 ? NONE_LABELLED : NO_BUGS);

    const states = new Set(issues.map(({ state }) => state));
    const oneSided = states.size === 1 && !options.filters?.includes('state') ? [...states][0] : undefined;
    if (oneSided === 'open') {
      const listed = new Set([...issues.map((issue) => names.idOf(issue)), ...requests.keys()]);
      const absent = [...linked.keys(), ...defects.fixes.claimed()].filter(
        (id) => id.startsWith('#') && !listed.has(id),
      );
      const remedy = 'Export with --state all, or declare "filters: [state]"';
      if (absent.length > 0)
        gaps.push(`it holds only open issues, and lacks ${listSome(absent)}, said to be fixed. ${remedy}`);
    }
    const doubts = oneSided ? [`Every issue is ${oneSided}, so the export may lack --state all.`] : [];
    return {
      read: { issues: issues.length, bugs: bugs.length, 'pull requests': requests.size, events: found.events.length },
      unmapped: [...notes.lines(), ...doubts],
      extent: gaps.length > 0 ? 'partial' : isWhole(found) && !oneSided ? 'complete' : 'unknown',
      gaps,
    };
  },
};

function trackerOf(names: IssueNames, labels: Labels): Tracker {
  return {
    system: 'github-issues',
    severityField: 'labels',
    listName: 'GitHub',
    rate: labels.rate,
    claimedIn: (message) => names.claimedIn(message),
    annotated: (issue) => names.annotated(issue),
  };
}

/** For each issue, the merged pull requests that say they close it. */
function linkedRequests(requests: readonly PullRequest[], names: IssueNames): Map<string, string[]> {
  const linked = new Map<string, string[]>();
  for (const request of requests.filter(({ isMerged }) => isMerged !== false)) {
    const { closes, body = '', repository } = request;
    const ids =
      closes?.map((issue) => names.idOf(issue)) ?? names.closedIn(body.replace(/<!--[^]*?(?:-->|$)/g, ''), repository);
    for (const id of ids) append(linked, id, names.idOf(request));
  }
  return linked;
}

function closingOf(
  id: string,
  pulls: ReadonlySet<string>,
  requests: ReadonlyMap<string, readonly PullRequest[]>,
  events: ReadonlyMap<string, readonly IssueEvent[]>,
): Closing {
  const commitsOf = (subject: string, name: string) =>
    (events.get(subject) ?? []).flatMap(({ event, sha, time }) => (event === name && sha ? { sha, time } : []));
  const merges = [...pulls].flatMap((pull) => {
    const records = requests.get(pull) ?? [];
    const listed = records.flatMap(({ sha, mergedAt }) => (sha ? { sha, time: mergedAt } : []));
    const commits = [...listed, ...commitsOf(pull, 'merged')];
    const isUnmerged = records.length > 0 && records.every(({ isMerged }) => isMerged === false);
    return commits.length === 0 && isUnmerged ? [] : { pull, commits };
  });
  return {
    closers: [...commitsOf(id, 'closed'), ...merges.flatMap(({ commits }) => commits)],
    pulls: merges.flatMap(({ pull, commits }) => (commits.length > 0 ? [] : pullName(pull))),
  };
}

function stateOf(issue: Issue, events: readonly IssueEvent[], { closers, pulls }: Closing, labels: Labels): BugState {
  const { name, state, reason, closedAt, changedAt = closedAt } = issue;
  const reopenedAt = events.findLast(({ event }) => event === 'reopened')?.time;
  const last = events.findLast(({ event }) => event === 'reopened' || event === 'closed');
  const isReopened = last?.event === 'reopened' && (last.time ?? Infinity) > (changedAt ?? -Infinity);
  if (state === 'open' || reason === 'reopened' || isReopened) return { status: 'open' };
  if (reason === undefined) {
    const message = `${name} is closed with no reason, which is ambiguous: was it fixed?`;
    refuse(message, 'Export it again, with stateReason in --json.', issue.location);
  }
  const status = REASONS.get(reason);
  if (!status) {
    const message = `${name} is closed as ${JSON.stringify(reason)}, whose meaning is not known.`;
    refuse(message, 'Close it as completed, not planned or a duplicate, and export again.', issue.location);
  }
  const labelled = status === 'fixed' && closers.length + pulls.length === 0 ? labels.endingOf(issue) : undefined;
  return { status: labelled ?? status, fixedAt: closedAt, reopenedAt };
}
