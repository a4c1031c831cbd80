import { typeBody, type VariableTypes } from '../checks/typing';
import type { Database } from '../evaluation/database';
import { LENIENT } from '../evaluation/functors';
import { boundsOf, patternOf } from '../evaluation/term-value';
import { isRange } from '../language/functors';
import type {
  Aggregate,
  Atom,
  Bindings,
  Comparison,
  Literal,
  Operation,
  Pattern,
  Rule,
  Term,
} from '../language/syntax';
import { groupKeys, scopeOf, visibleVariables } from '../language/variables';
import { Least } from '../storage/least';
import { heightOf } from '../storage/stamps';
import { AggregateValues } from './aggregate-values';
import {
  canWait,
  distanceOf,
  failuresOf,
  isNearer,
  puttingOff,
  settling,
  untried,
  type Instance,
  type Outcome,
} from './instance';
import { agrees, bind, lenientValue } from './matching';
import { nextLiteral } from './next-literal';
import { holds, type Premise } from './premise';

/** Passing over a row costs about this much less than trying it. */
const READS_PER_TRY = 1000;

export interface Miss {
  readonly rule: Rule;
  readonly types: VariableTypes;
  /** In the order written, then one for each expression in the head. */
  readonly premises: readonly Premise[];
  /** Whether rows were left untried, so that a nearer miss may exist. */
  readonly cut: boolean;
}

/**
 * The instance of a rule that comes nearest to giving a pattern that does not hold, or undefined if the head can't
 * match. Of instances that are equally near, the first found wins: by the written order, then by the least values.
 */
export function nearestMiss(rule: Rule, { values }: Pattern, database: Database, rows: number): Miss | undefined {
  const { head, body } = rule;
  const bindings = bind(head.terms, values, {});
  const plain = values.map((value, at) => (head.terms[at].kind === 'operation' ? undefined : value));
  if (!agrees(head.terms, plain, bindings)) return undefined;
  const equations = head.terms.flatMap((left, at): Comparison[] => {
    const value = values[at];
    const right: Term = value === undefined ? left : { kind: 'constant', value };
    return left.kind === 'operation' ? [{ kind: 'comparison', operator: '=', left, right }] : [];
  });
  const { types } = typeBody(body, head);
  const search = new MissSearch(database, new AggregateValues(types, database), rows);
  const premises = search.nearest([...body, ...equations], bindings, scopeOf(body));
  return { rule, types, premises, cut: search.cut };
}

class MissSearch {
  cut = false;
  private tried = 0;
  private read = 0;

  constructor(
    private readonly database: Database,
    private readonly aggregates: AggregateValues,
    private readonly rows: number,
  ) {}

  /**
   * An atom either holds, and binds its variables, or is put off until the others have bound them, and then fails.
   * Trying both makes the written order matter only in a tie. It recurses on the length of the body only.
   */
  nearest(body: readonly Literal[], given: Bindings, scope: ReadonlySet<string>): readonly Premise[] {
    let best: Instance | undefined;
    const detours: Instance[] = [];
    const isHopeless = (instance: Instance) => best !== undefined && failuresOf(instance) > distanceOf(best);
    const visit = (instance: Instance): void => {
      if (isHopeless(instance)) return;
      const { bindings, putOff } = instance;
      const at = nextLiteral(body, instance, scope) ?? putOff.at(0);
      if (at === undefined) {
        if (!best || isNearer(instance, best)) best = instance;
        return;
      }
      const outcomes = this.outcomes(body[at], bindings, scope);
      const isHeld = holds(outcomes[0].premise);
      if (putOff.includes(at)) {
        // Had it held, the instance is one of those in which it was not put off.
        if (isHeld) return;
      } else if (canWait(at, body, instance)) {
        if (!isHeld) return visit(puttingOff(at, instance));
        detours.push(puttingOff(at, instance));
      }
      for (const [nth, outcome] of outcomes.entries()) {
        if (nth > 0 && !this.mayTry()) break;
        visit(settling(at, body[at], outcome, instance));
      }
    };
    visit(untried(body, given));
    for (const detour of detours) if (!isHopeless(detour) && this.mayTry()) visit(detour);
    return best?.premises ?? [];
  }

  private mayTry(): boolean {
    this.cut ||= this.tried++ + (this.read + this.aggregates.read) / READS_PER_TRY >= this.rows;
    return !this.cut;
  }

