import { operandsOf } from '../../language/operands';
import type { ComparisonOperator, Literal, Term, TextTest, Value } from '../../language/syntax';
import { operate, passes } from './functors';

export type Known = ReadonlyMap<string, Value>;

/** Undefined for a wildcard, an unbound variable, and arithmetic with no exact result. */
export function valueOf(term: Term, known: Known): Value | undefined {
  if (term.kind === 'wildcard') return undefined;
  if (term.kind === 'constant') return term.value;
  if (term.kind === 'variable') return known.get(term.name);
  const operands = operandsOf(term).map((operand) => valueOf(operand, known));
  return operands.every((value) => value !== undefined) ? operate(term, operands) : undefined;
}

/** The operands of a range, of which there are none if one has no value. Undefined for any other term. */
export function rangeOf(term: Term, known: Known): number[] | undefined {
  if (term.kind !== 'operation' || term.operator !== 'range') return undefined;
  const bounds = operandsOf(term).map((operand) => valueOf(operand, known));
  return bounds.every((value) => typeof value === 'number') ? bounds : [];
}

export function holds(operator: ComparisonOperator, left: Value | undefined, right: Value | undefined): boolean {
  if (left === undefined || right === undefined || typeof left !== typeof right) return false;
  const [, negated, test] = /^(!?)(\w+)$/.exec(operator) ?? [];
  if (test) return passes(test as TextTest, String(left), String(right)) === !negated;
  if (left === right) return ['=', '<=', '>='].includes(operator);
  return operator === '!=' || operator.startsWith(left < right ? '<' : '>');
}

export function namesIn(term: Term): string[] {
  if (term.kind === 'operation') return operandsOf(term).flatMap(namesIn);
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
