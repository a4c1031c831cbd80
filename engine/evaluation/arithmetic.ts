import type { ArithmeticOperator } from '../language/syntax';

export class Overflow extends Error {}

function exact(number: number): number {
  if (Math.abs(number) > Number.MAX_SAFE_INTEGER) throw new Overflow();
  return number;
}

function power(base: number, exponent: number): number {
  if (!(exponent >= 0) || Number.isNaN(base)) return NaN;
  if (Math.abs(base) <= 1) return base ** exponent;
  // `**` on doubles may round, even where the result is a safe integer.
  let product = 1;
  for (let done = 0; done < exponent; done++) product = exact(product * base);
  return product;
}

/** Exact, or NaN where there is no value. Throws rather than round. */
export const ARITHMETIC: Readonly<Record<ArithmeticOperator, (left: number, right: number) => number>> = {
  '+': (left, right) => exact(left + right),
  '-': (left, right) => exact(left - right),
  '*': (left, right) => exact(left * right),
  '/': (left, right) => (left - (left % right)) / right,
  '%': (left, right) => left % right,
  '^': power,
};
