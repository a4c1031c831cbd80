import { dependents, postOrder, rulesByHead, stratify } from '../../checks/strata';
import type { Atom, Literal, Program, Relation, Rule, Term } from '../../language/syntax';
import { visibleVariables } from '../../language/variables';

const ANY: Term = { kind: 'wildcard' };

/** What the data say of a program's relations. None of it may depend on the order of the input. */
export interface Knowledge {
  /** Whether a relation's tuples are all in hand. */
  isComplete(relation: Relation): boolean;
  /** Whether a premise is known to match nothing. */
  isEmpty(atom: Atom): boolean;
  /** Whether a relation only lists a few tuples, which then count as constants. */
  isShortList(relation: Relation): boolean;
  /** Whether a premise may hand its values on to others. `isTied` if one of its own variables is bound. */
  mayBind(atom: Atom, isTied: boolean): boolean;
}

/** Each bound variable, with the literals that give its values. */
type Bound = ReadonlyMap<string, readonly Literal[]>;

/** An atom that reads a relation still to be derived, and what is bound by then. */
interface Call {
  readonly atom: Atom;
  readonly bound: Bound;
  readonly caller?: Rule;
}

/**
 * Magic sets (Bancilhon, Maier, Sagiv and Ullman, 1986). A relation that is only ever read with some columns bound
 * gets a demand relation over those columns, which guards its rules. With `q(z) :- p(7, z)`,
 *
 *     p(x, z) :- e(x, y), p(y, z).      becomes      p(x, z) :- e(x, y), p(y, z), demand:p(x).
 *                                                    demand:p(7).    demand:p(y) :- demand:p(x), e(x, y).
 *
 * Whatever an instance of a guarded rule reads, negates or aggregates is itself demanded. So a demanded tuple keeps
 * all its proofs. No value passes through arithmetic, so the demand is finite.
 */
export class Demand {
  /** The guarded relations, and those that need them. */
  readonly affected = new Set<string>();
  /** The demand relation of each relation that has one. */
  readonly guards = new Map<string, Relation>();
  /** The relations that are read and complete. */
  readonly sources = new Set<Relation>();
  /** The relations that the goals need derived, each with the columns that all its readers bind. */
  private readonly needed = new Map<string, readonly number[]>();
  /** By caller. The goals have none. */
  private readonly calls = new Map<Rule | undefined, Call[]>();

  constructor(
    private readonly program: Program,
    goals: readonly Atom[],
    private readonly knowledge: Knowledge,
  ) {
    this.follow(goals);
    const reads = new Map([...this.needed.keys()].map((name) => [name, [] as string[]]));
    for (const [rule, calls] of this.calls) {
      if (rule) reads.get(rule.head.relation.name)?.push(...calls.map(({ atom }) => atom.relation.name));
    }
    const readers = dependents(reads);
    const isBound = (name: string): boolean => !!this.needed.get(name)?.length;
    // Beneath a relation that is needed whole, constants seldom save anything, unless they reach a recursion.
    const [promising, whole] = [new Set<string>(), new Set<string>()];
    for (const { relations } of stratify(program).filter(({ recursive }) => recursive)) {
      for (const { name } of relations) if (isBound(name)) postOrder(readers, name, promising);
    }
    for (const { relation } of goals) promising.add(relation.name);
    for (const name of reads.keys()) if (!isBound(name) && !promising.has(name)) postOrder(reads, name, whole);
    for (const { name, columns } of program.relations.values()) {
      if (!isBound(name) || whole.has(name)) continue;
      this.guards.set(name, { name: `demand:${name}`, columns: this.demandedOf(name, columns) });
      postOrder(readers, name, this.affected);
    }
  }

  /** A rule is read again whenever its head turns out to have fewer bound columns. */
  private follow(goals: readonly Atom[]): void {
    const byHead = rulesByHead(this.program);
    const isIdle = ({ body }: Rule) => body.some((each) => each.kind === 'atom' && this.knowledge.isEmpty(each));
    const pending = new Set<Rule | undefined>([undefined]);
    for (const rule of pending) {
      pending.delete(rule);
      const given = new Map(rule && visibleVariables(this.demanded(rule.head)).map((name) => [name, []]));
      const calls = this.callsOf(rule?.body ?? goals, given, rule);
      this.calls.set(rule, calls);
      for (const { atom, bound } of calls) {
        const before = this.needed.get(atom.relation.name);
        const columns = (before ?? [...atom.terms.keys()]).filter((column) => isKnown(atom.terms[column], bound));
        if (columns.length === before?.length) continue;
        this.needed.set(atom.relation.name, columns);
        for (const each of byHead.get(atom.relation.name) ?? []) {
          if (each.body.length > 0 && !isIdle(each)) pending.add(each);
        }
      }
    }
  }

