import { type OpenprojectOptions } from '../../../../schemas/types';
import { listSome } from '../../../lists';
import { Notes } from '../notes';
import type { Reader } from '../reader';
import { connectionsOf } from './connections';
import { coverageOf } from './coverage';
import { CustomFields } from './custom-fields';
import { idPatternOf, type Item, itemsOf, type Mapping } from './items';
import { type Role, ROLES } from './options';
import { type Export, readExport } from './read-export';
import { recordItems } from './record-items';

export const openprojectReader: Reader<OpenprojectOptions> = {
  read(source) {
    const idPattern = idPatternOf(source);
    const found = readExport(source);
    if (!found) return { read: {}, unmapped: [], extent: 'unknown' };

    const ids = new Map(ROLES.map((role) => [role, new Set(source.declared(role).map(({ entity }) => entity.id))]));
    const declared = (role: Role) => ids.get(role) ?? new Set<string>();
    const fields = new CustomFields(found, source);
    const mapping = { source, found, idPattern, declared, fields, notes: new Notes(), unreadTests: new Set<string>() };
    const coverage = coverageOf(found, source.options);
    const all = itemsOf(mapping);
    const items = all.filter(({ ignored }) => !ignored);
    // An unknown name is an input error, unless it may be on a lost page: then the gap is the thing to report.
    const isAbsent = (role: Role, id: string) =>
      coverage.gaps.length > 0 && role !== 'tests' && !declared(role).has(id);
    recordItems(items, connectionsOf(all, mapping, isAbsent), mapping);

    const gaps = [...coverage.gaps, ...noteLeftovers(items, mapping)];
    if (mapping.unreadTests.size > 0) {
      gaps.push(
        `it links obligations to work packages that are not read, and may be their tests: ${listSome(mapping.unreadTests)}`,
      );
    }
    return {
      read: countsOf(found, items),
      unmapped: [...mapping.notes.lines(), ...coverage.doubts],
      extent: gaps.length > 0 ? 'partial' : coverage.doubts.length > 0 ? 'unknown' : 'complete',
      gaps,
    };
  },
};

/** Returns a gap if a field has no name, since it may be one that carries a link. */
function noteLeftovers(items: readonly Item[], { found, fields, notes }: Mapping): string[] {
  for (const number of found.superseded)
    notes.add('Exported in several versions, of which the last is read', `#${number}`);
  if (found.activities.size > 0) notes.add('Activities, which are prose and give no facts', `${found.activities.size}`);
  const unread = fields.unread(items.map(({ workPackage }) => workPackage));
  for (const name of unread.flatMap((key) => fields.namesOf(key))) notes.add('Custom fields that are not read', name);
  const nameless = unread.filter((key) => fields.namesOf(key).length === 0);
  return nameless.length > 0 ? [`it lacks the schemas that name ${listSome(nameless)}`] : [];
}

function countsOf({ workPackages, relations, statuses, activities }: Export, items: readonly Item[]) {
  const counts: [string, number][] = [
    ...ROLES.map((role): [string, number] => [role, items.filter((item) => item.role === role).length]),
    ['relations', relations.size],
    ['statuses', statuses.size],
    ['closed statuses', [...statuses.values()].filter(({ closed }) => closed).length],
    ['activities', activities.size],
  ];
  return { 'work packages': workPackages.size, ...Object.fromEntries(counts.filter(([, count]) => count > 0)) };
}