  private outcomes(literal: Literal, bindings: Bindings, scope: ReadonlySet<string>): Outcome[] {
    switch (literal.kind) {
      case 'atom':
        return this.matches(literal, bindings);
      case 'comparison':
        return isRange(literal.right)
          ? members(literal, literal.right, bindings, this.rows + 2)
          : [compare(literal, bindings)];
      case 'aggregate':
        return [this.aggregate(literal, bindings, scope)];
      case 'negation': {
        const pattern = patternOf(literal.atom, bindings, LENIENT);
        if (lacksValue(literal.atom, pattern)) return [{ premise: { kind: 'undefined', literal }, bindings }];
        const found = this.database.view(pattern.relation).select(pattern.values).length;
        this.read += found;
        return [{ premise: { kind: found > 0 ? 'blocked' : 'absent', pattern }, bindings }];
      }
    }
  }

  private matches(atom: Atom, given: Bindings): Outcome[] {
    const { relation, terms } = atom;
    const view = this.database.view(relation);
    const asked = patternOf(atom, given, LENIENT);
    const selected = view.select(asked.values);
    this.read += selected.length;
    const open = terms.filter((term, at) => term.kind !== 'wildcard' && asked.values[at] === undefined);
    // An index can't select by a repeated variable or by an expression of the atom's own variables.
    const isPlain = new Set(open.flatMap((term) => (term.kind === 'variable' ? term.name : []))).size === open.length;
    const fits = (row: number) => agrees(terms, view.values(row), bind(terms, view.values(row), given));
    const fitting = isPlain ? selected : selected.filter(fits);
    // One more than can be tried, so that the search notices that it was cut.
    const least = new Least(open.length > 0 && fitting.length > 0 ? this.rows + 2 : 1, view.compare);
    for (const row of fitting.length > 0 ? fitting : selected) least.offer(row);

    if (fitting.length === 0) {
      const bindings = selected.length > 0 ? bind(terms, view.values(least.items[0]), given) : given;
      const pattern = patternOf(atom, bindings, LENIENT);
      const isUndefined = visibleVariables(atom).every((name) => Object.hasOwn(bindings, name));
      return isUndefined && lacksValue(atom, pattern)
        ? [{ premise: { kind: 'undefined', literal: atom }, bindings }]
        : [{ premise: { kind: 'missing', pattern }, bindings }];
    }
    return least.items.map((row) => {
      const values = view.values(row);
      const premise: Premise = { kind: 'present', pattern: { relation, values } };
      return { premise, bindings: bind(terms, values, given), height: heightOf(view.table.stamp(row)) };
    });
  }

  private aggregate(aggregate: Aggregate, given: Bindings, scope: ReadonlySet<string>): Outcome {
    const keys = Object.fromEntries(groupKeys(aggregate, scope).map((key) => [key, given[key]]));
    const value = this.aggregates.of(aggregate, keys);
    if (value === undefined) {
      const premises = this.nearest(aggregate.body, keys, scopeOf(aggregate.body, scope));
      return { premise: { kind: 'empty', aggregate, premises }, bindings: given };
    }
    const bindings = bind([aggregate.result], [value], given);
    const needed = bindings[aggregate.result.name];
    const actual = { ...given, [aggregate.result.name]: value };
    const wanted = needed === value ? undefined : needed;
    return { premise: { kind: 'aggregated', aggregate, bindings: actual, wanted }, bindings };
  }
}

function compare(comparison: Comparison, given: Bindings): Outcome {
  const sides = [comparison.left, comparison.right];
  const bindings = bind(sides, sides.map((side) => lenientValue(side, given)).reverse(), given);
  const [left, right] = sides.map((side) => lenientValue(side, bindings));
  if (left === undefined || right === undefined)
    return { premise: { kind: 'undefined', literal: comparison }, bindings };
  const held = LENIENT.tests[comparison.operator](left, right);
  return { premise: { kind: 'compared', comparison, left, right, holds: held }, bindings };
}

/** The value that the variable has, or else the first few that the range gives it. */
function members(comparison: Comparison, term: Operation, given: Bindings, most: number): Outcome[] {
  const range = boundsOf(term, given, LENIENT);
  const known = lenientValue(comparison.left, given);
  const [from, to, step] = range;
  const values = known === undefined ? LENIENT.range(from, to, step).slice(0, most) : [Number(known)];
  if (values.length === 0 || range.some(Number.isNaN))
    return [{ premise: { kind: 'undefined', literal: comparison }, bindings: given }];
  return values.map((left) => ({
    premise: { kind: 'compared', comparison, left, right: left, range, holds: LENIENT.inRange(left, from, to, step) },
    bindings: bind([comparison.left], [left], given),
  }));
}

function lacksValue({ terms }: Atom, { values }: Pattern): boolean {
  return terms.some((term, at) => term.kind === 'operation' && values[at] === undefined);
}
