import type { Atom, Clause, Literal, Rule, Term } from '../language/syntax';
import { scopeOf } from '../language/variables';
import { substituted } from './substituted';

/** How many relations deep the conditions of a rule are followed. */
const DEPTH = 3;

export type RulesByHead = ReadonlyMap<string, readonly Rule[]>;

/** Adds what the premises imply: a relation with one rule holds only where that rule's premises do. */
export function withImplied({ head, body }: Clause, byHead: RulesByHead): Clause {
  let made = 0;
  const fresh = (): Term => ({ kind: 'variable', name: `?${made++}` });

  function definitionOf({ relation, terms }: Atom): Literal[] {
    const rules = byHead.get(relation.name) ?? [];
    if (relation.input || rules.length !== 1 || rules[0].head.terms.length !== terms.length) return [];
    const substitution = new Map([...scopeOf(rules[0].body)].map((name) => [name, fresh()]));
    rules[0].head.terms.forEach((term, at) => term.kind === 'variable' && substitution.set(term.name, terms[at]));
    return rules[0].body.filter(({ kind }) => kind !== 'aggregate').map((each) => substituted(each, substitution));
  }

  function expanded(literal: Literal, depth: number): Literal[] {
    if (literal.kind !== 'atom') return [literal];
    const atom = { ...literal, terms: literal.terms.map((term) => (term.kind === 'wildcard' ? fresh() : term)) };
    return [atom, ...(depth === 0 ? [] : definitionOf(atom).flatMap((each) => expanded(each, depth - 1)))];
  }

  return { head, body: body.flatMap((literal) => expanded(literal, DEPTH)) };
}
