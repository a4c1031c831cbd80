import type { Pattern } from '../../../engine/language/syntax';
import type { Location } from '../../../engine/problems';
import type { LoadedFacts } from '../../../facts/loaded-facts';

/** Everything that a case can expect comes to this: a pattern has a match, or has none but the excepted. */
export interface Expectation {
  readonly holds: boolean;
  readonly pattern: Pattern;
  readonly except?: readonly Pattern[];
  /** The words that follow "Expected". */
  readonly wording: string;
  readonly location: Location;
}

export interface RuleCase extends Pick<LoadedFacts, 'facts' | 'originOf'> {
  readonly name: string;
  readonly location: Location;
  readonly expectations: readonly Expectation[];
}

/** Why no case can notice that a rule lacks a literal. */
export interface Excuse {
  readonly rule: string;
  readonly without: string;
  readonly because: string;
  readonly location: Location;
}

export interface CaseFile {
  readonly name: string;
  readonly cases: readonly RuleCase[];
  readonly excuses: readonly Excuse[];
}
