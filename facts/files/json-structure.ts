import { isRecord } from './data-file';
import { LIMITS } from './limits';

const QUOTE = 0x22;
const BACKSLASH = 0x5c;
const SPACE = 0x20;

export function closingQuote(text: string, opening: number): number {
  let at = opening + 1;
  while (at < text.length && text[at] !== '"') at += text[at] === '\\' ? 2 : 1;
  return at;
}

export function offsetPastNesting(text: string): number | undefined {
  let depth = 0;
  for (let at = 0; at < text.length; at++) {
    const character = text[at];
    if (character === '"') at = closingQuote(text, at);
    else if (character === '}' || character === ']') depth--;
    else if ((character === '{' || character === '[') && ++depth > LIMITS.dataNesting) return at;
  }
  return undefined;
}

/** True only if valid JSON, parsed as `value`, is within the nesting limit and repeats no key. It is quick, and may err towards false. */
export function isPlainlySound(text: string, value: unknown): boolean {
  return !isRecord(value) || keysIn(value, 1) === colonsAfterQuotes(text);
}

/** NaN past the nesting limit, which so bounds the recursion. */
function keysIn(value: Record<string, unknown>, depth: number): number {
  if (depth > LIMITS.dataNesting) return NaN;
  let count = 0;
  if (Array.isArray(value)) {
    for (const item of value) if (isRecord(item)) count += keysIn(item, depth + 1);
    return count;
  }
  for (const key in value) {
    const item = value[key];
    count += isRecord(item) ? 1 + keysIn(item, depth + 1) : 1;
  }
  return count;
}

/** One for each key, and one too many for each string that opens with a colon. */
function colonsAfterQuotes(text: string): number {
  let count = 0;
  for (let colon = text.indexOf(':'); colon !== -1; colon = text.indexOf(':', colon + 1)) {
    let quote = colon - 1;
    while (text.charCodeAt(quote) <= SPACE) quote--;
    if (text.charCodeAt(quote) !== QUOTE) continue;
    let backslashes = 0;
    while (text.charCodeAt(quote - 1 - backslashes) === BACKSLASH) backslashes++;
    if (backslashes % 2 === 0) count++;
  }
  return count;
}

/** Each key of valid JSON that its object has had before. Keys are equal if `fold` makes them so. */
export function* repeatedKeysIn(text: string, fold = (key: string) => key): Generator<{ key: string; offset: number }> {
  const open: Set<string>[] = [];
  let [opening, closing] = [0, 0];
  for (let at = 0; at < text.length; at++) {
    const character = text[at];
    if (character === '"') {
      opening = at;
      closing = at = closingQuote(text, at);
    } else if (character === '{') open.push(new Set());
    else if (character === '}') open.pop();
    else if (character === ':') {
      const typed = text.slice(opening + 1, closing);
      const key: string = typed.includes('\\') ? JSON.parse(`"${typed}"`) : typed;
      const keys = open[open.length - 1];
      if (keys.has(fold(key))) yield { key, offset: opening };
      keys.add(fold(key));
    }
  }
}
