import type { InputFile } from '../../files/find-files';
import { groupBy } from '../../lists';
import { type Probe, probeReport } from './probe-report';
import { recognise } from './recognise';
import { pathPatterns, reportSources, UNVERSIONED, type FoundSource } from './report-sources';
import { type Repository, repositoryAt } from './repository';
import { starterObligations, type Starters } from './starter-obligations';
import { trySources } from './try-sources';
import { type Unread, unreadAmong } from './unread-files';
import { walkFolder } from './walk-folder';

/** What a folder holds that a project file can be made from. */
export interface Discovery {
  readonly repository?: Repository;
  readonly candidate: string;
  /** Reports and exports. The repository is not among them. */
  readonly sources: readonly FoundSource[];
  readonly starters: Starters;
  /** Reports that record a commit other than the candidate's. */
  readonly elsewhere: readonly Probe[];
  readonly unread: readonly Unread[];
  /** Whether the folder was too large to search to the end. */
  readonly cutShort: boolean;
}

/** The kinds that hold test results, which must be tied to a commit and a time. */
const REPORT_KINDS = ['playwright', 'junit', 'jest', 'csv'];

export function discover(root: string): Discovery {
  const repository = repositoryAt(root);
  const head = repository?.head;
  const { files, cutShort } = walkFolder(root);
  const byKind = groupBy(files, (file) => recognise(file) ?? '');
  const others = byKind.get('') ?? [];
  byKind.delete('');

  const probes = REPORT_KINDS.flatMap((kind) => (byKind.get(kind) ?? []).map((file) => probeReport(root, kind, file)));
  const exports = [...byKind].filter(([kind]) => !REPORT_KINDS.includes(kind));
  const sources = [...reportSources(root, probes, head), ...exports.map((each) => exportSource(root, ...each))];
  const { documents } = trySources(
    root,
    sources.map(({ entry }) => entry),
  );

  const committed = probes.filter(({ sha, isList }) => sha !== undefined && !isList);
  const commit = head?.sha ?? committed.toSorted((a, b) => b.startedBy - a.startedBy)[0]?.sha ?? UNVERSIONED;
  return {
    repository,
    candidate: head ? 'HEAD' : commit,
    sources,
    starters: starterObligations(documents),
    elsewhere: committed.filter(({ sha = '' }) => !commit.startsWith(sha)),
    unread: unreadAmong(
      others,
      [...byKind.values()].flat().map(({ name }) => name),
    ),
    cutShort,
  };
}

function exportSource(root: string, kind: string, files: readonly InputFile[]): FoundSource {
  return { entry: { kind, path: pathPatterns(root, files) }, files: files.map(({ name }) => name), assumptions: {} };
}
