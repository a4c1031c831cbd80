import { relation } from '../../../engine/language/builder';
import { Instant, overlaps, symbolType } from '../../../engine/language/column-types';
import { printDeclaration, printRule } from '../../../engine/language/printer';
import type { Relation } from '../../../engine/language/syntax';
import { parseProgram } from '../../../engine/parser/parse-program';
import { messagesOf, problemsOf } from './problems-of';

const DECLARATIONS = '\n.decl a, b, c(x: number) .decl e(x: number, y: number) .decl s(x: symbol) .decl p, q()';
const parse = (text: string, known?: ReadonlyMap<string, Relation>) =>
  parseProgram(text, { file: 'some/where/test.dl', known });
const rulesOf = (text: string) => parse(text + DECLARATIONS).module.rules.map(printRule);
const faultsOf = (text: string) => messagesOf(() => parse(text + DECLARATIONS));

describe('rules', () => {
  test.each<[string, string, ...string[]]>([
    ['facts may touch', 'a(1).b(2).p().', 'a(1).', 'b(2).', 'p().'],
    ['variables have any case', 'e(?x, Y) :- e(Y, ?x), a(_z), b(_).', 'e(?x, Y) :- e(Y, ?x), a(_z), b(_).'],
    ['comments are skipped, but not in text', '/* a\n b */ s("// /*"). // c', 's("// /*").'],
    ['numbers may be hex or binary', 'e(0xFf, 0b101).', 'e(255, 5).'],
    ['escapes are read', String.raw`s("\"\\\t\u00e9\'").`, String.raw`s("\"\\\té'").`],
    ['products bind tighter than sums', 'a(1 + 2 * 3 - 4 % 5).', 'a((1 + (2 * 3)) - (4 % 5)).'],
    ['powers group to the right', 'a(2 ^ 3 ^ -1).', 'a(2 ^ (3 ^ (-1))).'],
    ['a power binds tighter than a minus sign', 'a(-2 ^ 2 * 3).', 'a((0 - (2 ^ 2)) * 3).'],
    ['a parenthesis may start a comparison', 'p() :- a(x), ((x + 1) * 2 < 5).', 'p() :- a(x), (x + 1) * 2 < 5.'],
    ['a comma binds tighter than a semicolon', 'a(x) :- b(x), p(); c(x).', 'a(x) :- b(x), p().', 'a(x) :- c(x).'],
    ['groups multiply out', 'a(x) :- b(x), (p(); q()).', 'a(x) :- b(x), p().', 'a(x) :- b(x), q().'],
    [
      'a negated conjunction is a choice',
      'a(x) :- b(x), !(p(), x < 1).',
      'a(x) :- b(x), !p().',
      'a(x) :- b(x), x >= 1.',
    ],
    ['a negated choice is a conjunction', 'a(x) :- b(x), !(!p(); x = 1).', 'a(x) :- b(x), p(), x != 1.'],
    ['each head gets the body', 'a(x), b(x) :- c(x).', 'a(x) :- c(x).', 'b(x) :- c(x).'],
    ['true holds and false does not', 'p() :- true, !false. q() :- false.', 'p().', 'q() :- 0 != 0.'],
    ['a plan is ignored', 'a(x) :- b(x), c(x). .plan 0: (2, 1), 1: (1, 2)', 'a(x) :- b(x), c(x).'],
    ['columns may be named', 'a(n) :- e(y: n).', 'a(n) :- e(_, n).'],
    ['braces are optional round one atom', 'a(n) :- count : b(_) = n.', 'a(n) :- n = count : { b(_) }.'],
    ['an aggregate may be an argument', 'a(count : b(_)).', 'a(count_1) :- count_1 = count : { b(_) }.'],
    [
      'a made-up variable avoids the names in use',
      'a(sum_1) :- sum_1 = 1 + sum -x : b(x).',
      'a(sum_1) :- sum_2 = sum (0 - x) : { b(x) }, sum_1 = 1 + sum_2.',
    ],
    [
      'a witness is joined back to the extreme',
      'a(w) :- m = max v : e(w, v).',
      'a(w) :- m = max v : { e(w_1, v) }, e(w, v_1), m = v_1.',
    ],
    ['the aggregated variable is local', 'a(x) :- x = min x : b(x).', 'a(x) :- x = min x_1 : { b(x_1) }.'],
    [
      'no word is reserved',
      'a(count) :- e(count, max), max - 1 < count.',
      'a(count) :- e(count, max), max - 1 < count.',
    ],
  ])('%s', (_name, text, ...expected) => expect(rulesOf(text)).toEqual(expected));

  test('rules are named for the file, without its folder', () => {
    expect(parse(`a(1). b(1). a(2).${DECLARATIONS}`).module.rules.map(({ name }) => name)).toEqual([
      'test:a#1',
      'test:b#1',
      'test:a#2',
    ]);
  });

  test.each(['\n', '\r\n', '\r'])(
    'nodes know their place, after a byte order mark and with lines ending in %j',
    (end) => {
      const lines = ['.decl a(x: number)', 'a(n) :- a(x),', '  x < 3, n = count : a(_).'];
      const { relations, rules } = parse(`\uFEFF${lines.join(end)}`).module;
      const at = (line: number, column: number) => ({
        location: { file: 'some/where/test.dl', line, column, text: lines[line - 1] },
      });
      expect(relations).toMatchObject([at(1, 7)]);
      expect(rules[0].location).toEqual(at(2, 1).location);
      expect(rules[0].body).toMatchObject([at(2, 9), at(3, 3), { ...at(3, 10), body: [at(3, 22)] }]);
    },
  );
});

