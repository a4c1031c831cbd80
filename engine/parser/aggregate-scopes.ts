import { typeBody } from '../checks/typing';
import { Integer, overlaps, type ColumnType } from '../language/column-types';
import { mapOperands } from '../language/operands';
import type { Aggregate, Atom, Literal, Term, Variable } from '../language/syntax';
import { atomsOf, innerVariables, scopeOf, termVariables } from '../language/variables';

/**
 * Rewrites the aggregates of one rule from Soufflé's scoping to the engine's, in which every variable that an
 * aggregate shares with its surroundings is a group key. A variable keeps its name unless that would change the meaning.
 */
export class AggregateScopes {
  private readonly localTypes = new Map<string, ColumnType[]>();

  constructor(private readonly fresh: (hint: string) => Variable) {}

  /** `exposed` are the variables of the head or the aggregated value, and `given` those that are bound further out. */
  resolve(body: readonly Literal[], exposed: readonly string[], given: readonly string[] = []): readonly Literal[] {
    if (!body.some((literal) => literal.kind === 'aggregate')) return body;
    const scope = scopeOf(body, [...exposed, ...given]);
    const bound = boundBy(body, given);
    return body.flatMap((literal): Literal[] => {
      if (literal.kind !== 'aggregate') return [literal];
      const own = this.renamed(literal, [...shadowing(literal, bound), ...this.retyped(literal, scope)]);
      const witnesses = witnessesOf(own, scope, bound);
      const keys = [...scope].filter((name) => !witnesses.includes(name));
      if (witnesses.length > 0 && !isExtreme(own)) return this.hoisted(own, witnesses, keys, bound);
      const aggregate = { ...own, body: this.resolve(own.body, [...valueVariables(own), ...witnesses], keys) };
      return witnesses.length === 0 ? [aggregate] : this.joinedBack(aggregate, witnesses, scope);
    });
  }

  /** A count or a sum has no witness, so an extreme inside it is taken once more outside, for its own. */
  private hoisted(outer: Aggregate, witnesses: string[], keys: string[], bound: ReadonlySet<string>): Literal[] {
    const copies = freeStanding(outer, bound)
      .filter((inner) => witnessesOf(inner, new Set(witnesses), bound).length > 0)
      .map((inner) => {
        const locals = innerVariables(inner).filter((name) => !witnesses.includes(name) && !keys.includes(name));
        return { ...this.renamed(inner, locals), result: this.fresh(inner.operator) };
      });
    const own = this.renamed(outer, witnesses);
    return [
      { ...own, body: this.resolve(own.body, valueVariables(own), keys) },
      ...this.resolve(copies, witnesses, keys),
    ];
  }

  /** `m = max s : { score(w, s) }` with witness w is `m = max s : { score(w_1, s) }, score(w, s_1), m = s_1`. */
  private joinedBack(aggregate: Aggregate, witnesses: readonly string[], scope: ReadonlySet<string>): Literal[] {
    const locals = innerVariables(aggregate).filter((name) => !scope.has(name));
    const { result, value = result, body, location } = this.renamed(aggregate, locals);
    const reachesExtreme: Literal = { kind: 'comparison', operator: '=', left: result, right: value, location };
    return [this.renamed(aggregate, witnesses), ...body, reachesExtreme];
  }

  /** The locals whose name an earlier aggregate used for another type. In the engine, a name has one type in a rule. */
  private retyped(aggregate: Aggregate, scope: ReadonlySet<string>): string[] {
    const locals = [...scopeOf(aggregate.body)].filter((name) => !scope.has(name));
    return locals.filter((name) => {
      const [earlier, types] = [this.localTypes.get(name) ?? [], typesOf(name, aggregate)];
      const clashes = earlier.some((a) => types.some((b) => !overlaps(a, b)));
      if (!clashes) this.localTypes.set(name, [...new Set([...earlier, ...types])]);
      return clashes;
    });
  }

  private renamed(aggregate: Aggregate, names: readonly string[]): Aggregate {
    return renameInside(aggregate, new Map([...new Set(names)].map((name) => [name, this.fresh(name)])));
  }
}

/** A variable of the aggregated value that the braces bind is local, even if the rule binds that name too. */
function shadowing(aggregate: Aggregate, bound: ReadonlySet<string>): string[] {
  const shared = valueVariables(aggregate).filter((name) => bound.has(name));
  const others = [...bound].filter((name) => !shared.includes(name));
  const boundInside = boundBy(aggregate.body, others);
  return shared.filter((name) => boundInside.has(name));
}

/** A witness is used outside a min or max but bound only inside. It takes its values where the extreme is met. */
function witnessesOf(aggregate: Aggregate, scope: ReadonlySet<string>, bound: ReadonlySet<string>): string[] {
  const inside = boundBy(aggregate.body, bound);
  const nested = isExtreme(aggregate) ? aggregatesIn(aggregate) : freeStanding(aggregate, bound);
  const own = isExtreme(aggregate) ? [...inside].filter((name) => scope.has(name) && !bound.has(name)) : [];
  return [...new Set([...own, ...nested.flatMap((inner) => witnessesOf(inner, scope, inside))])];
}

const isExtreme = ({ operator }: Aggregate): boolean => operator === 'min' || operator === 'max';

const aggregatesIn = ({ body }: Aggregate): Aggregate[] => body.filter((literal) => literal.kind === 'aggregate');

/** The aggregates inside one that read none of its locals. */
function freeStanding(outer: Aggregate, bound: ReadonlySet<string>): Aggregate[] {
  const locals = [...boundBy(outer.body, bound)].filter((name) => !bound.has(name));
  return aggregatesIn(outer).filter((inner) => !innerVariables(inner).some((name) => locals.includes(name)));
}

/** A variable that stands in no column is computed, and is taken for a number if the body does not tell. */
function typesOf(name: string, { body }: Aggregate): ColumnType[] {
  const columns = atomsOf(body).flatMap(({ relation, terms }) =>
    relation.columns.filter((_column, at) => terms[at]?.kind === 'variable' && terms[at].name === name),
  );
  return columns.length > 0 ? columns.map(({ type }) => type) : [typeBody(body).types.get(name) ?? Integer];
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
function renameInside(aggregate: Aggregate, renaming: ReadonlyMap<string, Variable>): Aggregate {
  if (renaming.size === 0) return aggregate;
  const term = (old: Term): Term => {
    if (old.kind === 'operation') return mapOperands(old, term);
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
