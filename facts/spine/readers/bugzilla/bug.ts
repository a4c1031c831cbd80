import type { Location } from '../../../../engine/problems';
import type { BugzillaOptions } from '../../../../schemas/types';
import type { Comment } from '../trackers/tracked-bug';

export type Field = 'summary' | 'status' | 'resolution' | 'is_open' | 'severity' | 'dupe_of' | ListField;
type ListField = 'alias' | 'see_also' | 'fix' | 'tests';

/** Each as trimmed text, with a list's items on lines of their own. Absent where the export leaves the field out. */
export type Fields = { [F in Field]?: string };

/** A bug as one export shows it. */
export interface BugRecord {
  readonly number: string;
  readonly fields: Fields;
  /** Tells which of two exports is newer, and nothing else: it moves on any edit. */
  readonly changedAt?: number;
  /** Bugzilla's own CSV has no column for what a duplicate duplicates. */
  readonly fromCsv?: boolean;
  readonly location: Location;
}

export interface Change {
  readonly time: number;
  readonly field: string;
  readonly added: string;
  readonly removed: string;
}

export interface Bug extends BugRecord {
  /** Both oldest first. */
  readonly history: readonly Change[];
  readonly comments: readonly Comment[];
}

/** The names that each field has in REST, and in a CSV header with and without `human=1`. */
export function fieldNames({ fix_field, tests_field }: BugzillaOptions): [Field, string[]][] {
  return [
    ['summary', ['summary', 'short_desc', 'short_short_desc']],
    ['status', ['status', 'bug_status']],
    ['resolution', ['resolution']],
    ['is_open', ['is_open']],
    ['severity', ['severity', 'bug_severity']],
    ['dupe_of', ['dupe_of', 'dup_id', 'Duplicate of']],
    ['alias', ['alias']],
    ['see_also', ['see_also']],
    ['fix', fix_field ? [fix_field] : ['cf_fix_commit', 'cf_fix_sha']],
    ['tests', tests_field ? [tests_field] : ['cf_verified_by', 'cf_verification_tests']],
  ];
}

export function fieldText(value: unknown): string {
  const items = [value ?? []].flat().map((item) => (typeof item === 'object' ? '' : String(item).trim()));
  return items.filter((item) => item !== '' && item !== '---').join('\n');
}

/** Without the zeros that a spreadsheet may add, so that each bug has one. */
export function bugNumber(value: unknown): string | undefined {
  return /^0*([1-9]\d*)(?:\.0)?$/.exec(fieldText(value))?.[1];
}
