import { BitMatrix, highestBit, type Workspace } from './bit-matrix';

/** Brings one matrix up to date with the premises of at most this height. */
export type Step = (height: number) => void;

/**
 * Matrices that are computed from each other, semi-naively: a step reads the recent bits of one operand against all
 * of the other. Every result is kept from round to round, and shared by the rules that ask for it.
 */
export class Circuit {
  /** Operands come before what reads them. */
  readonly steps: Step[] = [];
  private readonly numbers = new Map<BitMatrix, number>();
  private readonly results = new Map<string, BitMatrix>();

  constructor(readonly space: Workspace) {}

  /** A matrix that `fill` adds to in each round. */
  source(rows: number, columns: number, fill: (matrix: BitMatrix, height: number) => void): BitMatrix {
    const matrix = new BitMatrix(rows, columns, this.space);
    this.steps.push((height) => {
      matrix.forget();
      fill(matrix, height);
      matrix.publish();
    });
    return matrix;
  }

  /** A matrix that is whole from the first round. */
  constant(rows: number, columns: number, fill: (matrix: BitMatrix) => void): BitMatrix {
    let isFilled = false;
    return this.source(rows, columns, (matrix) => {
      if (!isFilled) fill(matrix);
      isFilled = true;
    });
  }

  /** `result(x, z) :- left(x, y), right(y, z).` */
  product(left: BitMatrix, right: BitMatrix): BitMatrix {
    return this.shared('product', [left, right], left.rows, right.columns, (result) => {
      const columns = left.hasStable && right.to > right.from ? left.transposed() : undefined;
      gatherRecentLeft(left, right, this.space);
      if (columns) gatherRecentRight(columns, right, this.space);
      this.space.drainInto(result);
    });
  }

  /** `result(x, y) :- left(x, y), right(x, y).` */
  intersection(left: BitMatrix, right: BitMatrix): BitMatrix {
    const meet = (result: BitMatrix, { log, from, to }: BitMatrix, { words }: BitMatrix): void => {
      for (let at = from; at < to; at += 2) result.add(log[at], log[at + 1] & words[log[at]]);
    };
    return this.shared('intersection', [left, right], left.rows, left.columns, (result) => {
      meet(result, left, right);
      if (left.hasStable) meet(result, right, left);
    });
  }

  /** `result(x, x) :- set(x).` A set is a matrix of one row. */
  diagonal(set: BitMatrix): BitMatrix {
    return this.shared('diagonal', [set], set.columns, set.columns, (result) => {
      for (let at = set.from; at < set.to; at += 2) {
        const word = set.log[at];
        for (let bit = 0; bit < 32; bit++) {
          result.add((word * 32 + bit) * result.stride + word, set.log[at + 1] & (1 << bit));
        }
      }
    });
  }

  private shared(
    operator: string,
    operands: readonly BitMatrix[],
    rows: number,
    columns: number,
    fill: (result: BitMatrix) => void,
  ): BitMatrix {
    for (const each of operands) if (!this.numbers.has(each)) this.numbers.set(each, this.numbers.size);
    const key = `${operator} ${operands.map((each) => this.numbers.get(each))}`;
    const result = this.results.get(key) ?? this.source(rows, columns, fill);
    this.results.set(key, result);
    return result;
  }
}

/** For each recent (x, y) on the left, ORs row y of the right into row x. */
function gatherRecentLeft(left: BitMatrix, right: BitMatrix, space: Workspace): void {
  const { log, from, to } = left;
  const { words, filled, counts, occupied, stride } = right;
  const { sums, touched } = space;
  let { count } = space;
  for (let at = from; at < to; at += 2) {
    const x = (log[at] / left.stride) | 0;
    const word = log[at] - x * left.stride;
    const target = x * stride;
    for (let rest = log[at + 1] & occupied[word]; rest !== 0;) {
      const bit = highestBit(rest);
      rest ^= 1 << bit;
      const y = (word << 5) + bit;
      const start = y * stride;
      for (let each = start, end = start + counts[y]; each < end; each++) {
        const offset = filled[each];
        const sum = sums[target + offset];
        if (sum === 0) touched[count++] = target + offset;
        sums[target + offset] = sum | words[start + offset];
      }
    }
  }
  space.count = count;
}

/** ORs the recent words of each row y on the right into every row x that row y of `columns` names. */
function gatherRecentRight(columns: BitMatrix, right: BitMatrix, space: Workspace): void {
  const { log, to, stride } = right;
  const { words, filled, counts } = columns;
  const { sums, touched } = space;
  let { count } = space;
  for (let first = right.from, last = first; first < to; first = last) {
    const y = (log[first] / stride) | 0;
    while (last < to && log[last] >= y * stride && log[last] < (y + 1) * stride) last += 2;
    const start = y * columns.stride;
    for (let each = start, end = start + counts[y]; each < end; each++) {
      for (let rest = words[start + filled[each]]; rest !== 0;) {
        const bit = highestBit(rest);
        rest ^= 1 << bit;
        const shift = ((filled[each] << 5) + bit - y) * stride;
        for (let at = first; at < last; at += 2) {
          const place = log[at] + shift;
          const sum = sums[place];
          if (sum === 0) touched[count++] = place;
          sums[place] = sum | log[at + 1];
        }
      }
    }
  }
  space.count = count;
}
