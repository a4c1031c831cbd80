export function groupBy<T>(items: Iterable<T>, keyOf: (item: T) => string): Map<string, T[]> {
  const groups = new Map<string, T[]>();
  for (const item of items) append(groups, keyOf(item), item);
  return groups;
}

export function append<T>(lists: Map<string, T[]>, key: string, item: T): void {
  const list = lists.get(key);
  if (list) list.push(item);
  else lists.set(key, [item]);
}

/** In the order of their keys, whatever the locale. */
export function sortedGroups<Item>(items: Iterable<Item>, keyOf: (item: Item) => string): [string, Item[]][] {
  return [...groupBy(items, keyOf)].sort(([a], [b]) => (a < b ? -1 : 1));
}

/** One item of each group in turn, so that a large group does not crowd out a small one. `first` orders a turn. */
export function inTurns<T>(groups: Iterable<readonly T[]>, first: (a: T, b: T) => number = () => 0): T[] {
  return [...groups]
    .flatMap((group) => group.map((item, turn) => ({ item, turn })))
    .sort((a, b) => a.turn - b.turn || first(a.item, b.item))
    .map(({ item }) => item);
}

/** Shares a limit among the groups, and keeps their order. */
export function fairSample<T extends object>(groups: readonly (readonly T[])[], limit: number): T[] {
  const taken = new Set(inTurns(groups).slice(0, limit));
  return groups.flat().filter((item) => taken.has(item));
}

/** The words for what a list leaves out, or none. `where` says how to see it. */
export function andMore(rest: number, where = ''): string[] {
  return rest > 0 ? [`and ${rest} more${where}`] : [];
}

/** The first few distinct items, and a count of the rest. */
export function listFirst(items: Iterable<string>, limit: number): string {
  const distinct = [...new Set(items)];
  return [distinct.slice(0, limit).join(', '), ...andMore(distinct.length - limit)].join(' ');
}

/** The same for items in no order. */
export function listSome(items: Iterable<string>): string {
  return listFirst([...items].sort(), 10);
}
