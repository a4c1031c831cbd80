import { callSite, located } from '../../engine/language/call-site';
import type { Relation } from '../../engine/language/syntax';
import type { Location } from '../../engine/problems';

export type Severity = 'blocking' | 'warning' | 'note';

/** A relation whose every tuple raises a finding. Templates use its columns, in the notation of its sentence. */
export interface Evidence {
  readonly relation: Relation;
  /** The column that holds the subject, where it differs from the finding's. */
  readonly subject?: string;
  /** Where it differs from the finding's. A finding has the highest severity among its tuples. */
  readonly severity?: Severity;
  /** Defaults to the relation's sentence. */
  readonly reason?: string;
  readonly nextStep?: string;
  /** Columns whose values are listed in one sentence: "ran T1, T2 and T3". */
  readonly list?: readonly string[];
}

export interface FindingDefinition {
  /** The column of the evidence that holds the subject. There is one finding per subject. */
  readonly subject: string;
  readonly severity: Severity;
  /** Whether the finding shows that the release is bad, as opposed to not shown to be good. */
  readonly refutes?: boolean;
  readonly humanReview?: boolean;
  /** Defaults to true. A finding that cannot be waived cannot be overridden in the project file either. */
  readonly waivable?: boolean;
  /** Filled from the first tuple, so it may use only the columns that all the evidence has. */
  readonly claim: string;
  /** Like the claim. It comes before the next steps of the evidence. */
  readonly nextStep?: string;
  /** Columns named `test` and `browser` say what the finding concerns, and `obligation` what it bears on. */
  readonly evidence: readonly Evidence[];
}

export interface FindingRule extends FindingDefinition {
  readonly kind: 'finding';
  readonly name: string;
  /** `name@version`, if a package declares it. */
  readonly package?: string;
  readonly location?: Location;
}

/**
 * Reports the tuples of some relations as findings with the id `name:subject`.
 *
 * @example
 * export const orphanTest = finding('orphan-test', {
 *   subject: 'test',
 *   severity: 'note',
 *   claim: '{test} serves no stated intent',
 *   nextStep: 'list {test} in an obligation',
 *   evidence: [{ relation: orphan }],
 * });
 */
export function finding(name: string, definition: FindingDefinition): FindingRule {
  return located({ ...definition, kind: 'finding', name }, callSite(finding));
}

export function subjectColumn(rule: FindingRule, evidence: Evidence): string {
  return evidence.subject ?? rule.subject;
}
