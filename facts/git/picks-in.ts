const PICKED = /^\(cherry picked from commit ([0-9a-f]{7,64})\)/gm;
const SQUASH = /^Squashed commit of the following:$/m;
const SQUASHED = /^commit ([0-9a-f]{40}|[0-9a-f]{64})\b/gm;

/** The commits that a message says it re-applies, in the words of `cherry-pick -x` and `merge --squash`. */
export function picksIn(message: string): string[] {
  const matches = [...message.matchAll(PICKED), ...(SQUASH.test(message) ? message.matchAll(SQUASHED) : [])];
  return matches.map((match) => match[1]);
}
