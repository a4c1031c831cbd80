import { refuse } from '../../../../engine/problems';
import type { Entities, SourceOptions } from '../../document';
import type { Source } from '../reader';

export type Defect = Entities['defects'];
export type Level = NonNullable<Defect['severity']>;
export type StatusMeaning = 'open' | 'closed' | 'fixed';
export type ResolutionMeaning = Defect['status'] | 'duplicate';

/** As schemas/source-bugzilla.json describes them. */
export interface BugzillaOptions extends SourceOptions {
  readonly url?: string;
  readonly id_prefix?: string;
  readonly alias_ids?: string;
  readonly fix_field?: string;
  readonly tests_field?: string;
  readonly test_ids?: string;
  readonly fix_from?: readonly ('links' | 'git')[];
  readonly commit_links?: string;
  readonly statuses?: Readonly<Record<string, StatusMeaning>>;
  readonly resolutions?: Readonly<Record<string, ResolutionMeaning>>;
  readonly severities?: Readonly<Record<string, Level>>;
}

export type BugzillaSource = Source<BugzillaOptions>;

export function patternOption(source: BugzillaSource, option: 'alias_ids' | 'commit_links'): RegExp | undefined {
  const written = source.options[option];
  try {
    return written === undefined ? undefined : new RegExp(written);
  } catch (error) {
    const remedy = 'Write a regular expression, in single quotes in YAML.';
    return refuse(`${option} can't be used. ${(error as Error).message}.`, remedy, source.locate([option]));
  }
}
