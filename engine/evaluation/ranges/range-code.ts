import { OrderedIndex } from '../../storage/ordered-index';
import { heightOf, RULE_BITS } from '../../storage/stamps';
import type { Table } from '../../storage/table';
import { LENIENT } from '../functors';
import type { Context, Inner, Nest } from '../nest';
import { joinsOf, type Either, type Range, type Solve } from '../plan';
import { extentOf } from '../statistics';
import { harmless } from './foresight';

const NO_STAMP = 2 ** 31 - 1;

export function writeEither(nest: Nest, { skipped, plan, otherwise }: Either, context: Context, inner: Inner): string {
  const [maySkip, fast] = [harmless(skipped, context.locals, nest.terms), nest.steps(plan, context, inner)];
  return maySkip === 'true' ? fast : `if (${maySkip}) {\n${fast} } else {\n${nest.steps(otherwise, context, inner)} }`;
}

/** Tries the solution alone, or every value of the column if skipping the others could hide an error. */
export function writeSolve(nest: Nest, solve: Solve, context: Context, inner: Inner): string {
  const { terms } = nest;
  const [value, all, at] = ['value', 'all', 'at'].map((prefix) => terms.fresh(prefix));
  const code = `${all} ? ${all}[${at}] : ${terms.capture(terms.dictionary)}.encodeNumber(${value})`;
  return `const ${value} = ${terms.value(solve.solution, context.locals, false, LENIENT)};
    const ${all} = ${harmless(solve.skipped, context.locals, terms)} ? undefined : ${terms.capture(solve.extent)}.codes();
    for (let ${at} = ${all} ? ${all}.length : +(${value} === ${value}); ${at}-- > 0; ) {
    ${nest.bind(solve.variable, code, context, inner)} }`;
}

/**
 * Finds where the bounds start and stop holding, by trying the comparisons themselves in a binary search. So nothing
 * is rearranged, and floats round just as they do in the tests that follow.
 */
export function writeRange(nest: Nest, range: Range, context: Context, inner: Inner): string {
  return new RangeCode(nest, range, context).write(inner);
}

class RangeCode {
  private readonly sorted: string;
  private readonly start: string;
  private readonly end: string;
  /** Whether rows may be skipped on this arrival. */
  private readonly maySkip: string;

  constructor(
    private readonly nest: Nest,
    private readonly range: Range,
    private readonly context: Context,
  ) {
    [this.sorted, this.start, this.end, this.maySkip] = ['sorted', 'start', 'end', 'maySkip'].map((prefix) =>
      nest.terms.fresh(prefix),
    );
  }

  write(inner: Inner): string {
    const { nest, sorted, start, end, maySkip } = this;
    const { terms } = nest;
    const { locals } = this.context;
    const { join, column, skipped, goal, patience } = this.range;
    const { atom, table, known } = join;
    const bases = atom.relation.columns.map(({ type }) => type.base);
    const index = terms.capture(OrderedIndex.on(table, known, column, bases, terms.dictionary));
    const { setKey, first, next } = nest.lookup(
      table,
      known,
      known.map((each) => terms.code(atom.terms[each], locals)),
    );
    const chain = terms.fresh('chain');
    const reading = goal
      ? `if (${start} < ${end}) { ${this.seek(goal, inner)} }`
      : this.readAll(chain, `${next}`, inner);
    return `${setKey} const ${chain} = ${first}; if (${chain} >= 0) {
      const ${sorted} = ${index}.sortedAfter(${goal ? 0 : patience}, ${chain}, ${next});
      const ${maySkip} = ${sorted} !== undefined && (${harmless(skipped, locals, terms)});
      let ${start} = 0, ${end} = ${sorted} ? ${sorted}.rows.length : 0;
      if (${maySkip}) { ${this.range.bounds.map((bound) => this.search(bound)).join('\n')} }
      ${reading} }`;
  }

  private search({ test, isLower, variable, column }: Range['bounds'][number]): string {
    const { sorted, start, end } = this;
    const holds = this.nest.terms.condition(test, new Map(this.context.locals).set(variable, 'tried'));
    return `{ const codes = ${sorted}.envelope(${column}, ${isLower}); let low = ${start}, high = ${end};
      while (low < high) {
        const middle = (low + high) >> 1, tried = codes[middle];
        if ((${holds}) === ${isLower}) high = middle; else low = middle + 1;
      }
      ${isLower ? start : end} = low; }`;
  }

