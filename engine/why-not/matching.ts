import { LENIENT } from '../evaluation/functors';
import { valueOf } from '../evaluation/term-value';
import type { Bindings, Pattern, Term, Value } from '../language/syntax';

/** A near miss may compute what no evaluation did, so a number out of range is only a lack of a value. */
export function lenientValue(term: Term, bindings: Bindings): Value | undefined {
  return valueOf(term, bindings, LENIENT);
}

/** Gives each unbound variable the first value that stands in its place. */
export function bind(terms: readonly Term[], values: Pattern['values'], bindings: Bindings): Bindings {
  const fresh = terms.flatMap((term, at) => {
    const value = values[at];
    return term.kind === 'variable' && value !== undefined ? [[term.name, value] as const] : [];
  });
  return { ...Object.fromEntries(fresh.reverse()), ...bindings };
}

export function agrees(terms: readonly Term[], values: Pattern['values'], bindings: Bindings): boolean {
  return terms.every(
    (term, at) => term.kind === 'wildcard' || values[at] === undefined || lenientValue(term, bindings) === values[at],
  );
}
