import type { JsonPathQuery } from 'jsonpath-rfc9535/parser';
import type { Problem } from '../../engine/problems';
import { isRecord } from '../files/data-file';

const FUNCTIONS = ['length', 'count', 'match', 'search', 'value'];

/** Each holds all that a tap saw, or all of one message. */
export const TAP_WRAPPERS = ['messages', 'body', 'rows', 'before', 'after'];

function parse(path: string): JsonPathQuery {
  const parser: typeof import('jsonpath-rfc9535/parser') = require('jsonpath-rfc9535/parser');
  return parser.default(path);
}

/** Why the text is no RFC 9535 path. */
export function jsonPathProblem(path: string): Problem | undefined {
  const message = `${JSON.stringify(path)} is not a JSONPath`;
  try {
    // The parser takes any name for a function, which would then match nothing.
    const unknown = functionsIn(parse(path)).find((name) => !FUNCTIONS.includes(name));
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

/**
 * Whether some step chooses by name or index alone. A wildcard, a slice or a filter can each take all there is, and so
 * can the names of `wrappers`, which hold all the content.
 */
export function isNarrow(path: string, wrappers: readonly string[] = []): boolean {
  return parse(path).segments.some(({ node }) =>
    (node.type === 'BracketedSelection' ? node.selectors : [node]).every((selector) => {
      if (selector.type === 'IndexSelector') return wrappers.length === 0;
      return (
        (selector.type === 'NameSelector' || selector.type === 'MemberNameShorthand') &&
        !wrappers.includes(selector.value)
      );
    }),
  );
}
