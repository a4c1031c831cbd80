import type { Location } from '../../../../engine/problems';
import { type OpenprojectOptions } from '../../../../schemas/types';
import { type Item, type Mapping, splitId } from './items';
import { carriersOf, type Link, LINK_NAMES, LINKS, type Role, wordsOf } from './options';
import type { Relation } from './read-export';

/** One link between two ids, in the order that its name gives. */
export interface Connection {
  readonly link: Link;
  readonly from: string;
  readonly to: string;
  readonly location: Location;
}

/** The links that relations, parents and custom fields carry. `isAbsent` says which unknown names to leave out. */
export function connectionsOf(
  items: readonly Item[],
  mapping: Mapping,
  isAbsent: (role: Role, id: string) => boolean,
): Connection[] {
  const byNumber = new Map(items.map((item) => [item.workPackage.number, item]));
  const parents = items.flatMap(({ workPackage: { number, resource } }) => {
    const to = resource.linked('parent');
    return to === undefined ? [] : [{ type: 'parent', from: number, to, resource }];
  });
  return [
    ...[...mapping.found.relations.values(), ...parents].flatMap((each) => fromRelation(each, byNumber, mapping) ?? []),
    ...fromFields(items, mapping, isAbsent),
  ];
}

function fromRelation(
  { type, from, to, resource }: Relation,
  byNumber: ReadonlyMap<string, Item>,
  { source, found, notes, unreadTests }: Mapping,
): Connection | undefined {
  const [one, other] = [byNumber.get(from), byNumber.get(to)];
  const words = `${one?.id ?? `#${from}`} and ${other?.id ?? `#${to}`} (${type})`;
  const leaveOut = (heading: string) => void notes.add(heading, words);
  const outside = [from, to].filter((number) => !found.workPackages.has(number)).length;
  if (outside === 2) return leaveOut('Relations with both ends outside the export');
  if (outside === 1 && mayListTest(one ?? other, type, source.options)) unreadTests.add(words);
  if (outside === 1) return leaveOut('Relations to a work package outside the export');
  if (!one || !other || one.ignored || other.ignored) return leaveOut('Relations to a work package that is not read');

  const link = LINK_NAMES.find((name) => joins(name, one, other) || joins(name, other, one));
  if (!link) return leaveOut('Relations between types that have no link');
  if (!carriersOf(link, source.options).includes(type)) {
    return leaveOut(`Relations of a type that "relations" does not name for ${link}`);
  }
  const [start, end] = joins(link, one, other) ? [one, other] : [other, one];
  return { link, from: start.id, to: end.id, location: resource.location() };
}

/** A filter that is declared as meant accounts for what is outside, and a parent is no test of its child. */
function mayListTest(item: Item | undefined, type: string, options: OpenprojectOptions): boolean {
  if (item?.role !== 'obligations' || item.ignored || wordsOf(options.filters).length > 0) return false;
  return type !== 'parent' && carriersOf('obligation_test', options).includes(type);
}

function joins(link: Link, from: Item, to: Item): boolean {
  return LINKS[link][0] === from.role && LINKS[link][1] === to.role;
}

function fromFields(
  items: readonly Item[],
  { fields, notes, idPattern, unreadTests }: Mapping,
  isAbsent: (role: Role, id: string) => boolean,
): Connection[] {
  // Where an ignored item shares its id with one that is read, the id means the latter.
  const inOrder = items.toSorted((a, b) => Number(b.ignored) - Number(a.ignored));
  const byName = new Map(
    inOrder.flatMap((item) => [item.id, `#${item.workPackage.number}`].map((name) => [`${item.role} ${name}`, item])),
  );
  const resolve = (item: Item, role: Role, name: string): string[] => {
    const target = byName.get(`${role} ${name}`);
    if (target ? !target.ignored : !/^#\d+$/.test(name) && !isAbsent(role, name)) return [target?.id ?? name];
    if (!target && item.role === 'obligations' && role === 'tests') unreadTests.add(`${item.id} and ${name}`);
    notes.add('Custom fields that name a work package that is not read', `${item.id} names ${name}`);
    return [];
  };
  const named = (item: Item, role: Role): string[] =>
    role === 'changes'
      ? []
      : fields
          .items(item.workPackage, role)
          .flatMap((text) => (byName.has(`${role} ${text}`) ? [text] : namesIn(text, idPattern)))
          .flatMap((name) => resolve(item, role, name));

  return items
    .filter(({ ignored }) => !ignored)
    .flatMap((item) =>
      LINK_NAMES.flatMap((link) => {
        const [start, end] = LINKS[link];
        const location = () => item.workPackage.resource.location();
        if (item.role === start)
          return named(item, end).map((to) => ({ link, from: item.id, to, location: location() }));
        if (item.role === end)
          return named(item, start).map((from) => ({ link, from, to: item.id, location: location() }));
        return [];
      }),
    );
}

/** Every word that is an id or a number such as #12. A text with none is itself a name, as an untagged test's is. */
function namesIn(text: string, idPattern: RegExp): string[] {
  const names = text
    .split(/[\s/&+|*`]+/)
    .map((word) => word.replace(/^_+|_+$/g, ''))
    .flatMap((word) => /^\(?#{0,2}(#\d+)\b/.exec(word)?.[1] ?? splitId(word, idPattern).id ?? []);
  return names.length > 0 ? names : [text];
}
