import { InputError } from '../../engine/problems';
import { type DataFile, type Locate, pointerTo } from './data-file';
import type { InputFile } from './find-files';
import { closingQuote } from './json-structure';
import { LIMITS } from './limits';
import { jsonFile, parseCheckedJson, parseCheckedSpan } from './parse-json';
import { readText } from './read-text';

/** The JSON values of a file: one, one a line, or back to back as `gh api --paginate` writes them. Never none. */
export function jsonValues(file: InputFile): DataFile[] {
  return jsonValuesIn(readText(file), file);
}

export function jsonValuesIn(text: string, file: InputFile): DataFile[] {
  const spans = topLevelSpans(text);
  if (spans.length === 1) return [parseCheckedJson(text, file.name)];
  const values = parseTogether(text, spans);
  let line = 1;
  let lineEnd = text.indexOf('\n');
  return spans.map(([start, end], at) => {
    for (; lineEnd !== -1 && lineEnd < start; lineEnd = text.indexOf('\n', lineEnd + 1)) line++;
    return jsonFile(values ? values[at] : parseCheckedSpan(text, file.name, start, end), locateFrom(file.name, line));
  });
}

/** One parse of all the values is quicker than one of each. Undefined if any may be at fault, which its own parse tells. */
function parseTogether(text: string, spans: readonly (readonly [number, number])[]): unknown[] | undefined {
  if (text.length > LIMITS.tableBytes) return undefined;
  const list = `[${spans.map((span) => text.slice(span[0], span[1])).join(',')}]`;
  try {
    const values = parseCheckedSpan(list, '', 0, list.length) as unknown[];
    return values.length === spans.length ? values : undefined;
  } catch (error) {
    if (error instanceof InputError) return undefined;
    throw error;
  }
}

/** The line on which the value starts, and a pointer within the value. */
function locateFrom(file: string, line: number): Locate {
  return (path) => ({ file, pointer: pointerTo(path), line });
}

/** Only finds where values end. Whatever is malformed is left inside a span, for the parser to refuse. */
function topLevelSpans(text: string): [start: number, end: number][] {
  const spans: [number, number][] = [];
  let start = -1;
  let depth = 0;
  for (let at = 0; at < text.length; at++) {
    const character = text[at];
    const isSpace = character === ' ' || character === '\n' || character === '\r' || character === '\t';
    // Files that were joined keep their byte order marks.
    if (start === -1 && (isSpace || character === '\uFEFF')) continue;
    if (start === -1) start = at;
    if (character === '"') at = closingQuote(text, at);
    else if (character === '{' || character === '[') depth++;
    else if (character === '}' || character === ']') depth--;
    else if (!isSpace) continue;
    if (depth > 0) continue;
    spans.push([start, at + 1]);
    start = -1;
  }
  if (start !== -1 || spans.length === 0) spans.push([Math.max(start, 0), text.length]);
  return spans;
}
