import { refuse } from '../../../engine/problems';
import type { Locate } from '../../files/data-file';
import { findFiles, type InputFile } from '../../files/find-files';
import type { ProblemList } from '../../files/problem-list';
import { groupBy } from '../../lists';
import type { Collector } from '../collector';
import { type Declaration, entityOf, locationOf } from '../declaration';
import type { List, SourceOptions } from '../document';
import type { Declared, Reading, Source } from '../readers/reader';
import { readerFor } from '../readers/registry';

export interface SourceSummary extends Reading {
  /** Its kind and path, as the project file gives them. */
  readonly id: string;
  /** Its place among the project's sources. */
  readonly index: number;
  readonly kind: string;
  readonly files: readonly string[];
}

export interface Project {
  readonly root: string;
  readonly file: InputFile;
  readonly locate: Locate;
  readonly sources: readonly SourceOptions[];
  /** A records file is never a source, whatever a glob matches. */
  readonly isRecords?: (file: InputFile) => boolean;
  /** Given in place of the release's. */
  readonly candidate?: string;
  readonly since?: string;
}

/** Reads every source, even after one is refused, so that all their problems are reported together. */
export function readSources(project: Project, collector: Collector, problems: ProblemList): SourceSummary[] {
  const turnOf = ({ kind }: SourceOptions) => (readerFor(kind).last ? 'last' : readerFor(kind).late ? 'late' : 'early');
  const turns = groupBy(project.sources.keys(), (index) => turnOf(project.sources[index]));
  const read = (turn: ReturnType<typeof turnOf>) =>
    (turns.get(turn) ?? [])
      .flatMap((index) => problems.attempt(() => readSource(project, index, collector, problems)) ?? [])
      .flatMap(({ finish, ...summary }) => problems.attempt(() => ({ ...summary, ...finish?.() })) ?? []);
  return [...read('early'), ...read('late'), ...read('last')].sort((a, b) => a.index - b.index);
}

function readSource(project: Project, index: number, collector: Collector, problems: ProblemList): SourceSummary {
  const options = project.sources[index];
  const reader = readerFor(options.kind);
  const patterns = [options.path ?? []].flat();
  const names = new Set<string>();
  const locate: Locate = (path) => project.locate(['sources', index, ...path]);
  const find = (pattern: string, option: string) => {
    const files = findFiles(project.root, pattern, locate([option])).filter((file) => !project.isRecords?.(file));
    if (files.length === 0) {
      refuse(
        `Only the records file matches ${JSON.stringify(pattern)}.`,
        'Name the files of the source.',
        locate([option]),
      );
    }
    const others = files.filter(({ path }) => path !== project.file.path);
    const found = others.length > 0 ? others : files;
    for (const { name } of found) names.add(name);
    return found;
  };
  const own = reader.files?.(project.root, options);
  for (const { name } of own ?? []) names.add(name);
  const found = own ?? patterns.flatMap((pattern) => find(pattern, 'path'));
  const files = new Map(found.map((file) => [file.path, file]));
  const release = collector.declarations.find(({ section }) => section === 'release');
  const source: Source<SourceOptions> = {
    id: patterns.length > 0 ? `${options.kind}:${patterns.join(',')}` : options.kind,
    options,
    files: [...files.values()],
    root: project.root,
    siblings: project.sources,
    declared: (list) => declaredIn(collector, list),
    candidate: project.candidate ?? (release && entityOf(release, 'release').candidate),
    since: sinceOf(project, release),
    problems,
    locate,
    find,
    record: (document, provenance) => collector.record(document, provenance),
    state: (relation, values, origin) => collector.state(relation, values, origin),
    stateAll: (relation, rows, origin) => collector.stateAll(relation, rows, origin),
    stated: (relation) => collector.stated(relation),
  };
  const reading = reader.read(source);
  return { ...reading, id: source.id, index, kind: options.kind, files: [...names] };
}

function sinceOf({ since }: Project, release: Declaration | undefined): Source<SourceOptions>['since'] {
  if (since !== undefined) return { name: since, location: { file: '--since' } };
  const name = release && entityOf(release, 'release').since;
  return name ? { name, location: locationOf(release, 'since') } : undefined;
}

function declaredIn<L extends List>({ declarations }: Collector, list: L): Declared<L>[] {
  return declarations
    .filter(({ section }) => section === list)
    .map((declaration) => ({
      entity: entityOf(declaration, list) as Declared<L>['entity'],
      // Finding a line costs a scan of the file, and most readers need few.
      get location() {
        return locationOf(declaration);
      },
    }));
}
