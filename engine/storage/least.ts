/** Keeps the least few of what it is offered, in order, without sorting the rest. */
export class Least<Item> {
  readonly items: Item[] = [];

  constructor(
    private readonly limit: number,
    private readonly compare: (a: Item, b: Item) => number,
  ) {}

  offer(item: Item): void {
    let at = this.items.length;
    while (at > 0 && this.compare(item, this.items[at - 1]) < 0) at--;
    if (at >= this.limit) return;
    this.items.splice(at, 0, item);
    if (this.items.length > this.limit) this.items.pop();
  }
}

const LONGEST_INSERTION_SORT = 64;

export function leastOf<Item>(items: readonly Item[], limit: number, compare: (a: Item, b: Item) => number): Item[] {
  if (limit > LONGEST_INSERTION_SORT) return items.toSorted(compare).slice(0, limit);
  const least = new Least(limit, compare);
  for (const item of items) least.offer(item);
  return least.items;
}