  /** Reads the range, or the whole of a chain that is not yet sorted. */
  private readAll(chain: string, next: string, inner: Inner): string {
    const { nest, sorted, start, end } = this;
    const { join } = this.range;
    const row = nest.terms.fresh('row');
    const inRange = `${start} < ${end} ? ${sorted}.rows[${start}++] : -1`;
    return `for (let ${row} = ${sorted} ? ${inRange} : ${chain}; ${row} >= 0; ${row} = ${sorted} ? ${inRange} : ${next}[${row}]) {
      ${nest.readRow(join, row, join.known, this.context, inner)} }`;
  }

  private seek(goal: NonNullable<Range['goal']>, inner: Inner): string {
    switch (goal.kind) {
      case 'total':
        return this.total(goal.column, inner);
      case 'extreme':
        return this.extreme(goal.column, goal.isGreatest, inner);
      case 'match':
        return this.match(inner);
    }
  }

  /** Reads the row `favourite` before those of the range. `inner` may `leave` the loop. */
  private loop(
    inner: (context: Context, row: string, leave: string) => string,
    isBackward = false,
    favourite?: string,
  ): string {
    const { nest, sorted, start, end, maySkip } = this;
    const { join, plan } = this.range;
    const [label, at, row] = ['range', 'at', 'row'].map((prefix) => nest.terms.fresh(prefix));
    const body = nest.readRow(join, row, join.known, this.context, (read) =>
      nest.steps(plan, read, (match) => inner(match, row, `if (${maySkip}) break ${label};`)),
    );
    const inRange = `${sorted}.rows[${isBackward ? `${start} + ${end} - 1 - ${at}` : at}]`;
    return `${label}: for (let ${at} = ${start} - ${favourite ? 1 : 0}; ${at} < ${end}; ${at}++) {
      const ${row} = ${favourite ? `${at} < ${start} ? ${favourite} : ` : ''}${inRange};\n${body} }`;
  }

  private total(column: number | undefined, inner: Inner): string {
    const { sorted, start, end, maySkip } = this;
    const { terms } = this.nest;
    const { total } = this.context;
    if (column === undefined) return `if (${maySkip}) ${total} += ${end} - ${start}; else ${this.loop(inner)}`;
    const extent = terms.capture(extentOf(this.range.join.table, column, terms.dictionary));
    return `if (${maySkip} && ${extent}.largest() * ${sorted}.rows.length <= Number.MAX_SAFE_INTEGER)
      ${total}.add(${sorted}.sum(${column}, ${start}, ${end}), ${end} - ${start}); else ${this.loop(inner)}`;
  }

  /** In the column of the order, the first match is the best. In another, a match is if it equals the best row. */
  private extreme(column: number, isGreatest: boolean, inner: Inner): string {
    if (column === this.range.column) return this.loop((match, _row, leave) => `${inner(match)} ${leave}`, isGreatest);
    const { terms } = this.nest;
    const { table } = this.range.join;
    const best = terms.fresh('best');
    const cell = (row: string): string => `${terms.capture(table)}.cells[${row} * ${table.width} + ${column}]`;
    return `const ${best} = ${this.sorted}.extreme(${column}, ${isGreatest}, ${this.start}, ${this.end});
      ${this.loop((match, row, leave) => `${inner(match)} if (${cell(row)} === ${cell(best)}) ${leave}`, false, best)}`;
  }

  /** Stops at a match that is as low as any can be, and goes on once, with the least stamp. */
  private match(inner: Inner): string {
    const { terms } = this.nest;
    const { join, plan } = this.range;
    const [best, floor, least] = ['best', 'floor', 'least'].map((prefix) => terms.fresh(prefix));
    const lowest = Math.max(0, ...joinsOf(plan).map(({ table }) => leastHeight(table)));
    const loop = this.loop(
      ({ stamp }, _row, leave) =>
        `if (${stamp} < ${least}) ${least} = ${stamp}; if (${stamp} >> ${RULE_BITS} <= ${floor}) ${leave}`,
      false,
      best,
    );
    return `const ${best} = ${this.sorted}.extreme(${join.table.arity}, false, ${this.start}, ${this.end});
      const ${floor} = Math.max(${lowest}, Math.max(${this.context.stamp}, ${terms.capture(join.table)}.stamp(${best})) >> ${RULE_BITS});
      let ${least} = ${NO_STAMP};
      ${loop}
      if (${least} < ${NO_STAMP}) { ${inner({ ...this.context, stamp: least })} }`;
  }
}

function leastHeight(table: Table): number {
  let least = NO_STAMP;
  for (let row = 0; row < table.size && least >= 0; row++) least = Math.min(least, table.stamp(row));
  return heightOf(least);
}
