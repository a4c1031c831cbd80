import type { RE2JS } from 're2js';
import type { Functor, Operation, TextTest, Value } from '../../language/syntax';

type Result = Value | bigint | undefined;

const truth = (holds: boolean) => (holds ? 1n : 0n);
const fits32 = (value: bigint) => BigInt.asIntN(32, value) === value;
const shift = (places: bigint, shifted: () => bigint) => (places >= 0n && places < 32n ? shifted() : undefined);

const WHOLE: Partial<Record<Functor, (a: bigint, b: bigint) => bigint | undefined>> = {
  '+': (a, b) => a + b,
  '-': (a, b) => a - b,
  '*': (a, b) => a * b,
  '/': (a, b) => (b === 0n ? undefined : a / b),
  '%': (a, b) => (b === 0n ? undefined : a % b),
  '^': (a, b) => {
    const grows = a * a > 1n;
    if (b >= 0n) return grows && b > 53n ? undefined : a ** b;
    return a === 0n ? undefined : grows ? 0n : a ** -b;
  },
  land: (a, b) => truth(a * b !== 0n),
  lor: (a, b) => truth(a !== 0n || b !== 0n),
  lxor: (a, b) => truth((a === 0n) !== (b === 0n)),
  lnot: (a) => truth(a === 0n),
};

const BITS: typeof WHOLE = {
  band: (a, b) => a & b,
  bor: (a, b) => a | b,
  bxor: (a, b) => a ^ b,
  bnot: (a) => -1n - a,
  bshl: (a, b) => shift(b, () => a << b),
  bshr: (a, b) => shift(b, () => a >> b),
  bshru: (a, b) => shift(b, () => BigInt.asIntN(32, BigInt.asUintN(32, a) >> b)),
};

const FLOAT: Partial<Record<Functor, (a: number, b: number) => Value>> = {
  '+': (a, b) => a + b,
  '-': (a, b) => a - b,
  '*': (a, b) => a * b,
  '/': (a, b) => a / b,
  '%': (a, b) => a % b,
  '^': (a, b) => a ** b,
  to_string: (a) => (Number.isInteger(a) ? `${BigInt(a)}.000000` : a.toFixed(6)),
};

const OTHER: Partial<Record<Functor, (...operands: Value[]) => Result>> = {
  min: (...values) => values.find((value) => values.every((other) => value <= other)),
  max: (...values) => values.find((value) => values.every((other) => value >= other)),
  cat: (...parts) => parts.join(''),
  strlen: (text) => Array.from(String(text)).length,
  substr: (text, start, length) =>
    Array.from(String(text))
      .filter((_, at) => +start >= 0 && at >= +start && (+length < 0 || at - +start < +length))
      .join(''),
  to_string: (value) => String(value),
  to_number: (value) => {
    if (typeof value === 'number') return BigInt(Math.trunc(value));
    if (!/^[+-]?(\d+|0x[\da-f]+|0b[01]+)$/i.test(value)) return undefined;
    return BigInt(value.replace(/^[+-]/, '')) * (value[0] === '-' ? -1n : 1n);
  },
  to_float: (value) => (/^[\d.e+-]+$/i.test(String(value)) ? Number(value) : undefined),
  as: (value) => value,
};

/** Undefined where there is no exact, finite result. */
export function operate(operation: Operation, operands: readonly Value[]): Value | undefined {
  const result = resultOf(operation, operands);
  if (typeof result === 'bigint') return Number.isSafeInteger(Number(result)) ? Number(result) : undefined;
  if (typeof result !== 'number') return result;
  return Number.isFinite(result) ? result + 0 : undefined;
}

function resultOf({ operator, over }: Operation, operands: readonly Value[]): Result {
  const [first, second = 0] = operands;
  if (over === 'instant') return new Date(first).toJSON()?.replace('.000Z', 'Z') ?? String(first);
  if (over === 'float' && FLOAT[operator]) return FLOAT[operator](Number(first), Number(second));
  if (OTHER[operator]) return OTHER[operator](...operands);
  if (!operands.every(Number.isSafeInteger)) return undefined;
  const [a, b] = [BigInt(first), BigInt(second)];
  if (!BITS[operator]) return WHOLE[operator]?.(a, b);
  const result = BITS[operator](a, b);
  return result !== undefined && [a, b, result].every(fits32) ? result : undefined;
}

/** The nth value of a range, if it has so many. */
export function nthOf([from, to, step = to < from ? -1 : 1]: readonly number[], nth: number): number | undefined {
  if (step === 0) return nth === 0 && from !== to ? from : undefined;
  const value = from + nth * step;
  return nth >= 0 && Math.sign(to - value) === Math.sign(step) ? value + 0 : undefined;
}

export function isInRange(value: Value | undefined, bounds: readonly number[]): boolean {
  const [from, to, step = to < from ? -1 : 1] = bounds;
  return typeof value === 'number' && nthOf(bounds, step && Math.round((value - from) / step)) === value;
}

let last: { readonly source: string; readonly compiled: RE2JS } | undefined;

/** Undefined if the pattern is none. */
export function passes(test: TextTest, pattern: string, text: string): boolean | undefined {
  if (test === 'occurs_in') return text.includes(pattern);
  const { RE2JS, RE2JSSyntaxException }: typeof import('re2js') = require('re2js');
  const source = test === 'match' ? pattern : `(?s)${fromGlob(pattern)}`;
  try {
    if (last?.source !== source) last = { source, compiled: RE2JS.compile(source) };
  } catch (error) {
    if (error instanceof RE2JSSyntaxException) return undefined;
    throw error;
  }
  return last.compiled.matches(text);
}

function fromGlob(glob: string): string {
  const hex = (character: string) => `\\x{${character.codePointAt(0)?.toString(16)}}`;
  const members = (set: string) => set.replace(/[^-]|-$/gu, hex);
  let depth = 0;
  return glob.replace(
    /\\([^])|((?<=^|[/{,])\*\*\/)|\[[!^]([^\]]+)\]|\[([^\]]+)\]|\*\*|[^]/gu,
    (part, literal?: string, folders?: string, excluded?: string, included?: string) => {
      if (folders) return '(.*/)?';
      if (excluded) return `[^${members(excluded)}/]`;
      if (included) return `[${members(included)}]`;
      if (part === '{' || (part === '}' && depth > 0)) depth += part === '{' ? 1 : -1;
      else if (part === ',' && depth > 0) return '|';
      else return { '**': '.*', '*': '[^/]*', '?': '[^/]' }[part] ?? hex(literal ?? part);
      return part === '{' ? '(' : ')';
    },
  );
}
