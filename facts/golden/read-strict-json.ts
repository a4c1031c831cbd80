import { refuse } from '../../engine/problems';
import type { SchemaName } from '../../schemas/validators';
import { conform } from '../files/conform';
import { type DataFile, isRecord, type Path, valueAt } from '../files/data-file';
import type { InputFile } from '../files/find-files';
import { repeatedKeysIn } from '../files/json-structure';
import { checkNesting, parseJson, repeatedKey } from '../files/parse-json';
import { ProblemList } from '../files/problem-list';
import { readText } from '../files/read-text';
import { isObject } from './json-value';

export interface JsonDocument extends DataFile {
  readonly data: Record<string, unknown>;
}

/** A JSON object with no look-alike keys and no infinite number. A whole number past 2^53 is read as a bigint. */
export function readStrictJson(file: InputFile, schema?: SchemaName): JsonDocument {
  const text = readText(file);
  const parsed = parseJson(text, file.name);
  const { data } = parsed;
  if (!isObject(data))
    return refuse('This is not a JSON object.', 'Write its keys between { and }.', parsed.locate([]));
  const largeIntegers = scan(text, file.name);
  if (schema) conform(parsed, schema);
  for (const [path, value] of largeIntegers) {
    const owner = valueAt(data, path.slice(0, -1));
    if (isRecord(owner)) owner[path[path.length - 1]] = value;
  }
  return { ...parsed, data };
}

/** Looks for what JSON.parse passes over in silence. */
function scan(text: string, file: string): [Path, bigint][] {
  const { visit }: typeof import('jsonc-parser') = require('jsonc-parser');
  const problems = new ProblemList();
  const largeIntegers: [Path, bigint][] = [];
  const place = (line: number, column: number) => ({ file, line: line + 1, column: column + 1 });
  checkNesting(text, file);
  const fold = (key: string) => key.normalize('NFKC').toUpperCase().toLowerCase();
  const repeated = new Set(Array.from(repeatedKeysIn(text, fold), ({ offset }) => offset));
  visit(text, {
    onObjectProperty: (key, offset, _length, line, column) => {
      if (repeated.has(offset)) problems.add(() => repeatedKey(key, place(line, column)));
    },
    onLiteralValue: (value: unknown, offset, length, line, column, path) => {
      if (typeof value !== 'number' || Number.isSafeInteger(value)) return;
      const typed = text.slice(offset, offset + length);
      if (!Number.isFinite(value)) {
        const location = place(line, column);
        problems.add(() => ({ message: 'This number is too large.', remedy: 'Write a finite number.', location }));
      } else if (/^-?\d+$/.test(typed)) largeIntegers.push([path(), BigInt(typed)]);
    },
  });
  problems.throwIfAny();
  return largeIntegers;
}
