import { shortened } from '../../text/layout';
import { safeText, webAddress } from '../../text/safe-text';

/** Escaping at most triples a text, so this bounds every line of a report. */
export const LONGEST_TEXT = 600;

/**
 * Addresses, host names, mentions, issue numbers, commit hashes, emoji codes and formulas. GitHub looks for these
 * after it has undone the escapes, so only a code span keeps them text.
 */
const LINKABLE = /[@$]|\/\/|www(?:\.|$)|\S\.\p{L}{2}|#\d|\bGH-\d|:\S+:|^[\da-f]{7,40}$/iu;
const INSTANT = /^\d{4}-\d\d-\d\dT[\d:.]+Z$/;
const WORD = /^([("']*)(.*?)([)"'.,;]*)$/;
const ADDRESS = /@|:\/\/|www\./i;
const MARKUP = /[\\`*[\]<>&|~#$@]|(?<![a-z\d])_|_(?![a-z\d])|:(?=\/\/)|(?<=www)\./gi;

const escaped = (word: string) => word.replace(MARKUP, '\\$&');

/** One line that renders as exactly this text, even at the start of a block. */
export function markdownText(text: string): string {
  return shortened(safeText(text), LONGEST_TEXT)
    .trim()
    .replace(/[^ ]+/g, markdownWord)
    .replace(/^[-+=]/, '\\$&')
    .replace(/^(\d+)([.)])/, '$1\\$2');
}

function markdownWord(word: string): string {
  const [, before, core, after] = WORD.exec(word) ?? ['', '', word, ''];
  return LINKABLE.test(core) && !INSTANT.test(core) ? before + codeSpan(core) + after : escaped(word);
}

/** Text that is safe in a table. Unlike a report's, it is never shortened. */
export function markdownCell(text: string): string {
  return safeText(text).replace(/[^ ]+/g, (word) =>
    ADDRESS.test(word) && fitsCodeSpan(word) ? markdownCode(word) : escaped(word),
  );
}

/** A bar ends a cell even inside a code span. */
export function fitsCodeSpan(text: string): boolean {
  return text.length <= LONGEST_TEXT && !text.includes('|');
}

export function markdownCode(text: string): string {
  return codeSpan(shortened(safeText(text), LONGEST_TEXT) || ' ');
}

/** The fence is the shortest that the text lacks, since parsers give up on very long ones. */
function codeSpan(text: string): string {
  const runs = new Set(text.match(/`+/g));
  let fence = '`';
  while (runs.has(fence)) fence += '`';
  const padding = /^[` ]|[` ]$/.test(text) ? ' ' : '';
  return fence + padding + text + padding + fence;
}

/** Nothing, unless the address is http or https. */
export function markdownLink(label: string, address: string): string | undefined {
  const href = webAddress(address);
  if (href === undefined || href.length > LONGEST_TEXT) return undefined;
  const target = href.replace(/[\\`<>]/g, encodeURIComponent).replaceAll('&', '&amp;');
  return `[${markdownCode(label)}](<${target}>)`;
}
