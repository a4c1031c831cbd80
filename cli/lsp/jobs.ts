// What the server and its workers say to each other.
import type { LintProblem } from '../../engine/lint/lint-problem';
import type { Location } from '../../engine/problems';

/** What the command line says of the project. */
export interface Settings {
  readonly cwd: string;
  readonly project?: string;
  readonly pack?: string;
  readonly rules: readonly string[];
}

export interface RelationOutline {
  readonly name: string;
  readonly columns: readonly { readonly name: string; readonly type: string }[];
  readonly sentence?: string;
  readonly location?: Location;
}

export interface LintJob {
  readonly settings: Settings;
  readonly file: string;
  /** The text of each open document, by path. */
  readonly texts: readonly (readonly [string, string])[];
  readonly runsCode: boolean;
}

export interface Linted {
  readonly problems: readonly LintProblem[];
  /** Why the problems may not be all, or not all be real. */
  readonly warnings: readonly string[];
  /** The relations that the file may use without declaring them. */
  readonly relations: readonly RelationOutline[];
  /** The types of their columns, each with its values if those are fixed. */
  readonly types: readonly (readonly [string, readonly string[]])[];
  /** The modules that are code, and were not run. */
  readonly skipped: readonly string[];
}

export interface CountJob {
  readonly settings: Settings;
  readonly file: string;
  readonly relation: RelationOutline;
}

export interface Jobs {
  lint(job: LintJob): Linted;
  /** A sentence that gives the number of tuples, or says why there is none. */
  count(job: CountJob): string;
}

export type Outcome<Value> = { readonly value: Value } | { readonly failure: string };
