import type { Markup } from './markup';

/**
 * The bytes that each list of the report may take. With two comparisons they come to 4.4 MB. All else has a fixed
 * number of texts, each of a limited length, and fits in what remains of 5 MB.
 */
export const SHARES = {
  blockers: 160_000,
  assumptions: 40_000,
  overrides: 40_000,
  comparison: 120_000,
  answers: 250_000,
  matrix: 700_000,
  history: 250_000,
  ruleFilter: 20_000,
  findings: 1_200_000,
  /** Of each of a finding's two lists, and paid from the share of the findings. */
  detailsOfOne: 20_000,
  proofs: 1_500_000,
} as const;

export class Budget {
  constructor(private left: number) {}

  /** Pays for the markup, if it can. */
  admits({ bytes }: Markup): boolean {
    if (bytes > this.left) return false;
    this.left -= bytes;
    return true;
  }

  /** The first items, up to the one that does not fit. So what is shown is always the head of the list. */
  take<Item>(items: readonly Item[], render: (item: Item, at: number) => Markup): Markup[] {
    const taken: Markup[] = [];
    for (const item of items) {
      const rendered = render(item, taken.length);
      if (!this.admits(rendered)) break;
      taken.push(rendered);
    }
    return taken;
  }
}
