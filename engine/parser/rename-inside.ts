import type { Aggregate, Atom, Literal, Term, Variable } from '../language/syntax';

/** Leaves the result alone, as it belongs to the enclosing body. */
export function renameInside(aggregate: Aggregate, renaming: ReadonlyMap<string, Variable>): Aggregate {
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
