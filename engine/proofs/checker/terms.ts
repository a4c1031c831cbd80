import type { ArithmeticOperator, ComparisonOperator, Literal, Term, Value } from '../../language/syntax';

export type Known = ReadonlyMap<string, Value>;

/** Undefined for a wildcard, an unbound variable, and arithmetic with no exact result. */
export function valueOf(term: Term, known: Known): Value | undefined {
  if (term.kind === 'wildcard') return undefined;
  if (term.kind === 'constant') return term.value;
  if (term.kind === 'variable') return known.get(term.name);
  const [left, right] = [valueOf(term.left, known), valueOf(term.right, known)];
  if (!isWhole(left) || !isWhole(right)) return undefined;
  const result = Number(operate(term.operator, BigInt(left), BigInt(right)));
  return isWhole(result) ? result : undefined;
}

function isWhole(value: unknown): value is number {
  return Number.isSafeInteger(value);
}

function operate(operator: ArithmeticOperator, left: bigint, right: bigint): bigint | undefined {
  if (operator === '+') return left + right;
  if (operator === '-') return left - right;
  if (operator === '*') return left * right;
  if (operator === '^') {
    const grows = left * left > 1n;
    if (right >= 0n) return grows && right > 53n ? undefined : left ** right;
    return left === 0n ? undefined : grows ? 0n : left ** -right;
  }
  if (right === 0n) return undefined;
  return operator === '/' ? left / right : left % right;
}

export function holds(operator: ComparisonOperator, left: Value | undefined, right: Value | undefined): boolean {
  if (left === undefined || right === undefined || typeof left !== typeof right) return false;
  if (left === right) return ['=', '<=', '>='].includes(operator);
  return operator === '!=' || operator.startsWith(left < right ? '<' : '>');
}

export function namesIn(term: Term): string[] {
  if (term.kind === 'operation') return [term.left, term.right].flatMap(namesIn);
  return term.kind === 'variable' ? [term.name] : [];
}

/** The variables of a literal that stand outside any aggregate's braces. */
export function outerNames(literal: Literal): string[] {
  if (literal.kind === 'aggregate') return [literal.result.name];
  if (literal.kind === 'comparison') return [literal.left, literal.right].flatMap(namesIn);
  return (literal.kind === 'atom' ? literal : literal.atom).terms.flatMap(namesIn);
}

/** The variables of a literal that stand inside an aggregate, at any depth. */
export function innerNames(literal: Literal): string[] {
  if (literal.kind !== 'aggregate') return [];
  const { value, body } = literal;
  return [...(value ? namesIn(value) : []), ...body.flatMap(outerNames), ...body.flatMap(innerNames)];
}
