import type { BugzillaOptions } from '../../../../schemas/types';
import { plainWord } from './bug';
import type { Level, ResolutionMeaning, StatusMeaning } from './options';

/** VERIFIED is left out: it is closed in Bugzilla 5 and at Mozilla, but open at Red Hat, where it has no resolution. */
const STATUSES = byWord<StatusMeaning>([
  ['open', 'UNCONFIRMED CONFIRMED IN_PROGRESS NEW ASSIGNED REOPENED POST MODIFIED ON_DEV ON_QA RELEASE_PENDING'],
  ['closed', 'RESOLVED CLOSED'],
]);

const RESOLUTIONS = byWord<ResolutionMeaning>([
  ['fixed', 'FIXED ERRATA CURRENTRELEASE NEXTRELEASE RAWHIDE'],
  ['duplicate', 'DUPLICATE'],
  ['not-fixed', 'INVALID WONTFIX WORKSFORME INCOMPLETE MOVED INACTIVE EXPIRED SUPPORT'],
  ['not-fixed', 'UPSTREAM NOTABUG CANTFIX DEFERRED INSUFFICIENT_DATA EOL MIGRATED'],
]);

const SEVERITIES = byWord<Level | 'unset'>([
  ['critical', 'BLOCKER CRITICAL S1 URGENT'],
  ['high', 'MAJOR S2 HIGH'],
  ['medium', 'NORMAL S3 MEDIUM'],
  ['low', 'MINOR TRIVIAL ENHANCEMENT S4 LOW'],
  ['unset', '-- N/A UNSPECIFIED'],
]);

/** What a site's words mean. Each lookup gives nothing for a word that it does not know. */
export class Vocabulary {
  private readonly statuses: ReadonlyMap<string, StatusMeaning>;
  private readonly resolutions: ReadonlyMap<string, ResolutionMeaning>;
  private readonly severities: ReadonlyMap<string, Level | 'unset'>;

  constructor({ statuses, resolutions, severities }: BugzillaOptions) {
    this.statuses = new Map(plainEntries(statuses));
    this.resolutions = new Map([...RESOLUTIONS, ...plainEntries(resolutions)]);
    this.severities = new Map([...SEVERITIES, ...plainEntries(severities)]);
  }

  configuredStatus(word: string): StatusMeaning | undefined {
    return this.statuses.get(plainWord(word));
  }

  usualStatus(word: string, resolution: string | undefined): StatusMeaning | undefined {
    if (plainWord(word) === 'VERIFIED') return resolution === '' ? 'open' : 'closed';
    return STATUSES.get(plainWord(word));
  }

  resolution(word: string): ResolutionMeaning | undefined {
    return this.resolutions.get(plainWord(word));
  }

  severity(word: string): Level | 'unset' | undefined {
    return this.severities.get(plainWord(word || '--'));
  }
}

function byWord<Meaning>(groups: readonly [Meaning, string][]): ReadonlyMap<string, Meaning> {
  return new Map(groups.flatMap(([meaning, words]) => words.split(' ').map((word) => [word, meaning] as const)));
}

function plainEntries<Meaning>(words: Readonly<Record<string, Meaning>> = {}): [string, Meaning][] {
  return Object.entries(words).map(([word, meaning]) => [plainWord(word), meaning]);
}
