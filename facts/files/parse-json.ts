import { type Location, type Problem, refuse } from '../../engine/problems';
import { type DataFile, type Locate, pointerTo, valueAt } from './data-file';
import { LIMITS, refuseNesting } from './limits';
import { ProblemList } from './problem-list';

export function parseJson(text: string, file: string): DataFile {
  return jsonFile(parseSpan(text, file, 0, text.length), locateByPointer(file));
}

export function jsonFile(data: unknown, locate: Locate): DataFile {
  return {
    data,
    locate,
    typedAt: (path) => {
      const value = valueAt(data, path);
      return typeof value === 'boolean' || Number.isSafeInteger(value) ? String(value) : undefined;
    },
  };
}

/** JSON.parse keeps the last of two equal keys and says nothing. */
export function refuseRepeatedKeys(text: string, file: string): void {
  const { createScanner }: typeof import('jsonc-parser') = require('jsonc-parser');
  const scanner = createScanner(text, true);
  const problems = new ProblemList();
  const open: Set<string>[] = [];
  let previous = { key: '', offset: 0 };
  for (scanner.scan(); scanner.getTokenOffset() < text.length; scanner.scan()) {
    const { key, offset } = previous;
    previous = { key: scanner.getTokenValue(), offset: scanner.getTokenOffset() };
    const token = text[previous.offset];
    if (token === '{') open.push(new Set());
    if (token === '}') open.pop();
    if (token !== ':') continue;
    const keys = open[open.length - 1];
    if (keys.has(key)) problems.add(() => repeatedKey(key, locateOffset(text, offset, file)));
    keys.add(key);
  }
  problems.throwIfAny();
}

export function repeatedKey(key: string, location: Location): Problem {
  return { message: `The key ${key} is given twice.`, remedy: 'Keep one of them, or join their contents.', location };
}

// Made apart from jsonFile, since a closure there would keep the data alive.
export function locateByPointer(file: string): Locate {
  return (path) => ({ file, pointer: pointerTo(path) });
}

/** The value that stands between two offsets of a file's text. */
export function parseSpan(text: string, file: string, start: number, end: number): unknown {
  const span = text.slice(start, end);
  const tooDeep = offsetPastNesting(span.slice(0, LIMITS.handWrittenBytes));
  if (tooDeep !== undefined) refuseNesting(locateOffset(text, start + tooDeep, file));
  try {
    return JSON.parse(span);
  } catch {
    const { offset: within, fault } = firstFault(span);
    const offset = start + within;
    const location = locateOffset(text, offset, file);
    if (offset >= text.trimEnd().length || (fault === 'UnexpectedEndOfString' && !text.includes('\n', offset))) {
      refuse('The JSON ends early, so the file is cut off.', 'Write or export it again.', location);
    }
    const words = fault.replace(/\B(?=[A-Z])/g, ' ').toLowerCase();
    return refuse(`This is not valid JSON: ${words}.`, 'Correct it, or export the file again.', location);
  }
}

/** Given only the start of a large file, which so pays nothing. JSON.parse itself needs no stack. */
function offsetPastNesting(text: string): number | undefined {
  let depth = 0;
  for (let at = 0; at < text.length; at++) {
    const character = text[at];
    if (character === '"') at = closingQuote(text, at);
    else if (character === '}' || character === ']') depth--;
    else if ((character === '{' || character === '[') && ++depth > LIMITS.dataNesting) return at;
  }
  return undefined;
}

export function closingQuote(text: string, opening: number): number {
  let at = opening + 1;
  while (at < text.length && text[at] !== '"') at += text[at] === '\\' ? 2 : 1;
  return at;
}

/** JSON.parse does not always say where it stopped. */
function firstFault(text: string): { offset: number; fault: string } {
  const { visit, printParseErrorCode }: typeof import('jsonc-parser') = require('jsonc-parser');
  let first = { offset: 0, fault: 'NestedTooDeeply' };
  const onError = (code: number, offset: number) => {
    first = { offset, fault: printParseErrorCode(code) };
    throw new SyntaxError(first.fault);
  };
  try {
    visit(text, { onError }, { disallowComments: true });
  } catch {
    return first;
  }
  return { offset: 0, fault: 'InvalidCharacter' };
}

function locateOffset(text: string, offset: number, file: string): Location {
  let line = 1;
  let start = 0;
  for (let end = text.indexOf('\n'); end !== -1 && end < offset; end = text.indexOf('\n', start)) {
    line++;
    start = end + 1;
  }
  return { file, line, column: offset - start + 1 };
}
