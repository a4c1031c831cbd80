import { refuse } from '../../engine/problems';
import type { Exclusion } from '../../facts/parity/events';

/** As in `$.id in POST /orders (value, type)`. */
export function scopeOf({ path, header, tap, request, excuses }: Omit<Exclusion, 'event' | 'adapter'>): string {
  const place = [path ?? `header ${header}`, tap && `of tap ${tap}`, request && `in ${request}`];
  return `${place.filter(Boolean).join(' ')} (${excuses.join(', ')})`;
}

/** A name or a reason that an auditor will read. A dash or an invisible character is none. */
export function worded(flag: string, text: string | undefined): string {
  if (text === undefined) refuse(`--${flag} is missing.`, 'Add it, for whoever audits the log.');
  if (!/[\p{L}\p{N}]/u.test(text)) refuse(`--${flag} is empty of words.`, 'Write it out, for whoever audits the log.');
  return text.trim();
}
