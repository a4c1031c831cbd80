import { basename, dirname, isAbsolute, resolve } from 'node:path';
import { refuse } from '../../../engine/problems';
import { FactSet } from '../../../engine/storage/fact-set';
import type { InputFile } from '../../files/find-files';
import { isNow, requireAsOf, requireTime } from '../../files/parse-time';
import { ProblemList } from '../../files/problem-list';
import { findRuleFiles } from '../../files/rule-packages';
import type { LoadedFacts, LoadOptions } from '../../loaded-facts';
import { OriginTable } from '../../origin-table';
import { override } from '../../overrides';
import { policyManifests, policyParameters, policySources } from '../../policies';
import { Collector } from '../collector';
import { CommitNames, isHash } from '../commit-names';
import type { ReadProject } from '../cross-reference';
import { entityOf, locationOf, originAt, type Declaration, type Provenance } from '../declaration';
import type { ProjectDocument } from '../document';
import { conformEntities, InvalidDocument } from '../invalid-document';
import { findRecords, recordsMatcher } from '../records/find-records';
import { confirmation } from '../records/relations';
import * as spine from '../relations';
import { Catalogue, stating } from './catalogue';
import { checkNames, checkNamesOfRefused, refuseWithNames } from './check-names';
import { matchPatterns } from './patterns';
import { isDefaultProject, readProjectFile } from './project-file';
import { type Project, readSources, type SourceSummary } from './read-sources';
import { nameRelease } from './release';
import { SourceProblems } from './source-problems';
import { originOf, writeCatalogue } from './write-catalogue';

const SHOWN = 8;

const SYSTEM = 'bgstm';

export interface LoadedProject extends LoadedFacts {
  readonly sources: readonly SourceSummary[];
}

