import type { VariableTypes } from '../checks/typing';
import { compileSearch, NO_CEILING, type Search } from '../evaluation/compile';
import type { Database } from '../evaluation/database';
import { LENIENT } from '../evaluation/functors';
import { Total } from '../evaluation/total';
import type { Aggregate, Bindings, Value } from '../language/syntax';
import { termVariables } from '../language/variables';
import { lenientValue } from './matching';

const EXPECTED_RUNS = 20;

/** Computes the aggregates of one rule for any group, even one that evaluation never reached. */
export class AggregateValues {
  private readonly searches = new Map<Aggregate, Search>();
  /** How many matches have been read. */
  read = 0;

  constructor(
    private readonly types: VariableTypes,
    private readonly database: Database,
  ) {}

  of(aggregate: Aggregate, keys: Bindings): Value | undefined {
    const { operator, value, body } = aggregate;
    const { dictionary } = this.database;
    const names = value ? termVariables(value) : [];
    const request = { body, given: Object.keys(keys), runs: EXPECTED_RUNS };
    const search = this.searches.get(aggregate) ?? compileSearch(request, names, this.types, this.database);
    this.searches.set(aggregate, search);

    const decode = (name: string, code: number) => dictionary.decode(code, this.types.get(name)?.base ?? 'number');
    const total = operator === 'min' || operator === 'max' ? undefined : new Total(aggregate, LENIENT);
    let result: Value | undefined;
    const given = Object.values(keys).map((key) => dictionary.encode(key));
    search(given, NO_CEILING, (codes) => {
      this.read++;
      const each = value
        ? lenientValue(value, Object.fromEntries(names.map((name, at) => [name, decode(name, codes[at])])))
        : 1;
      if (each === undefined) return;
      if (total) total.add(Number(each));
      else if (result === undefined || (operator === 'min' ? each < result : each > result)) result = each;
    });
    return total ? total.result() : result;
  }
}
