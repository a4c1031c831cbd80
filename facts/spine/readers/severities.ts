import type { Entities } from '../document';

export type Severity = NonNullable<Entities['risks']['severity']>;

/** The usual words for the severity of a risk, in lower case. */
export const SEVERITIES: ReadonlyMap<string, Severity> = new Map([
  ['low', 'low'],
  ['minor', 'low'],
  ['medium', 'medium'],
  ['moderate', 'medium'],
  ['normal', 'medium'],
  ['high', 'high'],
  ['major', 'high'],
  ['critical', 'critical'],
  ['blocker', 'critical'],
]);
