/** Makes choices from numbers that fast-check supplies. Zero is always the plainest choice, so cases shrink. */
export class Dice {
  private at = 0;

  constructor(private readonly rolls: readonly number[]) {}

  below(bound: number): number {
    return (this.rolls[this.at++] ?? 0) % bound;
  }

  chance(percent: number): boolean {
    return this.below(100) >= 100 - percent;
  }

  pick<Item>(items: readonly Item[]): Item {
    return items[this.below(items.length)];
  }

  several<Item>(least: number, most: number, make: (at: number) => Item): Item[] {
    return Array.from({ length: least + this.below(most - least + 1) }, (_, at) => make(at));
  }

  shuffle<Item>(items: readonly Item[]): Item[] {
    const rest = [...items];
    return items.map(() => rest.splice(this.below(rest.length), 1)[0]);
  }
}
