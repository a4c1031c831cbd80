import { operandsOf } from './operands';
import type { Aggregate, Atom, Literal, Term } from './syntax';

export function termVariables(term: Term): string[] {
  if (term.kind === 'variable') return [term.name];
  return term.kind === 'operation' ? variablesOf(operandsOf(term)) : [];
}

/** A loop, because `flatMap` is slow and every run comes here thousands of times. */
function variablesOf(terms: readonly Term[]): string[] {
  const names: string[] = [];
  for (const term of terms) {
    if (term.kind === 'variable') names.push(term.name);
    else if (term.kind === 'operation') names.push(...termVariables(term));
  }
  return names;
}

/** The variables that a literal shows to the rest of its rule: of an aggregate, only the result. */
export function visibleVariables(literal: Literal): string[] {
  switch (literal.kind) {
    case 'atom':
      return variablesOf(literal.terms);
    case 'negation':
      return visibleVariables(literal.atom);
    case 'comparison':
      return variablesOf([literal.left, literal.right]);
    case 'aggregate':
      return [literal.result.name];
  }
}

/** Every variable between an aggregate's operator and its closing brace, at any depth. */
export function innerVariables({ value, body }: Aggregate): string[] {
  const nested = body.flatMap((literal) => (literal.kind === 'aggregate' ? innerVariables(literal) : []));
  return [...(value ? termVariables(value) : []), ...body.flatMap(visibleVariables), ...nested];
}

/** Every use of a variable in a literal, those inside an aggregate included. */
export function allVariables(literal: Literal): string[] {
  return literal.kind === 'aggregate' ? [literal.result.name, ...innerVariables(literal)] : visibleVariables(literal);
}

/** The variables of a body, given those of whatever encloses it. */
export function scopeOf(body: readonly Literal[], enclosing: Iterable<string> = []): Set<string> {
  const scope = new Set(enclosing);
  for (const literal of body) for (const name of visibleVariables(literal)) scope.add(name);
  return scope;
}

export function groupKeys(aggregate: Aggregate, scope: ReadonlySet<string>): string[] {
  return [...new Set(innerVariables(aggregate))].filter((name) => scope.has(name));
}

/** Every atom of a body, including negated ones and those inside aggregates. */
export function atomsOf(body: readonly Literal[]): Atom[] {
  const atoms: Atom[] = [];
  for (const literal of body) {
    if (literal.kind === 'aggregate') atoms.push(...atomsOf(literal.body));
    else if (literal.kind !== 'comparison') atoms.push(literal.kind === 'atom' ? literal : literal.atom);
  }
  return atoms;
}
