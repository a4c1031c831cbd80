import { refuse } from '../../../../engine/problems';
import type { InputFile } from '../../../files/find-files';
import { jsonValues } from '../../../files/json-values';
import type { ProblemList } from '../../../files/problem-list';
import { groupBy } from '../../../lists';
import { Item } from '../item';
import {
  type Attempt,
  attemptOf,
  type Commit,
  commitOf,
  type Job,
  jobOf,
  type PullRequest,
  pullRequestOf,
} from './records';

/** One page of a listing that states its total. */
interface Page {
  readonly kind: string;
  readonly file: string;
  /** The run or comparison that is listed, where the page tells. */
  readonly of: string;
  readonly total: number;
  readonly ids: readonly (string | number)[];
}

export type Kind = 'runs' | 'jobs' | 'artifacts' | 'commits' | 'pull requests';

/** The fields that give a record away, in the order in which they are tried. */
const SIGNS: readonly (readonly [Kind, ...string[]])[] = [
  ['jobs', 'run_id'],
  ['artifacts', 'archive_download_url'],
  ['pull requests', 'merge_commit_sha'],
  ['pull requests', 'mergeCommit'],
  ['pull requests', 'headRefOid'],
  ['pull requests', 'number', 'commits'],
  ['runs', 'head_sha'],
  ['runs', 'headSha'],
  ['runs', 'databaseId'],
  ['commits', 'sha', 'parents'],
];

const PAGES: readonly { kind: Kind; list: string; total: string }[] = [
  { kind: 'runs', list: 'workflow_runs', total: 'total_count' },
  { kind: 'jobs', list: 'jobs', total: 'total_count' },
  { kind: 'artifacts', list: 'artifacts', total: 'total_count' },
  { kind: 'commits', list: 'commits', total: 'total_commits' },
];

/** What the files of one source hold, whichever way gh wrapped it. A record that is exported twice is here twice. */
export class Contents {
  readonly attempts: Attempt[] = [];
  readonly jobs: Job[] = [];
  readonly artifacts: number[] = [];
  readonly commits: Commit[] = [];
  readonly pullRequests: PullRequest[] = [];
  readonly pages: Page[] = [];
  /** The files that list records with no total, and how many. */
  readonly untotalled: { file: string; records: number }[] = [];

  constructor(private readonly problems: ProblemList) {}

  read(file: InputFile): void {
    const values = jsonValues(file).map((value) => new Item(value));
    // --slurp wraps the pages in an array, and a page may be an array itself.
    const unwrap = (item: Item) => item.elements() ?? [item];
    const items = values.flatMap(unwrap).flatMap(unwrap);
    let records = 0;
    for (const item of items) {
      const page = PAGES.find(({ list, total }) => item.has(list) && item.has(total));
      if (!page) records++;
      this.problems.attempt(() => (page ? this.addPage(item, page) : this.add(kindOf(item), item)));
    }
    const isSingle = items.length === 1 && items[0] === values[0];
    if (items.length === 0 || (records > 0 && !isSingle)) this.untotalled.push({ file: file.name, records });
  }

  private addPage(page: Item, { kind, list, total }: (typeof PAGES)[number]): void {
    const items = page.list(list);
    const ids = items.flatMap((item) => this.problems.attempt(() => this.add(kind, item)) ?? []);
    for (const end of ['base_commit', 'merge_base_commit']) if (page.isSet(end)) this.add('commits', page.at(end));
    const subject = kind === 'jobs' ? items.at(0)?.at('run_id') : page.at('url');
    this.pages.push({ kind, file: page.location.file, of: String(subject?.value), total: page.count(total), ids });
  }

  /** Returns what tells the record from others in a listing. */
  private add(kind: Kind, item: Item): string | number {
    switch (kind) {
      case 'runs': {
        const attempt = kept(this.attempts, attemptOf(item));
        if (item.isSet('jobs')) for (const job of item.list('jobs')) this.jobs.push(jobOf(job, attempt));
        return attempt.run;
      }
      case 'jobs':
        return kept(this.jobs, jobOf(item)).id;
      case 'artifacts':
        return kept(this.artifacts, item.count('id'));
      case 'commits':
        return kept(this.commits, commitOf(item)).sha;
      case 'pull requests':
        return kept(this.pullRequests, pullRequestOf(item)).number;
    }
  }
}

function kept<T>(records: T[], record: T): T {
  records.push(record);
  return record;
}

function kindOf(item: Item): Kind {
  const kind = SIGNS.find(([, ...fields]) => fields.every((field) => item.has(field)))?.[0];
  if (kind) return kind;
  refuseGithubError(item);
  return refuse(
    'This is not a GitHub run, job, artifact, commit, comparison or pull request.',
    'Check the path, and that --json or --jq keeps the fields that the manual lists for this source.',
    item.location,
  );
}

export function refuseGithubError(item: Item): void {
  const said = [item.at('message').value, item.at('errors.0.message').value].find((each) => typeof each === 'string');
  if (said !== undefined) {
    const message = `GitHub answered with an error: ${JSON.stringify(String(said).slice(0, 200))}.`;
    refuse(message, 'Check the address and the token, and export it again.', item.location);
  }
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