describe('declarations', () => {
  test('types may be aliases, subtypes, unions or of the old forms, in any order', () => {
    const [{ columns }] = parse(`
      .decl r(a: Alias, b: Cat, c: Dog, d: Pet, e: Old, f: Size, g: Word, h: instant) brie inline
      .type Alias = Cat  .type Pet = Cat | Dog  .type Cat <: symbol  .type Dog <: symbol
      .type Old  .number_type Size  .symbol_type Word`).module.relations;
    const [alias, cat, dog, pet, ...others] = columns.map(({ type }) => type);
    expect([overlaps(alias, cat), overlaps(pet, dog), overlaps(cat, dog)]).toEqual([true, true, false]);
    expect(others.map(({ base }) => base)).toEqual(['symbol', 'number', 'symbol', 'instant']);
  });

  test('directives keep their parameters', () => {
    const { inputs, outputs, printSizes } = parse(String.raw`
      .input a, b()
      .input c(IO=file, filename="c.txt", delimiter="\t", headers=true)
      .output a(IO="stdout")
      .decl old(x: number) printsize
      ${DECLARATIONS}`);
    expect(inputs).toMatchObject([
      { relation: { name: 'a', input: true }, io: 'file', headers: false },
      { relation: { name: 'b' } },
      { relation: { name: 'c' }, filename: 'c.txt', delimiter: '\t', headers: true },
    ]);
    expect(outputs).toMatchObject([{ relation: { name: 'a' }, io: 'stdout' }]);
    expect(printSizes).toMatchObject([{ relation: { name: 'old', input: false } }]);
  });

  test.each([
    ['directly above', '/// {x} is\n/// odd\n', '{x} is odd'],
    ['above a blank line', '/// {x} is odd\n\n', undefined],
    ['that is a banner', '//////\n', undefined],
    ['that names no column', '/// the set {y}\n', undefined],
  ])('a /// comment %s gives the sentence %#', (_name, comment, sentence) => {
    expect(parse(`${comment}.decl odd(x: number)`).module.relations[0].sentence).toBe(sentence);
  });
});

