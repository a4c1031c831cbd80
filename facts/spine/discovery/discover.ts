import type { InputFile } from '../../files/find-files';
import { ProblemList } from '../../files/problem-list';
import { groupBy } from '../../lists';
import type { ReadDocument } from '../document';
import { capturesReader } from '../readers/captures/captures-reader';
import { REPORT_KINDS } from '../readers/report-formats';
import { capturedFiles } from './captured-files';
import { type Probe, probeReport } from './probe-report';
import { recognise } from './recognise';
import { pathPatterns, reportSources, UNVERSIONED, type FoundSource } from './report-sources';
import { type Repository, repositoryAt } from './repository';
import { testngCopies } from './testng-copies';
import { trySources } from './try-sources';
import { type Unread, unreadAmong } from './unread-files';
import { walkFolder } from './walk-folder';

/** What a folder holds that a project file can be made from. */
export interface Discovery {
  readonly repository?: Repository;
  readonly candidate: string;
  /** Reports and exports. The repository is not among them. */
  readonly sources: readonly FoundSource[];
  readonly captures: number;
  /** Whether a capture or a source holds a test's result. */
  readonly hasResults: boolean;
  readonly tracksDefects: boolean;
  /** The obligations that an export names and none declares. */
  readonly undeclared: readonly string[];
  /** Reports that record a commit other than the candidate's. */
  readonly elsewhere: readonly Probe[];
  readonly unread: readonly Unread[];
  /** Whether the folder was too large to search to the end. */
  readonly cutShort: boolean;
}

/** The kinds that hold test results, which must be tied to a commit and a time. */
const RESULT_KINDS = [...REPORT_KINDS, 'csv'];
const TRACKER_KINDS = ['bugzilla', 'openproject', 'github-issues', 'jira'];

export function discover(root: string): Discovery {
  const repository = repositoryAt(root);
  const head = repository?.head;
  const { files, cutShort } = walkFolder(root);
  const captures = (head && new ProblemList().attempt(() => capturesReader.files?.(root, { kind: 'captures' }))) || [];
  // A capture knows the commit of its reports. As sources too, they would count again under an assumed one.
  const captured = new Set(capturedFiles(root, captures));
  const kinds = new Map(files.map((file) => [file, recognise(file) ?? '']));
  const ofKind = (kind: string) => files.filter((file) => kinds.get(file) === kind);
  const copies = new Set(testngCopies(ofKind('testng'), ofKind('junit')));
  const byKind = groupBy(
    files.filter((file) => !captured.has(file.path) && !copies.has(file)),
    (file) => kinds.get(file) ?? '',
  );
  const others = byKind.get('') ?? [];
  byKind.delete('');

  const probes = RESULT_KINDS.flatMap((kind) => (byKind.get(kind) ?? []).map((file) => probeReport(root, kind, file)));
  const exports = [...byKind].filter(([kind]) => !RESULT_KINDS.includes(kind));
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
    captures: captures.length,
    hasResults: captured.size > 0 || documents.some(({ runs = [] }) => runs.some(({ results }) => results.length > 0)),
    tracksDefects: TRACKER_KINDS.some((kind) => byKind.has(kind)) || documents.some(({ defects }) => defects?.length),
    undeclared: undeclaredIn(documents),
    elsewhere: committed.filter(({ sha = '' }) => !commit.startsWith(sha)),
    unread: unreadAmong(
      others,
      [...byKind.values()].flat().map(({ name }) => name),
    ),
    cutShort,
  };
}

function undeclaredIn(documents: readonly ReadDocument[]): string[] {
  const declared = new Set(documents.flatMap(({ obligations = [] }) => obligations.map(({ id }) => id)));
  const holders = documents.flatMap(({ requirements = [], risks = [] }) => [...requirements, ...risks]);
  return [...new Set(holders.flatMap(({ obligations = [] }) => obligations))].filter((id) => !declared.has(id)).sort();
}

function exportSource(root: string, kind: string, files: readonly InputFile[]): FoundSource {
  return { entry: { kind, path: pathPatterns(root, files) }, files: files.map(({ name }) => name), assumptions: {} };
}
