import type { RE2JS } from 're2js';

export interface BadPattern {
  readonly fault: string;
  readonly remedy: string;
}

type Kind = 'match' | 'glob';

const MOST_KEPT = 1000;
const LONGEST = 10_000;
const kept: Readonly<Record<Kind, Map<string, RE2JS | BadPattern>>> = { match: new Map(), glob: new Map() };

const REMEDIES: Readonly<Record<Kind, string>> = {
  match:
    'Write it in the syntax of RE2, which has no lookaround or back-references, or use glob for a pattern like "*.ts".',
  glob: 'Close each [ and {, or put a backslash before it.',
};

/** RE2 matches in time linear in the text, so no pattern can hang an evaluation. */
export function compilePattern(kind: Kind, pattern: string): RE2JS | BadPattern {
  let compiled = kept[kind].get(pattern);
  if (compiled) return compiled;
  if (kept[kind].size === MOST_KEPT) kept[kind].clear();
  kept[kind].set(pattern, (compiled = compile(kind, pattern)));
  return compiled;
}

function compile(kind: Kind, pattern: string): RE2JS | BadPattern {
  if (pattern.length > LONGEST) return { fault: `it is longer than ${LONGEST} characters`, remedy: 'Split it up.' };
  const { RE2JS, RE2JSSyntaxException }: typeof import('re2js') = require('re2js');
  const source = kind === 'match' ? pattern : globSource(pattern);
  if (source === undefined) return { fault: 'a bracket is never closed', remedy: REMEDIES.glob };
  // RE2 would take such a brace for itself, where it is mostly meant as in a glob.
  if (kind === 'match' && pattern.replace(BRACES_IN_PLACE, '').includes('{'))
    return { fault: 'a { starts no count such as {2,5}', remedy: 'Write (a|b) for alternatives, and [{] for a brace.' };
  try {
    return RE2JS.compile(source);
  } catch (error) {
    if (!(error instanceof RE2JSSyntaxException)) throw error;
    return { fault: error.getDescription(), remedy: REMEDIES[kind] };
  }
}

const BRACES_IN_PLACE = /\\[pPx]\{|\\[^]|\[\^?\]?(?:\\[^]|[^\]\\])*\]?|\{\d+(?:,\d*)?\}/g;
const GLOB_PART = /\\[^]|(?<=^|[/{,])\*\*\/|\*\*?|\[[!^]?[^\]]+\]|[^]/gu;
const WILDCARDS = new Map(Object.entries({ '**/': '(?:.*/)?', '**': '.*', '*': '[^/]*', '?': '[^/]' }));
const escaped = (text: string) => text.replace(/[\\^$.|?*+()[\]{}]/g, '\\$&');

function globSource(glob: string): string | undefined {
  let [source, open] = ['(?s)', 0];
  for (const [part] of glob.matchAll(GLOB_PART)) {
    if (part === '[') return undefined;
    if (part === '{') open++;
    if (part === '{') source += '(?:';
    else if (open > 0 && (part === ',' || part === '}')) source += part === ',' ? '|' : ')';
    else if (/^\[[!^][^]{2}/.test(part)) source += `[^${escaped(part.slice(2, -1)).replace(/-$/, '\\-')}/]`;
    else if (part[0] === '[') source += `[${escaped(part.slice(1, -1))}]`;
    else source += WILDCARDS.get(part) ?? escaped(part.replace(/^\\(?=[^])/, ''));
    if (part === '}' && open > 0) open--;
  }
  return open === 0 ? source : undefined;
}