  /** The rules of the affected relations. Each keeps its place, as that is part of a stamp. */
  guardedRules(): Rule[] {
    const rules = this.program.rules.filter(({ head }) => this.affected.has(head.relation.name));
    return rules.map((rule) => {
      const guard = this.calls.has(rule) ? this.guardOf(rule.head) : [];
      return guard.length > 0 ? { ...rule, body: [...rule.body, ...guard] } : rule;
    });
  }

  demandRules(): Rule[] {
    return [...this.calls.values()].flat().flatMap(({ atom, bound, caller }) =>
      this.guardOf(atom).flatMap((head) => {
        const guard = caller ? this.guardOf(caller.head) : [];
        const body = [...guard, ...giversOf(head, bound)];
        const isCircular = guard[0]?.relation === head.relation && sameTerms(guard[0], head);
        return isCircular ? [] : { name: `${head.relation.name} from ${caller?.name ?? 'the question'}`, head, body };
      }),
    );
  }

  private guardOf(atom: Atom): Atom[] {
    const relation = this.guards.get(atom.relation.name);
    return relation ? [{ ...this.demanded(atom), relation }] : [];
  }

  private demanded(atom: Atom): Atom {
    return { ...atom, terms: this.demandedOf(atom.relation.name, withoutExpressions(atom).terms) };
  }

  private demandedOf<Item>(name: string, row: readonly Item[]): Item[] {
    return (this.needed.get(name) ?? []).map((column) => row[column]);
  }

  /** Values pass through equations, then complete relations, then those that must be derived, and last short lists. */
  private callsOf(body: readonly Literal[], given: Bound, caller?: Rule): Call[] {
    const calls: Call[] = [];
    let bound = given;
    const read = (atom: Atom): void => {
      if (this.knowledge.isComplete(atom.relation)) this.sources.add(atom.relation);
      else calls.push({ atom, bound, caller });
    };
    const rankOf = (literal: Literal): number => {
      if (literal.kind === 'comparison') {
        const sides = [literal.left, literal.right];
        const isPlain = literal.operator === '=' && sides.every(({ kind }) => kind !== 'operation');
        return isPlain && sides.some((side) => isKnown(side, bound)) ? 0 : Infinity;
      }
      if (literal.kind !== 'atom' || !caller) return Infinity;
      const known = literal.terms.filter((term) => isKnown(term, bound));
      const isTied = known.some(({ kind }) => kind === 'variable');
      if (known.length === 0 || !this.knowledge.mayBind(literal, isTied))
        return this.knowledge.isShortList(literal.relation) ? 5 : Infinity;
      return (this.knowledge.isComplete(literal.relation) ? 1 : 3) + (isTied ? 0 : 1);
    };
    const waiting = [...body];
    for (;;) {
      const ranks = waiting.map(rankOf);
      const best = Math.min(...ranks);
      if (best === Infinity) break;
      const [literal] = waiting.splice(ranks.indexOf(best), 1);
      if (literal.kind === 'atom') read(literal);
      const plain = literal.kind === 'atom' ? withoutExpressions(literal) : literal;
      const givers = [...giversOf(plain, bound), plain];
      bound = new Map([...visibleVariables(plain).map((name) => [name, givers] as const), ...bound]);
    }
    for (const literal of waiting) {
      if (literal.kind === 'aggregate') calls.push(...this.callsOf(literal.body, bound, caller));
      else if (literal.kind !== 'comparison') read(literal.kind === 'atom' ? literal : literal.atom);
    }
    return calls;
  }
}

function isKnown(term: Term, bound: Bound): boolean {
  return term.kind === 'constant' || (term.kind === 'variable' && bound.has(term.name));
}

function giversOf(literal: Literal, bound: Bound): Literal[] {
  return [...new Set(visibleVariables(literal).flatMap((name) => bound.get(name) ?? []))];
}

function withoutExpressions(atom: Atom): Atom {
  return { ...atom, terms: atom.terms.map((term) => (term.kind === 'operation' ? ANY : term)) };
}

function sameTerms(a: Atom, b: Atom): boolean {
  return JSON.stringify(a.terms) === JSON.stringify(b.terms);
}
