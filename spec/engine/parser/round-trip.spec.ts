import fc from 'fast-check';
import { Instant, Integer, Text } from '../../../engine/language/column-types';
import { FUNCTORS } from '../../../engine/language/functors';
import { holding } from '../../../engine/language/operands';
import { printDeclaration, printFact, printRule } from '../../../engine/language/printer';
import type { Atom, Clause, Literal, Relation, Term, Variable } from '../../../engine/language/syntax';
import { parseProgram } from '../../../engine/parser/parse-program';
import { parsePattern, parseQuery } from '../../../engine/parser/parse-query';
import { problemsOf } from './problems-of';

const SEEDED = { seed: 2, numRuns: 200 };

const declare = (name: string, arity: number): Relation => ({
  name,
  columns: Array.from({ length: arity }, (_each, at) => ({ name: `c${at}`, type: Integer })),
});
const RELATIONS = [
  declare('p', 0),
  declare('edge', 2),
  ...['count', 'max', 'not', 'true', 'input', 'cat', 'bnot'].map((name) => declare(name, 1)),
];
const DECLARATIONS = RELATIONS.map(printDeclaration).join('\n');

const text = fc.oneof(
  fc.string({ unit: 'binary' }),
  fc.string({ unit: fc.constantFrom(...'"\'\\/*\n\r\t\0\u2028\ud800u') }),
);
const variable = (names: string[]) => fc.constantFrom(...names).map((name): Variable => ({ kind: 'variable', name }));

function term(names: string[], depth = 2): fc.Arbitrary<Term> {
  const constant = fc.oneof(text, fc.maxSafeInteger()).map((value): Term => ({ kind: 'constant', value }));
  const typed = fc
    .oneof(
      fc.record({ value: fc.double({ noNaN: true, noDefaultInfinity: true }), type: fc.constant('float') }),
      fc.record({ value: fc.maxSafeInteger(), type: fc.constant('duration') }),
    )
    .map((each): Term => ({ kind: 'constant', ...each }));
  const leaf = fc.oneof(variable(names), constant, typed, fc.constant<Term>({ kind: 'wildcard' }));
  if (depth === 0) return leaf;
  const operand = term(names, depth - 1);
  const operation = fc
    .tuple(fc.constantFrom(...Object.entries(FUNCTORS)), fc.tuple(operand, operand, operand))
    .map(([[operator, { least }], all]) => ({
      kind: 'operation',
      operator,
      ...holding(all.slice(0, least)),
      ...(operator === 'as' && { type: Text }),
    }));
  return fc.oneof(leaf, operation);
}

function atom(names: string[]): fc.Arbitrary<Atom> {
  const terms = fc.tuple(term(names), term(names));
  return fc
    .tuple(fc.constantFrom(...RELATIONS), terms)
    .map(([relation, all]) => ({ kind: 'atom', relation, terms: all.slice(0, relation.columns.length) }));
}

/** The names that each level of aggregation brings in. Many are words of the language. */
const LEVELS = [
  ['X', 'sum', 'true', 'not', 'größe', 'match', 'range', 'band'],
  ['?y', 'count', 'min', '__proto__'],
  ['Z', 'max', 'mean', 'bnot'],
];

/** A safe body binds its group keys, and an aggregate's value uses the aggregate's own variables. */
function body(level: number): fc.Arbitrary<Literal[]> {
  const names = LEVELS.slice(0, level + 1).flat();
  const binders = LEVELS[level].map((name): Literal => ({
    kind: 'atom',
    relation: RELATIONS[2],
    terms: [{ kind: 'variable', name }],
  }));
  const operator = fc.constantFrom('=', '!=', '<', '<=', '>', '>=', 'match', '!glob', 'occurs_in');
  const literals: fc.Arbitrary<Literal>[] = [
    atom(names),
    fc.record({ kind: fc.constant('negation'), atom: atom(names) }),
    fc.record({ kind: fc.constant('comparison'), operator, left: term(names), right: term(names) }),
  ];
  if (level + 1 < LEVELS.length) {
    const shared = { kind: fc.constant('aggregate' as const), result: variable(names), body: body(level + 1) };
    literals.push(
      fc.record({ ...shared, operator: fc.constant('count') }),
      fc.record({ ...shared, operator: fc.constantFrom('sum', 'mean', 'min', 'max'), value: term(LEVELS[level + 1]) }),
    );
  }
  return fc.array(fc.oneof(...literals), { maxLength: 3 }).map((some) => [...some, ...binders]);
}

function shapeOf({ head, body }: Clause): unknown {
  const plain = (key: string, value: { name: string }) =>
    key === 'location' ? undefined : key === 'relation' ? value.name : value;
  return JSON.parse(JSON.stringify({ head, body }, plain));
}

test('a printed rule parses back to the same rule', () => {
  const clause = fc.record({
    head: atom(LEVELS[0]),
    body: fc.oneof({ arbitrary: body(0), weight: 9 }, fc.constant([])),
  });
  fc.assert(
    fc.property(clause, (written) => {
      const { rules } = parseProgram(`${DECLARATIONS}\n${printRule(written)}`, { file: 'printed.dl' }).module;
      expect(rules.map(shapeOf)).toEqual([shapeOf(written)]);
    }),
    SEEDED,
  );
});

test('a printed fact parses back to the same pattern', () => {
  const relation = { name: 'r', columns: [Text, Integer, Instant].map((type) => ({ name: type.name, type })) };
  const maybe = <Value>(value: fc.Arbitrary<Value>) => fc.option(value, { nil: undefined });
  const instant = fc.integer({ min: -2e12, max: 2e14 });
  fc.assert(
    fc.property(fc.tuple(maybe(text), maybe(fc.maxSafeInteger()), maybe(instant)), (values) => {
      expect(parsePattern(printFact({ relation, values }), new Map([['r', relation]])).values).toEqual(values);
    }),
    SEEDED,
  );
});

test('any run of tokens is read, or refused with a place and a remedy', () => {
  const words =
    '.decl .type .input .plan .comp edge p count max x _ 1 "s" " ( ( ) ) { } , ; : :- . ! = < <: | - ^ /* \n'.split(
      ' ',
    );
  const known = new Map(RELATIONS.map((relation) => [relation.name, relation]));
  fc.assert(
    fc.property(fc.array(fc.constantFrom(...words), { maxLength: 20 }), (tokens) => {
      const source = tokens.join(' ');
      const problems = [
        ...problemsOf(() => parseProgram(source, { file: 'f.dl', known })),
        ...problemsOf(() => parseQuery(source, known)),
      ];
      expect(problems.filter(({ location, remedy }) => !location?.line || !remedy)).toEqual([]);
    }),
    { ...SEEDED, numRuns: 1000 },
  );
});
