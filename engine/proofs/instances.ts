import { typeBody, type VariableTypes } from '../checks/typing';
import { compileSearch, NO_CEILING, type Search } from '../evaluation/compile';
import type { Database } from '../evaluation/database';
import { valueOf } from '../evaluation/term-value';
import { Integer, shownAs, type BaseType } from '../language/column-types';
import type { Aggregate, Bindings, Literal, Rule, Value } from '../language/syntax';
import { groupKeys, scopeOf } from '../language/variables';
import { Least } from '../storage/least';
import { EXPECTED_RUNS, leastInstance, type LeastInstance } from './least-instance';

const MATCHES_SHOWN = 20;

interface Prepared {
  readonly variables: readonly string[];
  readonly search: Search;
}

export interface AggregateMatches {
  readonly keys: Bindings;
  readonly count: number;
  /** For each match that is shown, the row of every atom by its position. */
  readonly shown: readonly (readonly number[])[];
}

/** Finds the instances of one rule that give a fact. Of several, it takes the least by value, never the first found. */
export class Instances {
  readonly types: VariableTypes;
  private readonly prepared = new Map<Aggregate, Prepared>();
  private leastInstance?: LeastInstance;

  constructor(
    readonly rule: Rule,
    private readonly database: Database,
  ) {
    this.types = typeBody(rule.body, rule.head).types;
  }

  /** The bindings under which the rule gives `values` from premises whose stamps are below `ceiling`. */
  least(values: readonly Value[], ceiling: number): Bindings | undefined {
    const { head, body } = this.rule;
    if (body.length === 0) return head.terms.every((term, at) => valueOf(term, {}) === values[at]) ? {} : undefined;
    const { variables, least } = (this.leastInstance ??= this.prepareRule());
    const codes = least(
      values.map((value) => this.database.dictionary.encode(value)),
      ceiling,
    );
    return codes && this.decode(variables, codes);
  }

  matches(aggregate: Aggregate, bindings: Bindings): AggregateMatches {
    const keys = groupKeys(aggregate, scopeOf(this.rule.body));
    const { variables, search } = this.prepared.get(aggregate) ?? this.prepareAggregate(aggregate, keys);
    const { operator, body, value, result } = aggregate;
    const views = body.map((literal) => (literal.kind === 'atom' ? this.database.view(literal.relation) : undefined));
    const isExtreme = operator === 'min' || operator === 'max';
    const shown = new Least<number[]>(isExtreme ? 1 : MATCHES_SHOWN, (a, b) => {
      const at = a.findIndex((row, each) => row !== b[each]);
      return views[at]?.compare(a[at], b[at]) ?? 0;
    });
    let count = 0;
    search(
      keys.map((key) => this.database.dictionary.encode(bindings[key])),
      NO_CEILING,
      (codes, rows) => {
        count++;
        if (!isExtreme || (value && valueOf(value, this.decode(variables, codes)) === bindings[result.name]))
          shown.offer(rows);
      },
    );
    return { keys: Object.fromEntries(keys.map((key) => [key, bindings[key]])), count, shown: shown.items };
  }

  /** The head's values are given as variables that no rule can name, each equated with its term. */
  private prepareRule(): LeastInstance {
    const { head, body } = this.rule;
    const given = head.terms.map((_term, column) => `#head${column}`);
    const equations = head.terms.map((term, column): Literal => ({
      kind: 'comparison',
      operator: '=',
      left: term,
      right: { kind: 'variable', name: given[column] },
    }));
    return leastInstance([...body, ...equations], given, this.types, this.database);
  }

  private prepareAggregate(aggregate: Aggregate, keys: readonly string[]): Prepared {
    const variables = [...scopeOf(aggregate.body, keys)];
    const request = { body: aggregate.body, given: keys, runs: EXPECTED_RUNS };
    const prepared = { variables, search: compileSearch(request, variables, this.types, this.database) };
    this.prepared.set(aggregate, prepared);
    return prepared;
  }

  private decode(variables: readonly string[], codes: readonly number[]): Bindings {
    const { dictionary } = this.database;
    return Object.fromEntries(variables.map((name, at) => [name, dictionary.decode(codes[at], this.baseOf(name))]));
  }

  baseOf(variable: string): BaseType {
    return shownAs(this.types.get(variable) ?? Integer);
  }
}
