import type { Named, Tone } from '../../../rules/shared/overview';
import { shortened } from '../../text/layout';
import { suggestedCommand } from '../../text/phrases';
import type { Report } from '../documents';
import { isLinkable, linked, markup, type Markup } from './markup';

export interface Section {
  readonly id: string;
  readonly title: string;
  readonly body: Markup;
}

export const LONGEST_NAME = 200;

export const OUTCOME_TONES = { holds: 'good', refuted: 'bad', unknown: 'doubtful' } as const;

/** A word and a sign, so that colour is never the only cue. */
export function badge(status: string, tone: Tone): Markup {
  return markup`<span class="badge ${tone}">${status}</span>`;
}

export function itemName({ id, url }: Named): Markup {
  return markup`<b>${linked(shortened(id, LONGEST_NAME), url)}</b>`;
}

export function itemTitle({ title }: Named): Markup {
  return markup`${title && markup`<span class="title">${shortened(title, LONGEST_NAME)}</span>`}`;
}

/** Leads to the system that holds the record. */
export function sourceLink(url: string | undefined): Markup | false {
  return isLinkable(url) && linked('Source ↗', url);
}

export function command({ projectArguments }: Report, ...args: string[]): Markup {
  return markup`<code>${suggestedCommand([...args, ...projectArguments])}</code>`;
}

/** Says how many of something the report lacks, and which commands give them. */
export function leftOut(count: number, what: string, commands: readonly Markup[]): Markup | false {
  const list = commands.map((each, at) => markup`${at > 0 && ', '}${each}`);
  return count > 0 && markup`<p class="left-out">${what} left out: ${count}. To see all: ${list}</p>`;
}

/** A list whose tail is folded away. It is open in print. */
export function folded(items: readonly Markup[], room: number, list: (items: readonly Markup[]) => Markup): Markup {
  if (items.length <= room + 1) return list(items);
  const rest = items.slice(room);
  return markup`${list(items.slice(0, room))}
    <details class="more"><summary>${rest.length} more</summary>${list(rest)}</details>`;
}

export function bullets(items: readonly Markup[]): Markup {
  return markup`<ul class="bullets">${items}</ul>`;
}

/** Leaves alone a first word that may be an id, such as `sha-1` or `checkout.spec.ts`. */
export function capitalised(sentence: string): string {
  return sentence.replace(/^(?:the|an?|no|nothing|some|something|every|two)(?= )/, (word) => {
    return word[0].toUpperCase() + word.slice(1);
  });
}
