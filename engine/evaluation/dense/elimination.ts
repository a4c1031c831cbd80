import type { BitMatrix } from './bit-matrix';
import type { Circuit } from './circuit';
import { UNIT, type Domains } from './domains';
import { Misfit } from './premises';

/** The values of at most two variables for which a part of a body holds. */
export interface Factor {
  readonly variables: readonly string[];
  /** About what share of all values that is. */
  readonly density: number;
  readonly text: string;
  /** Builds it, with either variable along the rows, and `UNIT` in place of one that it lacks. */
  matrix(row: string, column: string): BitMatrix;
}

/**
 * Reduces a body to one factor over the variables of its head. Each other variable is eliminated by a product of the
 * factors that hold it, which works while they hold at most two more: so for any path or tree, and for a simple cycle.
 */
export class Elimination {
  constructor(
    private readonly circuit: Circuit,
    private readonly domains: Domains,
  ) {}

  reduce(body: readonly Factor[], head: readonly string[]): Factor {
    for (let factors = this.merged(body); ;) {
      const inner = new Set(factors.flatMap(({ variables }) => variables).filter((name) => !head.includes(name)));
      if (inner.size === 0) return this.conjunction(factors, head);
      const [best] = [...inner]
        .flatMap((variable) => this.without(variable, factors) ?? [])
        .sort((a, b) => this.sizeOf(a.result) - this.sizeOf(b.result));
      if (!best) throw new Misfit();
      factors = this.merged([...best.others, best.result]);
    }
  }

  /** Intersects the factors that have the same variables. */
  private merged(factors: readonly Factor[]): Factor[] {
    const byVariables = new Map<string, Factor>();
    for (const factor of factors) {
      const key = JSON.stringify(factor.variables.toSorted());
      const known = byVariables.get(key);
      byVariables.set(key, known ? this.intersection(known, factor) : factor);
    }
    return [...byVariables.values()];
  }

  private without(variable: string, factors: readonly Factor[]): { result: Factor; others: Factor[] } | undefined {
    const holders = factors.filter(({ variables }) => variables.includes(variable));
    const pairs = holders.filter(({ variables }) => variables.length === 2);
    if (pairs.length > 2) return undefined;
    const set = holders.find(({ variables }) => variables.length === 1);
    const [sparser, denser] = pairs.sort((a, b) => a.density - b.density);
    const result = denser
      ? this.product(this.restricted(sparser, set), denser, variable)
      : this.product(sparser ?? this.every(variable), set ?? this.every(variable), variable);
    return { result, others: factors.filter((factor) => !holders.includes(factor)) };
  }

  /** Joins factors that have only variables of the head. */
  private conjunction(factors: readonly Factor[], head: readonly string[]): Factor {
    const over = (...names: string[]): Factor | undefined =>
      factors.find(({ variables }) => variables.length === names.length && names.every((n) => variables.includes(n)));
    const [condition, sets] = [over(), head.map((name) => over(name))];
    if (head.length === 0) return factors[0];
    if (condition) sets[0] = this.product(condition, sets[0] ?? this.every(head[0]), UNIT);
    const pair = head.length === 2 && over(...head);
    if (pair) return this.restricted(this.restricted(pair, sets[0]), sets[1]);
    return head.map((name, at) => sets[at] ?? this.every(name)).reduce((a, b) => this.product(a, b, UNIT));
  }

  private product(a: Factor, b: Factor, via: string): Factor {
    const variables = [...a.variables, ...b.variables].filter((name) => name !== via);
    return {
      variables,
      density: Math.min(1, a.density * b.density * this.domains.of(via).size),
      text: textOf(a, b),
      matrix: (row, column) => {
        const isInOrder = row === UNIT ? !a.variables.includes(column) : a.variables.includes(row);
        const [left, right] = isInOrder ? [a, b] : [b, a];
        return this.circuit.product(left.matrix(row, via), right.matrix(via, column));
      },
    };
  }

  private intersection(a: Factor, b: Factor): Factor {
    return {
      variables: a.variables,
      density: a.density * b.density,
      text: textOf(a, b),
      matrix: (row, column) => this.circuit.intersection(a.matrix(row, column), b.matrix(row, column)),
    };
  }

  /** The pairs whose one variable is in a set. */
  private restricted(pair: Factor, set: Factor | undefined): Factor {
    if (!set) return pair;
    const { circuit } = this;
    const [variable] = set.variables;
    return {
      variables: pair.variables,
      density: pair.density * set.density,
      text: textOf(pair, set),
      matrix(row, column) {
        const [pairs, diagonal] = [pair.matrix(row, column), circuit.diagonal(set.matrix(UNIT, variable))];
        return row === variable ? circuit.product(diagonal, pairs) : circuit.product(pairs, diagonal);
      },
    };
  }

  private every(variable: string): Factor {
    return { ...setFactor(variable, () => true, this.circuit, this.domains), text: '' };
  }

  private sizeOf({ variables, density }: Factor): number {
    return variables.reduce((size, name) => size * this.domains.of(name).size, density);
  }
}

/** The values of a variable whose codes pass a test. */
export function setFactor(
  variable: string,
  passes: (code: number) => boolean,
  circuit: Circuit,
  domains: Domains,
): Omit<Factor, 'text'> {
  const codes = domains.of(variable).codes();
  return {
    variables: [variable],
    density: codes.filter(passes).length / Math.max(1, codes.length),
    matrix(row) {
      const set = circuit.constant(1, codes.length, (matrix) =>
        codes.forEach((code, at) => passes(code) && matrix.add(at >> 5, 1 << at)),
      );
      return row === UNIT ? set : set.transposed();
    },
  };
}

function textOf(a: Factor, b: Factor): string {
  return a.text && b.text ? `(${a.text}, ${b.text})` : a.text || b.text;
}
