import { refuse } from '../../../../engine/problems';
import type { BugzillaOptions } from '../../../../schemas/types';
import type { Entities } from '../../document';
import type { Source } from '../reader';

export type Defect = Entities['defects'];
export type Level = NonNullable<Defect['severity']>;
export type StatusMeaning = NonNullable<BugzillaOptions['statuses']>[string];
export type ResolutionMeaning = NonNullable<BugzillaOptions['resolutions']>[string];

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
