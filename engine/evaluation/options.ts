import type { Rule } from '../language/syntax';
import type { Plan } from './plan';

export interface Limits {
  /** The most tuples that one derived relation may hold. */
  readonly maxTuples: number;
  /** The most rounds that one recursion may take. */
  readonly maxRounds: number;
}

export const DEFAULT_LIMITS: Limits = { maxTuples: 30_000_000, maxRounds: 5_000_000 };

/** One pass of one rule. A recursive rule has one for each round. */
export interface RulePass {
  readonly rule: Rule;
  readonly plan: Plan;
  /** What ran in place of loops, over all its rounds. The plan is then empty. */
  readonly technique?: string;
  readonly added: number;
  readonly milliseconds: number;
}

/** For tests: true uses a technique wherever it is sound, and false never. Otherwise the data decide. */
export interface Techniques {
  readonly dense?: boolean;
  readonly demand?: boolean;
  readonly independent?: boolean;
  readonly projection?: boolean;
  readonly ranges?: boolean;
  readonly solving?: boolean;
}

export interface EvaluationOptions extends Partial<Limits> {
  readonly techniques?: Techniques;
  readonly onPass?: (pass: RulePass) => void;
}
