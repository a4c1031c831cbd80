import type { Value } from '../../engine/language/syntax';
import type { Assessment, Derivation, Finding, Summary } from '../../rules/runtime/assessment';
import type { BaselineComparison } from '../../rules/runtime/compare/compare-baseline';
import type { Difference } from '../../rules/runtime/compare/compare-facts';
import type { StepGraph, WhyNot } from '../../rules/runtime/explain/steps';
import type { Evaluation, VerdictOutcome } from '../../rules/shared/pack';
import type { Lines } from '../io';
import type { Terminal } from '../text/terminal';

export type Renderer<Document> = (document: Document, terminal: Terminal) => Lines;

/** Names to renderers, each loaded only when it is chosen. */
export type Formats<Document> = Readonly<Record<string, () => Renderer<Document>>>;

interface Invocation {
  /** To be repeated in any command that the output suggests. */
  readonly projectArguments: readonly string[];
}

/** What `check` shows. */
export interface Report<Judged extends Summary = Assessment> extends Invocation {
  readonly assessment: Judged;
  readonly evaluation: Evaluation;
  /** Present with --baseline. It never alters the verdict. */
  readonly baseline?: BaselineComparison;
  readonly outcome: VerdictOutcome;
  /** Whether a format that would fold or shorten must not. */
  readonly all: boolean;
}

/** One of the two assessments that `diff` reads. */
export interface Side {
  readonly file: string;
  readonly assessment: Assessment;
}

/** What `diff` shows. */
export interface Diff {
  readonly old: Side;
  readonly new: Side;
  readonly changes: Difference;
  readonly all: boolean;
}

/** What `query` shows. Instants are already ISO 8601. */
export interface Answer extends Invocation {
  readonly release: Assessment['release'];
  readonly assumptions?: Assessment['assumptions'];
  readonly columns: readonly string[];
  readonly rows: readonly (readonly Value[])[];
  /** How many rows a limit left out. */
  readonly omitted: number;
  /** One for each row. */
  readonly derivations?: readonly Derivation[];
}

export interface FactExplanation {
  readonly fact: string;
  /** Without roots if the fact does not hold. */
  readonly derivation: Derivation;
  readonly whyNot?: WhyNot;
  /** The derivation with its absences opened. */
  readonly opened?: StepGraph;
  /** The finding that was asked for, which the fact would raise. */
  readonly findingId?: string;
}

export interface FindingExplanation {
  readonly finding: Finding;
  readonly opened?: StepGraph;
}

/** What `explain` and `run --explain` show. */
export type Explanation = Invocation & {
  readonly release?: Assessment['release'];
  readonly assumptions?: Assessment['assumptions'];
  /** The words before a fact in a suggested command; `explain` by default. */
  readonly invocation?: readonly string[];
} & (FindingExplanation | FactExplanation);

export function graphOf(explanation: Explanation): StepGraph {
  if ('finding' in explanation) return explanation.opened ?? explanation.finding.derivation;
  return explanation.whyNot ?? explanation.opened ?? explanation.derivation;
}
