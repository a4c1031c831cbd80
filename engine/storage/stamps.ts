/**
 * A stamp is the one integer of provenance that is kept beside each tuple (after Zhao, Subotić and Scholz, 2020).
 *
 * A source fact has height 0, and its stamp is negative and holds its origin. A derived tuple's stamp is the height
 * of its shortest proof, then the number of the first of its relation's rules that reaches that height. So a smaller
 * stamp is a better proof, and the least stamp does not depend on the order of evaluation.
 */
export const RULE_BITS = 6;

/** Also stands for every later rule of the relation. */
const LAST_RULE = (1 << RULE_BITS) - 1;

export const MAX_HEIGHT = 2 ** (31 - RULE_BITS) - 2;

export const sourceStamp = (origin: number): number => ~origin;
export const originOf = (stamp: number): number => ~stamp;
export const heightOf = (stamp: number): number => (stamp < 0 ? 0 : stamp >> RULE_BITS);
export const ruleOf = (stamp: number): number => stamp & LAST_RULE;

export function stampOf(height: number, rule: number): number {
  return (height << RULE_BITS) | Math.min(rule, LAST_RULE);
}
