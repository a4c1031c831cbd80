import fc from 'fast-check';
import { link } from '../../../engine/checks/link';
import { moduleOf } from '../../../engine/language/modules';
import { printFact } from '../../../engine/language/printer';
import type { Pattern, Rule } from '../../../engine/language/syntax';
import { evaluate, type Model } from '../../../engine/model';
import { parseProgram } from '../../../engine/parser/parse-program';
import { parsePattern } from '../../../engine/parser/parse-query';
import { FactSet } from '../../../engine/storage/fact-set';
import { nearestMiss } from '../../../engine/why-not/nearest-miss';
import { holds } from '../../../engine/why-not/premise';
import { whyNot } from '../../../rules/runtime/explain/why-not';
import { cases, type Case } from '../properties/random-case';

const RUNS = { numRuns: Number(process.env.PROPERTY_RUNS ?? 60), seed: Number(process.env.PROPERTY_SEED ?? 2) };

function modelOf({ relations, clauses, facts }: Case): Model {
  const set = new FactSet();
  for (const { relation, values } of facts) set.add(relation, values);
  return evaluate(link([moduleOf('random', clauses, relations)]), set);
}

/** Patterns that do not hold, made of wildcards and the values of the facts. */
function questionsOf({ facts }: Case, model: Model): Pattern[] {
  const known = facts.flatMap(({ values }) => values);
  return [...model.program.relations.values()]
    .flatMap((relation) =>
      [0, 1, 2, 3, 4, 5].map((nth) => ({
        relation,
        values: relation.columns.map(({ type }, at) => {
          const fitting = known.filter((value) => (typeof value === 'string') === (type.base === 'symbol'));
          return (nth + at) % 4 === 3 ? undefined : fitting[(nth * 5 + at * 3) % fitting.length];
        }),
      })),
    )
    .filter((pattern) => !model.has(pattern));
}

test('what a nearest miss says held does hold, what it says failed does fail, and something fails', () => {
  const kinds = new Set<string>();
  const property = fc.property(cases, (given) => {
    const model = modelOf(given);
    for (const pattern of questionsOf(given, model)) {
      for (const rule of model.program.rules.filter(({ head }) => head.relation.name === pattern.relation.name)) {
        const premises = nearestMiss(rule, pattern, model.database, 50)?.premises;
        if (!premises) continue;
        expect(premises.some((premise) => !holds(premise) && premise.kind !== 'untried')).toBe(true);
        for (const premise of premises) {
          kinds.add(premise.kind);
          if ('pattern' in premise)
            expect(model.has(premise.pattern)).toBe(['present', 'blocked'].includes(premise.kind));
        }
      }
    }
  });
  fc.assert(property, RUNS);
  expect([...kinds]).toEqual(
    expect.arrayContaining(['present', 'absent', 'missing', 'blocked', 'compared', 'aggregated']),
  );
});

test('a why-not names only steps that it has, and does not depend on the order of the facts', () => {
  const loaded = { originOf: () => ({ source: 'random', system: 'random', file: 'random' }) };
  const property = fc.property(cases, (given) => {
    const [model, reversed] = [given, { ...given, facts: given.facts.toReversed() }].map(modelOf);
    for (const pattern of questionsOf(given, model)) {
      const account = whyNot({ model, loaded }, pattern, { rows: 3 });
      const ids = new Set(account.steps.map(({ id }) => id));
      expect(account.steps.flatMap(({ premises = [] }) => premises).filter((id) => !ids.has(id))).toEqual([]);
      expect(JSON.stringify(whyNot({ model: reversed, loaded }, pattern, { rows: 3 }))).toBe(JSON.stringify(account));
    }
  });
  fc.assert(property, RUNS);
});

function* orders<Item>(items: readonly Item[]): Iterable<Item[]> {
  if (items.length === 0) yield [];
  for (const [at, item] of items.entries()) for (const rest of orders(items.toSpliced(at, 1))) yield [item, ...rest];
}

test.each([
  ['an atom with no match is narrowed by the others', 'a(X, Y), b(X, Y), c(Y)', 'b(1, 2). c(2).', 'a(1, 2)'],
  ['an atom that matches does not lead astray', 'a(X, Y), b(X, Y), c(Y)', 'a(1, 1). b(1, 2). c(2).', 'a(1, 2)'],
  ['a test tells two misses apart', 'a(X, Y), b(X, Y), Y > 1', 'a(1, 1). b(1, 2).', 'a(1, 2)'],
  ['the derived fact is kept', 'a(X, Y), b(X, Y), !c(Y)', 'a(1, 1). e(1, 2). b(X, Y) :- e(X, Y).', 'a(1, 2)'],
  ['unrelated facts are left alone', 'a(X, Y), b(Y, Z), c(Z)', 'b(2, 3). c(3).', 'a(1, _)'],
])('in any order of premises, %s', (_name, body, facts, missing) => {
  const text = `.decl a, b, e(x: number, y: number) .decl c, h(x: number) h(X) :- ${body}. ${facts}`;
  const model = evaluate(link([parseProgram(text, { file: 'p.dl' }).module]), new FactSet());
  const [rule] = model.program.rules;
  const failed = (shuffled: Rule) =>
    nearestMiss(shuffled, parsePattern('h(1)', model.program.relations), model.database, 50)?.premises.flatMap(
      (each) =>
        each.kind === 'missing' ? printFact(each.pattern) : holds(each) || each.kind === 'untried' ? [] : each.kind,
    );
  for (const order of orders(rule.body)) expect(failed({ ...rule, body: order })).toEqual([missing]);
});
