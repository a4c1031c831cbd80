import type { ColumnType } from '../../engine/language/column-types';
import type { Fact, Relation, RuleModule } from '../../engine/language/syntax';
import type { Model } from '../../engine/model';
import type { LoadedFacts, LoadOptions } from '../../facts/loaded-facts';
import type { FindingRule } from './finding';
import type { Details, Overview, Thing } from './overview';
import type { Proposal } from './planner';

/** What a verdict comes to, whatever its pack calls it. */
export type VerdictOutcome = 'holds' | 'refuted' | 'unknown';

/** A verdict that is `by-findings` is refuted if an open finding refutes, and unknown otherwise. */
export type VerdictMeaning = VerdictOutcome | 'by-findings';

export type Release = {
  readonly id: string;
  readonly name?: string;
  readonly candidate?: string;
};

/** Something that a reviewer asks. Each tuple of the relation is one answer, and its sentence says it. */
export interface Question {
  readonly words: string;
  readonly relation: Relation;
  /** What to say when the relation is empty. */
  readonly none: string;
  /** Columns with few values, which tell kinds of answer apart. The kinds share a limit, so that each shows. */
  readonly kinds?: readonly string[];
}

/** What a pack proposes for its open blocking findings, in the order in which it is to be done. */
export type Planner = (evaluation: Evaluation) => readonly Proposal[];

/** An evidence model. Its rules derive exactly one `verdict`, and an `obligation_status` for each obligation. */
export interface Pack {
  readonly name: string;
  /** The absolute path of the input, from what the user gave, if anything. */
  readonly find: (given: string | undefined, cwd: string) => string;
  readonly load: (path: string, options: LoadOptions) => LoadedFacts;
  /** The absolute paths of the user's rule modules, found without reading any source. */
  readonly ruleFiles?: (path: string) => string[];
  /** Inputs that never hold more than one tuple, so that a join with one multiplies nothing. */
  readonly oneRowRelations?: readonly Relation[];
  readonly modules: readonly RuleModule[];
  /** In the order in which findings of one severity are reported. */
  readonly findingRules: readonly FindingRule[];
  readonly verdicts: ReadonlyMap<string, VerdictMeaning>;
  /** What each status of an obligation comes to. Any other is unknown. */
  readonly statuses: ReadonlyMap<string, VerdictOutcome>;
  /** The options that `load` honours. Any other is refused, rather than ignored. */
  readonly loadOptions: readonly (keyof LoadOptions)[];
  /** Whether its input can give a finding rule another severity. */
  readonly takesOverrides?: boolean;
  /** The modules that can't be ejected. Only a pack whose verdict reads `ejected_module` has the list, or ejects any. */
  readonly fixedModules?: readonly string[];
  /** Conclusions that raise a finding only with other facts, so that a user's rule may not add to them. */
  readonly conclusions?: readonly Relation[];
  /** The columns of a finding's evidence whose combinations it concerns. An assessment lists them. */
  readonly concernColumns: readonly string[];
  /** Gives its second column, one of those, to evidence that has only its first: the environment of a run. */
  readonly concernsThrough?: Relation;
  /** What a finding concerns beside its evidence. The columns are `rule`, `subject` and some of `concernColumns`. */
  readonly furtherConcerns?: readonly Relation[];
  /** Relations that say what the obligation in their first column calls for. To drop one is new since a baseline. */
  readonly demands?: readonly Relation[];
  /** The types of the columns that a finding cites as objects. */
  readonly objectTypes: readonly ColumnType[];
  /** The types of the columns that a finding cites as revisions, besides instants. */
  readonly revisionTypes: readonly ColumnType[];
  /** Pairs of an object and its revision or time. A finding that cites the object cites these too. */
  readonly revisionRelations: readonly Relation[];
  readonly releaseOf: (model: Model) => Release;
  /** In the order in which they are answered. Their relations are among those of `modules`. */
  readonly questions?: readonly Question[];
  /** Each tuple is a ground of the verdict that no finding states. */
  readonly otherGrounds?: readonly Relation[];
  /** Each tuple is a person's record, other than a waiver, that matches nothing. */
  readonly unmatchedRecords?: readonly Relation[];
  /** What a report draws besides the findings. Its code is loaded at first use, as is the planner's. */
  readonly overview?: (evaluation: Evaluation) => Overview;
  /** What the ids stand for in some tuples of a finding's evidence. */
  readonly details?: (model: Model, subject: Thing, evidence: readonly Fact[]) => Details;
  readonly planner?: () => Planner;
}

/** A pack's rules and the user's own, over one set of facts. */
export interface Evaluation {
  readonly pack: Pack;
  readonly loaded: LoadedFacts;
  readonly model: Model;
  readonly findingRules: readonly FindingRule[];
}
