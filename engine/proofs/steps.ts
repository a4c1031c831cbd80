import type { BaseType } from '../language/column-types';
import type { Aggregate, Bindings, ComparisonOperator, Fact, Pattern, Rule, Value } from '../language/syntax';

/** A proof is a graph of steps: a fact that is used twice is one object. Walk it with a loop, as it can be deep. */
export type Step = SourceStep | DerivedStep | FoldedStep | AbsenceStep | ComparisonStep | AggregateStep;

export type FactStep = SourceStep | DerivedStep | FoldedStep;

export interface SourceStep {
  readonly kind: 'source';
  readonly fact: Fact;
  /** The number that was given to `FactSet.add`. */
  readonly origin: number;
}

export interface DerivedStep {
  readonly kind: 'derived';
  readonly fact: Fact;
  readonly rule: Rule;
  readonly bindings: Bindings;
  /** One for each literal of the rule's body, in the order written. */
  readonly premises: readonly Step[];
}

/** A long recursive chain, left closed. Proving its fact with `unfold` opens it. */
export interface FoldedStep {
  readonly kind: 'folded';
  readonly fact: Fact;
  readonly height: number;
}

/** Sound because a negated relation is complete before any rule reads it. */
export interface AbsenceStep {
  readonly kind: 'absent';
  readonly pattern: Pattern;
}

export interface ComparisonStep {
  readonly kind: 'comparison';
  readonly operator: ComparisonOperator;
  readonly left: Value;
  readonly right: Value;
  /** For `X = range(…)`, the values of its operands. Both sides are then the value of X. */
  readonly range?: readonly number[];
  readonly base: BaseType;
}

export interface AggregateStep {
  readonly kind: 'aggregate';
  readonly aggregate: Aggregate;
  /** The values of its group keys. */
  readonly bindings: Bindings;
  readonly value: Value;
  readonly base: BaseType;
  /** In how many ways the body holds. */
  readonly matches: number;
  /** The facts of the match that gives a min or max, or of the first few matches of a count or sum. */
  readonly premises: readonly FactStep[];
  /** Whether a count or sum has more matches than the premises show. */
  readonly truncated: boolean;
}

/** Every step beneath the roots, each once, in reading order: a step comes before its premises. */
export function stepsOf(roots: readonly Step[]): Step[] {
  const seen = new Set<Step>();
  const pending = roots.toReversed();
  for (let step = pending.pop(); step; step = pending.pop()) {
    if (seen.has(step)) continue;
    seen.add(step);
    if ('premises' in step) pending.push(...step.premises.toReversed());
  }
  return [...seen];
}
