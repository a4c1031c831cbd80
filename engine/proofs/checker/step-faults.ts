import { isDeepStrictEqual } from 'node:util';
import type { Atom, Literal, Pattern, Rule } from '../../language/syntax';
import type { AggregateStep, DerivedStep, Step } from '../steps';
import { isInRange } from './functors';
import { sameValues, type Lookup } from './lookup';
import { recompute, type Match } from './recompute';
import { holds, innerNames, outerNames, rangeOf, valueOf, type Known } from './terms';

export interface Evidence {
  readonly rules: ReadonlySet<Rule>;
  readonly relations: Lookup;
  readonly sources: Lookup;
}

/** What is wrong with one step, if its premises are taken as true. */
export function stepFaults(step: Step, { rules, relations, sources }: Evidence): string[] {
  switch (step.kind) {
    case 'source':
      return unless(sources.has(step.fact), 'is not among the source facts');
    case 'folded':
      return unless(relations.has(step.fact), 'is not in its relation');
    case 'absent':
      return unless(relations.matching(step.pattern).length === 0, 'is false, as a tuple matches');
    case 'comparison':
      return unless(
        holds(step.operator, step.left, step.right) && (!step.range || isInRange(step.left, step.range)),
        'is false',
      );
    case 'aggregate':
      return aggregateFaults(step, relations);
    case 'derived':
      return rules.has(step.rule) || [...rules].some((rule) => isDeepStrictEqual(rule, step.rule))
        ? instanceFaults(step)
        : [`cites ${step.rule.name}, which is not a rule of the program`];
  }
}

export function nameStep(step: Step): string {
  if (step.kind === 'absent') return `!${namePattern(step.pattern)}`;
  if (step.kind === 'comparison') return `${JSON.stringify(step.left)} ${step.operator} ${JSON.stringify(step.right)}`;
  if (step.kind === 'aggregate') return `${step.aggregate.operator} = ${JSON.stringify(step.value)}`;
  return namePattern(step.fact);
}

function namePattern({ relation, values }: Pattern): string {
  return `${relation.name}(${values.map((value) => JSON.stringify(value) ?? '_').join(', ')})`;
}

function unless(sound: boolean, fault: string): string[] {
  return sound ? [] : [fault];
}

function instanceFaults({ fact, rule, bindings, premises }: DerivedStep): string[] {
  if (premises.length !== rule.body.length) {
    return [`has ${premises.length} premises, but ${rule.name} has ${rule.body.length}`];
  }
  const scope = new Set([rule.head, ...rule.body].flatMap(outerNames));
  const known = new Map(Object.entries(bindings).filter(([name]) => scope.has(name)));
  const unbound = [...scope].find((name) => known.get(name) === undefined);
  if (unbound !== undefined) return [`gives no value to ${unbound} of ${rule.name}`];
  return [
    ...unless(fits(rule.head, fact, known), `is not the head of ${rule.name}`),
    ...rule.body.flatMap((literal, at) =>
      unless(instantiates(literal, premises[at], known), `has a premise ${at + 1} that does not fit ${rule.name}`),
    ),
  ];
}

function instantiates(literal: Literal, premise: Step, known: Known): boolean {
  switch (literal.kind) {
    case 'atom':
      return 'fact' in premise && fits(literal, premise.fact, known);
    case 'negation': {
      if (premise.kind !== 'absent') return false;
      // A narrower absence than the rule asks for would prove too little.
      const asked = literal.atom.terms.map((term) => valueOf(term, known));
      return (
        sameValues(asked, premise.pattern.values) && fits(literal.atom, { ...premise.pattern, values: asked }, known)
      );
    }
    case 'comparison':
      return (
        premise.kind === 'comparison' &&
        premise.operator === literal.operator &&
        premise.left === valueOf(literal.left, known) &&
        isDeepStrictEqual(premise.range, rangeOf(literal.right, known)) &&
        (premise.range !== undefined || premise.right === valueOf(literal.right, known))
      );
    case 'aggregate': {
      if (premise.kind !== 'aggregate' || !isDeepStrictEqual(premise.aggregate, literal)) return false;
      const keys = new Map(Object.entries(premise.bindings));
      const sameGroup = innerNames(literal).every((name) => keys.get(name) === known.get(name));
      return sameGroup && premise.value === known.get(literal.result.name);
    }
  }
}

function fits({ relation, terms }: Atom, pattern: Pattern, known: Known): boolean {
  if (pattern.relation.name !== relation.name || pattern.values.length !== terms.length) return false;
  return pattern.values.every(
    (value, at) => terms[at].kind === 'wildcard' || (value !== undefined && value === valueOf(terms[at], known)),
  );
}

function aggregateFaults(step: AggregateStep, relations: Lookup): string[] {
  const { value, matches } = recompute(step.aggregate, new Map(Object.entries(step.bindings)), relations);
  if (value !== step.value) return [`is wrong, as the relations give ${JSON.stringify(value) ?? 'no value'}`];
  if (matches.length !== step.matches) return [`claims ${step.matches} matches, but there are ${matches.length}`];

  const isExtreme = step.aggregate.operator === 'min' || step.aggregate.operator === 'max';
  const witnesses = isExtreme ? matches.filter((match) => match.value === value) : matches;
  const used = new Set(witnesses.flatMap((match) => match.facts.map(namePattern)));
  const shown = new Set(step.premises.map((premise) => namePattern(premise.fact)));
  const isShown = (match: Match) => match.facts.every((fact) => shown.has(namePattern(fact)));
  const complete = isExtreme ? witnesses.some(isShown) : step.truncated || witnesses.every(isShown);
  return [
    ...[...shown].flatMap((fact) => unless(used.has(fact), `shows ${fact}, which does not contribute to it`)),
    ...unless(complete, 'leaves out a fact that it rests on'),
  ];
}
