import type { DerivationStep } from '../assessment';

/** A step of a proof, or of the account of why there is none. An `absent` step that is opened has premises. */
export interface WhyNotStep extends Omit<DerivationStep, 'kind'> {
  readonly kind: DerivationStep['kind'] | 'attempt' | 'held' | 'blocked' | 'failed' | 'untried';
  /** On opened absences: nothing lies beneath, as no source states it or as no rule's head matches. */
  readonly end?: 'no-source' | 'no-rule';
  /** On absences of source facts: the facts that differ least. */
  readonly closest?: readonly DerivationStep[];
  /** The limit that left it closed, or, for `rows`, that may have hidden a nearer miss. */
  readonly stopped?: 'depth' | 'steps' | 'rows' | 'aside';
  /** What to give `bgstm explain` to go on from here. */
  readonly fact?: string;
}

/** A flat graph, like a derivation, except that recursive rules can make cycles in it. */
export interface StepGraph {
  readonly roots: readonly string[];
  readonly steps: readonly WhyNotStep[];
}

export interface Cause {
  /** The id of the step at which the account ends. */
  readonly step: string;
  /** The ids of the premises that held beside it. */
  readonly despite: readonly string[];
}

export interface WhyNot extends StepGraph {
  /** Blocking facts first, then those with the least else to mend. */
  readonly causes: readonly Cause[];
}

export interface WhyNotLimits {
  /** How many absences may be opened beneath each other. */
  readonly depth: number;
  /** No absence is opened once there are so many steps. */
  readonly steps: number;
  /** How many rows are tried for one rule. */
  readonly rows: number;
}

export const WHY_NOT_LIMITS: WhyNotLimits = { depth: 8, steps: 200, rows: 1000 };
