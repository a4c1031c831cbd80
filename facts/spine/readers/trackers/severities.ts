import type { Entities } from '../../document';
import { Words } from './words';

export type Level = NonNullable<Entities['defects']['severity']>;
export type Rating = Level | 'unset';
/** Gives nothing for a word that is not known. */
export type Rate = (word: string) => Rating | undefined;

export const LEVELS: readonly Level[] = ['low', 'medium', 'high', 'critical'];
/** Stands for a blank, so that `severities` can give it a meaning. */
export const UNSET = '--';

const PLAIN = Words.of<Level>(
  ['critical', 'CRITICAL BLOCKER'],
  ['high', 'HIGH MAJOR'],
  ['medium', 'MEDIUM NORMAL'],
  ['low', 'LOW MINOR'],
);

export const RISK_SEVERITIES = PLAIN.and<Level>(['medium', 'MODERATE']);

export const BUG_SEVERITIES = PLAIN.and<Rating>(
  ['critical', 'S1 URGENT'],
  ['high', 'S2'],
  ['medium', 'S3'],
  ['low', 'TRIVIAL S4'],
  ['unset', `${UNSET} N/A UNSPECIFIED`],
);

const PRIORITIES = BUG_SEVERITIES.and<Rating>(
  ['critical', 'HIGHEST SHOWSTOPPER S0 P0'],
  ['high', 'P1'],
  ['medium', 'MODERATE P2'],
  ['low', 'LOWEST COSMETIC P3 P4 P5'],
  ['unset', 'NONE UNDEFINED'],
);

export function highest(ratings: readonly (Rating | undefined)[]): Level | undefined {
  return LEVELS.findLast((level) => ratings.includes(level));
}

/** For trackers in which a priority may stand for the severity, and people write "Sev-1" or "2 - High". */
export function priorityRater(configured?: Readonly<Record<string, Level>>): Rate {
  const words = PRIORITIES.with(configured);
  return (written) => {
    const parts = written.replace(/\bsev(?:erity)?\W*(?=\d)/i, 'S').match(/\p{L}[\p{L}\d]*/gu) ?? [];
    const ratings = parts.map((part) => words.get(part));
    return words.get(written) ?? (ratings.includes(undefined) ? undefined : highest(ratings));
  };
}
