/**
 * A masked value: its kind, `#` for a JSON number or else `:`, and its HMAC. It is global, for `replace` and `matchAll`.
 * The kind follows from the value alone, so that equal values have one token wherever they stand.
 */
export const TOKEN = /\{\{([a-z]+)([:#])([0-9a-f]{32})\}\}/g;

/** Follows a token whose value was escaped. It names the escapes, innermost first; an unusual spelling adds its HMAC. */
export const SPELLING = /\{\{as ([a-z ]{1,60})(?:=[0-9a-f]{32})?\}\}/g;

export type Kind = 'card' | 'iban' | 'email' | 'cvv' | 'secret';

/** Is told each value that was masked. */
export type Learn = (token: string, value: string) => void;

export const TOKEN_OR_SPELLING = new RegExp(`${TOKEN.source}|${SPELLING.source}`, 'g');

/** A masked number and the same digits in a text are one value. */
export function untyped(token: string): string {
  return token.replace('#', ':');
}

/** Whether a JSON string stands for a number. */
export function isMaskedNumber(text: string): boolean {
  return /^\{\{[a-z]+#[0-9a-f]{32}\}\}$/.test(text);
}

/** Masked text with stars for its tokens, so that a search passes over them and keeps its offsets. */
export function withoutTokens(text: string): string {
  return text.includes('{{') ? text.replace(TOKEN_OR_SPELLING, (token) => '*'.repeat(token.length)) : text;
}
