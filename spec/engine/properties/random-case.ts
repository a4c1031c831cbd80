import fc from 'fast-check';
import { Integer, Text, type BaseType } from '../../../engine/language/column-types';
import { printDeclaration, printFact, printRule } from '../../../engine/language/printer';
import type { Clause, Fact, Relation, Value } from '../../../engine/language/syntax';
import { Dice } from './dice';
import { RuleWriter } from './random-rule';

export interface Case {
  readonly relations: readonly Relation[];
  readonly clauses: readonly Clause[];
  readonly facts: readonly Fact[];
}

const SYMBOLS = ['a', 'b', 'B', '', '10', '9', '__proto__', 'a","b', '\u{1F600}', '\uFF5E'];
const NUMBERS = [2, 3, -1, -2, -7, 2 ** 31 - 1, 2 ** 31, -(2 ** 31), -(2 ** 31) - 1, 2 ** 32, 2 ** 32 + 1];
const EXTREMES = [Number.MAX_SAFE_INTEGER, Number.MAX_SAFE_INTEGER - 1, Number.MIN_SAFE_INTEGER, 2 ** 52, -1];

export const dice = fc
  .noBias(fc.array(fc.nat(9999), { minLength: 900, maxLength: 900 }))
  .map((rolls) => Object.assign(() => new Dice(rolls), { [fc.toStringMethod]: () => 'dice' }));

/** Stratified programs with their facts. A failing one is shown as Datalog. */
export const cases = dice.map((fresh): Case => {
  const made = randomCase(fresh());
  return Object.assign(made, { [fc.toStringMethod]: () => printCase(made) });
});

function randomCase(dice: Dice): Case {
  const arithmetic = !dice.chance(15);
  // Few values, so that premises often meet.
  const symbols = dice.several(2, 4, () => dice.pick(SYMBOLS));
  const numbers = [0, 1, ...dice.several(1, 3, () => dice.pick(arithmetic ? NUMBERS : EXTREMES))];
  const constant = (base: BaseType): Value => dice.pick<Value>(base === 'symbol' ? symbols : numbers);
  const types = dice.pick([[Integer], [Text, Integer], [Integer, Integer, Text], [Text, Text, Integer]]);
  const declare = (name: string, input: boolean): Relation => ({
    name,
    input,
    columns: Array.from({ length: dice.pick([1, 2, 2, 2, 2, 1, 3, 0]) }, (_, at) => ({
      name: `c${at}`,
      type: dice.pick(types),
    })),
  });

  const relations = dice.several(2, 3, (at) => declare(`e${at}`, true));
  const clauses: Clause[] = [];
  dice.several(1, 3, (level) => {
    const complete = [...relations];
    const heads = dice.several(1, 2, (at) => declare(`p${level}_${at}`, dice.chance(25)));
    relations.push(...heads);
    for (const head of heads) {
      dice.several(1, 3, (nth) => {
        const readable = nth === 0 ? complete : [...complete, ...heads, ...heads];
        clauses.push(new RuleWriter({ dice, constant, arithmetic, readable, complete }).rule(head));
      });
    }
  });
  const facts = relations
    .filter((relation) => relation.input && !dice.chance(8))
    .flatMap((relation) =>
      dice.several(1, 9, () => ({ relation, values: relation.columns.map(({ type }) => constant(type.base)) })),
    );
  return { relations, clauses, facts };
}

function printCase({ relations, clauses, facts }: Case): string {
  const declarations = relations.map((each) => printDeclaration(each) + (each.input ? ` .input ${each.name}` : ''));
  return ['', ...declarations, ...clauses.map(printRule), '// source facts', ...facts.map(printFact), ''].join('\n');
}
