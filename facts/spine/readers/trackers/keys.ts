import { claimingText } from './fix-finder';
import type { Tracker } from './tracked-bug';

const KEY = /(?<!\w)#\d+\b|\b[A-Za-z]\w*(?:(?:-[A-Z]+){0,3}-\d+|(?<=\d))\b(?!\.\d)/g;

/** For a tracker whose ids are written out in full, such as SHOP-12. A bare number in a text could mean anything. */
export function namedByKey(ids: readonly string[]): Pick<Tracker, 'claimedIn' | 'annotated'> {
  const known = new Map(ids.map((id) => [id.toUpperCase(), id]));
  const within = (text: string) => (text.match(KEY) ?? []).flatMap((word) => known.get(word.toUpperCase()) ?? []);
  return {
    claimedIn: (message) => within(claimingText(message)),
    annotated: (issue) => [known.get(issue.trim().toUpperCase()) ?? within(issue)].flat(),
  };
}
