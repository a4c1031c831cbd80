import { compilePattern } from '../language/patterns';
import { displayValue } from '../language/printer';
import type { ComparisonOperator, Functor, Operation, Value } from '../language/syntax';

/** A rule computes what can't be right or can't be held. The message goes on from the rule's name. */
export class Incomputable extends Error {
  constructor(
    fault: string,
    readonly remedy: string,
  ) {
    super(fault);
  }
}

export const BOUND_IT = 'Bound it with a comparison';
const LONGEST_TEXT = 1_000_000;
const LONGEST_RANGE = 10_000_000;
const WHOLE = /^([+-]?)(\d+|0x[\da-f]+|0b[01]+)$/i;
const DECIMAL = /^[+-]?(?:\d+(?:\.\d*)?|\.\d+)(?:e[+-]?\d+)?$/i;
const SURROGATE = /[\uD800-\uDFFF]/;

/** NaN stands for no value, whatever the type. */
type Compute = (...operands: never[]) => Value;
type Test = (left: Value, right: Value) => boolean;

const hasValue = (value: Value): boolean => value === value;
const quoted = (text: Value): string => JSON.stringify(String(text).replace(/^([^]{60})[^]+/, '$1…'));

/** What the functors and comparisons compute. `refuse` is called rather than give a wrong result. */
export class Semantics {
  private readonly whole: Readonly<Record<Exclude<Functor, 'range'>, Compute>>;
  private readonly over: Readonly<Record<'float' | 'instant', Partial<Record<Functor, Compute>>>>;
  readonly tests: Readonly<Record<ComparisonOperator, Test>>;

  constructor(private readonly refuse: (fault: string, remedy: string) => number) {
    const { exact, finite, bits, shift } = this;
    const logic = (holds: (a: boolean, b: boolean) => boolean) => total((a: number, b: number) => +holds(!!a, !!b));
    this.whole = {
      '+': (a: number, b: number) => exact(a + b),
      '-': (a: number, b: number) => exact(a - b),
      '*': (a: number, b: number) => exact(a * b),
      '/': (a: number, b: number) => (a - (a % b)) / b,
      '%': (a: number, b: number) => a % b,
      '^': this.power,
      band: bits((a, b) => a & b),
      bor: bits((a, b) => a | b),
      bxor: bits((a, b) => a ^ b),
      bnot: bits((a) => ~a),
      bshl: shift((a, b) => a * 2 ** b),
      bshr: shift((a, b) => a >> b),
      bshru: shift((a, b) => (a >>> b) | 0),
      land: logic((a, b) => a && b),
      lor: logic((a, b) => a || b),
      lxor: logic((a, b) => a !== b),
      lnot: logic((a) => !a),
      min: total((...values: Value[]) => values.reduce((a, b) => (b < a ? b : a))),
      max: total((...values: Value[]) => values.reduce((a, b) => (b > a ? b : a))),
      cat: total(this.cat),
      strlen: total((text: string) => (SURROGATE.test(text) ? [...text] : text).length),
      substr: total(substring),
      to_string: total(String),
      to_number: total(this.toNumber),
      to_float: total(this.toFloat),
      as: (value: Value) => value,
    };
    this.over = {
      float: {
        '+': (a: number, b: number) => finite(a + b),
        '-': (a: number, b: number) => finite(a - b),
        '*': (a: number, b: number) => finite(a * b),
        '/': (a: number, b: number) => (b === 0 ? NaN : finite(a / b)),
        '^': total((a: number, b: number) => (a === 0 && b < 0 ? NaN : finite(a ** b))),
        to_string: total((a: number) => (Math.abs(a) < 1e21 ? a.toFixed(6) : `${BigInt(a)}.000000`)),
      },
      instant: { to_string: total((a: number) => String(displayValue(a, 'instant'))) },
    };
    const occursIn =
      (expected: boolean): Test =>
      (part, text) =>
        hasValue(part) && hasValue(text) && String(text).includes(String(part)) === expected;
    this.tests = {
      '=': (a, b) => a === b,
      '!=': (a, b) => a < b || a > b,
      '<': (a, b) => a < b,
      '<=': (a, b) => a <= b,
      '>': (a, b) => a > b,
      '>=': (a, b) => a >= b,
      match: this.matcher('match', true),
      '!match': this.matcher('match', false),
      glob: this.matcher('glob', true),
      '!glob': this.matcher('glob', false),
      occurs_in: occursIn(true),
      '!occurs_in': occursIn(false),
    };
  }

  functor({ operator, over }: Operation): (...operands: Value[]) => Value {
    if (operator === 'range') throw new Error('A range has many values, so it stands only in an equation.');
    return ((over && this.over[over][operator]) ?? this.whole[operator]) as (...operands: Value[]) => Value;
  }

