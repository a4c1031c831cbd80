import { typeOf, type VariableTypes } from '../../checks/term-types';
import { FUNCTORS, isRange, testOf } from '../../language/functors';
import { mapOperands, operandsOf } from '../../language/operands';
import type { Comparison, Term } from '../../language/syntax';
import { LENIENT } from '../functors';
import type { Join, Plan, PlanStep, Skipped } from '../plan';
import { extentOf } from '../statistics';
import type { Locals, TermCode } from '../term-code';
import { isKnown } from './bounds';

/** Each definition can double the size of a term. */
const MOST_DEFINITIONS = 8;

export interface Foreseen {
  /** What the step computes. */
  readonly terms: readonly Term[];
  /** The comparison that it tests. */
  readonly test?: Comparison;
}

/**
 * Looks from a join at the steps after it, for as long as it can be told beforehand whether they raise an error. Only
 * so far may rows be skipped. Definitions are written out, so `d = y - x, d < 60` is seen as `y - x < 60`.
 */
export class Foresight {
  readonly steps: Foreseen[] = [];
  /** The column that gives each variable that has no value before the join. */
  readonly unknowns = new Map<string, { join: Join; column: number }>();
  private readonly definitions = new Map<string, Term>();

  constructor(
    join: Join,
    after: Plan,
    readonly bound: ReadonlySet<string>,
    private readonly types: VariableTypes,
  ) {
    this.see(join);
    for (const step of after) {
      const seen = this.see(step);
      if (!seen?.terms.every((term) => this.isForeseeable(term))) break;
      this.steps.push(seen);
    }
  }

  /** What the first `count` steps would compute, and `more`. */
  skipped(count: number, ...more: Term[]): Skipped {
    return { terms: [...this.steps.slice(0, count).flatMap(({ terms }) => terms), ...more], unknowns: this.unknowns };
  }

  readonly writtenOut = (term: Term): Term => {
    if (term.kind === 'operation') return mapOperands(term, this.writtenOut);
    return (term.kind === 'variable' && this.definitions.get(term.name)) || term;
  };

  isForeseeable(term: Term): boolean {
    if (term.kind !== 'operation') return true;
    if (isRange(term)) return false;
    if (isKnown(term, this.unknowns)) return true;
    if (!operandsOf(term).every((operand) => this.isForeseeable(operand))) return false;
    const { operator, over, left, right } = term;
    if (operator === 'to_float' || operator === 'to_number') return typeOf(left, this.types)?.base !== 'symbol';
    if (operator === '/' && over === 'float') return isKnown(right, this.unknowns);
    return operator === '*' || (operator !== 'cat' && !FUNCTORS[operator].mayRefuse);
  }

  private see(step: PlanStep): Foreseen | undefined {
    switch (step.kind) {
      case 'join':
        step.atom.terms.forEach((term, column) => {
          if (term.kind === 'variable' && this.isFree(term)) this.unknowns.set(term.name, { join: step, column });
        });
        return { terms: [] };
      case 'project':
        return { terms: [] };
      case 'probe':
        return { terms: step.negation.atom.terms.map(this.writtenOut) };
      case 'compare':
        return this.seeComparison(step.comparison);
      default:
        return undefined;
    }
  }

  private seeComparison(comparison: Comparison): Foreseen | undefined {
    const [left, right] = [comparison.left, comparison.right].map(this.writtenOut);
    const [target, source] = this.isFree(comparison.left) ? [comparison.left, right] : [comparison.right, left];
    if (target.kind === 'variable' && this.isFree(target))
      return this.definitions.set(target.name, source).size > MOST_DEFINITIONS ? undefined : { terms: [source] };
    const mayBeBadPattern = testOf(comparison.operator) && left.kind !== 'constant';
    return mayBeBadPattern ? undefined : { terms: [left, right], test: { ...comparison, left, right } };
  }

  private isFree(term: Term): boolean {
    return term.kind === 'variable' && ![this.bound, this.unknowns, this.definitions].some((set) => set.has(term.name));
  }
}

/**
 * Writes a condition under which no row at all makes the skipped terms raise an error, and every part of them that is
 * known has a value. It puts the largest magnitude of its column in place of each unknown.
 */
export function harmless({ terms, unknowns }: Skipped, locals: Locals, code: TermCode): string {
  const conditions = new Set(['true']);
  const magnitude = (term: Term): string => {
    if (isKnown(term, unknowns)) {
      const value = code.value(term, locals, undefined, LENIENT);
      if (term.kind === 'operation') conditions.add(`!Number.isNaN(${value})`);
      return `Math.abs(${value})`;
    }
    if (term.kind !== 'operation') {
      const source = term.kind === 'variable' ? unknowns.get(term.name) : undefined;
      if (!source || source.join.atom.relation.columns[source.column].type.base === 'symbol') return 'Infinity';
      return `${code.capture(extentOf(source.join.table, source.column, code.dictionary))}.largest()`;
    }
    const operands = operandsOf(term).map(magnitude);
    const within = (result: string): string => {
      conditions.add(
        `${result} <= Number.${term.over === 'float' && term.operator !== 'to_number' ? 'MAX_VALUE' : 'MAX_SAFE_INTEGER'}`,
      );
      return result;
    };
    switch (term.operator) {
      case '+':
      case '-':
        return within(`(${operands.join(' + ')})`);
      case '*':
        return within(`(${operands.join(' * ')})`);
      case '/':
        return isKnown(term.right, unknowns) ? within(`(${operands.join(' / ')})`) : operands[0];
      case 'to_number':
        return within(operands[0]);
      case '%':
      case 'min':
      case 'max':
      case 'as':
      case 'to_float':
        return `Math.max(${operands})`;
      default:
        return 'Infinity';
    }
  };
  for (const term of terms) if (term.kind === 'operation') magnitude(term);
  return [...conditions].join(' && ');
}
