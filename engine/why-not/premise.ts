import type { Aggregate, Bindings, Comparison, Literal, Pattern, Value } from '../language/syntax';

/** How one literal fares in an instance of its rule. */
export type Premise =
  /** An atom that a fact matches, or a negation that none does. */
  | { readonly kind: 'present' | 'absent'; readonly pattern: Pattern }
  /** An atom that no fact matches, or a negation that one does. */
  | { readonly kind: 'missing' | 'blocked'; readonly pattern: Pattern }
  | {
      readonly kind: 'compared';
      readonly comparison: Comparison;
      readonly left: Value;
      readonly right: Value;
      /** The operands of a range, which then stands in the place of `right`. */
      readonly range?: readonly number[];
      readonly holds: boolean;
    }
  /** `bindings` give the result the value that the aggregate has. `wanted` is another that the rule needs. */
  | { readonly kind: 'aggregated'; readonly aggregate: Aggregate; readonly bindings: Bindings; readonly wanted?: Value }
  /** A min, max or mean over nothing, with the nearest miss of its body. */
  | { readonly kind: 'empty'; readonly aggregate: Aggregate; readonly premises: readonly Premise[] }
  /** An expression in it has no value, as after a division by zero. */
  | { readonly kind: 'undefined'; readonly literal: Literal }
  /** It needs a value that a failed premise would have given. */
  | { readonly kind: 'untried'; readonly literal: Literal };

export function holds(premise: Premise): boolean {
  if (premise.kind === 'compared') return premise.holds;
  if (premise.kind === 'aggregated') return premise.wanted === undefined;
  return premise.kind === 'present' || premise.kind === 'absent';
}
