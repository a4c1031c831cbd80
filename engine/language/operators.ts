import { toTerm, type Argument } from './builder';
import type * as Syntax from './syntax';

/** Holds when no tuple matches. Its variables must be bound by other premises; `_` matches anything. */
export function not(atom: Syntax.Atom): Syntax.Negation {
  return { kind: 'negation', atom };
}

const comparison =
  (operator: Syntax.ComparisonOperator) =>
  (left: Argument, right: Argument): Syntax.Comparison => ({
    kind: 'comparison',
    operator,
    left: toTerm(left),
    right: toTerm(right),
  });

export const eq = comparison('=');
export const ne = comparison('!=');
export const lt = comparison('<');
export const le = comparison('<=');
export const gt = comparison('>');
export const ge = comparison('>=');

const operation =
  (operator: Syntax.ArithmeticOperator) =>
  (left: Argument, right: Argument): Syntax.Operation => ({
    kind: 'operation',
    operator,
    left: toTerm(left),
    right: toTerm(right),
  });

export const plus = operation('+');
export const minus = operation('-');
export const times = operation('*');
export const quotient = operation('/');
export const remainder = operation('%');
export const power = operation('^');

/** `count(N, result(R, T, _))` binds N to the number of ways in which the body holds. */
export function count(result: Syntax.Variable, ...body: Syntax.Literal[]): Syntax.Aggregate {
  return { kind: 'aggregate', operator: 'count', result, body };
}

const fold =
  (operator: Syntax.AggregateOperator) =>
  (result: Syntax.Variable, value: Argument, ...body: Syntax.Literal[]): Syntax.Aggregate => ({
    kind: 'aggregate',
    operator,
    result,
    value: toTerm(value),
    body,
  });

export const sum = fold('sum');
export const min = fold('min');
/** `max(Latest, T, run(_, T))` binds Latest to the greatest T, and fails if there is none. */
export const max = fold('max');
