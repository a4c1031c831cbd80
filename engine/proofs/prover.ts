import { rulesByHead } from '../checks/strata';
import { comparedBase } from '../checks/term-types';
import type { Database } from '../evaluation/database';
import { boundsOf, patternOf, valueOf } from '../evaluation/term-value';
import { isRange } from '../language/functors';
import { printFact } from '../language/printer';
import type { Aggregate, Bindings, Fact, Literal, Relation, Rule } from '../language/syntax';
import { leastOf } from '../storage/least';
import type { RelationView } from '../storage/relation-view';
import { heightOf, originOf, ruleOf, stampOf } from '../storage/stamps';
import { Instances } from './instances';
import type { AggregateStep, FactStep, Step } from './steps';

/** A fact of a recursive relation is folded when its proof is higher than this. */
const HIGHEST_OPEN_CHAIN = 12;

interface Proved {
  readonly view: RelationView;
  readonly rules: readonly Instances[];
  readonly steps: Map<number, FactStep>;
}

/**
 * Rebuilds shortest proofs from stamps. A tuple of height h has an instance of its rule whose premises are all lower
 * than h, so following such instances ends, and gives a proof of height h.
 */
export class Prover {
  private readonly relations = new Map<string, Proved>();
  private readonly rules: ReadonlyMap<string, readonly Rule[]>;
  /** Steps whose premises are still to be filled in. A list, not recursion, as a chain can be very long. */
  private readonly unfinished: (() => void)[] = [];

  constructor(
    private readonly database: Database,
    private readonly unfold: boolean,
  ) {
    this.rules = rulesByHead(database.program);
  }

  prove({ relation, values }: Fact): FactStep | undefined {
    const step = this.best(relation, values);
    return this.finished(step);
  }

  /** `bindings` hold the aggregate's group keys and its result. */
  proveAggregate(aggregate: Aggregate, bindings: Bindings, instances: Instances): AggregateStep {
    return this.finished(this.aggregateStep(aggregate, bindings, instances));
  }

  private finished<Proof>(step: Proof): Proof {
    for (let finish = this.unfinished.pop(); finish; finish = this.unfinished.pop()) finish();
    return step;
  }

  /** The step of the match that has the shortest proof, and of those the least. */
  private best(relation: Relation, values: Parameters<RelationView['select']>[0]): FactStep | undefined {
    const { view } = this.proved(relation);
    const height = (row: number): number => heightOf(view.table.stamp(row));
    const [row] = leastOf(view.select(values), 1, (a, b) => height(a) - height(b) || view.compare(a, b));
    return row === undefined ? undefined : this.stepAt(relation, row);
  }

  private proved(relation: Relation): Proved {
    let proved = this.relations.get(relation.name);
    if (!proved) {
      const rules = (this.rules.get(relation.name) ?? []).map((rule) => new Instances(rule, this.database));
      this.relations.set(relation.name, (proved = { view: this.database.view(relation), rules, steps: new Map() }));
    }
    return proved;
  }

  private stepAt(relation: Relation, row: number): FactStep {
    const proved = this.proved(relation);
    let step = proved.steps.get(row);
    if (!step) proved.steps.set(row, (step = this.newStep(proved, row)));
    return step;
  }

  private newStep({ view, rules }: Proved, row: number): FactStep {
    const fact = { relation: view.relation, values: view.values(row) };
    const stamp = view.table.stamp(row);
    const height = heightOf(stamp);
    if (height === 0) return { kind: 'source', fact, origin: originOf(stamp) };
    if (!this.unfold && height > HIGHEST_OPEN_CHAIN && this.database.stratumOf(view.relation)?.recursive) {
      return { kind: 'folded', fact, height };
    }
    for (let number = ruleOf(stamp); number < rules.length; number++) {
      const instances = rules[number];
      const bindings = instances.least(fact.values, stampOf(height, 0));
      if (!bindings) continue;
      const { rule } = instances;
      const premises: Step[] = [];
      this.unfinished.push(() =>
        premises.push(...rule.body.map((literal) => this.premise(literal, bindings, instances))),
      );
      return { kind: 'derived', fact, rule, bindings, premises };
    }
    throw new Error(`No rule gives ${printFact(fact)} at height ${height}.`);
  }

  private premise(literal: Literal, bindings: Bindings, instances: Instances): Step {
    switch (literal.kind) {
      case 'atom':
        return present(this.best(literal.relation, patternOf(literal, bindings).values));
      case 'negation':
        return { kind: 'absent', pattern: patternOf(literal.atom, bindings) };
      case 'comparison': {
        const { kind, operator } = literal;
        const [left, base] = [present(valueOf(literal.left, bindings)), comparedBase(literal, instances.types)];
        if (isRange(literal.right))
          return { kind, operator, left, right: left, base, range: boundsOf(literal.right, bindings) };
        return { kind, operator, left, right: present(valueOf(literal.right, bindings)), base };
      }
      case 'aggregate':
        return this.aggregateStep(literal, bindings, instances);
    }
  }

  private aggregateStep(aggregate: Aggregate, bindings: Bindings, instances: Instances): AggregateStep {
    const { operator, body, result } = aggregate;
    const { keys, count, shown } = instances.matches(aggregate, bindings);
    const facts = shown.flatMap((rows) =>
      body.flatMap((literal, at) => (literal.kind === 'atom' ? this.stepAt(literal.relation, rows[at]) : [])),
    );
    return {
      kind: 'aggregate',
      aggregate,
      bindings: keys,
      value: bindings[result.name],
      base: instances.baseOf(result.name),
      matches: count,
      premises: [...new Set(facts)],
      truncated: operator !== 'min' && operator !== 'max' && count > shown.length,
    };
  }
}

function present<Found>(found: Found | undefined): Found {
  if (found === undefined) throw new Error('A premise of a rule that fired no longer holds.');
  return found;
}
