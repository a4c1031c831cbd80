import { operandsOf } from '../../language/operands';
import type { Comparison, Operation, Term } from '../../language/syntax';
import { termVariables } from '../../language/variables';
import { LENIENT } from '../functors';
import type { Bound } from '../plan';
import { valueOf } from '../term-value';

/** How a term moves as a variable rises: 1 if it never falls, -1 if it never rises, 0 if it stays, else NaN. */
export type Slope = number;

/** Tells the variables that have no value yet. */
export interface Unknowns {
  has(name: string): boolean;
}

export const isKnown = (term: Term, unknowns: Unknowns): boolean =>
  !termVariables(term).some((name) => unknowns.has(name));

/** Rounding and truncation keep an order, so this holds of floats and of whole division too. */
export function slopeOf(term: Term, variable: string, unknowns: Unknowns): Slope {
  if (isKnown(term, unknowns)) return 0;
  if (term.kind !== 'operation') return term.kind === 'variable' && term.name === variable ? 1 : NaN;
  const slopes = operandsOf(term).map((operand) => slopeOf(operand, variable, unknowns));
  switch (term.operator) {
    case '-':
      return together(slopes[0], -slopes[1]);
    case '*':
      return slopes[0] === 0 ? slopes[1] * signOf(term.left) : slopes[0] * signOf(term.right);
    case '/':
      return slopes[0] * signOf(term.right);
    case '+':
    case 'min':
    case 'max':
    case 'as':
    case 'to_float':
    case 'to_number':
      return slopes.reduce(together);
    default:
      return NaN;
  }
}

function together(a: Slope, b: Slope): Slope {
  return a === 0 ? b : b === 0 || a === b ? a : NaN;
}

/** NaN unless the term is a constant other than zero. */
function signOf(term: Term): number {
  return Math.sign(Number(valueOf(term, {}, LENIENT))) || NaN;
}

/** The bounds that between them say what a comparison says of a variable, or none. */
export function boundsOn(variable: string, test: Comparison, unknowns: Unknowns): Bound[] {
  const { operator, left, right } = test;
  if (operator === '=')
    return (['>=', '<='] as const).flatMap((half) => boundsOn(variable, { ...test, operator: half }, unknowns));
  if (!'<>'.includes(operator[0])) return [];
  const slope = together(slopeOf(left, variable, unknowns), -slopeOf(right, variable, unknowns));
  if (slope) return [{ variable, test, isLower: slope > 0 === operator.startsWith('>') }];
  // A distance is written `max(y - x, x - y) < 5`, which holds if it holds of each operand.
  const lesser = operator.startsWith('<') ? 'left' : 'right';
  const side = test[lesser];
  if (side.kind !== 'operation' || side.operator !== 'max') return [];
  const each = operandsOf(side).map((operand) => boundsOn(variable, { ...test, [lesser]: operand }, unknowns));
  return each.every(({ length }) => length > 0) ? each.flat() : [];
}

/** The only value of a variable for which an equation can hold, if it only adds and subtracts whole numbers. */
export function solutionFor(variable: string, { operator, left, right }: Comparison, unknowns: Unknowns) {
  const solve = (side: Term, other: Term): Term | undefined => {
    if (!isKnown(other, unknowns)) return undefined;
    if (side.kind === 'variable') return side.name === variable ? other : undefined;
    if (side.kind !== 'operation' || side.over === 'float') return undefined;
    const { left: a, right: b } = side;
    if (side.operator === '+') return solve(a, whole(other, '-', b)) ?? solve(b, whole(other, '-', a));
    return side.operator === '-' ? (solve(a, whole(other, '+', b)) ?? solve(b, whole(a, '-', other))) : undefined;
  };
  return operator === '=' ? (solve(left, right) ?? solve(right, left)) : undefined;
}

const whole = (left: Term, operator: '+' | '-', right: Term): Operation => ({
  kind: 'operation',
  operator,
  left,
  right,
});