/** The project file and all its sources, merged and checked, as the input relations of the spine. */
export function loadProject(projectFile: string, options: LoadOptions = {}): LoadedProject {
  const asOf = options.asOf === undefined ? undefined : requireAsOf(options.asOf);
  if (options.candidate?.trim() === '') refuse('The candidate is empty.', 'Give --candidate a commit or a ref.');
  if (options.release?.trim() === '')
    refuse('The id of the release is empty.', 'Give --release an id, or leave it out.');
  const { project, document } = readProject(resolve(projectFile), options);

  const facts = new FactSet();
  const origins = new OriginTable();
  const problems = new ProblemList();
  const stated = (object: string, ...path: (string | number)[]) =>
    origins.reserve(1, () => originAt({ system: SYSTEM, locate: project.locate }, project.locate(path), object));
  const given = (object: string) => origins.reserve(1, () => ({ system: SYSTEM, object, file: 'command line' }));
  // Reserved first, so that a tuple added with no origin, which is 0, points at the project file.
  const projectOrigin = stated('policy');

  const collector = new Collector(facts, origins, problems);
  collector.record(document, { system: SYSTEM, locate: project.locate });
  const records = problems.attempt(() => findRecords(project.root, options.records));
  if (records) problems.attempt(() => loadRecords(records, collector, facts, origins));
  const ofSources = new SourceProblems(problems);
  const sources = readSources(project, collector, ofSources);
  const ruleFiles = (document.rules ?? []).flatMap(
    (pattern, index) =>
      problems.attempt(() => findRuleFiles(project.root, pattern, project.locate(['rules', index]))) ?? [],
  );
  const { declarations } = collector;
  try {
    problems.throwIfAny();
  } catch {
    // Past an unread source, every name that it declares would be reported as missing.
    if (!ofSources.hidesDeclarations) checkNamesOfRefused(project, declarations, ofSources.invalid, problems);
    problems.throwIfAny();
  }

  const release =
    declarations.find(({ section }) => section === 'release') ??
    refuse('The project has no "release".', 'Add one, with a candidate.', project.locate([]));
  const candidate = resolveCommits(project, release, declarations, sources, problems);
  respellBrowsers(declarations, collector.browsers);
  const catalogue = checkedCatalogue(project, declarations, problems);
  problems.throwIfAny();

  const materials = sources.flatMap(({ material }) => material ?? []);
  const ofClone = materials.find(({ clone }) => clone);
  const releases = declarations.filter(({ section }) => section === 'release');
  const judged = { commit: candidate, tag: sources.find(({ tag }) => tag)?.tag, clone: ofClone?.clone };
  const id = nameRelease(releases, judged, options);
  const { name = '' } = entityOf(stating(releases, 'name') ?? release, 'release');
  facts.add(spine.release, [id, name], options.release ? given('--release') : originOf(release, origins));

  const byClock = declarations.find(({ section, fields }) => section === 'policy' && fields.as_of);
  writeCatalogue(catalogue, facts, origins);
  facts.add(spine.candidate, [candidate], options.candidate ? given('--candidate') : originOf(release, origins));
  if (asOf !== undefined) facts.add(spine.asOf, [asOf], given(isNow(options.asOf) ? '--as-of now' : '--as-of'));
  else if (byClock) facts.add(spine.asOf, [requireAsOf('now')], originOf(byClock, origins));
  if (facts.size(spine.retryPolicy.name) === 0) facts.add(spine.retryPolicy, ['contradiction'], projectOrigin);
  for (const [rule, setting] of Object.entries(document.findings ?? {})) {
    facts.add(override, [rule, setting], stated(rule, 'findings', rule));
  }
  for (const { id, index, gaps = [] } of sources) {
    for (const gap of gaps) facts.add(spine.partialSource, [id, gap], stated(id, 'sources', index));
  }
  const read: ReadProject = {
    ...ofClone,
    coverage: materials.flatMap(({ coverage = [] }) => coverage),
    scanned: materials.flatMap(({ scanned = [] }) => scanned),
    root: project.root,
    records,
    candidate,
    facts,
    originOf: (origin) => origins.originOf(origin),
    state: (relation, values, origin) => collector.state(relation, values, origin),
  };
  crossReference(read);
  const { policies = {} } = document;
  const written = isDefaultProject(project.file.path) ? [] : project.file.name;
  return {
    root: project.root,
    facts,
    originOf: read.originOf,
    files: [...new Set([written, records?.name ?? [], ...sources.map(({ files }) => files)].flat())].sort(),
    ruleFiles: [...new Set([...ruleFiles, ...policyManifests(policies)])],
    dataSources: [
      ...sources.flatMap(({ data }) => data ?? []),
      ...policySources(policies, project.root, project.locate),
    ],
    parameters: policyParameters(policies, (policy, ...path) => stated(policy, 'policies', policy, ...path)),
    sources,
  };
}

function crossReference(read: ReadProject): void {
  if (read.range || read.facts.size(spine.reportedTest.name) > 0) {
    (require('./test-sources') as typeof import('./test-sources')).placeTests(read);
  }
  if (read.scanned?.length) (require('./place-scans') as typeof import('./place-scans')).placeScans(read);
  matchPatterns(read);
  if (read.coverage?.length) (require('./record-coverage') as typeof import('./record-coverage')).recordCoverage(read);
}

function readProject(path: string, options: LoadOptions): { project: Project; document: ProjectDocument } {
  const root = dirname(path);
  const { file, data } = readProjectFile(path);
  const isRecords = recordsMatcher(root, options.records);
  const project = { root, file, locate: data.locate, isRecords, candidate: options.candidate, since: options.since };
  try {
    const document = conformEntities<ProjectDocument>(data, 'project');
    return { project: { ...project, sources: document.sources ?? [] }, document };
  } catch (error) {
    if (error instanceof InvalidDocument) refuseWithNames(project, error);
    throw error;
  }
}

/** Turns short hashes into full ones wherever they stand, and returns the candidate's commit. */
function resolveCommits(
  project: Project,
  release: Declaration,
  declarations: readonly Declaration[],
  sources: readonly SourceSummary[],
  problems: ProblemList,
): string {
  const written = project.candidate ?? entityOf(release, 'release').candidate;
  const found = sources.find(({ candidate }) => candidate !== undefined)?.candidate;
  const locate = () => (project.candidate ? { file: '--candidate' } : locationOf(release, 'candidate'));
  const tagged = new Map(sources.flatMap((source) => [...(source.tagged ?? [])]));
  const names = new CommitNames(declarations, written, tagged, problems);
  for (const declaration of declarations) names.resolveFields(declaration);
  if (found !== undefined) return found;

  if (sources.some(({ kind }) => kind === 'git') && !isHash(written) && !names.has(written)) {
    const remedy = 'Check its spelling, or fetch it. A short hash needs seven digits or more.';
    refuse(`The clone has no commit or ref ${JSON.stringify(written)}.`, remedy, locate());
  }
  return names.resolve(written, locate);
}

