import type { RE2JS } from 're2js';
import type { Value } from '../language/syntax';

/** Tests whole texts against the patterns that `sourceOf` turns into RE2's syntax. */
function matcher(sourceOf: (pattern: string) => string): (pattern: Value, text: Value) => boolean | undefined {
  let [lastPattern, compiled]: [Value?, RE2JS?] = [];
  return (pattern, text) => {
    if (pattern !== lastPattern) [lastPattern, compiled] = [pattern, compile(sourceOf(String(pattern)))];
    return compiled?.matches(String(text));
  };
}

function compile(source: string): RE2JS | undefined {
  const { RE2JS, RE2JSSyntaxException }: typeof import('re2js') = require('re2js');
  try {
    return RE2JS.compile(source);
  } catch (error) {
    if (error instanceof RE2JSSyntaxException) return undefined;
    throw error;
  }
}

export const matchesRegex = matcher((pattern) => pattern);

export const matchesGlob = matcher((glob) => {
  const quoted = (text: string) => text.replace(/[!-,./:-@[-`{-~]|-$/g, '\\$&');
  let [source, depth] = ['(?s)', 0];
  for (let at = 0; at < glob.length; at++) {
    const [character, close] = [glob[at], glob[at] === '[' ? glob.indexOf(']', at) : -1];
    if (character === '\\' && at + 1 < glob.length) {
      source += quoted(glob[++at]);
    } else if (glob.startsWith('**', at)) {
      const isFolders = glob[at + 2] === '/' && (at === 0 || '/{,'.includes(glob[at - 1]));
      source += isFolders ? '(.*/)?' : '.*';
      at += isFolders ? 2 : 1;
    } else if (close > at + 1) {
      const set = glob.slice(at + 1, close);
      source += /^[!^][^]/.test(set) ? `[^${quoted(set.slice(1))}/]` : `[${quoted(set)}]`;
      at = close;
    } else if (character === '{' || (depth > 0 && ',}'.includes(character))) {
      source += '(|)'['{,}'.indexOf(character)];
      depth += 1 - '{,}'.indexOf(character);
    } else {
      source += character === '*' ? '[^/]*' : character === '?' ? '[^/]' : quoted(character);
    }
  }
  return source;
});
