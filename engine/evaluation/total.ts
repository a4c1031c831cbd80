import type { Aggregate } from '../language/syntax';
import type { Semantics } from './functors';

/** A sum or a mean that does not depend on the order of its terms. */
export class Total {
  private count = 0;
  /** Whole numbers add up exactly: what would take `small` out of range goes to `large`. */
  private small = 0;
  private large = 0n;
  /** Adding floats rounds, so they are added in rising order. */
  private readonly floats: number[] = [];

  constructor(
    private readonly aggregate: Aggregate,
    private readonly semantics: Semantics,
  ) {}

  /** A whole number may be the sum of several terms. */
  add(term: number, count = 1): void {
    this.count += count;
    if (this.aggregate.over) this.floats.push(term);
    else if (Math.abs(this.small + term) <= Number.MAX_SAFE_INTEGER) this.small += term;
    else this.large += BigInt(term);
  }

  result(): number | undefined {
    const { operator, over } = this.aggregate;
    const whole = this.large === 0n ? this.small : Number(this.large + BigInt(this.small));
    const sum = over ? this.semantics.finite(new Float64Array(this.floats).sort().reduce((a, b) => a + b, 0)) : whole;
    const result = operator === 'mean' ? sum / this.count : over ? sum : this.semantics.exact(sum);
    return Number.isNaN(result) ? undefined : result + 0;
  }
}
