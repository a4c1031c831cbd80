import type { Changes } from './compare';

/** An assessment held against an earlier one. The field names are public interface. */
export interface BaselineComparison {
  /** As the user gave it. */
  readonly file: string;
  readonly changes: Changes;
  /** Present only with `--fail-on new`. */
  readonly gate?: Gate;
}

export interface Gate {
  readonly passed: boolean;
  /** One sentence for any format to show beside the verdict. */
  readonly summary: string;
  /** What is new. The id is null for a verdict that no finding accounts for. */
  readonly failures: readonly { readonly finding_id: string | null; readonly reason: string }[];
}
