import type { Fact, Pattern } from '../../engine/language/syntax';

/** An action before it is checked. */
export interface Proposal {
  readonly parts: readonly Part[];
  /** The action, once the parts that are not needed are left out. At least one is kept. */
  readonly describe: (isKept: (part: Part) => boolean) => Action;
}

/** The least of an action that can be left out, such as one test of a run. */
export interface Part {
  /** The ids of the findings that it serves. */
  readonly findings: readonly string[];
  /** What would hold once it is done. Absent where that can't be foreseen, as with a fix. */
  readonly assume?: readonly Fact[];
  readonly without?: readonly Pattern[];
  /** Stays in the plan even if the evaluation could do without it. */
  readonly required?: boolean;
}

/** A pack may add fields of its own, which the JSON output carries. */
export interface Action {
  readonly kind: string;
  readonly summary: string;
  readonly details?: readonly string[];
  /** Each as its words, unquoted. */
  readonly commands?: readonly (readonly string[])[];
  /** What the verdict after takes for granted, to follow "assumes that". */
  readonly assumes?: string;
  readonly [field: string]: unknown;
}
