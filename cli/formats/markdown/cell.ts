import { safeText } from '../../text/safe-text';
import { LONGEST_TEXT, markdownCode } from './text';

const ADDRESS = /@|:\/\/|www\./i;
const MARKUP = /[\\`*[\]<>|&~$@]|(?<![a-z\d])_|_(?![a-z\d])|:(?=\/\/)|(?<=www)\./gi;

/** Text that is safe in a table. Unlike a report's, it is never shortened. */
export function markdownCell(text: string): string {
  return safeText(text).replace(/[^ ]+/g, (word) =>
    ADDRESS.test(word) && fitsCodeSpan(word) ? markdownCode(word) : word.replace(MARKUP, '\\$&'),
  );
}

/** A bar ends a cell even inside a code span. */
export function fitsCodeSpan(text: string): boolean {
  return text.length <= LONGEST_TEXT && !text.includes('|');
}
