import { operandsOf } from '../language/operands';
import type { Atom, Bindings, Operation, Pattern, Term, Value } from '../language/syntax';
import { STRICT } from './functors';

/** Undefined for a wildcard, an unbound variable, or an expression that has no value. */
export function valueOf(term: Term, bindings: Bindings, semantics = STRICT): Value | undefined {
  if (term.kind === 'constant') return term.value;
  if (term.kind === 'variable') return Object.hasOwn(bindings, term.name) ? bindings[term.name] : undefined;
  if (term.kind === 'wildcard') return undefined;
  const value = semantics.functor(term)(...operandsOf(term).map((each) => valueOf(each, bindings, semantics) ?? NaN));
  if (typeof value === 'string') return value;
  // Adding 0 turns -0 into 0.
  return Number.isNaN(value) ? undefined : value + 0;
}

/** The start, the end and any step of a range, with NaN for one that has no value. */
export function boundsOf(
  range: Operation,
  bindings: Bindings,
  semantics = STRICT,
): [number, number] | [number, number, number] {
  const [from, to, ...step] = operandsOf(range).map((each) => Number(valueOf(each, bindings, semantics)));
  return step.length > 0 ? [from, to, step[0]] : [from, to];
}

export function patternOf({ relation, terms }: Atom, bindings: Bindings, semantics = STRICT): Pattern {
  return { relation, values: terms.map((term) => valueOf(term, bindings, semantics)) };
}
