import type { Operation, Term } from './syntax';

export function operandsOf({ left, right, operands }: Operation): readonly Term[] {
  return operands ?? [left, right];
}

/** The fields in which an operation holds its operands. */
export function holding(operands: readonly Term[]): Pick<Operation, 'left' | 'right' | 'operands'> {
  const [left, right = left] = operands;
  return { left, right, operands: operands.length === 2 ? undefined : operands };
}

export function mapOperands(operation: Operation, change: (operand: Term, at: number) => Term): Operation {
  return { ...operation, ...holding(operandsOf(operation).map(change)) };
}