  /** From `from` up to but without `to`. Each value is worked out afresh, so that floats don't drift. */
  readonly range = (from: number, to: number, step = from <= to ? 1 : -1): number[] => {
    if (step === 0) return from < to || from > to ? [from] : [];
    const values: number[] = [];
    if ((to - from) / step > LONGEST_RANGE) {
      this.refuse(`has a range of more than ${LONGEST_RANGE} values`, 'Narrow it, or take longer steps.');
      return values;
    }
    const next = () => from + values.length * step;
    while (step > 0 ? next() < to : next() > to) values.push(next() + 0);
    return values;
  };

  readonly inRange = (value: number, from: number, to: number, step = from <= to ? 1 : -1): boolean => {
    if (step === 0) return value === from && (from < to || from > to);
    const steps = Math.round((value - from) / step);
    return steps >= 0 && from + steps * step === value && (step > 0 ? value < to : value > to);
  };

  readonly exact = (number: number): number =>
    Math.abs(number) > Number.MAX_SAFE_INTEGER
      ? this.refuse('computes a number beyond ±2^53', `${BOUND_IT}, or keep its values smaller.`)
      : number;

  readonly finite = (number: number): number =>
    Math.abs(number) === Infinity
      ? this.refuse('computes a float beyond ±1.8e308', `${BOUND_IT}, or keep its values smaller.`)
      : number;

  private readonly power = (base: number, exponent: number): number => {
    if (Number.isNaN(base + exponent) || (base === 0 && exponent < 0)) return NaN;
    if (Math.abs(base) <= 1) return base ** exponent;
    if (exponent < 0) return 0;
    // `**` on doubles may round, even where the result is a safe integer.
    let product = 1;
    for (let done = 0; done < exponent && !Number.isNaN(product); done++) product = this.exact(product * base);
    return product;
  };

  /** Within 32 bits, Soufflé's numbers and ours agree. Beyond them Soufflé wraps round. */
  private readonly bits = (compute: (a: number, b: number) => number) =>
    total((...[a, b = 0]: number[]) => {
      const result = compute(a, b);
      const wide = [a, b, result].find((each) => hasValue(each) && (each | 0) !== each);
      if (wide === undefined) return result;
      return this.refuse(`has a bit operator meet ${wide}, which is beyond 32 signed bits`, 'Use * / % and ^ instead.');
    });

  private readonly shift = (compute: (a: number, places: number) => number) =>
    this.bits((a, places) =>
      places >= 0 && places < 32 ? compute(a, places) : this.refuse(`shifts by ${places} bits`, 'Shift by 0 to 31.'),
    );

  private readonly cat = (...parts: string[]): Value =>
    parts.reduce((length, part) => length + part.length, 0) > LONGEST_TEXT
      ? this.refuse(`makes a text of more than ${LONGEST_TEXT} characters`, `${BOUND_IT} of its strlen.`)
      : parts.join('');

  private readonly toNumber = (value: Value): number => {
    if (typeof value === 'number') return this.exact(Math.trunc(value));
    const [, sign, digits] = WHOLE.exec(value) ?? [];
    if (digits) return this.exact(sign === '-' ? 0 - Number(digits) : Number(digits));
    const remedy = 'Guard it with a premise such as match("-?[0-9]+", Text), or use to_float.';
    return this.refuse(`gives to_number ${quoted(value)}, which is not a whole number`, remedy);
  };

  private readonly toFloat = (value: Value): number => {
    if (typeof value === 'number' || DECIMAL.test(value)) return this.finite(Number(value));
    const remedy = 'Guard it with a premise such as match("-?[0-9]+([.][0-9]+)?", Text).';
    return this.refuse(`gives to_float ${quoted(value)}, which is not a number`, remedy);
  };

  private matcher(kind: 'match' | 'glob', expected: boolean): Test {
    return (pattern, text) => {
      if (typeof pattern !== 'string' || typeof text !== 'string') return false;
      const compiled = compilePattern(kind, pattern);
      if (!('fault' in compiled)) return compiled.testExact(text) === expected;
      this.refuse(`gives ${kind} ${quoted(pattern)}, which is not a pattern (${compiled.fault})`, compiled.remedy);
      return false;
    };
  }
}

/** Has no value if an operand has none. */
function total<Operands extends Value[]>(compute: (...operands: Operands) => Value) {
  return (...operands: Operands): Value => (operands.every(hasValue) ? compute(...operands) : NaN);
}

/** As in Soufflé, a start outside the text gives "", and a negative length gives all the rest. */
function substring(text: string, start: number, length: number): string {
  if (start < 0) return '';
  const end = length < 0 ? undefined : start + length;
  return SURROGATE.test(text) ? [...text].slice(start, end).join('') : text.slice(start, end);
}

export const STRICT = new Semantics((fault, remedy) => {
  throw new Incomputable(fault, remedy);
});

/** For searching among tuples that are already derived, none of which can rest on what was refused. */
export const LENIENT = new Semantics(() => NaN);
