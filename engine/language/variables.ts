import type { Aggregate, Atom, Literal, Term } from './syntax';

export function termVariables(term: Term): string[] {
  if (term.kind === 'variable') return [term.name];
  return term.kind === 'operation' ? [...termVariables(term.left), ...termVariables(term.right)] : [];
}

/** The variables that a literal shows to the rest of its rule: of an aggregate, only the result. */
export function visibleVariables(literal: Literal): string[] {
  switch (literal.kind) {
    case 'atom':
      return literal.terms.flatMap(termVariables);
    case 'negation':
      return visibleVariables(literal.atom);
    case 'comparison':
      return [literal.left, literal.right].flatMap(termVariables);
    case 'aggregate':
      return [literal.result.name];
  }
}

/** Every variable between an aggregate's operator and its closing brace, at any depth. */
export function innerVariables({ value, body }: Aggregate): string[] {
  const nested = body.flatMap((literal) => (literal.kind === 'aggregate' ? innerVariables(literal) : []));
  return [...(value ? termVariables(value) : []), ...body.flatMap(visibleVariables), ...nested];
}

/** The variables of a body, given those of whatever encloses it. */
export function scopeOf(body: readonly Literal[], enclosing: Iterable<string> = []): Set<string> {
  return new Set([...enclosing, ...body.flatMap(visibleVariables)]);
}

export function groupKeys(aggregate: Aggregate, scope: ReadonlySet<string>): string[] {
  return [...new Set(innerVariables(aggregate))].filter((name) => scope.has(name));
}

/** Every atom of a body, including negated ones and those inside aggregates. */
export function atomsOf(body: readonly Literal[]): Atom[] {
  return body.flatMap((literal) => {
    if (literal.kind === 'aggregate') return atomsOf(literal.body);
    if (literal.kind === 'comparison') return [];
    return [literal.kind === 'atom' ? literal : literal.atom];
  });
}
