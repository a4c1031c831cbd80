import { readFileSync } from 'node:fs';
import { link } from '../../../engine/checks/link';
import { stratify } from '../../../engine/checks/strata';
import { _, input, relation, rules } from '../../../engine/language/builder';
import { symbolType } from '../../../engine/language/column-types';
import { not } from '../../../engine/language/operators';
import type { Literal } from '../../../engine/language/syntax';
import { parseProgram } from '../../../engine/parser/parse-program';
import { messagesOf, problemsOf } from '../parser/problems-of';

const DECLARATIONS = `
  .type Run <: symbol  .type Test <: symbol  .type Smoke <: Test  .type Other <: symbol  .type Id = Run | Test
  .decl result(run: Run, test: Test)  .decl covered(test: Test)  .decl smoke(test: Smoke)  .decl other(id: Other)
  .decl id(id: Id)  .decl word(text: symbol)  .decl at(time: instant)  .decl a, b, c(n: number)`;

const linkText = (text: string) => link([parseProgram(text + DECLARATIONS, { file: 'test.dl' }).module]);

describe('rules written as text', () => {
  test.each([
    ['an unbound head', 'a(x) :- b(y).', /^1:1 Variable x is part of the result, but nothing gives it a value/],
    ['a variable only under negation', 'a(1) :- !b(x).', /^1:10 Variable x stands in the negated b.*write _/],
    ['a variable only compared', 'a(x) :- x < 3.', /^1:9 Variable x is compared/],
    ['a variable only inside arithmetic', 'a(x) :- b(x + 1).', /^1:9 Variable x stands in an expression of b/],
    ['a variable that one alternative leaves unbound', 'a(x) :- b(x); c(_).', /Variable x is part of the result/],
    ['a witness of a count', 'a(x) :- n = count : b(x).', /Variable x .* nothing gives it a value/],
    ['an unbound aggregated value', 'a(s) :- s = sum y : b(_).', /^1:9 Variable y /],
    ['a wildcard in a head', 'a(_) :- b(_).', /^1:1 The wildcard _ stands where a value is needed/],
    [
      'too few arguments',
      'covered(t) :- result(t).',
      /^1:15 result takes 2 arguments, but has 1 here. Write result\(run, test\)/,
    ],
    ['too many arguments', 'a(1, 2).', /^1:1 a takes 1 argument, but has 2 here/],
    [
      'a run used as a test',
      'covered(r) :- result(r, _).',
      /^1:1 Variable r is a Run in column run of result, but a Test in column test of covered/,
    ],
    ['a run compared with a test', 'a(1) :- result(r, t), r = t.', /^1:23 t is a Test, but .* is a Run/],
    ['a type outside a union', 'id(x) :- other(x).', /Variable x is an Other .* but an Id/],
    [
      'a number where text belongs',
      'covered(7).',
      /^1:1 7 is a number, but column test of covered is a Test. Put it in quotes/,
    ],
    ['text where a number belongs', 'a("7").', /without quotes/],
    ['arithmetic on text', 'a(w + 1) :- word(w).', /w is a symbol, but an operand of \+ is a number/],
    ['a sum of text', 'a(s) :- s = sum w : word(w).', /w is a symbol, but a term of a sum is a number/],
    ['a time without a zone', 'at("2026-01-01T09:00:00").', /is not an instant/],
    [
      'a relation that negates itself',
      'a(x) :- b(x), !a(x).',
      /^1:16 a depends on itself through negation: a -> not a\./,
    ],
    [
      'a longer cycle through negation',
      'b(x) :- c(x).\nc(x) :- a(x).\na(1) :- !b(1).',
      /^3:10 a depends on itself through negation: a -> not b -> c -> a\./,
    ],
    ['a cycle through an aggregate', 'a(count : b(_)). b(x) :- a(x).', /through count: a -> count b -> a\./],
  ])('%s is told once', (_name, text, message) => {
    expect(messagesOf(() => linkText(text))).toEqual([expect.stringMatching(message)]);
  });

  test.each([
    ['a subtype stands for its parent', 'covered(t) :- smoke(t).'],
    ['a member stands for its union', 'id(r), id(t) :- result(r, t).'],
    ['any kind of symbol is a symbol', 'word(r) :- result(r, _).'],
    ['a variable may be bound after its use', 'a(z) :- !c(y), z = y + 1, y = x, b(x).'],
    ['an instant may be shifted', 'at(t + 1000) :- at(t), t < "2026-01-01".'],
    ['recursion may read a negated lower relation', 'a(x) :- a(y), b(x), !c(y).'],
  ])('%s', (_name, text) => expect(messagesOf(() => linkText(text))).toEqual([]));

  test('all faults are told at once, each with its file and line', () => {
    const lines = ['a(x) :- b(_).', 'covered(r) :- result(r, _).', 'b(1, 2).', 'c(1) :- !c(2).'];
    const places = problemsOf(() => linkText(lines.join('\n'))).map(({ location }) => location);
    expect(places).toMatchObject(lines.map((text, at) => ({ file: 'test.dl', line: at + 1, text })));
  });

  test('a stratum comes after all that it reads', () => {
    const strata = stratify(linkText('a(1) :- !b(1). b(x) :- c(x). c(x) :- b(x).')).filter(
      ({ rules }) => rules.length > 0,
    );
    expect(strata.map(({ relations, recursive }) => [relations.map(({ name }) => name).sort(), recursive])).toEqual([
      [['b', 'c'], true],
      [['a'], false],
    ]);
  });
});

