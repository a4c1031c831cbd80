import { type Location, refuse } from '../../engine/problems';
import { type DataFile, type Locate, pointerTo, valueAt } from './data-file';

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
