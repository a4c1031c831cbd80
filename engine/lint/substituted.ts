import { mapOperands } from '../language/operands';
import type { Atom, Literal, Term } from '../language/syntax';

export type Substitution = ReadonlyMap<string, Term>;

export function substituted(literal: Literal, substitution: Substitution): Literal {
  const term = (written: Term): Term => {
    if (written.kind === 'operation') return mapOperands(written, term);
    return (written.kind === 'variable' && substitution.get(written.name)) || written;
  };
  const atom = (written: Atom): Atom => ({ ...written, terms: written.terms.map(term) });
  switch (literal.kind) {
    case 'atom':
      return atom(literal);
    case 'negation':
      return { kind: 'negation', atom: atom(literal.atom) };
    case 'comparison':
      return { ...literal, left: term(literal.left), right: term(literal.right) };
    case 'aggregate': {
      const result = term(literal.result);
      return {
        ...literal,
        result: result.kind === 'variable' ? result : literal.result,
        value: literal.value && term(literal.value),
        body: literal.body.map((inner) => substituted(inner, substitution)),
      };
    }
  }
}
