import { lstatSync } from 'node:fs';
import { posix } from 'node:path';
import type { InputFile } from '../../files/find-files';
import { groupBy } from '../../lists';
import { type Probe, probeReport } from './probe-report';
import { recognise } from './recognise';
import { pathPatterns, reportSources, UNVERSIONED, type FoundSource } from './report-sources';
import { type Repository, repositoryAt } from './repository';
import { starterObligations, type Starters } from './starter-obligations';
import { trySources } from './try-sources';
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
  /** Files that lie among reports and are none. */
  readonly unrecognised: readonly string[];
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
    unrecognised: namesAmong(others, [...byKind.values()].flat()),
    cutShort,
  };
}

function exportSource(root: string, kind: string, files: readonly InputFile[]): FoundSource {
  return { entry: { kind, path: pathPatterns(root, files) }, files: files.map(({ name }) => name), assumptions: {} };
}

/** An empty file or an error page has no kind, but where it lies suggests that it was meant as evidence. */
function namesAmong(others: readonly InputFile[], recognised: readonly InputFile[]): string[] {
  const folders = new Set(recognised.map(({ name }) => posix.dirname(name)).filter((folder) => folder !== '.'));
  const isSuspect = ({ name, path }: InputFile) =>
    folders.has(posix.dirname(name)) ||
    /(^|\/)(reports?|junit|exports?)[/.]/i.test(name) ||
    (!name.includes('/') && lstatSync(path).size === 0);
  return others.filter((file) => !posix.basename(file.name).startsWith('.') && isSuspect(file)).map(({ name }) => name);
}
