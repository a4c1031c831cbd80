import type { Value } from '../../engine/language/syntax';
import type { Origin } from '../../facts/origin';
import type { Severity } from '../shared/finding';
import type { Release } from '../shared/pack';

/** What `bgstm check --format json` prints. The field names are public interface. */
export interface Assessment extends Summary {
  readonly findings: readonly Finding[];
}

/** An assessment whose findings come without their proofs. */
export interface Summary {
  readonly version: 1;
  /** Absent for the spine. */
  readonly pack?: string;
  readonly release: Release;
  /** Present only where the release is compared with the last one. */
  readonly since?: {
    readonly name: string;
    readonly commit: string;
    readonly commits: number;
    readonly files: number;
    readonly tests: number;
  };
  /** When waivers are judged, and the flag, key or object that says so. Absent if nothing gives a time. */
  readonly assessed_at?: { readonly time: string; readonly source: string };
  /** Present only when the facts are not the sources' own. */
  readonly assumptions?: Assumptions;
  /** Present only when the project overrides a finding rule. */
  readonly overrides?: readonly Override[];
  /** The packages whose rules took part, each as `name@version`. Absent if there is none. */
  readonly packages?: readonly string[];
  /** Present only when a rule puts a test in quarantine. */
  readonly quarantine?: readonly Quarantined[];
  /** The stock modules that the project replaces. Absent if there is none. */
  readonly ejected?: readonly string[];
  readonly verdict: string;
  readonly obligations: readonly { readonly id: string; readonly status: string }[];
  readonly findings: readonly FindingSummary[];
  /** One for each question of the pack. Absent if it asks none. */
  readonly answers?: readonly QuestionAnswer[];
  /** What the assumptions change, where a command compares. */
  readonly changes?: Changes;
}

/** How the facts of a run differ from those of its sources. Facts are written as Datalog. */
export interface Assumptions {
  readonly assumed: readonly string[];
  /** The patterns that were asked for, in which `_` matches anything. */
  readonly without: readonly string[];
  /** The facts that they match, up to a thousand. */
  readonly removed: readonly string[];
  /** How many more facts were removed. */
  readonly omitted: number;
}

export interface QuestionAnswer {
  /** The relation whose tuples are the answer. */
  readonly name: string;
  readonly question: string;
  /** What to give `bgstm query` for every row. */
  readonly query: string;
  readonly columns: readonly string[];
  /** How many rows there are, including those left out. */
  readonly total: number;
  readonly rows: readonly AnswerRow[];
  /** The answer in words, present only when there are no rows. */
  readonly none?: string;
}

export interface AnswerRow {
  /** One for each column. Instants are ISO 8601. */
  readonly values: readonly Value[];
  readonly sentence: string;
}

export interface FindingSummary {
  /** `rule:subject`. */
  readonly finding_id: string;
  readonly rule: string;
  /** `name@version`, if a package declares the rule. */
  readonly package?: string;
  readonly severity: Severity;
  readonly refutes: boolean;
  readonly status: 'open' | 'waived';
  readonly claim: string;
  readonly reason: string;
  readonly next_step: string;
  /** Always 1: a finding is derived, never estimated. */
  readonly confidence: 1;
  readonly human_review_required: boolean;
}

export interface Finding extends FindingSummary {
  readonly quality_obligation_ids: readonly string[];
  /** On blocking findings: every combination that the evidence concerns. */
  readonly concerns?: readonly Concern[];
  readonly evidence_references: readonly string[];
  readonly source_systems: readonly string[];
  readonly source_object_ids: readonly string[];
  readonly source_revisions_or_timestamps: readonly string[];
  readonly derivation: Derivation;
}

/** A proof graph as a flat list, so that neither writing nor reading it recurses. */
export interface Derivation {
  /** The ids of the steps that are proved. */
  readonly roots: readonly string[];
  /** How many more tuples stand behind it, whose proofs are left out. */
  readonly omitted: number;
  /** Each step once, before its premises. */
  readonly steps: readonly DerivationStep[];
}

export interface DerivationStep {
  /** The step as Datalog: `ran_on("R1", "abc")`, `!secondary("T1")`, `1 < 2`. `bgstm explain` takes a fact's id. */
  readonly id: string;
  readonly kind: 'source' | 'derived' | 'folded' | 'absent' | 'comparison' | 'aggregate';
  readonly sentence: string;
  /** On facts and absences. */
  readonly relation?: string;
  /** On facts and absences. Instants are ISO 8601, and null matches anything. */
  readonly values?: readonly (Value | null)[];
  /** On derived steps: the rule's name. */
  readonly rule?: string;
  /** On derived and aggregate steps: ids. */
  readonly premises?: readonly string[];
  /** On source steps. */
  readonly origin?: Origin;
  /** On folded steps: the height of the proof that is left closed. */
  readonly height?: number;
  /** On aggregate steps that show only some of their matches. */
  readonly truncated?: true;
}

/** By the pack's columns. A value is null where the evidence does not speak of it, and empty where it names none. */
export type Concern = Readonly<Record<string, string | null>>;

export interface Override {
  readonly rule: string;
  /** The severity that the rule declares. */
  readonly from: Severity;
  readonly to: Severity | 'off';
  /** How many findings it leaves out of the report. */
  readonly hidden: number;
  /** How many findings it reports with another severity. */
  readonly changed: number;
}

export interface Quarantined {
  readonly test: string;
  readonly reason: string;
  /** The name of the rule that puts it there, or the file that states it. */
  readonly rule: string;
  /** The ids of the findings that are warnings because of it. */
  readonly lowered: readonly string[];
}

/** How a project departs from the stock judgement. Whatever shows a verdict shows these. */
export type Departures = Pick<Summary, 'overrides' | 'quarantine' | 'ejected'>;

export type ComparedFinding = Pick<
  Finding,
  'finding_id' | 'rule' | 'severity' | 'refutes' | 'status' | 'claim' | 'reason'
>;

export interface Move<Value> {
  readonly before: Value;
  readonly after: Value;
}

/** How one assessment differs from another. The field names are public interface. */
export interface Changes {
  /** The two may be the same. */
  readonly verdict: Move<string>;
  /** Those whose status moves, by id. A side is null where the obligation does not exist. */
  readonly obligations: readonly ({ readonly id: string } & Move<string | null>)[];
  readonly appeared: readonly ComparedFinding[];
  readonly gone: readonly ComparedFinding[];
  /** Findings on both sides that differ in weight, status or words. */
  readonly changed: readonly Move<ComparedFinding>[];
}
