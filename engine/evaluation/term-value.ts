import type { Atom, Bindings, Pattern, Term, Value } from '../language/syntax';
import { STRICT_ARITHMETIC } from './arithmetic';

/** Undefined for a wildcard, an unbound variable, or an expression that has no value. */
export function valueOf(term: Term, bindings: Bindings): Value | undefined {
  if (term.kind === 'constant') return term.value;
  if (term.kind === 'variable') return Object.hasOwn(bindings, term.name) ? bindings[term.name] : undefined;
  if (term.kind === 'wildcard') return undefined;
  const number = STRICT_ARITHMETIC[term.operator](
    Number(valueOf(term.left, bindings)),
    Number(valueOf(term.right, bindings)),
  );
  // Adding 0 turns -0 into 0.
  return Number.isNaN(number) ? undefined : number + 0;
}

export function patternOf({ relation, terms }: Atom, bindings: Bindings): Pattern {
  return { relation, values: terms.map((term) => valueOf(term, bindings)) };
}
