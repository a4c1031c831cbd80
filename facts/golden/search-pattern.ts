import { Script, createContext, type Context } from 'node:vm';
import { type Location, refuse } from '../../engine/problems';

const SEARCH_MILLISECONDS = 2000;
const WORD = '\\p{L}\\p{N}_';
const TOKEN = /\\.|\[\^?\]?(?:\\.|[^\]\\])*\]|\(\?P=\w+\)|\(\?P<|\(\?#[^)]*\)|\{(?:\d+|\d*,\d*)\}|./gsu;
const IN_SET = new Map([
  ['\\d', '\\p{Nd}'],
  ['\\D', '\\P{Nd}'],
  ['\\w', WORD],
  [']', '\\]'],
]);
const OUTSIDE_SET = new Map([
  ...IN_SET,
  ['\\w', `[${WORD}]`],
  ['\\W', `[^${WORD}]`],
  ['\\b', `(?:(?<=[${WORD}])(?![${WORD}])|(?<![${WORD}])(?=[${WORD}]))`],
  ['\\B', `(?:(?<=[${WORD}])(?=[${WORD}])|(?<![${WORD}])(?![${WORD}]))`],
  ['\\A', '^'],
  ['\\Z', '$'],
  ['(?P<', '(?<'],
  ['{', '\\{'],
  ['}', '\\}'],
]);

let sandbox: Context | undefined;

/** The search for a pattern in Python's dialect. One that runs away is refused, so that time never decides a verdict. */
export function patternSearcher(pattern: string, location: Location): (text: string) => boolean {
  const expression = compile(pattern, location);
  return (text) => {
    sandbox = Object.assign(sandbox ?? createContext(), { expression, text });
    try {
      return new Script('expression.test(text)').runInContext(sandbox, { timeout: SEARCH_MILLISECONDS }) === true;
    } catch {
      const remedy = 'Simplify it: a repeat inside a repeat, as in (a+)+, is the usual cause.';
      return refuse('The search for this regex does not finish.', remedy, location);
    }
  };
}

function compile(pattern: string, location: Location): RegExp {
  const [prefix = '', flags = ''] = /^\(\?([imsu]+)\)/.exec(pattern) ?? [];
  const source = pattern.slice(prefix.length).replace(TOKEN, (token) => translate(token, flags));
  try {
    return new RegExp(source, flags.includes('i') ? 'iu' : 'u');
  } catch (error) {
    const fault = String(error).split(': ').at(-1)?.toLowerCase();
    const remedy = 'Correct it. Flags go first, as in (?i), and only i, m and s are read.';
    return refuse(`This regex can't be read: ${fault}.`, remedy, location);
  }
}

function translate(token: string, flags: string): string {
  if (token === '.') return flags.includes('s') ? '[^]' : '[^\\n]';
  if (token === '^') return flags.includes('m') ? '(?<![^\\n])' : '^';
  if (token === '$') return flags.includes('m') ? '(?![^\\n])' : '(?=\\n?$)';
  if (token.startsWith('(?#')) return '';
  if (token.startsWith('(?P=')) return `\\k<${token.slice(4, -1)}>`;
  if (token.startsWith('{,')) return `{0${token.slice(1)}`;
  if (token.startsWith('[') && token.length > 1) return translateSet(token);
  return OUTSIDE_SET.get(token) ?? plainEscape(token);
}

/** JavaScript's `\W` takes in every letter outside ASCII, and a set can't hold another, so ours stands beside the set. */
function translateSet(token: string): string {
  const members = token.slice(1, -1);
  const set = `[${members.replace(/\\.|\]/gsu, (each) => IN_SET.get(each) ?? plainEscape(each))}]`;
  if (!members.match(/\\./gsu)?.includes('\\W')) return set;
  // `\s` holds its place, being part of it, so that the members on either side make no range.
  const others = set.replace(/\\./gsu, (each) => (each === '\\W' ? '\\s' : each));
  return members.startsWith('^') ? `(?:(?=${others})[${WORD}])` : `(?:[^${WORD}]|(?=[${WORD}])${others})`;
}

/** Python lets any punctuation be escaped, and JavaScript only some. */
function plainEscape(token: string): string {
  return /^\\[^a-zA-Z0-9]$/u.test(token) ? `\\u{${token.codePointAt(1)?.toString(16)}}` : token;
}
