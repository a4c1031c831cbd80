import type { Location } from '../problems';

/** How far below its start a rule is searched. */
const MOST_LINES = 12;
const TOKEN = /\/\/.*|"(?:[^"\\]|\\.)*"|'(?:[^'\\]|\\.)*'|[\w?$]+(?!\s*[:(]|[\w?$])|[\w?$]+(?=\s*:\s*\{)/g;

/** Moves a location on to a variable or a quoted constant, and gives it its line of source. */
export function pointAt(location: Location, word: string | undefined, lines: readonly string[]): Location {
  const { file, line } = location;
  if (line === undefined) return location;
  const column = startOfCall(lines[line - 1] ?? '', location.column ?? 1);
  // A TypeScript rule is located at its `.if`, and its head stands before that.
  const from = lines[line - 1]?.startsWith('if(', column - 1) ? 0 : column - 1;
  for (const [below, text] of word === undefined ? [] : lines.slice(line - 1, line + MOST_LINES).entries()) {
    const found = [...text.matchAll(TOKEN)].find(
      (token) => (below > 0 || token.index >= from) && token[0].replace(/^'(.*)'$/, '"$1"') === word,
    );
    if (found) return { file, line: line + below, column: found.index + 1, text };
  }
  return { file, line, column, text: lines[line - 1] ?? location.text };
}

/** A source map can place a call at its parenthesis, where a reader looks for its name. */
function startOfCall(text: string, column: number): number {
  let at = column - 1;
  if (text[at] !== '(') return column;
  while (at > 0 && /[\w$]/.test(text[at - 1])) at -= 1;
  return at + 1;
}
