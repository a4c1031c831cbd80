import { operandsOf } from '../language/operands';
import type { Aggregate, ComparisonOperator, Functor, Operation, Rule, Term, Value } from '../language/syntax';
import { refuse } from '../problems';
import type { Table } from './table';
import { matchesGlob, matchesRegex } from './text';

export const COMPARE: Readonly<Record<ComparisonOperator, (left: Value, right: Value) => boolean>> = {
  '=': (left, right) => left === right,
  '!=': (left, right) => left !== right,
  '<': (left, right) => left < right,
  '<=': (left, right) => left <= right,
  '>': (left, right) => left > right,
  '>=': (left, right) => left >= right,
  match: (left, right) => matchesRegex(left, right) === true,
  '!match': (left, right) => matchesRegex(left, right) === false,
  glob: (left, right) => matchesGlob(left, right) === true,
  '!glob': (left, right) => matchesGlob(left, right) === false,
  occurs_in: (left, right) => String(right).includes(String(left)),
  '!occurs_in': (left, right) => !String(right).includes(String(left)),
};

type Operate = (operands: Value[], over: Operation['over']) => Value | bigint | undefined;

const whole =
  (operate: (left: bigint, right: bigint) => bigint | boolean | undefined): Operate =>
  ([left, right = 0]) => {
    const result = operate(BigInt(left), BigInt(right));
    return typeof result === 'boolean' ? Number(result) : result;
  };
const numeric =
  (onWhole: Parameters<typeof whole>[0], onFloats: (left: number, right: number) => number): Operate =>
  (operands, over) =>
    over ? onFloats(Number(operands[0]), Number(operands[1])) : whole(onWhole)(operands, over);
const shift = (operate: (left: bigint, right: bigint) => bigint) =>
  whole((left, right) => (right < 0n || right > 31n ? undefined : operate(left, right)));
const sorted = (values: readonly Value[]) => values.toSorted((a, b) => (a < b ? -1 : Number(a > b)));

/** What the native engine refuses, such as text that is no number, has no value here: the order of premises differs. */
const OPERATE: Readonly<Record<Functor, Operate>> = {
  '+': numeric(
    (a, b) => a + b,
    (a, b) => a + b,
  ),
  '-': numeric(
    (a, b) => a - b,
    (a, b) => a - b,
  ),
  '*': numeric(
    (a, b) => a * b,
    (a, b) => a * b,
  ),
  '/': numeric(
    (a, b) => (b === 0n ? undefined : a / b),
    (a, b) => a / b,
  ),
  '%': numeric(
    (a, b) => (b === 0n ? undefined : a % b),
    (a, b) => a % b,
  ),
  '^': numeric((a, b) => (b >= 0n ? power(a, b) : a === 0n ? undefined : 1n / power(a, -b)), Math.pow),
  band: whole((a, b) => a & b),
  bor: whole((a, b) => a | b),
  bxor: whole((a, b) => a ^ b),
  bnot: whole((a) => ~a),
  bshl: shift((a, b) => a << b),
  bshr: shift((a, b) => a >> b),
  bshru: shift((a, b) => (b === 0n ? a : (a & 0xffffffffn) >> b)),
  land: whole((a, b) => !!a && !!b),
  lor: whole((a, b) => !!a || !!b),
  lxor: whole((a, b) => !a !== !b),
  lnot: whole((a) => !a),
  min: (values) => sorted(values).at(0),
  max: (values) => sorted(values).at(-1),
  range: () => {
    throw new Error('A range stands outside an equation, so its program was not linked.');
  },
  cat: (parts) => parts.join(''),
  strlen: ([text]) => [...String(text)].length,
  substr: ([text, start, length]) =>
    +start < 0 ? '' : [...String(text)].splice(+start, +length < 0 ? Infinity : +length).join(''),
  to_string: ([value], over) => {
    if (over === 'float') return Number.isInteger(value) ? `${BigInt(value)}.000000` : Number(value).toFixed(6);
    return (over && new Date(value).toJSON()?.replace('.000', '')) ?? String(value);
  },
  to_number: ([value]) => {
    if (typeof value === 'number') return Math.trunc(value);
    const [, sign, digits] = /^([+-]?)(0x[\da-f]+|0b[01]+|\d+)$/i.exec(value) ?? [];
    return Number(digits) * Number(`${sign}1`);
  },
  to_float: ([value]) => (/^[-+.\de]+$/i.test(String(value)) ? Number(value) : undefined),
  as: ([value]) => value,
};

/** Past 64 only the parity of the exponent matters: the result is 0, 1, -1 or out of range. */
function power(base: bigint, exponent: bigint): bigint {
  return base ** (exponent > 64n ? 64n + (exponent % 2n) : exponent);
}

/** Works out a term in a row of the table. A wildcard, or a division by zero, has no value. */
export function calculator(term: Term, table: Table, rule: Rule): (row: Value[]) => Value | undefined {
  switch (term.kind) {
    case 'wildcard':
      return () => undefined;
    case 'constant':
      return () => term.value;
    case 'variable': {
      const place = table.names.indexOf(term.name);
      return (row) => row[place];
    }
    case 'operation': {
      const operands = operandsOf(term).map((operand) => calculator(operand, table, rule));
      return (row) => {
        const values = operands.map((operand) => operand(row));
        if (!values.every((value) => value !== undefined)) return undefined;
        const result = OPERATE[term.operator](values, term.over);
        if (typeof result === 'bigint') return exact(result, values.join(` ${term.operator} `), rule);
        return typeof result === 'number' ? finite(result) : result;
      };
    }
  }
}

/** The values of a range, up to one more than `limit`. */
export function enumerate([from, to, step = from > to ? -1 : 1]: readonly number[], limit: number): number[] {
  if (step === 0) return from === to ? [] : [from];
  const length = Math.min(Math.ceil((to - from) / step), limit) + 1;
  return Array.from({ length }, (_, nth) => from + nth * step + 0).filter((each) => (step > 0 ? each < to : each > to));
}

export function fold({ operator, over }: Aggregate, values: readonly Value[], rule: Rule): Value | undefined {
  if (operator === 'count') return values.length;
  if (operator === 'min' || operator === 'max') return sorted(values).at(operator === 'min' ? 0 : -1);
  const total = over
    ? sorted(values).reduce((sum: number, value) => sum + Number(value), 0)
    : values.reduce((sum, value) => sum + BigInt(value), 0n);
  if (operator === 'mean') return finite(Number(total) / values.length);
  return typeof total === 'bigint' ? exact(total, 'A sum', rule) : finite(total);
}

function finite(result: number): number | undefined {
  return Number.isFinite(result) ? result + 0 : undefined;
}

function exact(result: bigint, what: string, rule: Rule): number {
  if (Number.isSafeInteger(Number(result))) return Number(result);
  return refuse(
    `${what} is beyond ±${Number.MAX_SAFE_INTEGER}, where whole numbers stop being exact.`,
    'Use smaller units, or bound the values with a comparison.',
    rule.location,
  );
}
