import fc from 'fast-check';
import { _, atomOf, toTerm } from '../../../engine/language/builder';
import { Float, Integer, Text, type BaseType } from '../../../engine/language/column-types';
import { not } from '../../../engine/language/operators';
import { printDeclaration, printFact, printRule } from '../../../engine/language/printer';
import type { Clause, Fact, Relation, Value, Variable } from '../../../engine/language/syntax';
import { Dice } from './dice';
import { RuleWriter } from './random-rule';

export interface Case {
  readonly relations: readonly Relation[];
  readonly clauses: readonly Clause[];
  readonly facts: readonly Fact[];
}

const SYMBOLS = ['a', 'b', 'B', '', '10', '9', '__proto__', 'a","b', '\u{1F600}', '\uFF5E'];
const NUMBERS = [2, 3, -1, -2, -7, 2 ** 31 - 1, 2 ** 31, -(2 ** 31), -(2 ** 31) - 1, 2 ** 32, 2 ** 32 + 1];
const FLOATS = [0.5, -0.25, 0.1, 0.2, 3, -7.5, 2 ** 31 + 0.5];
const EXTREMES = [Number.MAX_SAFE_INTEGER, Number.MAX_SAFE_INTEGER - 1, Number.MIN_SAFE_INTEGER, 2 ** 52, -1];

function rolls(length: number): fc.Arbitrary<number[]> {
  return fc.noBias(fc.array(fc.nat(9999), { minLength: length, maxLength: length }));
}

export const shuffles = fc.noShrink(rolls(100));

/** Stratified programs with their facts. A failing one is shown as Datalog. */
export const cases = rolls(700).map((each): Case => {
  const dice = new Dice(each);
  const made = dice.chance(25) ? graphCase(dice) : mixedCase(dice);
  return Object.assign(made, { [fc.toStringMethod]: () => printCase(made) });
});

/** As `cases`, with many more long joins, independent premises and constants. */
export const tangledCases = rolls(700).map((each): Case => {
  const dice = new Dice(each);
  const made = dice.chance(60) ? tangled(graphCase(dice), dice) : mixedCase(dice);
  return Object.assign(made, { [fc.toStringMethod]: () => printCase(made) });
});

/** Adds rules to each relation of a graph case. They read what its own rules read, so it stays stratified. */
function tangled({ relations, clauses, facts }: Case, dice: Dice): Case {
  const variable = (name: string): Variable => ({ kind: 'variable', name });
  const anyNode = () => toTerm(dice.pick(dice.pick(facts).values));
  const more = relations.flatMap((head) => {
    const own = clauses.filter((clause) => clause.head.relation === head);
    const readable = own.flatMap(({ body }) => body.flatMap((each) => (each.kind === 'atom' ? each.relation : [])));
    const path = (prefix: string, least: number, most: number) =>
      dice.several(least, most, (at) =>
        atomOf(dice.pick(readable), [variable(`${prefix}${at}`), variable(`${prefix}${at + 1}`)]),
      );
    return own.slice(0, 2).map((): Clause => {
      const main = path('V', 1, 3);
      const apart = dice.chance(50) ? path('W', 1, 2) : [];
      if (apart.length > 0) apart.push(atomOf(dice.pick(readable), [variable('W0'), dice.chance(60) ? anyNode() : _]));
      const start = dice.chance(25) ? [atomOf(dice.pick(readable), [anyNode(), variable('V0')])] : [];
      const body = dice.shuffle([...start, ...main, ...apart]);
      return { head: atomOf(head, [variable('V0'), variable(`V${main.length}`)]), body };
    });
  });
  return { relations, clauses: dice.shuffle([...clauses, ...more]), facts };
}

/** Paths over sparse graphs: deep recursion, and many proofs of one tuple, which mixed cases seldom have. */
function graphCase(dice: Dice): Case {
  const type = dice.pick([Integer, Text]);
  const nodes = dice.shuffle<Value>(type === Text ? SYMBOLS : NUMBERS).slice(0, 4 + dice.below(5));
  const columns = ['from', 'to'].map((name) => ({ name, type }));
  const relations: Relation[] = dice.several(1, 2, (at) => ({ name: `e${at}`, input: true, columns }));
  const clauses: Clause[] = [];
  const node = (at: number): Variable => ({ kind: 'variable', name: `V${at}` });
  const hop = (relation: Relation, ...ends: number[]) => atomOf(relation, ends.map(node));
  dice.several(1, 2, (level) => {
    const complete = [...relations];
    const heads = dice.several(1, 2, (at) => ({ name: `p${level}_${at}`, input: dice.chance(20), columns }));
    relations.push(...heads);
    for (const head of heads) {
      dice.several(2, 3, (nth) => {
        const readable = nth === 0 ? complete : [...complete, ...heads, ...heads];
        const path = dice.several(nth === 0 ? 1 : 2, 2, (at) => hop(dice.pick(readable), at, at + 1));
        const guards = dice.chance(25) ? [not(hop(dice.pick(complete), path.length, 0))] : [];
        clauses.push({
          head: hop(head, ...(dice.chance(15) ? [path.length, 0] : [0, path.length])),
          body: [...path, ...guards],
        });
      });
    }
  });
  const facts = relations
    .filter((relation) => relation.input)
    .flatMap((relation) =>
      dice.several(2, nodes.length + 1, (at) => {
        const next = dice.chance(30) ? dice.pick(nodes) : nodes[(at + 1) % nodes.length];
        return { relation, values: [nodes[at % nodes.length], next] };
      }),
    );
  return { relations, clauses, facts };
}

function mixedCase(dice: Dice): Case {
  const arithmetic = !dice.chance(15);
  // Few values, so that premises often meet.
  const symbols = dice.several(2, 4, () => dice.pick(SYMBOLS));
  const numbers = [0, 1, ...dice.several(1, 3, () => dice.pick(arithmetic ? NUMBERS : EXTREMES))];
  const floats = [0, ...dice.several(1, 3, () => dice.pick(FLOATS))];
  const constant = (base: BaseType): Value =>
    dice.pick<Value>(base === 'symbol' ? symbols : base === 'float' ? floats : numbers);
  const types = dice.pick([
    [Integer],
    [Text, Integer],
    [Integer, Integer, Text],
    [Text, Text, Integer],
    [Float, Integer],
    [Float, Float, Text],
  ]);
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