describe('beside known relations', () => {
  const run = relation('run', { run: symbolType('Run'), time: Instant }, '{run} started at {time}');
  const known = new Map([['run', run]]);

  test('their names and types need no declaration', () => {
    const { relations, rules } = parse('.decl seen(run: Run)\nseen(R) :- run(R, _).', known).module;
    expect(relations.map(printDeclaration)).toEqual(['.decl seen(run: Run)']);
    expect(rules[0].body).toMatchObject([{ relation: run }]);
  });

  test.each([
    [
      '.decl run(x: symbol)',
      '1:7 The relation run already exists. Remove this .decl to use it, or choose another name.',
    ],
    ['.decl seen(run: Rnu)', '1:17 There is no type Rnu. Did you mean "Run"?'],
    [
      '/// {rum} was seen\n.decl seen(run: Run)',
      '2:7 The sentence of seen names {rum}, which is not a column. Did you mean "run"?',
    ],
  ])('%j is refused', (text, message) => expect(messagesOf(() => parse(text, known))).toEqual([message]));
});

describe('faults', () => {
  test.each([
    ['.comp C { .decl r(x: number) r(1). }', 'Components (.comp)'],
    ['.init c = C', 'Components (.init)'],
    ['a(x) :- graph.edge(x).', 'Components (graph.edge)'],
    ['.output graph.edge, graph.path', 'Components (graph.edge)'],
    ['.decl graph.edge(x: number)', 'Components (graph.edge)'],
    ['.decl r(x: graph.Node) r(1).', 'Components (graph.Node)'],
    ['.type T = graph.Node', 'Components (graph.Node)'],
    ['p() :- a(x), x = nil.', 'Records (nil)'],
    ['a(__LINE__).', 'Preprocessor directives (__LINE__)'],
    ['#define BOTH(r) \\\n  r##_1(1). \\\n  r##_2(1).\na(1).', 'Preprocessor directives (#define)'],
    ['# 1 "more.dl"\na(1).', 'Preprocessor directives (# 1)'],
    ['a(x) :- \\\n  b(x).', 'Preprocessor directives (\\ at the end of a line)'],
    ['a(10.0.0.1).', 'IP addresses as numbers (10.0.0.1)'],
    ['a(n) :- n = @@f x : 0, { b(x) }.', 'User-defined aggregates (@@f)'],
    ['@[note] .decl r()', 'Annotations'],
    ['.decl r = debug_delta(a)', 'Relations of debugging data (debug_delta)'],
    ['.decl r(x: number<>)', 'Lattices (number<>)'],
    ['.decl r(x: number) inline r(x) :- x > 0.', 'Inline relations that get values from their callers (r)'],
    ['.type L = [head: number, tail: L] .decl r(x: L) r(1).', 'Records (L)'],
    ['a([1, 2]).', 'Records'],
    ['.type T = A {} | B {x: number}', 'Algebraic data types (T)'],
    ['a($Leaf()).', 'Algebraic data types ($Leaf)'],
    ['a(@f(1)).', 'User-defined functors (@f)'],
    ['.functor f(x: number): number', 'User-defined functors (.functor)'],
    ['.decl r(x: unsigned)', 'Unsigned numbers (unsigned)'],
    ['a(1u).', 'Unsigned numbers (1u)'],
    ['a(x) <= a(y) :- x < y.', 'Subsumption rules'],
    ['#include "more.dl"', 'Preprocessor directives (#include)'],
    ['.decl r(x: number, y: number) eqrel r(1, 2).', 'Equivalence relations (eqrel)'],
    ['.decl r(x: number, y: number) choice-domain x', 'Choice domains (choice-domain)'],
    ['.pragma "fact-dir" "in"', 'Pragmas that may change what is read or written ("fact-dir")'],
    ['.pragma legacy', 'Expected a name in quotes'],
    ['.limitsize a(n=3)', 'Size limits'],
    ['a(autoinc()).', 'Counters'],
    ['.input a(IO=sqlite)', '(IO=sqlite)'],
    ['a(1) :- b(1)', 'Expected "," or ".", but found ".decl".'],
    ['a(1) :- .', 'Expected a relation, but found ".".'],
    ['p() :- a(x), x == 1.', 'Expected a comparison, but found "==".'],
    ['p() :- not q().', 'Write ! to negate'],
    ['s("open).', 'This text is never closed.'],
    ["s('x').", 'Single quotes are for queries only. Write "x".'],
    ['s(“x”).', 'curly quote'],
    [String.raw`s("\q").`, String.raw`\q is not an escape.`],
    ['a(9007199254740992).', 'is too large'],
    ['.ouput a', 'Did you mean ".output"?'],
    ['.output missing', 'There is no relation missing.'],
    ['.decl r(x: number, x: number)', 'r has two columns named x.'],
    ['.decl r() .decl r()', 'The relation r is declared twice.'],
    ['.type A = B .type B = A', 'The type A is defined by itself.'],
    ['.type A = number | symbol', 'The union A mixes number and symbol.'],
    ['a(n) :- n = count : { b(_); c(_) }.', 'An aggregate cannot hold alternatives'],
  ])('%s is refused once, with %j', (text, message) =>
    expect(faultsOf(text)).toEqual([expect.stringContaining(message)]),
  );

  test('in a project, nil is a variable like any other', () => {
    const text = '.decl a, b(x: number) a(nil) :- b(nil).';
    expect(messagesOf(() => parseProgram(text, { file: 'a.dl', known: new Map() }))).toEqual([]);
  });

  test('a comment that is never closed is refused where it opens', () => {
    expect(messagesOf(() => parse('\n /* open'))).toEqual(['2:2 This comment is never closed. End it with */.']);
  });

  test('all are told at once, in order, and none follows from another', () => {
    const text = [
      'a(x) :- edges(x).',
      'a(1 2).',
      '.decl broken(x number)',
      'broken(1).',
      'a(1)',
      'b(,).',
      '.decl t(x: nmber)',
    ];
    expect(problemsOf(() => parse(text.join('\n') + DECLARATIONS)).map(({ location }) => location?.line)).toEqual([
      1, 2, 3, 6, 6, 7,
    ]);
  });

  const many = (count: number, make: (nth: number) => string) =>
    Array.from({ length: count }, (_each, nth) => make(nth)).join('');
  test.each([
    ['parentheses', `a(${'('.repeat(20_000)}1${')'.repeat(20_000)}).`, 'nested more than 200 deep'],
    ['groups', `p() :- ${'('.repeat(5000)}q()${')'.repeat(5000)}.`, 'nested more than 200 deep'],
    ['negations', `p() :- ${'!'.repeat(20_000)}q().`, 'nested more than 200 deep'],
    ['minus signs', `a(${'-'.repeat(20_000)}1).`, 'nested more than 200 deep'],
    ['sums', `a(${'1+'.repeat(20_000)}1).`, 'nested more than 200 deep'],
    ['powers', `a(${'1^'.repeat(20_000)}1).`, 'nested more than 200 deep'],
    ['subtypes', `${many(5000, (n) => `.type T${n} <: T${n + 1}\n`)}.type T5000`, 'nested more than 200 deep'],
    ['aggregates', `a(${'sum '.repeat(5000)}1).`, 'nested more than 8 deep'],
    ['alternatives', `p() :- ${'(p(); q()), '.repeat(40)}true.`, 'more than 1024 alternatives'],
    ['premises', `p() :- ${'q(), '.repeat(5000)}true.`, 'more than 200 premises'],
    ['problems', 'a(,).\n'.repeat(5000), 'Stopped after 100 problems'],
  ])('too many %s meet a stated limit', (_name, text, message) => {
    expect(faultsOf(text)).toContainEqual(expect.stringContaining(message));
  });
});
