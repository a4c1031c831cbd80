import type { Dictionary } from '../../storage/dictionary';
import type { Table } from '../../storage/table';
import { BitMatrix } from './bit-matrix';
import type { Circuit } from './circuit';
import { UNIT, type Domains } from './domains';
import { setFactor, type Factor } from './elimination';
import { mirrored, type Order, type Premise } from './premises';
import { Arrivals, type Selection } from './selection';

/** Taken for a relation that is still growing, and for a test that most pairs pass. */
const DENSE = 0.5;

/** Whether an order holds when the left side is less, equal and greater. */
const HOLDS: Readonly<Record<Order, readonly [boolean, boolean, boolean]>> = {
  '=': [false, true, false],
  '!=': [true, false, true],
  '<': [true, false, false],
  '<=': [true, true, false],
  '>': [false, false, true],
  '>=': [false, true, true],
};

/** Makes a factor of each premise. */
export class Factors {
  /** Those of the finished tables that the rules join. */
  readonly arrivals: Arrivals[] = [];

  constructor(
    private readonly circuit: Circuit,
    private readonly domains: Domains,
    private readonly dictionary: Dictionary,
    private readonly matrixOf: (growing: Table) => BitMatrix,
  ) {}

  of(premise: Premise): Factor {
    const { variables, text } = premise;
    const factor = (density: number, matrix: Factor['matrix']): Factor => ({ variables, text, density, matrix });
    switch (premise.kind) {
      case 'growing':
        return factor(DENSE, (_row, column) => {
          const matrix = this.matrixOf(premise.table);
          return column === (variables.at(-1) ?? UNIT) ? matrix : matrix.transposed();
        });
      case 'present': {
        const cells = variables.reduce((all, name) => all * Math.max(1, this.domains.of(name).size), 1);
        const density = Math.min(1, premise.selection.rows.length / cells);
        return factor(density, (row, column) => this.present(premise.selection, row, column));
      }
      case 'absent':
        return factor(DENSE, (row, column) => this.absent(premise.selection, row, column));
      case 'order': {
        const { order, code, isSymbol } = premise;
        const compare = (a: number, b: number): number => this.dictionary.compare(a, b, isSymbol ? 'symbol' : 'float');
        // Any order of the codes tells which are equal.
        const sign = order === '=' || order === '!=' ? (a: number, b: number) => Math.sign(a - b) : compare;
        if (code === undefined) {
          const density = order === '=' ? 1 / Math.max(1, this.domains.of(variables[0]).size) : DENSE;
          return factor(density, (row) => this.ordered(row, row === variables[0] ? order : mirrored(order), sign));
        }
        const passes = (value: number): boolean => HOLDS[order][sign(value, code) + 1];
        return { ...setFactor(variables[0], passes, this.circuit, this.domains), text };
      }
    }
  }

  private present(selection: Selection, row: string, column: string): BitMatrix {
    const { circuit, domains } = this;
    const arrivals = new Arrivals(selection, [row, column], domains, circuit.space);
    this.arrivals.push(arrivals);
    return circuit.source(domains.of(row).size, domains.of(column).size, arrivals.feed.bind(arrivals));
  }

  /** A negation adds no height, so all of its table counts from the start. */
  private absent(selection: Selection, row: string, column: string): BitMatrix {
    const { circuit, domains } = this;
    const present = new BitMatrix(domains.of(row).size, domains.of(column).size, circuit.space);
    const { rows, columns, stride, words } = present;
    return circuit.constant(rows, columns, (matrix) => {
      new Arrivals(selection, [row, column], domains, circuit.space).feed(present, Infinity);
      const every = fullRow(columns);
      for (let place = 0; place < words.length; place++) matrix.add(place, every[place % stride] & ~words[place]);
    });
  }

  /** The pairs of one domain that are in an order. */
  private ordered(variable: string, order: Order, sign: (a: number, b: number) => number): BitMatrix {
    const codes = this.domains.of(variable).codes();
    const [less, equal, greater] = HOLDS[order].map((holds) => (holds ? -1 : 0));
    return this.circuit.constant(codes.length, codes.length, (matrix) => {
      const { stride } = matrix;
      const [below, above] = [new Int32Array(stride), fullRow(codes.length)];
      for (const row of [...codes.keys()].sort((a, b) => sign(codes[a], codes[b]))) {
        above[row >> 5] ^= 1 << row;
        for (let at = 0; at < stride; at++) matrix.add(row * stride + at, (above[at] & less) | (below[at] & greater));
        matrix.add(row * stride + (row >> 5), (1 << row) & equal);
        below[row >> 5] ^= 1 << row;
      }
    });
  }
}

function fullRow(columns: number): Int32Array {
  return new Int32Array((columns + 31) >> 5).map((_word, at) => (at < columns >> 5 ? -1 : ~(-1 << columns)));
}
