import { parseJsonPath } from '../files/json-path';

/** Each holds all that a tap saw, or all of one message. */
export const TAP_WRAPPERS = ['messages', 'body', 'rows', 'before', 'after'];

/**
 * Whether some step chooses by name or index alone. A wildcard, a slice or a filter can each take all there is, and so
 * can the names of `wrappers`, which hold all the content.
 */
export function isNarrow(path: string, wrappers: readonly string[] = []): boolean {
  return parseJsonPath(path).segments.some(({ node }) =>
    (node.type === 'BracketedSelection' ? node.selectors : [node]).every((selector) => {
      if (selector.type === 'IndexSelector') return wrappers.length === 0;
      return (
        (selector.type === 'NameSelector' || selector.type === 'MemberNameShorthand') &&
        !wrappers.includes(selector.value)
      );
    }),
  );
}
