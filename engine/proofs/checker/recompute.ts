import type { Aggregate, Atom, Fact, Literal, Term, Value } from '../../language/syntax';
import { isInRange, nthOf } from './functors';
import type { Lookup } from './lookup';
import { holds, innerNames, namesIn, outerNames, rangeOf, valueOf, type Known } from './terms';

/** One way in which an aggregate's body holds: the facts that it uses, and the value that it contributes, if any. */
export interface Match {
  readonly facts: readonly Fact[];
  readonly value: Value | undefined;
}

interface Search {
  readonly relations: Lookup;
  /** The variables that belong to this body or to one around it. */
  readonly scope: ReadonlySet<string>;
  readonly found: (known: Known, facts: readonly Fact[]) => void;
}

/** Works an aggregate out from the relations, by backtracking as deep as its body is long. */
export function recompute(aggregate: Aggregate, keys: Known, relations: Lookup): { value?: Value; matches: Match[] } {
  const matches: Match[] = [];
  search(aggregate.body, keys, [], {
    relations,
    scope: new Set([...keys.keys(), ...aggregate.body.flatMap(outerNames)]),
    found(known, facts) {
      matches.push({ facts, value: aggregate.value ? valueOf(aggregate.value, known) : 1 });
    },
  });
  const values = matches.flatMap((match) => match.value ?? []);
  if (aggregate.operator !== 'min' && aggregate.operator !== 'max') {
    // The sum of floats is the one that adding them in rising order gives.
    const sum = aggregate.over
      ? values
          .map(Number)
          .sort((a, b) => a - b)
          .reduce((total, value) => total + value, 0)
      : Number(values.reduce((total, value) => total + BigInt(value), 0n));
    const value = aggregate.operator === 'mean' ? sum / values.length : sum;
    return { matches, value: Number.isFinite(value) ? value + 0 : undefined };
  }
  const better = aggregate.operator === 'min' ? '<' : '>';
  return { matches, value: values.reduce((best, value) => (holds(better, value, best) ? value : best), values[0]) };
}

function search(body: readonly Literal[], known: Known, facts: readonly Fact[], context: Search): void {
  if (body.length === 0) return context.found(known, facts);
  const ranks = body.map((literal) => rank(literal, known, context.scope));
  const at = ranks.indexOf(Math.max(...ranks));
  const [literal, rest] = [body[at], body.toSpliced(at, 1)];
  const range = literal.kind === 'comparison' && ranks[at] >= 0 && rangeOf(literal.right, known);
  if (range) {
    const [name] = namesIn(literal.left);
    if (known.has(name)) return isInRange(known.get(name), range) ? search(rest, known, facts, context) : undefined;
    for (let nth = 0, value; (value = nthOf(range, nth)) !== undefined; nth++)
      search(rest, new Map(known).set(name, value), facts, context);
    return;
  }
  if (literal.kind !== 'atom') {
    const next = ranks[at] < 0 ? undefined : satisfy(literal, known, context.relations);
    if (next) search(rest, next, facts, context);
    return;
  }
  const { relation, terms } = literal;
  for (const values of context.relations.matching({ relation, values: terms.map((term) => valueOf(term, known)) })) {
    search([...equations(literal, values), ...rest], known, [...facts, { relation, values }], context);
  }
}

/** That a row fits an atom, said as comparisons, which bind its variables and test its expressions in their turn. */
function equations({ terms }: Atom, values: readonly Value[]): Literal[] {
  return terms.flatMap((left, at): Literal[] => {
    const right: Term = { kind: 'constant', value: values[at] };
    return left.kind === 'wildcard' ? [] : [{ kind: 'comparison', operator: '=', left, right }];
  });
}

/** A test that is ready comes first, then the atom with the most known columns. A test that is not ready is negative. */
function rank(literal: Literal, known: Known, scope: ReadonlySet<string>): number {
  const isKnown = (term: Term) => namesIn(term).every((name) => known.has(name));
  if (literal.kind === 'atom') {
    const given = literal.terms.filter((term) => term.kind !== 'wildcard' && isKnown(term));
    return given.reduce((score, term) => score + (term.kind === 'constant' ? 1 : literal.terms.length), 0);
  }
  if (literal.kind === 'negation') return literal.atom.terms.every(isKnown) ? Infinity : -1;
  if (literal.kind === 'aggregate') {
    return innerNames(literal).every((name) => known.has(name) || !scope.has(name)) ? Infinity : -1;
  }
  const open = [literal.left, literal.right].filter((side) => !isKnown(side));
  const binds = literal.operator === '=' && open.length === 1 && open[0].kind === 'variable';
  return open.length === 0 || binds ? Infinity : -1;
}

function satisfy(literal: Exclude<Literal, Atom>, known: Known, relations: Lookup): Known | undefined {
  if (literal.kind === 'aggregate')
    return assign(literal.result.name, recompute(literal, known, relations).value, known);
  if (literal.kind === 'negation') {
    const { relation, terms } = literal.atom;
    const values = terms.map((term) => valueOf(term, known));
    const defined = terms.every((term, at) => term.kind === 'wildcard' || values[at] !== undefined);
    return defined && relations.matching({ relation, values }).length === 0 ? known : undefined;
  }
  const { operator, left, right } = literal;
  if (left.kind === 'variable' && !known.has(left.name)) return assign(left.name, valueOf(right, known), known);
  if (right.kind === 'variable' && !known.has(right.name)) return assign(right.name, valueOf(left, known), known);
  return holds(operator, valueOf(left, known), valueOf(right, known)) ? known : undefined;
}

function assign(name: string, value: Value | undefined, known: Known): Known | undefined {
  return value !== undefined && (known.get(name) ?? value) === value ? new Map(known).set(name, value) : undefined;
}
