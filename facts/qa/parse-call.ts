import { asCorrected, unquoted } from './typed-lines';

type Call = 'PASS' | 'FAIL' | 'UNTESTED';

const WORD = '(pass(?:ed)?|fail(?:ed)?|untested|skipped|blocked)';
const SEPARATOR = '(?:[—–:→|]|=>|->|(?<= )--?)';
const LAST = new RegExp(`(?:${SEPARATOR} ?|(?=[[(]))[[(\`]?${WORD}[\\])\`]?(?: \\([^()]*\\))?\\.?$`, 'i');
const FIRST = new RegExp(`^(?:[[(]${WORD}[\\])] ?${SEPARATOR}?|${WORD} ?${SEPARATOR})`, 'i');
const BARE_FIRST = /^(PASS|FAIL) (?!(?:if|when|unless|but|except|only|not|pending|expected|assumed|likely)\b)(?=[\w`])/;
const FAIL_WITHIN = new RegExp(`(?:${SEPARATOR} ?|[[(])(?:FAIL|(?<!: ?)FAILED)\\b`);
const QUALIFIED_PASS = /\bpass(?:ed)?[\])`]? \([^()]*\)\.?$/i;
const ALONE = new RegExp(`^${WORD}\\.?$`, 'i');

/** The calls that open or close a line, and its other words. Within a line, only a FAIL that is set off is one. */
export function parseCall(typed: string): { calls: Call[]; words: string } {
  const text = unquoted(
    asCorrected(typed)
      .replace(/[✅❌]/gu, '')
      .replace(/\s+/g, ' '),
  );
  // A remark may follow a failure, but "PASS (mostly)" is no pass.
  if (QUALIFIED_PASS.test(text)) return { calls: [], words: text };
  const found = [FIRST, BARE_FIRST, LAST, ALONE].flatMap(
    (pattern) => pattern.exec(text)?.slice(1).filter(Boolean) ?? [],
  );
  const calls = found.map(callOf);
  const rest = text.replace(LAST, '').replace(FIRST, '').replace(BARE_FIRST, '');
  const within = FAIL_WITHIN.exec(rest.replace(/`[^`]*`/g, (code) => ' '.repeat(code.length)));
  if (within || (typed.includes('❌') && calls.includes('PASS'))) calls.push('FAIL');
  return { calls, words: unquoted(rest.slice(0, within?.index)) };
}

/** Pasted output has lines such as "FAIL a.test.ts", so a wrapped value ends only at a call that is set off. */
export function hasSetOffCall(text: string): boolean {
  return parseCall(text).calls.length > 0 && !BARE_FIRST.test(text);
}

function callOf(word: string): Call {
  return /^pass/i.test(word) ? 'PASS' : /^fail/i.test(word) ? 'FAIL' : 'UNTESTED';
}