describe('rules written with the builder', () => {
  const [Run, Test] = [symbolType('Run'), symbolType('Test')];
  const result = input('result', { run: Run, test: Test }, '{run} ran {test}');
  const covered = relation('covered', { test: Test }, '{test} is covered');
  const missing = relation('missing', { test: Test }, '{test} is missing');
  const source = readFileSync(__filename, 'utf8').split('\n');

  test('all faults are told at once, each with the line of this file that holds it', () => {
    const module = rules('faulty', ({ R, T }) => [
      covered(T).if(result(R, _)),
      covered(R).if(result(R, _)),
      missing(T).if(result(_, T), not(missing(T))),
    ]);
    const told = problemsOf(() => link([module])).map(({ message, location }) => [
      location?.file,
      source[(location?.line ?? 0) - 1].trim(),
      message,
    ]);
    expect(told).toEqual([
      [__filename, 'covered(T).if(result(R, _)),', expect.stringContaining('nothing gives it a value')],
      [__filename, 'covered(R).if(result(R, _)),', expect.stringContaining('is a Run')],
      [__filename, 'missing(T).if(result(_, T), not(missing(T))),', expect.stringContaining('missing -> not missing')],
    ]);
  });

  // Users' modules are loaded without a type check, so what the compiler would catch must be caught again.
  const unchecked = result as unknown as (...terms: unknown[]) => Literal;
  const callback = (() => true) as unknown as Literal;
  test.each<[string, Parameters<typeof rules>[1], string]>([
    ['a wrong arity', ({ T }) => [covered(T).if(unchecked(T))], 'result takes 2 arguments'],
    ['a callback in a body', ({ T }) => [covered(T).if(result(_, T), callback)], 'Rules are data'],
    ['an undefined argument', ({ T }) => [covered(T).if(unchecked(undefined, T))], 'Rules are data'],
    ['a fraction', () => [covered(1.5)], '1.5 is a float'],
    ['a misspelt hole in a sentence', () => [relation('r', { test: Test }, '{tset}')('t')], 'Did you mean "test"?'],
    ['a name that is no identifier', () => [relation('two words', {}, '')()], '"two words"'],
    ['two relations of one name', () => [covered('t'), relation('covered', { run: Run }, '')('r')], 'already declared'],
  ])('%s is refused', (_name, write, message) => {
    expect(messagesOf(() => link([rules('faulty', write)]))).toEqual([expect.stringContaining(message)]);
  });

  test('a cycle through negation is found across a module and a text file', () => {
    const base = link([rules('pack', ({ T }) => [missing(T).if(result(_, T), not(covered(T)))])]);
    const { module } = parseProgram('covered(T) :- missing(T).', { file: 'extra.dl', known: base.relations });
    expect(messagesOf(() => link([module], base))).toEqual([
      expect.stringContaining('missing -> not covered -> missing'),
    ]);
  });
});
