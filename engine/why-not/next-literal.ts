import type { Bindings, Literal } from '../language/syntax';
import { groupKeys, termVariables, visibleVariables } from '../language/variables';

export interface Progress {
  /** The places of the literals that may be tried. */
  readonly pending: readonly number[];
  readonly bindings: Bindings;
  /** The variables that a failed premise would have bound. */
  readonly lost: ReadonlySet<string>;
}

/**
 * The place of the literal to try next. Tests come first, then atoms that are tied to a known value, so that the
 * search stays with the facts that the question is about. It starts afresh only where no such atom leads.
 */
export function nextLiteral(
  body: readonly Literal[],
  { pending, bindings, lost }: Progress,
  scope: ReadonlySet<string>,
): number | undefined {
  const isBound = (name: string) => Object.hasOwn(bindings, name);
  const rankOf = (literal: Literal): number => {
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
    if (names.some(isBound)) return 1;
    return [...joinedTo(names, body)].some(isBound) ? Infinity : 2;
  };
  const ranks = pending.map((at) => rankOf(body[at]));
  const best = Math.min(...ranks);
  return best === Infinity ? undefined : pending[ranks.indexOf(best)];
}

/** The variables that a chain of atoms leads to. An expression leads nowhere, as it binds nothing. */
function joinedTo(names: readonly string[], body: readonly Literal[]): Set<string> {
  const atoms = body
    .filter((each) => each.kind === 'atom' && each.terms.every(({ kind }) => kind !== 'operation'))
    .map(visibleVariables);
  const joined = new Set(names);
  for (const name of joined) {
    for (const other of atoms.filter((each) => each.includes(name)).flat()) joined.add(other);
  }
  return joined;
}
