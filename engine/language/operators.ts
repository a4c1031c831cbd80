import { refuse } from '../problems';
import { toTerm, type Argument } from './builder';
import { callSite, located } from './call-site';
import type { ColumnType } from './column-types';
import { DURATION_REMEDY, parseDuration } from './durations';
import { OPPOSITE } from './functors';
import { holding } from './operands';
import type * as Syntax from './syntax';

/** Holds when no tuple matches. Its variables must be bound by other premises; `_` matches anything. */
export function not(atom: Syntax.Atom): Syntax.Negation;
/** The opposite of a comparison or a test of text. */
export function not(comparison: Syntax.Comparison): Syntax.Comparison;
export function not(premise: Syntax.Atom | Syntax.Comparison): Syntax.Literal {
  if (premise?.kind !== 'comparison') return { kind: 'negation', atom: premise };
  return located({ ...premise, operator: OPPOSITE[premise.operator] }, () => premise.location);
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

/** `match('TC-[0-9]+', Test)` holds when the regular expression matches the whole text. */
export const match = comparison('match');
/** `glob('src/*.ts', File)` */
export const glob = comparison('glob');
/** `occursIn('pay', File)` is Soufflé's `contains("pay", File)`. */
export const occursIn = comparison('occurs_in');

type One = [Argument];
type Two = [Argument, Argument];

const operation =
  <Operands extends Argument[] = Two>(operator: Syntax.Functor) =>
  (...operands: Operands): Syntax.Operation => ({ kind: 'operation', operator, ...holding(operands.map(toTerm)) });

export const plus = operation('+');
export const minus = operation('-');
export const times = operation('*');
export const quotient = operation('/');
export const remainder = operation('%');
export const power = operation('^');
export const band = operation('band');
export const bor = operation('bor');
export const bxor = operation('bxor');
export const bnot = operation<One>('bnot');
export const bshl = operation('bshl');
export const bshr = operation('bshr');
export const bshru = operation('bshru');
export const land = operation('land');
export const lor = operation('lor');
export const lxor = operation('lxor');
export const lnot = operation<One>('lnot');
/** The functor `min(a, b, …)`. Here `min` is the aggregate. */
export const least = operation<[...Two, ...Argument[]]>('min');
export const greatest = operation<[...Two, ...Argument[]]>('max');
export const range = operation<Two | [...Two, Argument]>('range');
export const cat = operation<[...One, ...Argument[]]>('cat');
export const strlen = operation<One>('strlen');
export const substr = operation<[text: Argument, start: Argument, length: Argument]>('substr');
export const toText = operation<One>('to_string');
export const toNumber = operation<One>('to_number');
export const toFloat = operation<One>('to_float');

/** `cast(Sha, Commit)` is `as(Sha, Commit)`: the same value, as another type. */
export function cast(value: Argument, type: ColumnType): Syntax.Operation {
  return { kind: 'operation', operator: 'as', ...holding([toTerm(value)]), type };
}

/** `duration('7d')` */
export function duration(text: string): Syntax.Constant {
  const value =
    parseDuration(String(text)) ??
    refuse(`${JSON.stringify(text)} is not a duration.`, DURATION_REMEDY, callSite(duration)());
  return { kind: 'constant', value, type: 'duration' };
}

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
export const mean = fold('mean');
export const min = fold('min');
/** `max(Latest, T, run(_, T))` binds Latest to the greatest T, and fails if there is none. */
export const max = fold('max');
