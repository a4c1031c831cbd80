import { type Location, type Problem, refuse } from '../../engine/problems';
import { checkFootprint } from '../../engine/storage/footprint';
import { type DataFile, type Locate, pointerTo, valueAt } from './data-file';
import { isPlainlySound, offsetPastNesting, repeatedKeysIn } from './json-structure';
import { LIMITS, refuseNesting } from './limits';
import { ProblemList } from './problem-list';

export { closingQuote } from './json-structure';

/** Keeps the last of two equal keys, as JSON.parse does. */
export function parseJson(text: string, file: string): DataFile {
  checkOpening(text, file, 0, text.length);
  return jsonFile(parseSpan(text, file, 0, text.length), locateByPointer(file));
}

/** For evidence, in which a repeated key could hide a failure. */
export function parseCheckedJson(text: string, file: string): DataFile {
  return jsonFile(parseCheckedSpan(text, file, 0, text.length), locateByPointer(file));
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

export function repeatedKey(key: string, location: Location): Problem {
  return { message: `The key ${key} is given twice.`, remedy: 'Keep one of them, or join their contents.', location };
}

// Made apart from jsonFile, since a closure there would keep the data alive.
export function locateByPointer(file: string): Locate {
  return (path) => ({ file, pointer: pointerTo(path) });
}

/** The value that stands between two offsets of a file's text. */
export function parseCheckedSpan(text: string, file: string, start: number, end: number): unknown {
  // A file of nothing but brackets is refused before it fills the memory.
  if (end - start > LIMITS.handWrittenBytes) checkOpening(text, file, start, end);
  const value = parseSpan(text, file, start, end);
  const span = text.slice(start, end);
  if (isPlainlySound(span, value)) return value;
  checkNesting(text, file, start, end);
  const problems = new ProblemList();
  for (const { key, offset } of repeatedKeysIn(span)) {
    problems.add(() => repeatedKey(key, locateOffset(text, start + offset, file)));
  }
  problems.throwIfAny();
  return value;
}

export function checkNesting(text: string, file: string, start = 0, end = text.length): void {
  const tooDeep = offsetPastNesting(text.slice(start, end));
  if (tooDeep !== undefined) refuseNesting(locateOffset(text, start + tooDeep, file));
}

function checkOpening(text: string, file: string, start: number, end: number): void {
  checkNesting(text, file, start, Math.min(end, start + LIMITS.handWrittenBytes));
}

function parseSpan(text: string, file: string, start: number, end: number): unknown {
  checkFootprint();
  const span = text.slice(start, end);
  try {
    return JSON.parse(span);
  } catch {
    checkOpening(text, file, start, end);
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
