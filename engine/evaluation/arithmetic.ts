import type { ArithmeticOperator } from '../language/syntax';

export class Overflow extends Error {}

export type Arithmetic = Readonly<Record<ArithmeticOperator, (left: number, right: number) => number>>;

/** Every result is exact, or NaN where there is no value. `overflow` is called rather than round. */
function arithmetic(overflow: () => number): Arithmetic {
  const exact = (number: number): number => (Math.abs(number) > Number.MAX_SAFE_INTEGER ? overflow() : number);
  const power = (base: number, exponent: number): number => {
    if (Number.isNaN(base + exponent) || (base === 0 && exponent < 0)) return NaN;
    if (Math.abs(base) <= 1) return base ** exponent;
    if (exponent < 0) return 0;
    // `**` on doubles may round, even where the result is a safe integer.
    let product = 1;
    for (let done = 0; done < exponent && !Number.isNaN(product); done++) product = exact(product * base);
    return product;
  };
  return {
    '+': (left, right) => exact(left + right),
    '-': (left, right) => exact(left - right),
    '*': (left, right) => exact(left * right),
    '/': (left, right) => (left - (left % right)) / right,
    '%': (left, right) => left % right,
    '^': power,
  };
}

export const STRICT_ARITHMETIC = arithmetic(() => {
  throw new Overflow();
});

/** For searching among tuples that are already derived, none of which can rest on a number out of range. */
export const LENIENT_ARITHMETIC = arithmetic(() => NaN);
