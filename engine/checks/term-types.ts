import {
  Elapsed,
  Float,
  Instant,
  Integer,
  isDuration,
  PRIMITIVE_TYPES,
  shownAs,
  Text,
  type BaseType,
  type ColumnType,
} from '../language/column-types';
import { FUNCTORS, testOf } from '../language/functors';
import { operandsOf } from '../language/operands';
import type { Aggregate, Comparison, Operation, Term } from '../language/syntax';

export type VariableTypes = ReadonlyMap<string, ColumnType>;

/** The type of a term's values. It is unknown only in a rule that is not safe. */
export function typeOf(term: Term, types: VariableTypes): ColumnType | undefined {
  switch (term.kind) {
    case 'variable':
      return types.get(term.name);
    case 'wildcard':
      return undefined;
    case 'constant':
      if (typeof term.value === 'string') return Text;
      if (term.type === 'duration') return Elapsed;
      return term.type === 'float' || !Number.isInteger(term.value) ? Float : Integer;
    case 'operation':
      return term.type ?? FUNCTORS[term.operator].gives ?? typeFromOperands(term, types);
  }
}

function typeFromOperands(operation: Operation, types: VariableTypes): ColumnType | undefined {
  const [{ operator }, operands] = [operation, operandsOf(operation)];
  const given = operands.map((operand) => typeOf(operand, types));
  if (!given.every((type) => type !== undefined)) return undefined;
  if (given.some(({ base }) => base === 'float')) return Float;
  const instants = given.filter(({ base }) => base === 'instant').length;
  if (FUNCTORS[operator].form === 'call') {
    if (instants > 0) return Instant;
    if (FUNCTORS[operator].takes === 'alike' && given[0]?.base === 'symbol') return Text;
  }
  if (instants === 1 && (operator === '+' || operator === '-')) return Instant;
  // A quotient of a duration is mostly a count of days or hours.
  const staysDuration = given.some(isDuration) && operator !== '/' && operator !== '^';
  return staysDuration || (instants === 2 && operator === '-') ? Elapsed : Integer;
}

/** Whether a term is made of whole-number literals alone, and so may stand for a float too. */
export function isWholeLiteral(term: Term): boolean {
  if (term.kind === 'constant') return !term.type && Number.isInteger(term.value);
  if (term.kind !== 'operation' || term.type || FUNCTORS[term.operator].gives) return false;
  return operandsOf(term).every(isWholeLiteral);
}

/** The type that a term has in a place that expects one. */
export function typeAt(term: Term, expected: ColumnType | undefined, types: VariableTypes): ColumnType | undefined {
  return expected?.base === 'float' && isWholeLiteral(term) ? Float : typeOf(term, types);
}

/** What each operand must be, where the operation has the type `result`. */
export function operandTypes(
  operation: Operation,
  result: ColumnType | undefined,
  types: VariableTypes,
): (ColumnType | undefined)[] {
  const { operator, type } = operation;
  const operands = operandsOf(operation);
  const { takes } = FUNCTORS[operator];
  if (typeof takes !== 'string') return operands.map((_operand, at) => takes[Math.min(at, takes.length - 1)]);
  return operands.map((operand) => {
    if (takes === 'alike') return result;
    if (takes === 'numbers' && result?.base === 'float') return Float;
    const own = typeOf(operand, types);
    if (takes === 'numbers') return own?.base === 'instant' ? Instant : result && Integer;
    // A cast changes no value, so it goes only between the types that hold one kind of value.
    return !type || (isWhole(type) && isWhole(own)) ? own : PRIMITIVE_TYPES[type.base];
  });
}

const isWhole = (type: ColumnType | undefined) => !!type && type.base !== 'symbol' && type.base !== 'float';

/** A constant takes the type of what it is compared with. */
export function comparedType({ operator, left, right }: Comparison, types: VariableTypes): ColumnType | undefined {
  if (testOf(operator)) return Text;
  const sides = (left.kind === 'constant' ? [right, left] : [left, right]).map((side) => typeOf(side, types));
  return (sides[0]?.base !== 'symbol' && sides.find((type) => type?.base === 'float')) || sides[0];
}

/** How a proof shows the two sides: as durations if either is one. */
export function comparedBase(comparison: Comparison, types: VariableTypes): BaseType {
  const base = shownAs(comparedType(comparison, types) ?? Integer);
  const hasDuration = [comparison.left, comparison.right].some((side) => isDuration(typeOf(side, types)));
  return base === 'number' && hasDuration ? 'duration' : base;
}

/** The type that an aggregate's value must have. */
export function aggregatedType({ operator, value, result }: Aggregate, types: VariableTypes): ColumnType | undefined {
  const type = value && typeAt(value, types.get(result.name), types);
  if (!type || operator === 'min' || operator === 'max') return type;
  return type.base === 'float' ? Float : isDuration(type) ? Elapsed : Integer;
}

export function resultType(aggregate: Aggregate, types: VariableTypes): ColumnType | undefined {
  if (aggregate.operator === 'mean') return Float;
  return aggregate.value ? aggregatedType(aggregate, types) : Integer;
}
