import { type Location, type Problem, refuse } from '../../engine/problems';
import { type DataFile, type Locate, pointerTo, valueAt } from './data-file';
import { ProblemList } from './problem-list';

export function parseJson(text: string, file: string): DataFile {
  const data = parse(text, file);
  return {
    data,
    locate: locateByPointer(file),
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

// Made apart from parseJson, since a closure there would keep the data alive.
function locateByPointer(file: string): Locate {
  return (path) => ({ file, pointer: pointerTo(path) });
}

function parse(text: string, file: string): unknown {
  try {
    return JSON.parse(text);
  } catch {
    const { offset, fault } = firstFault(text);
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
