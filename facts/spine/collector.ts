import type { Relation, Value } from '../../engine/language/syntax';
import { describeLocation } from '../../engine/problems';
import { FactSet } from '../../engine/storage/fact-set';
import type { Path } from '../files/data-file';
import { parseTime, timeProblem } from '../files/parse-time';
import type { ProblemList } from '../files/problem-list';
import type { Origin } from '../origin';
import type { OriginTable } from '../origin-table';
import { type Declaration, eachName, locationOf, originAt, type Provenance } from './declaration';
import type { ReadDocument, ReadRun, Rows, Section } from './document';
import type { Place } from './readers/entity-batch';
import { artifact, result, resultReport, skipCause } from './relations';
import { SECTION_NAMES, SECTIONS } from './sections';

/** Takes in documents one at a time. Results go straight into the facts, so that no parsed file is kept. */
export class Collector {
  readonly declarations: Declaration[] = [];
  /** Those that results name. */
  readonly browsers = new Set<string>();
  private readonly runs = new Map<string, { first: Declaration; tuples: number }>();

  constructor(
    private readonly facts: FactSet,
    private readonly origins: OriginTable,
    private readonly problems: ProblemList,
  ) {}

  record(document: ReadDocument, provenance: Provenance): void {
    for (const section of SECTION_NAMES) {
      if (section === 'runs') {
        document.runs?.forEach((run, index) => this.recordRun(run, provenance, [section, index]));
      } else if (section === 'release' || section === 'policy') {
        if (document[section]) this.declare(section, document[section], provenance, [section]);
      } else {
        document[section]?.forEach((entity, index) => this.declare(section, entity, provenance, [section, index]));
      }
    }
  }

  state(relation: Relation, values: readonly Value[], origin: () => Origin): void {
    this.facts.add(relation, values, this.origins.reserve(1, origin));
  }

  stateAll(relation: Relation, rows: Rows<readonly Value[]>, origin: (index: number) => Origin): void {
    const first = this.origins.reserve(rows.length, origin);
    const write = this.facts.writer(relation);
    rows.forEach((values, index) => write(values, first + index));
  }

  stated({ name }: Relation): Value[][] {
    return this.facts.rows(name);
  }

  private declare(section: Section, entity: object, provenance: Provenance, path: Path): Declaration {
    const declaration = { section, fields: { ...entity }, provenance, path };
    for (const field of SECTIONS[section].times ?? []) {
      eachName(declaration, field, (text) => {
        if (parseTime(text) === undefined) this.problems.add(() => timeProblem(text, locationOf(declaration, field)));
      });
    }
    this.declarations.push(declaration);
    return declaration;
  }

  private recordRun(run: ReadRun, provenance: Provenance, path: Path): void {
    const declaration = this.declare('runs', { ...run, results: undefined }, provenance, path);
    const origin = this.origins.reserve(run.results.length, resultOrigins(declaration, run.id, run.url));
    const added = writeResults(this.facts, run, origin, this.browsers);
    const earlier = this.runs.get(run.id);
    if (!earlier) {
      this.runs.set(run.id, { first: declaration, tuples: added });
    } else if (added > 0 || writeResults(new FactSet(), run, 0) !== earlier.tuples) {
      // The results are the same only if they add nothing and are as many.
      this.problems.add(() => ({
        message: `The run ${JSON.stringify(run.id)} has different results at ${describeLocation(locationOf(earlier.first))}.`,
        remedy: 'Give each run an id of its own.',
        location: locationOf(declaration, 'results'),
      }));
    }
  }
}

function resultOrigins(run: Declaration, id: string, url: string | undefined) {
  return (index: number) => {
    const place: Place = locationOf(run, 'results', index);
    return originAt(run.provenance, place, id, place.url ?? url);
  };
}

/** Returns how many results and artifacts were new. */
function writeResults(facts: FactSet, { id, results }: ReadRun, firstOrigin: number, browsers?: Set<string>): number {
  const count = () => facts.size(result.name) + facts.size(artifact.name);
  const before = count();
  const write = facts.writer(result);
  results.forEach(({ test, outcome, browser = '', variant = '', attempt = 0, artifacts, cause, report }, index) => {
    if (browser) browsers?.add(browser);
    const row = [id, test, outcome, browser, variant, attempt];
    const origin = firstOrigin + index;
    write(row, origin);
    if (artifacts) for (const name of artifacts) facts.add(artifact, [...row, name], origin);
    if (report) facts.add(resultReport, [id, test, browser, variant, report], origin);
    if (cause && outcome === 'skip') facts.add(skipCause, [id, test, browser, variant, cause], origin);
  });
  return count() - before;
}
