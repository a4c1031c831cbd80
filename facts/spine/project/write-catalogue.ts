import type { Relation } from '../../../engine/language/syntax';
import type { FactSet } from '../../../engine/storage/fact-set';
import { contentDigest } from '../../content-digest';
import type { OriginTable } from '../../origin-table';
import { type Declaration, eachName, entityOf, idOf, locationOf, originAt } from '../declaration';
import * as spine from '../relations';
import { SECTION_NAMES } from '../sections';
import { type Add, writeTuples } from '../tuples';
import { type Catalogue, stating } from './catalogue';

/** Writes what is declared, and the default of whatever no declaration gives. */
export function writeCatalogue(catalogue: Catalogue, facts: FactSet, origins: OriginTable): void {
  const adder = adderTo(facts);
  for (const section of SECTION_NAMES) {
    for (const declarations of catalogue.entities(section).values()) {
      for (const declaration of declarations) {
        const add = adder(originOf(declaration, origins));
        writeTuples(section, declaration, add);
        writeDefaults(declaration, declarations, catalogue, add);
      }
    }
  }
}

export function originOf(declaration: Declaration, origins: OriginTable): number {
  return origins.reserve(1, () => {
    const { provenance, fields } = declaration;
    const url = typeof fields.url === 'string' ? fields.url : undefined;
    return originAt(provenance, locationOf(declaration), idOf(declaration), url);
  });
}

function adderTo(facts: FactSet): (origin: number) => Add {
  const writers = new Map<Relation, ReturnType<FactSet['writer']>>();
  return (origin) =>
    (relation, ...values) => {
      if (!values.every((value) => value !== undefined)) return;
      let write = writers.get(relation);
      if (!write) writers.set(relation, (write = facts.writer(relation)));
      write(values, origin);
    };
}

function writeDefaults(declaration: Declaration, all: readonly Declaration[], catalogue: Catalogue, add: Add): void {
  const { section } = declaration;
  if (section === 'requirements') {
    const [titled, described] = ['title', 'text'].map((field) => stating(all, field));
    // Stated where the text stands, so that a proof leads there.
    if (declaration !== (described ?? titled ?? all[0])) return;
    const { id, text } = entityOf(declaration, section);
    add(spine.requirementFingerprint, id, fingerprintOf({ title: titled && entityOf(titled, section).title, text }));
  } else if (section === 'obligations') {
    if (!stating(all, 'applies_to') && !stating(all, 'evidence_from'))
      add(spine.evidenceFrom, idOf(declaration), 'candidate');
    if (declaration.fields.applies_to === 'changed-lines' && !stating(all, 'at_least'))
      add(spine.requiredShare, idOf(declaration), 100);
  } else if (section === 'environments') {
    if (!stating(all, 'definition')) add(spine.environment, idOf(declaration), '');
  } else if (section === 'runs') {
    eachName(declaration, 'environment', (name) => {
      if (!catalogue.entities('environments').has(name)) add(spine.environment, name, '');
    });
  }
}

/** A digest of what a requirement says, which saving it another way does not change. */
export function fingerprintOf({ title = '', text = '' }: { readonly title?: string; readonly text?: string }): string {
  return contentDigest([title, text].map(plain), 16);
}

function plain(text: string): string {
  return text.replace(/\r\n?/g, '\n').normalize('NFC').trim();
}
