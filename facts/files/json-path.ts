import type { JsonPathQuery } from 'jsonpath-rfc9535/parser';
import type { Problem } from '../../engine/problems';
import { isRecord } from './data-file';

const FUNCTIONS = ['length', 'count', 'match', 'search', 'value'];

export function parseJsonPath(path: string): JsonPathQuery {
  const parser: typeof import('jsonpath-rfc9535/parser') = require('jsonpath-rfc9535/parser');
  return parser.default(path);
}

/** Why the text is no RFC 9535 path. */
export function jsonPathProblem(path: string): Problem | undefined {
  const message = `${JSON.stringify(path)} is not a JSONPath`;
  try {
    // The parser takes any name for a function, which would then match nothing.
    const unknown = functionsIn(parseJsonPath(path)).find((name) => !FUNCTIONS.includes(name));
    if (unknown === undefined) return undefined;
    return { message: `${message}: there is no function ${unknown}.`, remedy: `Use ${FUNCTIONS.join(', ')}.` };
  } catch (error) {
    const column = (error as { location?: { start: { column: number } } }).location?.start.column;
    return {
      message: `${message}${column ? `: it goes wrong at character ${column}` : ''}.`,
      remedy: 'Write it as $.id, $.items[*].id, $..id or $["a-b"], in single quotes.',
    };
  }
}

function functionsIn(node: unknown): string[] {
  if (!isRecord(node)) return [];
  return [...(node.type === 'FunctionExpr' ? [String(node.name)] : []), ...Object.values(node).flatMap(functionsIn)];
}

/** The library gives names as a normalized path spells them. */
export function unescapedKey(key: string | number): string | number {
  if (typeof key === 'number') return key;
  return key.replace(/\\(?:u[\da-f]{4}|.)/g, (escape) => (escape === "\\'" ? "'" : JSON.parse(`"${escape}"`)));
}

const QUOTED = String.raw`"(?:[^"\\]|\\.)*"|'(?:[^'\\]|\\.)*'`;
const SINGULAR = String.raw`[@$](?:\s*(?:\.[\w\u0080-\uffff]+|\[\s*(?:-?\d+|${QUOTED})\s*\]))+`;
const COMPARED = new RegExp(String.raw`${QUOTED}|(?<=[=<>]\s*)(${SINGULAR})|(${SINGULAR})(?=\s*[=!<>])`, 'g');
const PUNCTUATION = new RegExp(String.raw`${QUOTED}|&&|\|\||[()[\],]`, 'g');

/**
 * A path of the same meaning that the library evaluates rightly. Version 1.3.0 takes `a && b && c` for
 * `a && (b || c)`, and finds nothing at an index within a comparison, as in `@.tags[0] == 'x'`.
 */
export function forLibrary(path: string): string {
  const unclosed = [0];
  return path
    .replace(COMPARED, (found, right, left) => ((right ?? left)?.includes('[') ? `value(${found})` : found))
    .replace(PUNCTUATION, (token) => {
      if (token === '(' || token === '[') unclosed.push(0);
      if (token === '&&') unclosed[unclosed.length - 1]++;
      if (![')', ']', ',', '||'].includes(token)) return token === '&&' ? '&& (' : token;
      const closing = ')'.repeat(unclosed.pop() ?? 0);
      if (token === ',' || token === '||') unclosed.push(0);
      return closing + token;
    });
}
