import type { AggregateOperator, ArithmeticOperator, ComparisonOperator, Rule, Term, Value } from '../language/syntax';
import { refuse } from '../problems';
import type { Table } from './table';

export const COMPARE: Readonly<Record<ComparisonOperator, (left: Value, right: Value) => boolean>> = {
  '=': (left, right) => left === right,
  '!=': (left, right) => left !== right,
  '<': (left, right) => left < right,
  '<=': (left, right) => left <= right,
  '>': (left, right) => left > right,
  '>=': (left, right) => left >= right,
};

const OPERATE: Readonly<Record<ArithmeticOperator, (left: bigint, right: bigint) => bigint | undefined>> = {
  '+': (left, right) => left + right,
  '-': (left, right) => left - right,
  '*': (left, right) => left * right,
  '/': (left, right) => (right === 0n ? undefined : left / right),
  '%': (left, right) => (right === 0n ? undefined : left % right),
  '^': (left, right) => (right >= 0n ? power(left, right) : left === 0n ? undefined : 1n / power(left, -right)),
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
      const operands = [term.left, term.right].map((operand) => calculator(operand, table, rule));
      return (row) => {
        const [left, right] = operands.map((operand) => operand(row));
        if (left === undefined || right === undefined) return undefined;
        const result = OPERATE[term.operator](BigInt(left), BigInt(right));
        return result === undefined ? undefined : exact(result, `${left} ${term.operator} ${right}`, rule);
      };
    }
  }
}

export function fold(operator: AggregateOperator, values: readonly Value[], rule: Rule): Value | undefined {
  if (operator === 'count') return values.length;
  if (operator === 'sum') {
    const total = values.reduce((sum, value) => sum + BigInt(value), 0n);
    return exact(total, 'A sum', rule);
  }
  const beats = COMPARE[operator === 'min' ? '<' : '>'];
  return values.length === 0 ? undefined : values.reduce((best, value) => (beats(value, best) ? value : best));
}

function exact(result: bigint, what: string, rule: Rule): number {
  if (Number.isSafeInteger(Number(result))) return Number(result);
  return refuse(
    `${what} is beyond ±${Number.MAX_SAFE_INTEGER}, where whole numbers stop being exact.`,
    'Use smaller units, or bound the values with a comparison.',
    rule.location,
  );
}
