import type { Page } from '../trackers/paging';
import type { Comment } from '../trackers/tracked-bug';
import type { Step } from '../trackers/workflow';

export const KEY = /^[A-Z][A-Z0-9_]*-\d+$/;

export interface IssueLink {
  /** The name of the link's type, such as Relates. */
  readonly type: string;
  readonly isOutward: boolean;
  readonly key: string;
  /** The other issue's, which only JSON tells. */
  readonly issueType?: string;
  readonly summary?: string;
}

/** An issue as one export shows it. A field is empty if unset, and absent where the export leaves it out. */
export interface Issue extends Step {
  /** Its key. */
  readonly name: string;
  readonly type: string;
  readonly summary?: string;
  readonly description?: string;
  readonly site?: string;
  readonly priority?: string;
  readonly severity?: string;
  readonly fix?: string;
  readonly tests?: string;
  readonly resolvedAt?: number;
  readonly changedAt?: number;
  readonly links?: readonly IssueLink[];
  readonly comments?: readonly Comment[];
}

export interface Listing extends Page {
  readonly ids: readonly string[];
  readonly file: string;
  readonly isCsv?: boolean;
  readonly isLast?: boolean;
}

/** What the files of one source hold. An issue that is exported twice is here twice. */
export interface JiraExport {
  readonly issues: Issue[];
  readonly listings: Listing[];
  /** Answers of search/approximate-count. */
  readonly counts: number[];
  readonly warnings: string[];
}

/** The custom fields that are read, and their names unless an option gives one. */
export const CUSTOM_FIELDS = {
  severity: ['Severity'],
  fix: ['Fix commit'],
  tests: ['Verification tests'],
} as const;

export type CustomField = keyof typeof CUSTOM_FIELDS;

export function customNames(
  field: CustomField,
  options: { readonly [F in `${CustomField}_field`]?: string },
): string[] {
  return [options[`${field}_field`] ?? CUSTOM_FIELDS[field]].flat();
}
