import { Cache } from './cache';
import { type Span, spanOf } from './spans';
import { type Kind, TOKEN_OR_SPELLING } from './tokens';

type IbanTools = typeof import('ibantools', { with: { 'resolution-mode': 'import' } });

// Each pattern here is bounded or can start only once in a run of its characters, so that a search is linear.
const CARD =
  /(?<!\d)[2-6]\d{3}(?:\d{9,15}|([ +.\u00a0-])(?:\d{6}\1\d{4,5}|\d{4}\1\d{4}\1\d{1,4}(\1\d{3}(?!\d))?))(?!\d)/g;
const DIGEST_OR_UUID = /[0-9a-f]{24,}|[0-9a-f]{8}(?:-[0-9a-f]{4}){3}-[0-9a-f]{12}/gi;
const IBAN = /(?<![A-Za-z0-9])[A-Za-z]{2}\d\d(?:[ +\u00a0-]?[A-Za-z0-9]){11,30}/g;
// In a header, UTF-8 arrives as Latin-1 symbols.
const LOCAL_PART = /(?<=([\p{L}\p{N}_][\p{L}\p{M}\p{N}\x80-\x9f\xa1-\xbf._+'-]{0,127}))@/uy;
const DOMAIN = /(?:[\p{L}\p{M}\p{N}\x80-\x9f\xa1-\xbf-]{1,63}\.){1,8}(?:xn--[a-z0-9-]{1,59}|\p{L}{2,24})/uy;
const FILE_NAME = /\.(?:png|jpe?g|gif|svg|webp|avif|js|css)$/;
const USER_INFO = /:\/\/([^\s/?#@:"<>\\]{0,256})(?::([^\s/?#"<>\\]{0,256}))?@/g;
const CREDENTIAL = new RegExp(
  [
    /(?<![\w-])eyJ[\w-]{7}[\w-]*\.[\w-]*\.[\w-]*(?:\.[\w-]+\.[\w-]+)?/,
    /(?<![\w-])(?:[sr]k_(?:live|test)_|whsec_|gh[pousr]_|github_pat_|glpat-|xox[abprs]-|sk-(?:proj|ant)-|AIza)[\w-]{10}[\w-]*/,
    /\b(?:AKIA|ASIA)[A-Z0-9]{16}\b/,
    /-----BEGIN [A-Z ]{0,20}PRIVATE KEY-----[^-"]*(?:-----END [A-Z ]{0,20}PRIVATE KEY-----)?/,
  ]
    .map(({ source }) => source)
    .join('|'),
  'g',
);
const SCHEME = /\b(Bearer|Basic)[ +]([\w.~+/-]{8}[\w.~+/-]*={0,2})/g;

/** Each match of a global pattern. Unlike `matchAll`, it does not copy the pattern, which costs more than a short search. */
export function eachMatch(pattern: RegExp, text: string, visit: (match: RegExpExecArray) => number | void): void {
  for (let from = 0; ;) {
    pattern.lastIndex = from;
    const match = pattern.exec(text);
    if (match === null) return;
    from = visit(match) ?? match.index + match[0].length;
  }
}

const issued = new Cache<boolean>();

function isCard(text: string): boolean {
  const digits = text.replace(/\D/g, '');
  let sum = 0;
  for (let at = 0; at < digits.length; at++) {
    const digit = Number(digits[digits.length - 1 - at]) * (1 + (at % 2));
    sum += digit > 9 ? digit - 9 : digit;
  }
  if (sum % 10 !== 0) return false;
  // The library knows the issuers' ranges, but is too slow to ask about every number.
  const { number }: typeof import('card-validator') = require('card-validator');
  return issued.get(digits) ?? issued.set(digits, number(digits).isValid || /^4\d{12}$/.test(digits));
}

/** Digits of a fraction, a digest or a UUID pass the check digit by chance. */
function isPartOfOther(text: string, start: number, end: number): boolean {
  const before = text.slice(Math.max(0, start - 40), start);
  if (/\d\.$/.test(before)) return true;
  const others = (before + text.slice(start, end + 40)).matchAll(DIGEST_OR_UUID);
  return [...others].some(
    ({ 0: other, index }) =>
      index <= before.length && index + other.length >= before.length + end - start && /[a-f]/i.test(other),
  );
}

function addCards(text: string, spans: Span[]): void {
  eachMatch(CARD, text, ({ 0: whole, 2: fifthGroup = '', index }) => {
    const card = [whole.slice(0, whole.length - fifthGroup.length), whole].find(isCard);
    if (card === undefined || isPartOfOther(text, index, index + card.length)) return index + 1;
    spans.push(spanOf(index, card, 'shape'));
    return index + card.length;
  });
}

function addIbans(text: string, spans: Span[]): void {
  eachMatch(IBAN, text, ({ 0: run, index }) => {
    const { countrySpecs, isValidIBAN }: IbanTools = require('ibantools');
    const length = countrySpecs[run.slice(0, 2).toUpperCase()]?.chars;
    if (!length) return index + 1;
    let [end, compact] = [0, ''];
    for (; end < run.length && compact.length < length; end++) if (/\w/.test(run[end])) compact += run[end];
    if (/[A-Za-z0-9]/.test(text.charAt(index + end)) || !isValidIBAN(compact.toUpperCase())) return index + 1;
    spans.push(spanOf(index, run.slice(0, end), 'shape'));
    return index + end;
  });
}

function addAddresses(text: string, spans: Span[]): void {
  const hosts = new Set<number>();
  eachMatch(USER_INFO, text, ({ 0: whole, 1: user, 2: password = '', index }) => {
    hosts.add(index + whole.length - 1);
    if (/[^*]/.test(user)) spans.push(spanOf(index + 3, user, password ? 'shape' : 'name'));
    if (/[^*]/.test(password)) spans.push(spanOf(index + 4 + user.length, password, 'name'));
  });
  for (let at = text.indexOf('@'); at !== -1; at = text.indexOf('@', at + 1)) {
    if (hosts.has(at)) continue;
    DOMAIN.lastIndex = at + 1;
    const domain = DOMAIN.exec(text)?.[0];
    if (domain === undefined || FILE_NAME.test(domain)) continue;
    LOCAL_PART.lastIndex = at;
    const local = LOCAL_PART.exec(text)?.[1];
    if (local !== undefined) spans.push(spanOf(at - local.length, `${local}@${domain}`, 'shape'));
  }
}

/** The values that give themselves away, and text that could pass for a token. */
export function addShapes(text: string, spans: Span[]): void {
  if (text.includes('@')) addAddresses(text, spans);
  if (text.length < 13) return;
  addCards(text, spans);
  addIbans(text, spans);
  eachMatch(CREDENTIAL, text, (match) => void spans.push(spanOf(match.index, match[0], 'shape')));
  eachMatch(SCHEME, text, ({ 1: scheme, 2: value, index }) => {
    const isCredential = scheme === 'Basic' ? basicPassword(value) !== undefined : /[\d_]|.[A-Z.-]./.test(value);
    if (isCredential) spans.push(spanOf(index + scheme.length + 1, value, 'name'));
  });
}

export function addLookalikes(text: string, spans: Span[]): void {
  if (!text.includes('{{')) return;
  eachMatch(TOKEN_OR_SPELLING, text, (match) => void spans.push(spanOf(match.index, match[0], 'shape')));
}

export function basicPassword(credentials: string): string | undefined {
  return /^[ -9;-~]*:([^\p{Cc}\ufffd]+)$/u.exec(Buffer.from(credentials, 'base64').toString())?.[1];
}

export function kindOf(value: string): Kind {
  if (value.length > 320) return 'secret';
  for (const [kind, add] of [
    ['email', addAddresses],
    ['card', addCards],
    ['iban', addIbans],
  ] as const) {
    const spans: Span[] = [];
    add(value, spans);
    if (spans[0]?.value === value) return kind;
  }
  return 'secret';
}
