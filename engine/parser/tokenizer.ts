import { DURATION_REMEDY, parseDuration } from '../language/durations';
import { BUILT_IN } from '../language/names';
import type { Constant, Value } from '../language/syntax';
import type { Problem } from '../problems';
import { UNSUPPORTED_DIRECTIVES, unsupported, type Feature } from './unsupported';

export interface Token {
  readonly kind: 'name' | 'constant' | 'directive' | 'mark' | 'invalid' | 'end';
  readonly text: string;
  readonly line: number;
  readonly column: number;
  readonly value?: Value;
  readonly type?: Constant['type'];
  /** Why the token is invalid. It is told only if the parser gets this far. */
  readonly problem?: Problem;
  /** The `///` comment on the lines directly above. */
  readonly comment?: string;
}

type Reading = Pick<Token, 'kind' | 'value' | 'type' | 'problem'>;

/** Directives whose meaning is left to the caller. */
export const ANNOTATIONS = ['.finding', '.replaces'];
export const DIRECTIVES = [
  ...ANNOTATIONS,
  '.decl',
  '.type',
  '.number_type',
  '.symbol_type',
  '.input',
  '.output',
  '.printsize',
  '.plan',
  '.pragma',
];

const DIRECTIVE = [...DIRECTIVES, ...UNSUPPORTED_DIRECTIVES.keys()].map((name) => `\\${name}`).join('|');

