import fc from 'fast-check';
import { link } from '../../../engine/checks/link';
import { deriveWithDatalogui } from '../../../engine/datalogui/derive';
import { input, relation, rules, toTerm } from '../../../engine/language/builder';
import { Integer } from '../../../engine/language/column-types';
import type { Value } from '../../../engine/language/syntax';
import { evaluate } from '../../../engine/model';
import { InputError } from '../../../engine/problems';
import { checkProof } from '../../../engine/proofs/checker';
import { FactSet } from '../../../engine/storage/fact-set';
import { calculate } from './naive';

const operands = input('operands', { left: Integer, right: Integer }, '{left} and {right}');
const answer = relation('answer', { value: Integer }, 'the answer is {value}');

const MOST = Number.MAX_SAFE_INTEGER;
const small = fc.integer({ min: -3, max: 60 });
const whole = fc.oneof(
  small,
  fc.integer(),
  fc.maxSafeInteger(),
  fc.constantFrom(0, 1, -1, 2, 3, MOST, -MOST, MOST - 1, 94906265, 94906266),
);

function outcome(work: () => Value[][], refusal: new (...parameters: never[]) => Error): Value[][] | 'out of range' {
  try {
    return work();
  } catch (error) {
    if (error instanceof refusal) return 'out of range';
    throw error;
  }
}

test.each(['+', '-', '*', '/', '%', '^'] as const)('%s is exact or refused, on both engines', (operator) => {
  const program = link([
    rules('arithmetic', ({ A, B }) => [answer({ kind: 'operation', operator, left: A, right: B }).if(operands(A, B))]),
  ]);
  const property = fc.property(whole, operator === '^' ? small : whole, (a, b) => {
    const facts = new FactSet();
    facts.add(operands, [a, b]);
    const expected = outcome(() => {
      const value = calculate({ kind: 'operation', operator, left: toTerm(a), right: toTerm(b) }, new Map());
      return value === undefined ? [] : [[value]];
    }, RangeError);
    const model = () => evaluate(program, facts);
    expect(outcome(() => model().rows({ relation: answer, values: [] }), InputError)).toEqual(expected);
    expect(outcome(() => deriveWithDatalogui(program, facts).get('answer')!, InputError)).toEqual(expected);
    for (const values of expected === 'out of range' ? [] : expected) {
      const sources = (name: string) => facts.rows(name);
      expect(checkProof(model().prove({ relation: answer, values })!, program, sources, sources)).toEqual([]);
    }
  });
  fc.assert(property, { seed: 2, numRuns: Number(process.env.PROPERTY_RUNS ?? 100) });
});
