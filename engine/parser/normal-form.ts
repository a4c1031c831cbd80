import { refuse, type Location } from '../problems';
import { LIMITS } from './limits';
import type { Call, Constraint, Formula, Truth } from './parse-tree';

export interface Premise {
  readonly formula: Call | Constraint | Truth;
  readonly negated: boolean;
}

/** The disjunctive normal form: the formula holds when all the premises of some alternative do. */
export function alternativesOf(formula: Formula, location: Location, negated = false): Premise[][] {
  if (formula.kind === 'not') return alternativesOf(formula.operand, location, !negated);
  if (!('operands' in formula)) return [[{ formula, negated }]];
  const needsAll = (formula.kind === 'and') !== negated;
  let alternatives: Premise[][] = needsAll ? [[]] : [];
  for (const operand of formula.operands) {
    const next = alternativesOf(operand, location, negated);
    if ((needsAll ? alternatives.length * next.length : alternatives.length + next.length) > LIMITS.alternatives) {
      const message = `This body stands for more than ${LIMITS.alternatives} alternatives.`;
      refuse(message, 'Give some groups with ; a relation of their own.', location);
    }
    alternatives = needsAll
      ? alternatives.flatMap((left) => next.map((right) => left.concat(right)))
      : alternatives.concat(next);
    if (alternatives.some((premises) => premises.length > LIMITS.premises)) {
      refuse(`This body has more than ${LIMITS.premises} premises.`, 'Split it into several rules.', location);
    }
  }
  return alternatives;
}
