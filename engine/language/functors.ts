import { Float, Integer, Text, type ColumnType } from './column-types';
import type { ComparisonOperator, Functor, Operation, Term, TextTest } from './syntax';

export interface Signature {
  /** `a + b`, `bnot a` or `cat(a, b)`. */
  readonly form: 'infix' | 'prefix' | 'call';
  readonly least: number;
  readonly most: number;
  /**
   * The type of each operand, of which the last repeats. `numbers` are all floats or all whole, and `alike` are all of
   * one type. `any` is converted.
   */
  readonly takes: readonly ColumnType[] | 'numbers' | 'alike' | 'any';
  /** Without it, the result has its type from the operands. */
  readonly gives?: ColumnType;
  /** Whether ordinary operands can stop the evaluation, so that what guards them must come first. */
  readonly mayRefuse?: boolean;
}

const ARITHMETIC: Signature = { form: 'infix', least: 2, most: 2, takes: 'numbers' };
const LOGIC: Signature = { form: 'infix', least: 2, most: 2, takes: [Integer], gives: Integer };
const BITS: Signature = { ...LOGIC, mayRefuse: true };
const PREFIX = { form: 'prefix', least: 1, most: 1 } as const;
const EXTREME: Signature = { form: 'call', least: 2, most: Infinity, takes: 'alike' };
const CONVERSION: Signature = { form: 'call', least: 1, most: 1, takes: 'any' };

/** How each functor is written and typed. Each evaluator has a table of its own for what they compute. */
export const FUNCTORS: Readonly<Record<Functor, Signature>> = {
  '+': ARITHMETIC,
  '-': ARITHMETIC,
  '*': { ...ARITHMETIC, mayRefuse: true },
  '/': ARITHMETIC,
  '%': ARITHMETIC,
  '^': { ...ARITHMETIC, mayRefuse: true },
  band: BITS,
  bor: BITS,
  bxor: BITS,
  bshl: BITS,
  bshr: BITS,
  bshru: BITS,
  bnot: { ...BITS, ...PREFIX },
  land: LOGIC,
  lor: LOGIC,
  lxor: LOGIC,
  lnot: { ...LOGIC, ...PREFIX },
  min: EXTREME,
  max: EXTREME,
  range: { form: 'call', least: 2, most: 3, takes: 'numbers', mayRefuse: true },
  cat: { form: 'call', least: 1, most: Infinity, takes: [Text], gives: Text },
  strlen: { form: 'call', least: 1, most: 1, takes: [Text], gives: Integer },
  substr: { form: 'call', least: 3, most: 3, takes: [Text, Integer], gives: Text },
  to_string: { ...CONVERSION, gives: Text },
  to_number: { ...CONVERSION, gives: Integer, mayRefuse: true },
  to_float: { ...CONVERSION, gives: Float, mayRefuse: true },
  as: CONVERSION,
};

export const isFunctor = (name: string): name is Functor => Object.hasOwn(FUNCTORS, name);

export const isRange = (term: Term): term is Operation & { readonly operator: 'range' } =>
  term.kind === 'operation' && term.operator === 'range';

/** The tests of text, by the names that they have wherever no relation has that name. */
export const TEXT_TESTS: ReadonlyMap<string, TextTest> = new Map([
  ['match', 'match'],
  ['glob', 'glob'],
  ['occurs_in', 'occurs_in'],
  ['contains', 'occurs_in'],
]);

export const testOf = (operator: ComparisonOperator): TextTest | undefined => TEXT_TESTS.get(operator.replace('!', ''));

export const OPPOSITE: Readonly<Record<ComparisonOperator, ComparisonOperator>> = {
  '=': '!=',
  '!=': '=',
  '<': '>=',
  '<=': '>',
  '>': '<=',
  '>=': '<',
  match: '!match',
  '!match': 'match',
  glob: '!glob',
  '!glob': 'glob',
  occurs_in: '!occurs_in',
  '!occurs_in': 'occurs_in',
};