/** The first that matches decides, and the last matches anything. */
const LEXICON: readonly (readonly [RegExp, (text: string) => Reading])[] = [
  [new RegExp(String.raw`(?:${BUILT_IN}\.)?[\p{L}_?][\p{L}\p{M}\p{N}_?]*`, 'uy'), () => ({ kind: 'name' })],
  [/\d+(?:\.\d+){3}/y, (text) => refused('addresses', text)],
  [/\d+(?:\.\d+)?e[+-]\d+|\d+\.\d\w*|\d\w*/y, readNumber],
  [new RegExp(`(?:${DIRECTIVE})(?![\\w?(])`, 'y'), () => ({ kind: 'directive' })],
  [/#(?:\s*[a-z]| \d+ ").*/y, (text) => refused('preprocessor', /#\s*\w+/.exec(text)![0])],
  [/\\$/y, () => refused('preprocessor', '\\ at the end of a line')],
  [/:-|<:|<<|>>>?|[<>!=]=|&&|\|\||[-+*/%^(){}[\],;:.=<>!|&~@$]/y, () => ({ kind: 'mark' })],
  [/[“”‘’]/y, (text) => invalid(`${text} is a curly quote.`, 'Use a straight double quote: ".')],
  [/[^]/uy, (text) => invalid(`Unexpected character ${JSON.stringify(text)}.`, 'Remove it, or put it in quotes.')],
];

const ESCAPES = new Map(
  Object.entries({
    a: '\x07',
    b: '\b',
    f: '\f',
    n: '\n',
    r: '\r',
    t: '\t',
    v: '\v',
    '"': '"',
    "'": "'",
    '\\': '\\',
    '/': '/',
  }),
);

/** Never fails: what cannot be read becomes an invalid token. The last token is always the end. */
export function tokenize(lines: readonly string[]): Token[] {
  const tokens: Token[] = [];
  let openComment: Token | undefined;
  let sentence: string[] = [];
  lines.forEach((source, index) => {
    const line = index + 1;
    const documented = openComment ? null : /^\s*\/\/\/(?!\/)(.*)/.exec(source);
    if (documented) {
      sentence.push(documented[1].trim());
      return;
    }
    let comment = sentence.join(' ').trim() || undefined;
    sentence = [];
    for (let at = 0; at < source.length;) {
      if (openComment) {
        const close = source.indexOf('*/', at);
        if (close < 0) break;
        openComment = undefined;
        at = close + 2;
      } else if (/\s/.test(source[at])) {
        at += 1;
      } else if (source.startsWith('//', at)) {
        break;
      } else if (source.startsWith('/*', at)) {
        openComment = {
          ...invalid('This comment is never closed.', 'End it with */.'),
          text: '/*',
          line,
          column: at + 1,
        };
        at += 2;
      } else {
        const [text, { kind, value, type, problem }] = readQualified(source, at, tokens) ?? readToken(source, at);
        tokens.push({ kind, text, line, column: at + 1, value, type, problem, comment });
        comment = undefined;
        at += text.length;
      }
    }
  });
  if (openComment) tokens.push(openComment);
  const last = tokens.at(-1);
  tokens.push({ kind: 'end', text: '', line: last?.line ?? 1, column: last ? last.column + last.text.length : 1 });
  return tokens;
}

const QUALIFIED = /(?!(?:true|false)\.)[A-Za-z_]\w*\.[A-Za-z_?][\w?]*/y;
const OPERATOR = /^(?:[-+*/%^=<>&|~]+|!=|<:|[bl](?:and|x?or|not)|bsh(?:l|ru?))$/;

/** `policy.helper`. After an operator the dot ends a rule instead, as in `X = Y.next(1).` */
function readQualified(source: string, at: number, before: readonly Token[]): [string, Reading] | undefined {
  QUALIFIED.lastIndex = at;
  const text = QUALIFIED.exec(source)?.[0];
  if (
    text === undefined ||
    text.startsWith(`${BUILT_IN}.`) ||
    (DIRECTIVES.includes(text.slice(text.indexOf('.'))) && /\s/.test(source.charAt(at + text.length)))
  )
    return undefined;
  const isTerm = OPERATOR.test(before.at(-1)?.text ?? '') && before.at(-2)?.text !== 'evidence';
  return isTerm ? undefined : [text, { kind: 'name' }];
}

function readToken(source: string, at: number): [string, Reading] {
  if (source[at] === '"' || source[at] === "'") return readString(source, at);
  for (const [pattern, read] of LEXICON) {
    pattern.lastIndex = at;
    const text = pattern.exec(source)?.[0];
    if (text !== undefined) return [text, read(text)];
  }
  throw new Error('The lexicon matches every character.');
}

function readString(source: string, start: number): [string, Reading] {
  const quote = source[start];
  let end = start + 1;
  while (end < source.length && source[end] !== quote) end += source[end] === '\\' ? 2 : 1;
  const text = source.slice(start, end + 1);
  if (end >= source.length)
    return [text, invalid('This text is never closed.', `End it with ${quote} on the same line.`)];
  let unknown: string | undefined;
  const value = text.slice(1, -1).replace(/\\(u[\da-fA-F]{4}|[^])/g, (escape, code: string) => {
    if (code.length > 1) return String.fromCharCode(parseInt(code.slice(1), 16));
    if (!ESCAPES.has(code)) unknown ??= escape;
    return ESCAPES.get(code) ?? escape;
  });
  if (unknown) return [text, invalid(`${unknown} is not an escape.`, 'Write \\\\ for a backslash.')];
  return [text, { kind: 'constant', value }];
}

function readNumber(text: string): Reading {
  // Without a point or a sign, 123e456 is more likely an id that lost its quotes.
  if (/^\d+(?:\.\d+(?:e[+-]?\d+)?|e[+-]\d+)$/.test(text)) {
    if (Number.isFinite(Number(text))) return { kind: 'constant', value: Number(text), type: 'float' };
    return invalid(`${text} is too large.`, 'Floats go up to 1.7e+308.');
  }
  const duration = parseDuration(text);
  if (duration !== undefined) return { kind: 'constant', value: duration, type: 'duration' };
  if (/^[\d.]+(?:[wdhsy]|m(?:s|o|ins?)?|(?:sec|minute|hour|day|week|month|year)s?)$/i.test(text))
    return invalid(`${text} is not a duration.`, DURATION_REMEDY);
  const digits = /^(?:\d+|0x[\da-f]+|0b[01]+)(u?)$/i.exec(text);
  if (!digits) return invalid(`${text} is not a number.`, `If it is text, quote it: "${text}".`);
  if (digits[1]) return refused('unsigned', text);
  const value = Number(text);
  if (Number.isSafeInteger(value)) return { kind: 'constant', value };
  return invalid(`${text} is too large.`, `Numbers go up to ${Number.MAX_SAFE_INTEGER}. If it is an id, quote it.`);
}

function refused(feature: Feature, written: string): Reading {
  return { kind: 'invalid', problem: unsupported(feature, written) };
}

function invalid(message: string, remedy: string): Reading {
  return { kind: 'invalid', problem: { message, remedy } };
}
