import { shortened } from '../../text/layout';
import { escapeMarkup, safeText, webAddress } from '../../text/safe-text';

/** HTML that is safe to write as it stands. */
export class Markup {
  constructor(readonly source: string) {}

  get bytes(): number {
    return Buffer.byteLength(this.source);
  }
}

type Part = Markup | string | number | false | undefined | readonly Part[];

/** No text is longer, so that no one title or id can break a budget. */
export const LONGEST_TEXT = 2000;

/** Escapes every string that is put into it. Attributes must be in double quotes. */
export function markup(template: TemplateStringsArray, ...parts: readonly Part[]): Markup {
  return new Markup(template.map((text, at) => text.replace(/\n\s*/g, '') + sourceOf(parts[at])).join(''));
}

function sourceOf(part: Part): string {
  if (part === undefined || part === false) return '';
  if (part instanceof Markup) return part.source;
  if (typeof part === 'object') return part.map(sourceOf).join('');
  return escapeMarkup(safeText(shortened(String(part), LONGEST_TEXT)));
}

export function isLinkable(url: string | undefined): boolean {
  return (webAddress(url)?.length ?? Infinity) <= LONGEST_TEXT;
}

export function linked(label: Markup | string, url: string | undefined): Markup {
  return isLinkable(url) ? markup`<a href="${webAddress(url)}" rel="noreferrer">${label}</a>` : markup`${label}`;
}
