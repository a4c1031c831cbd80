import { unquoted } from './typed-lines';

type Call = 'PASS' | 'FAIL' | 'UNTESTED';

const WORD = '(pass(?:ed)?|fail(?:ed)?|untested|skipped|blocked)';
const SEPARATOR = '(?:[—–:→|]|=>|->|(?<= )--?)';
const LAST = new RegExp(`(?:${SEPARATOR} ?|(?=[[(]))[[(\`]?${WORD}[\\])\`]?(?: \\([^()]*\\))?\\.?$`, 'i');
const FIRST = new RegExp(`^(?:[[(]${WORD}[\\])] ?${SEPARATOR}?|${WORD} ?${SEPARATOR})`, 'i');
const QUALIFIED_PASS = /\bpass(?:ed)?[\])`]? \([^()]*\)\.?$/i;
const ALONE = new RegExp(`^${WORD}\\.?$`, 'i');

/** The calls that open or close a line, and its other words. A call in the middle of a sentence is not one. */
export function parseCall(typed: string): { calls: Call[]; words: string } {
  const text = unquoted(typed.replace(/~~[^~]*~~\s*(?:→|->)?|[✅❌]/gu, '').replace(/\s+/g, ' '));
  // A remark may follow a failure, but "PASS (mostly)" is no pass.
  if (QUALIFIED_PASS.test(text)) return { calls: [], words: text };
  const found = [FIRST, LAST, ALONE].flatMap((pattern) => pattern.exec(text)?.slice(1).filter(Boolean) ?? []);
  return { calls: found.map(callOf), words: unquoted(text.replace(LAST, '').replace(FIRST, '')) };
}

function callOf(word: string): Call {
  return /^pass/i.test(word) ? 'PASS' : /^fail/i.test(word) ? 'FAIL' : 'UNTESTED';
}
