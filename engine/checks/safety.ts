import { operandsOf } from '../language/operands';
import type { Aggregate, Clause, Literal, Term } from '../language/syntax';
import { groupKeys, scopeOf, termVariables, visibleVariables } from '../language/variables';
import type { Location, Problem } from '../problems';

interface Names {
  has(name: string): boolean;
}

/** Whether a literal can be evaluated once `bound` have values. An atom always can: it binds its own variables. */
export function isReady(literal: Literal, bound: Names, scope: ReadonlySet<string>): boolean {
  const known = (term: Term): boolean => termVariables(term).every((name) => bound.has(name));
  switch (literal.kind) {
    case 'atom':
      return true;
    case 'negation':
      return literal.atom.terms.every(known);
    case 'aggregate':
      return groupKeys(literal, scope).every((name) => bound.has(name));
    case 'comparison': {
      const { operator, left, right } = literal;
      const settled = (term: Term): boolean => known(term) || (operator === '=' && term.kind === 'variable');
      return (known(left) && settled(right)) || (known(right) && settled(left));
    }
  }
}

/** The variables that have a value after a ready literal. A variable inside an expression is never bound by it. */
export function boundBy(literal: Literal): string[] {
  if (literal.kind !== 'atom') return visibleVariables(literal);
  return literal.terms.filter((term) => term.kind === 'variable').map((term) => term.name);
}

/** An order in which each literal is ready, as near to the written one as can be. Leaves out any that never is. */
export function orderLiterals(
  body: readonly Literal[],
  given: ReadonlySet<string>,
  scope: ReadonlySet<string>,
): Literal[] {
  const bound = new Set(given);
  const ready = (literal: Literal): boolean => isReady(literal, bound, scope);
  const computable = (literal: Literal): boolean =>
    ready(literal) && visibleVariables(literal).every((name) => bound.has(name) || boundBy(literal).includes(name));
  const waiting = [...body];
  const ordered: Literal[] = [];
  for (;;) {
    const next = waiting.find(computable) ?? waiting.find(ready);
    if (!next) return ordered;
    waiting.splice(waiting.indexOf(next), 1);
    ordered.push(next);
    for (const name of boundBy(next)) bound.add(name);
  }
}

/** A rule is safe when every variable takes its values from a relation, so that it has finitely many instances. */
export function safetyProblems(clause: Clause): Problem[] {
  return bodyProblems(clause.body, clause.head.terms, new Set(), () => clause.location, visibleVariables(clause.head));
}

type Locate = () => Location | undefined;

function bodyProblems(
  body: readonly Literal[],
  results: readonly Term[],
  enclosing: ReadonlySet<string>,
  locate: Locate,
  headVariables: readonly string[] = [],
): Problem[] {
  const scope = scopeOf(body, [...enclosing, ...headVariables]);
  const bound = new Set([...enclosing, ...orderLiterals(body, enclosing, scope).flatMap(boundBy)]);
  const problems: Problem[] = [];
  const demand = (names: readonly string[], where: string, location: Locate): void => {
    for (const name of names) {
      if (bound.has(name)) continue;
      bound.add(name);
      problems.push(unbound(name, where, location() ?? locate()));
    }
  };
  const refuseWildcards = (terms: readonly Term[], location: Locate): void => {
    if (terms.some(hasWildcard)) problems.push(misplacedWildcard(location() ?? locate()));
  };

  for (const literal of body) {
    const place = literal.kind === 'negation' ? literal.atom : literal;
    const at = (): Location | undefined => place.location;
    if (place.kind === 'aggregate') {
      demand(groupKeys(place, scope), `is a group key of ${place.operator}`, at);
      bound.add(place.result.name);
      problems.push(...aggregateProblems(place, scope, () => at() ?? locate()));
    } else if (place.kind === 'comparison') {
      demand(visibleVariables(place), 'is compared', at);
      refuseWildcards([place.left, place.right], at);
    } else {
      const role = literal.kind === 'negation' ? 'the negated' : 'an expression of';
      demand(visibleVariables(place), `stands in ${role} ${place.relation.name}`, at);
      refuseWildcards(
        place.terms.filter((term) => term.kind === 'operation'),
        at,
      );
    }
  }
  demand(results.flatMap(termVariables), 'is part of the result', locate);
  refuseWildcards(results, locate);
  return problems;
}

function aggregateProblems({ body, value }: Aggregate, scope: ReadonlySet<string>, locate: Locate): Problem[] {
  const boundInside = orderLiterals(body, new Set(), scopeOf(body)).flatMap(boundBy);
  // As text, such a variable is local to the aggregate, so the rule would print with another meaning.
  const ambiguous = (value ? termVariables(value) : []).filter((name) => scope.has(name) && boundInside.includes(name));
  return [
    ...ambiguous.map((name) => ({
      message: `Variable ${name} is aggregated, and also stands outside the aggregate.`,
      remedy: 'Give the aggregated variable a name of its own.',
      location: locate(),
    })),
    ...bodyProblems(body, value ? [value] : [], scope, locate),
  ];
}

function hasWildcard(term: Term): boolean {
  return term.kind === 'wildcard' || (term.kind === 'operation' && operandsOf(term).some(hasWildcard));
}

function unbound(name: string, where: string, location: Location | undefined): Problem {
  const anyValue = where.includes('negated') ? ', or write _ for "any value"' : '';
  return {
    message: `Variable ${name} ${where}, but nothing gives it a value.`,
    remedy: `Use ${name} in a premise that is not negated${anyValue}.`,
    location,
  };
}

function misplacedWildcard(location: Location | undefined): Problem {
  return {
    message: 'The wildcard _ stands where a value is needed: in a head, a comparison or an expression.',
    remedy: 'Write a variable or a constant, and give a head a value for every column.',
    location,
  };
}
