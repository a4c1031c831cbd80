import { describeLocation, didYouMean, type Location } from '../../../engine/problems';
import { isRecord } from '../../files/data-file';
import { parseTime } from '../../files/parse-time';
import type { ProblemList } from '../../files/problem-list';
import { type Declaration, eachName, idOf, locationOf } from '../declaration';
import type { Section } from '../document';
import { SECTIONS } from '../sections';
import { checkObligationKeys } from './obligation-keys';

const OWN_EVIDENCE = ['tests', 'matching', 'matrix', 'checks', 'scan', 'evidence_from', 'browsers', 'artifacts'];

/** The declarations of each entity. Several may each give some of its fields, but a field has one value. */
export class Catalogue {
  private readonly sections = new Map<Section, Map<string, Declaration[]>>();

  constructor(private readonly problems: ProblemList) {}

  entities(section: Section): Map<string, Declaration[]> {
    const entities = this.sections.get(section) ?? new Map<string, Declaration[]>();
    this.sections.set(section, entities);
    return entities;
  }

  add(declaration: Declaration): void {
    const entities = this.entities(declaration.section);
    const key = keyOf(declaration);
    const earlier = entities.get(key);
    if (!earlier) {
      entities.set(key, [declaration]);
      return;
    }
    let saysMore = false;
    for (const field of Object.keys(declaration.fields).filter((each) => states(declaration, each))) {
      const other = stating(earlier, field);
      if (!other) saysMore = true;
      else if (canonical(other, field) !== canonical(declaration, field)) this.conflict(declaration, other, field);
    }
    if (saysMore) earlier.push(declaration);
  }

  checkNames(declaration: Declaration): void {
    const { names = {}, looseInExports = [] } = SECTIONS[declaration.section];
    for (const [field, section] of Object.entries(names)) {
      if (declaration.provenance.exported && looseInExports.includes(field)) continue;
      eachName(declaration, field, (name, within) => {
        this.checkName(name, section, () => locationOf(declaration, ...within));
      });
    }
  }

  checkName(name: string, section: Section, locate: () => Location): void {
    const known = this.entities(section);
    if (known.has(name)) return;
    this.problems.add(() => ({
      message: `There is no ${SECTIONS[section].noun} ${JSON.stringify(name)}.`,
      remedy: didYouMean(name, known.keys(), `Declare it under "${section}".`),
      location: locate(),
    }));
  }

  /** The schema keeps the two kinds of obligation apart within one declaration, and this does so across several. */
  checkObligations(): void {
    for (const declarations of this.entities('obligations').values()) {
      checkObligationKeys((field) => stating(declarations, field), this.problems);
      const general = stating(declarations, 'applies_to');
      if (!general) continue;
      const barred = general.fields.applies_to === 'conflicts' ? [...OWN_EVIDENCE, 'environment'] : OWN_EVIDENCE;
      const own = declarations.find((each) => barred.some((field) => states(each, field)));
      if (own) this.conflict(general, own, 'applies_to');
    }
  }

  private conflict(declaration: Declaration, other: Declaration, field: string): void {
    const entity = `${SECTIONS[declaration.section].noun} ${JSON.stringify(idOf(declaration))}`;
    this.problems.add(() => ({
      message: `The ${entity} is declared twice, with a different "${field}" at ${describeLocation(locationOf(other, field))}.`,
      remedy: 'Remove one, or make them agree.',
      location: locationOf(declaration, field),
    }));
  }
}

export function stating(declarations: readonly Declaration[], field: string): Declaration | undefined {
  return declarations.find((declaration) => states(declaration, field));
}

function keyOf(declaration: Declaration): string {
  const { section, fields } = declaration;
  if (section === 'release') return section;
  if (SECTIONS[section].cumulative) return JSON.stringify(fields);
  return idOf(declaration);
}

/** An empty list equals an absent one, except that no parents is a statement: the commit is a root. */
function states({ fields }: Declaration, field: string): boolean {
  const value = fields[field];
  return isRecord(value) ? field === 'parents' || Object.keys(value).length > 0 : value !== undefined;
}

function canonical({ section, fields }: Declaration, field: string): unknown {
  const value = fields[field];
  if (SECTIONS[section].times?.includes(field)) return parseTime(String(value));
  if (!isRecord(value)) return value;
  const items: unknown[] = Array.isArray(value) ? value : Object.entries(value);
  return [...new Set(items.map((item) => JSON.stringify(item)))].sort().join();
}
