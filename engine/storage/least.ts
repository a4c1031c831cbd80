/** Keeps the least few of what it is offered, in order, without sorting the rest. */
export class Least<Item> {
  readonly items: Item[] = [];

  constructor(
    private readonly limit: number,
    private readonly compare: (a: Item, b: Item) => number,
  ) {}

  offer(item: Item): void {
    const { items, limit, compare } = this;
    if (items.length === limit && (limit === 0 || compare(item, items[limit - 1]) >= 0)) return;
    let at = 0;
    for (let end = items.length; at < end;) {
      const middle = (at + end) >> 1;
      if (compare(item, items[middle]) < 0) end = middle;
      else at = middle + 1;
    }
    items.splice(at, 0, item);
    if (items.length > limit) items.pop();
  }
}

const LONGEST_INSERTION_SORT = 128;

export function leastOf<Item>(items: readonly Item[], limit: number, compare: (a: Item, b: Item) => number): Item[] {
  if (limit > LONGEST_INSERTION_SORT) return items.toSorted(compare).slice(0, limit);
  const least = new Least(limit, compare);
  for (const item of items) least.offer(item);
  return least.items;
}
