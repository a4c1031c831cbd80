import { groupBy } from '../facts/group-by';

/** In the order of their keys, whatever the locale. */
export function sortedGroups<Item>(items: Iterable<Item>, keyOf: (item: Item) => string): [string, Item[]][] {
  return [...groupBy(items, keyOf)].sort(([a], [b]) => (a < b ? -1 : 1));
}
