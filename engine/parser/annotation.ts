import type { Cursor } from './cursor';
import type { Annotation, Name, Parameter } from './parse-tree';

/** Reads what follows a directive whose meaning is the caller's: `"name"(key=value, key=value(key=value))`. */
export function parseAnnotation(cursor: Cursor, directive: string): Annotation {
  const remedy = `Write ${directive} "name"(parameter=value, …), with quotes round any text that is not one word.`;

  function word(expected: string): Name {
    const { kind, text, value } = cursor.peek();
    if (kind !== 'name' && kind !== 'constant') cursor.fail(expected, remedy);
    return { name: String(value ?? text), location: cursor.locate(cursor.next()) };
  }

  function parameter(mayNest: boolean): Parameter {
    const key = cursor.name('a parameter', remedy);
    cursor.expect('=', remedy);
    const value = word('a value');
    return {
      ...key,
      value,
      parameters: mayNest && cursor.sees('(') ? cursor.list(() => parameter(false), remedy) : [],
    };
  }

  return { kind: 'annotation', directive, ...word('a name'), parameters: cursor.list(() => parameter(true), remedy) };
}
