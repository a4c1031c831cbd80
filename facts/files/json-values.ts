import { type DataFile, type Locate, pointerTo } from './data-file';
import type { InputFile } from './find-files';
import { closingQuote } from './json-structure';
import { jsonFile, parseCheckedJson, parseCheckedSpan } from './parse-json';
import { readText } from './read-text';

/** The JSON values of a file: one, one a line, or back to back as `gh api --paginate` writes them. Never none. */
export function jsonValues(file: InputFile): DataFile[] {
  return jsonValuesIn(readText(file), file);
}

export function jsonValuesIn(text: string, file: InputFile): DataFile[] {
  const spans = topLevelSpans(text);
  if (spans.length === 1) return [parseCheckedJson(text, file.name)];
  let line = 1;
  let lineEnd = text.indexOf('\n');
  return spans.map(([start, end]) => {
    for (; lineEnd !== -1 && lineEnd < start; lineEnd = text.indexOf('\n', lineEnd + 1)) line++;
    return jsonFile(parseCheckedSpan(text, file.name, start, end), locateFrom(file.name, line));
  });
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
