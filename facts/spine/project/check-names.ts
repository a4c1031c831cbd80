import type { Location } from '../../../engine/problems';
import { FactSet } from '../../../engine/storage/fact-set';
import { conform } from '../../files/conform';
import { valueAt } from '../../files/data-file';
import { ProblemList } from '../../files/problem-list';
import { OriginTable } from '../../origin-table';
import { Collector } from '../collector';
import type { Declaration } from '../declaration';
import type { ProjectDocument, Section } from '../document';
import type { InvalidDocument } from '../invalid-document';
import { SECTION_NAMES } from '../sections';
import { Catalogue } from './catalogue';
import { type Project, readSources } from './read-sources';
import { SourceProblems } from './source-problems';

export function checkNames(catalogue: Catalogue, project: Project, declarations: readonly Declaration[]): void {
  for (const declaration of declarations) catalogue.checkNames(declaration);
  project.sources.forEach(({ environment }, index) => {
    if (environment === undefined) return;
    catalogue.checkName(environment, 'environments', () => project.locate(['sources', index, 'environment']));
  });
}

/** For a project that is refused anyway: adds the names that no mending of its other problems would declare. */
export function checkNamesOfRefused(
  project: Project,
  declarations: readonly Declaration[],
  invalid: readonly InvalidDocument[],
  problems: ProblemList,
): void {
  const catalogue = new LenientCatalogue(problems, invalid);
  // Commits are not resolved yet, so declarations that agree could seem to conflict.
  const known = new Catalogue(new ProblemList());
  for (const declaration of declarations) known.add(declaration);
  for (const section of SECTION_NAMES) {
    const ids = [...known.entities(section).keys(), ...invalid.flatMap((each) => each.idsUnder(section))];
    for (const id of ids) catalogue.entities(section).set(id, []);
  }
  checkNames(catalogue, project, declarations);
  for (const each of invalid) {
    for (const { name, section, path } of each.references()) {
      catalogue.checkName(name, section, () => each.document.locate(path));
    }
  }
}

/** Refuses a invalid project file together with its unknown names, if all its sources can be read to tell. */
export function refuseWithNames(base: Omit<Project, 'sources'>, error: InvalidDocument): void {
  const stated = valueAt(error.document.data, ['sources']);
  // Then the sources stand under another key.
  if (stated === undefined && error.words().has('path')) return;
  // Without the project's entities, what the readers object to may be no fault.
  const unshown = new SourceProblems(new ProblemList());
  const onlySources = { ...error.document, data: { version: 1, sources: stated ?? [] } };
  const sources =
    stated === undefined ? [] : unshown.attempt(() => conform<ProjectDocument>(onlySources, 'project'))?.sources;
  const project = { ...base, sources: sources ?? [] };
  const collector = new Collector(new FactSet(), new OriginTable(), new ProblemList());
  readSources(project, collector, unshown);
  if (unshown.hidesDeclarations) return;

  const problems = new ProblemList();
  problems.attempt(() => {
    throw error;
  });
  checkNamesOfRefused(project, collector.declarations, [error, ...unshown.invalid], problems);
  problems.throwIfAny();
}

class LenientCatalogue extends Catalogue {
  private readonly words: readonly Set<string>[];

  constructor(problems: ProblemList, invalid: readonly InvalidDocument[]) {
    super(problems);
    this.words = invalid.map((each) => each.words());
  }

  override checkName(name: string, section: Section, locate: () => Location): void {
    if (!this.words.some((words) => words.has(name))) super.checkName(name, section, locate);
  }
}
