import type { Bindings, Literal } from '../language/syntax';
import { groupKeys, termVariables, visibleVariables } from '../language/variables';

/**
 * The place of the literal to try next, or -1. Tests come first, then atoms that are tied to a known value, in the
 * order written, so that the search stays with the facts that the question is about.
 */
export function nextLiteral(
  pending: readonly (Literal | undefined)[],
  bindings: Bindings,
  lost: ReadonlySet<string>,
  scope: ReadonlySet<string>,
): number {
  const isBound = (name: string) => Object.hasOwn(bindings, name);
  const ranks = pending.map((literal): number => {
    if (!literal) return Infinity;
    const names = visibleVariables(literal);
    if (literal.kind === 'aggregate') return groupKeys(literal, scope).every(isBound) ? 0 : Infinity;
    if (names.every(isBound)) return 0;
    if (literal.kind === 'negation') return Infinity;
    if (literal.kind === 'comparison') {
      const open = [literal.left, literal.right].filter((side) => !termVariables(side).every(isBound));
      return literal.operator === '=' && open.length === 1 && open[0].kind === 'variable' ? 0 : Infinity;
    }
    const own = literal.terms.flatMap((term) => (term.kind === 'variable' ? term.name : []));
    if (!names.every((name) => isBound(name) || (own.includes(name) && !lost.has(name)))) return Infinity;
    return names.some(isBound) ? 1 : 2;
  });
  const best = ranks.reduce((least, rank) => Math.min(least, rank), Infinity);
  return best === Infinity ? -1 : ranks.indexOf(best);
}
