import type { BugzillaOptions } from '../../../../schemas/types';
import type { Source } from '../reader';

export type StatusMeaning = NonNullable<BugzillaOptions['statuses']>[string];

export type BugzillaSource = Source<BugzillaOptions>;
