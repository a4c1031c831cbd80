import type { LinkCheck } from '../checks/link';
import type { Rule } from '../language/syntax';
import { describeLocation, type Location, type Problem } from '../problems';

/** The checks whose subject can be meant. The others find what cannot run. */
export const ALLOWABLE = ['single-use-variable', 'cross-product', 'dead-rule', 'never-filled', 'never-used'] as const;

export type Check = (typeof ALLOWABLE)[number] | LinkCheck | 'load' | 'typescript' | 'finding' | 'allowance';

export interface LintProblem extends Problem {
  readonly check: Check;
  /** The variable or quoted constant to put the caret under, at or after the location. */
  readonly word?: string;
  /** The start of the rule that the problem lies in, where an allowance for it stands. */
  readonly owner?: Location;
}

/** In TypeScript a rule's own location is its `.if`, which may be lines below its head. */
export function startOf(rule: Rule): Location | undefined {
  const { location } = rule;
  return location?.text === undefined ? (rule.head.location ?? location) : location;
}

/** The rules that have a body, with the alternatives of a `;` together, since they are one rule to their author. */
export function asWritten(rules: readonly Rule[]): Rule[][] {
  const written = new Map<string, Rule[]>();
  for (const rule of rules.filter(({ body }) => body.length > 0)) {
    const start = startOf(rule);
    const key = start ? describeLocation(start) : rule.name;
    written.set(key, [...(written.get(key) ?? []), rule]);
  }
  return [...written.values()];
}
