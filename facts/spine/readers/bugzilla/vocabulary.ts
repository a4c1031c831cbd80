import type { BugzillaOptions } from '../../../../schemas/types';
import { BUG_SEVERITIES, type Rating } from '../trackers/severities';
import type { Status } from '../trackers/tracked-bug';
import { plainWord, Words } from '../trackers/words';
import type { StatusMeaning } from './options';

/** VERIFIED is left out: it is closed in Bugzilla 5 and at Mozilla, but open at Red Hat, where it has no resolution. */
const STATUSES = Words.of<StatusMeaning>(
  ['open', 'UNCONFIRMED CONFIRMED IN_PROGRESS NEW ASSIGNED REOPENED POST MODIFIED ON_DEV ON_QA RELEASE_PENDING'],
  ['closed', 'RESOLVED CLOSED'],
);

const RESOLUTIONS = Words.of<Status>(
  ['fixed', 'FIXED ERRATA CURRENTRELEASE NEXTRELEASE RAWHIDE'],
  ['duplicate', 'DUPLICATE'],
  ['not-fixed', 'INVALID WONTFIX WORKSFORME INCOMPLETE MOVED INACTIVE EXPIRED SUPPORT'],
  ['not-fixed', 'UPSTREAM NOTABUG CANTFIX DEFERRED INSUFFICIENT_DATA EOL MIGRATED'],
);

const SEVERITIES = BUG_SEVERITIES.and<Rating>(['low', 'ENHANCEMENT']);

/** What a site's words mean. Each lookup gives nothing for a word that it does not know. */
export class Vocabulary {
  private readonly statuses: Words<StatusMeaning>;
  private readonly resolutions: Words<Status>;
  private readonly severities: Words<Rating>;

  constructor({ statuses, resolutions, severities }: BugzillaOptions) {
    this.statuses = Words.of<never>().with(statuses);
    this.resolutions = RESOLUTIONS.with(resolutions);
    this.severities = SEVERITIES.with(severities);
  }

  configuredStatus(word: string): StatusMeaning | undefined {
    return this.statuses.get(word);
  }

  usualStatus(word: string, resolution: string | undefined): StatusMeaning | undefined {
    if (plainWord(word) === 'VERIFIED') return resolution === '' ? 'open' : 'closed';
    return STATUSES.get(word);
  }

  resolution(word: string): Status | undefined {
    return this.resolutions.get(word);
  }

  severity(word: string): Rating | undefined {
    return this.severities.get(word);
  }
}