function checkedCatalogue(project: Project, declarations: readonly Declaration[], problems: ProblemList): Catalogue {
  const catalogue = new Catalogue(problems);
  for (const declaration of declarations) catalogue.add(declaration);
  checkNames(catalogue, project, declarations);
  catalogue.checkObligations();
  checkCycles(catalogue.entities('commits'), problems);
  return catalogue;
}

function loadRecords(file: InputFile, collector: Collector, facts: FactSet, origins: OriginTable): void {
  const { readRecords } = require('../records/read-records') as typeof import('../records/read-records');
  const { document, locate } = readRecords(file);
  const { confirmations = [], reconciliations, waivers = [] } = document;
  const provenance: Provenance = { system: 'bgstm', locate: (path) => ({ ...locate(path), file: citedAs(file) }) };

  // A waiver's `at` is for people. Two that differ in nothing else are one waiver, not a clash.
  collector.record({ reconciliations, waivers: waivers.map((waiver) => ({ ...waiver, at: undefined })) }, provenance);
  confirmations.forEach(({ requirement, tests, fingerprint, by, at }, index) => {
    const origin = origins.reserve(1, () =>
      originAt(provenance, provenance.locate(['confirmations', index]), requirement),
    );
    for (const test of tests) facts.add(confirmation, [requirement, test, requireTime(at), by, fingerprint], origin);
  });
}

/** The way to a file outside the project differs between machines, and a report must not. */
function citedAs({ name, path }: InputFile): string {
  return name.startsWith('../') || isAbsolute(name) ? `external:${basename(path)}` : name;
}

/** A reconciliation on "Firefox" means the results on "firefox", unless results have its own spelling or several. */
function respellBrowsers(declarations: readonly Declaration[], ofResults: ReadonlySet<string>): void {
  for (const { section, fields } of declarations) {
    const { browser } = fields;
    if (section !== 'reconciliations' || typeof browser !== 'string' || ofResults.has(browser)) continue;
    const alike = [...ofResults].filter((name) => name.toLowerCase() === browser.toLowerCase());
    if (alike.length === 1) fields.browser = alike[0];
  }
}

/** Reports a commit that is its own ancestor. The walk keeps its own stack, since history is deep. */
function checkCycles(commits: ReadonlyMap<string, readonly Declaration[]>, problems: ProblemList): void {
  const finished = new Set<string>();
  const open = new Set<string>();
  for (const [start, [first]] of commits) {
    if (finished.has(start)) continue;
    const trail = [{ sha: start, declaration: first, next: 0 }];
    open.add(start);
    while (trail.length > 0) {
      const step = trail[trail.length - 1];
      const parent = entityOf(step.declaration, 'commits').parents.at(step.next++);
      if (parent === undefined) {
        finished.add(step.sha);
        open.delete(step.sha);
        trail.pop();
      } else if (open.has(parent)) {
        problems.add(() => ({
          message: `The commits form a cycle: ${describeCycle([...open], parent)}.`,
          remedy: 'No commit is its own ancestor. Correct its parents.',
          location: locationOf(step.declaration, 'parents'),
        }));
      } else if (!finished.has(parent)) {
        const declaration = commits.get(parent)?.[0];
        if (!declaration) continue;
        trail.push({ sha: parent, declaration, next: 0 });
        open.add(parent);
      }
    }
  }
}

function describeCycle(trail: readonly string[], start: string): string {
  const cycle = trail.slice(trail.indexOf(start));
  return [...cycle.slice(0, SHOWN), ...(cycle.length > SHOWN ? ['…'] : []), start].join(' -> ');
}
