import type { Aggregate, Atom, Literal, Term, Variable } from '../language/syntax';
import { innerVariables, scopeOf, termVariables } from '../language/variables';

type Fresh = (hint: string) => Variable;
type Renaming = ReadonlyMap<string, Variable>;

/**
 * In the engine, a variable that an aggregate shares with its rule is a group key. Soufflé has two more cases,
 * which are rewritten here. `exposed` are the variables of the head, and `given` those bound further out.
 *
 * - A variable of the aggregated value that the braces bind is local, whatever else has its name.
 * - A variable that only the braces of a min or max bind is a witness: it takes its values where the extreme is met.
 *   `best(w) :- m = max s : { score(w, s) }` becomes
 *   `best(w) :- m = max s : { score(w_1, s) }, score(w, s_1), m = s_1`.
 */
export function resolveScopes(
  body: readonly Literal[],
  exposed: readonly string[],
  fresh: Fresh,
  given: readonly string[] = [],
): readonly Literal[] {
  if (!body.some((literal) => literal.kind === 'aggregate')) return body;
  const scope = scopeOf(body, [...exposed, ...given]);
  const bound = boundBy(body, given);
  const freshFor = (names: readonly string[]): Renaming =>
    new Map([...new Set(names)].map((name) => [name, fresh(name)]));

  return body.flatMap((literal): Literal[] => {
    if (literal.kind !== 'aggregate') return [literal];
    const boundInside = boundBy(literal.body, []);
    const shadowing = valueVariables(literal).filter((name) => bound.has(name) && boundInside.has(name));
    const own = renameInside(literal, freshFor(shadowing));
    const isExtreme = own.operator === 'min' || own.operator === 'max';
    const witnesses = isExtreme
      ? [...boundBy(own.body, bound)].filter((name) => scope.has(name) && !bound.has(name))
      : [];
    const keys = [...scope].filter((name) => !witnesses.includes(name));
    const aggregate = { ...own, body: resolveScopes(own.body, valueVariables(own), fresh, keys) };
    if (witnesses.length === 0) return [aggregate];
    const copy = renameInside(aggregate, freshFor(innerVariables(aggregate).filter((name) => !scope.has(name))));
    const { result, value = result, location } = copy;
    const reachesExtreme: Literal = { kind: 'comparison', operator: '=', left: result, right: value, location };
    return [renameInside(aggregate, freshFor(witnesses)), ...copy.body, reachesExtreme];
  });
}

function valueVariables({ value }: Aggregate): string[] {
  return value ? termVariables(value) : [];
}

/** The variables that get a value from an atom, from an aggregate's result, or through `=` from those. */
function boundBy(body: readonly Literal[], given: Iterable<string>): Set<string> {
  const bound = new Set(given);
  const bind = (term: Term) => term.kind === 'variable' && bound.add(term.name);
  const isBound = (term: Term) => termVariables(term).every((name) => bound.has(name));
  for (let before = -1; before < bound.size;) {
    before = bound.size;
    for (const literal of body) {
      if (literal.kind === 'atom') literal.terms.forEach(bind);
      if (literal.kind === 'aggregate') bind(literal.result);
      if (literal.kind !== 'comparison' || literal.operator !== '=') continue;
      if (isBound(literal.right)) bind(literal.left);
      if (isBound(literal.left)) bind(literal.right);
    }
  }
  return bound;
}

/** Leaves the result alone, as it belongs to the enclosing body. */
function renameInside(aggregate: Aggregate, renaming: Renaming): Aggregate {
  if (renaming.size === 0) return aggregate;
  const term = (old: Term): Term => {
    if (old.kind === 'operation') return { ...old, left: term(old.left), right: term(old.right) };
    return old.kind === 'variable' ? (renaming.get(old.name) ?? old) : old;
  };
  const atom = (old: Atom): Atom => ({ ...old, terms: old.terms.map(term) });
  const literal = (old: Literal): Literal => {
    switch (old.kind) {
      case 'atom':
        return atom(old);
      case 'negation':
        return { ...old, atom: atom(old.atom) };
      case 'comparison':
        return { ...old, left: term(old.left), right: term(old.right) };
      case 'aggregate':
        return { ...renameInside(old, renaming), result: renaming.get(old.result.name) ?? old.result };
    }
  };
  return { ...aggregate, value: aggregate.value && term(aggregate.value), body: aggregate.body.map(literal) };
}
