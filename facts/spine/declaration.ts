import type { Location } from '../../engine/problems';
import { contentDigest } from '../content-digest';
import type { Locate, Path } from '../files/data-file';
import { parseTime } from '../files/parse-time';
import type { Origin } from '../origin';
import type { Entities, Section } from './document';
import { valuesOf } from './records/concerns';

/** Who states some entities, and where. */
export interface Provenance {
  readonly system: string;
  /** Takes a path into the facts document, such as `['runs', 0, 'results', 3]`. */
  readonly locate: Locate;
  /** Set on a tool's own export, which is not the user's to mend. */
  readonly exported?: boolean;
}

/** One mention of an entity in one place. An entity may have several, which must agree. */
export interface Declaration {
  readonly section: Section;
  /** A copy of the entity. A run's results are not kept. */
  readonly fields: Record<string, unknown>;
  readonly provenance: Provenance;
  readonly path: Path;
}

export function entityOf<S extends Section>({ section, fields }: Declaration, expected: S): Entities[S] {
  if (section !== expected) throw new Error(`One of ${section} was taken for one of ${expected}.`);
  return fields as unknown as Entities[S];
}

export function locationOf({ provenance, path }: Declaration, ...within: Path): Location {
  return provenance.locate([...path, ...within]);
}

export function originAt(
  { system }: Provenance,
  { file, line, pointer }: Location,
  object: string,
  url?: string,
): Origin {
  return { system, object, file, ...(line && { line }), ...(pointer && { pointer }), ...(url && { url }) };
}

/** Calls `visit` for a field that holds one name, or for each in a list. */
export function eachName(declaration: Declaration, field: string, visit: (name: string, within: Path) => void): void {
  const value = declaration.fields[field];
  if (typeof value === 'string') visit(value, [field]);
  else if (Array.isArray(value)) value.forEach((name, index) => visit(name, [field, index]));
}

/** Entities that are written without an id get one from their content. A field that is absent adds nothing to it. */
export function idOf(declaration: Declaration): string {
  const { section, fields } = declaration;
  switch (section) {
    case 'policy':
      return section;
    case 'release':
      return String(fields.id ?? fields.candidate);
    case 'commits':
    case 'picks':
      return String(fields.sha);
    case 'build_states':
      return String(fields.build);
    case 'links':
      return `${fields.requirement}->${fields.test}`;
    case 'mentions':
      return `${fields.test}->${fields.issue}`;
    case 'waivers': {
      const { finding, tests = [], concerns = [], by, reason, until } = entityOf(declaration, section);
      const content = [finding, tests.toSorted(), by, reason, parseTime(until), ...concerns.map(valuesOf)];
      return `waiver-${contentDigest(content, 12)}`;
    }
    case 'reconciliations': {
      const { test, browser, variant, outcome, runs, reports = [], by, at, reason } = entityOf(declaration, section);
      const content = [test, browser ?? '', outcome, runs.toSorted(), by, parseTime(at), reason];
      const scope = variant === undefined ? [] : [[variant, browser ?? null]];
      return `reconciliation-${contentDigest([...content, ...scope, ...reports.toSorted()], 12)}`;
    }
    default:
      return String(fields.id);
  }
}
