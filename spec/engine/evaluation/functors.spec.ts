import * as bgstm from '../../../engine';
import { deriveWithDatalogui } from '../../../engine/datalogui/derive';
import { ProofChecker } from '../../../engine/proofs/checker';
import { nearestMiss } from '../../../engine/why-not/nearest-miss';
import { derivationOf } from '../../../rules/runtime/derivation';
import { fromText, type Data } from '../datalogui/from-text';
import { messagesOf } from '../parser/problems-of';

/** The values of `r`, once both back ends agree on them and the checker accepts each proof. */
function solve(text: string, data: Data = {}) {
  const { program, facts } = fromText(text, data);
  const model = bgstm.evaluate(program, facts);
  const relation = program.relations.get('r')!;
  const rows = model.rows({ relation, values: [] });
  const derived = deriveWithDatalogui(program, facts);
  expect(derived.get('r')).toEqual(rows);
  const checker = new ProofChecker(
    program,
    (name) => derived.get(name)!,
    (name) => facts.rows(name),
  );
  const proofs = rows.map((values) => model.prove({ relation, values })!);
  expect(proofs.flatMap((proof) => checker.check(proof))).toEqual([]);
  const said = derivationOf(proofs, () => undefined as never).steps.map((step) => step.sentence);
  return { values: rows.flat(), said, model, relation, proofs, checker };
}

test.each<[string, string, bgstm.Value[]]>([
  ['float', '1 / 2', [0.5]],
  ['float', '0.1 + 0.2 * 2 ^ 0.5', [0.1 + 0.2 * Math.SQRT2]],
  ['float', 'to_float(1 / 2)', [0]],
  ['float', '1.5e+300 * 2', [3e300]],
  ['float', '-1.0 * 0', [0]],
  ['float', '1.0 / 0', []],
  ['float', '(-8.0) ^ 0.5', []],
  ['float', 'to_float("-1e-3")', [-0.001]],
  ['float', 'max(1, 2.5, 2)', [2.5]],
  ['float', 'range(0, 1, 0.25)', [0, 0.25, 0.5, 0.75]],
  ['float', 'mean x : { x = range(1, 5) }', [2.5]],
  ['float', 'mean x : { x = range(1, 1) }', []],
  ['number', 'to_number(-7.9)', [-7]],
  ['number', 'to_number("-0x10")', [-16]],
  ['number', 'strlen("a😀")', [2]],
  ['number', 'range(3, 0) * 10', [10, 20, 30]],
  ['number', 'range(0, 9, 1 / 0)', []],
  ['number', 'range(4, 9, 0)', [4]],
  ['number', '1 bor 6 band 3 bshl 1', [7]],
  ['number', 'bnot -1 bxor 5', [5]],
  ['number', '-8 bshr 1', [-4]],
  ['number', '-1 bshru 28', [15]],
  ['number', '2 lxor 0 land 1 lor lnot 3', [1]],
  ['number', '1 land 1 / 0', []],
  ['number', 'max min(x, 2) : { x = range(0, 9) }', [2]],
  ['number', '(count : { y = cat("a") }) + (count : { y = range(0.0, 2) })', [3]],
  ['number', '1w / 1.5h', [112]],
  ['duration', '1h30m - 1d', [-81_000_000]],
  ['instant', 'as(1000, instant) + 1s', [2000]],
  ['symbol', 'cat("a", to_string(7), to_string(0.5), to_string(as(0, instant)))', ['a70.5000001970-01-01T00:00:00Z']],
  ['symbol', 'substr("a😀bc", 1, 2)', ['😀b']],
  ['symbol', 'cat(substr("abc", 9, 1), substr("abc", -1, 2), substr("abc", 1, -1))', ['bc']],
  ['symbol', 'to_string(1 / 0)', []],
  ['symbol', 'min("b", "B")', ['B']],
  ['symbol', 'cat("\\"); throw 1; //", "")', ['"); throw 1; //']],
])('the %s %s is %j', (type, term, values) => {
  expect(solve(`.decl r(x: ${type}) r(${term}).`).values).toEqual(values);
});

test.each([
  ['match("a.", "ab")', true],
  ['match("a", "ab")', false],
  ['match("\\\\p{Lu}{2}[{]", "AB{")', true],
  [`match("(a+)+", "${'a'.repeat(60)}!")`, false],
  ['contains("ay", "pay")', true],
  ['occurs_in("pay", "ay")', false],
  ['glob("src/*.ts", "src/a/b.ts")', false],
  ['glob("src/**/*.ts", "src/b.ts")', true],
  ['glob("**/*.{ts,t{s,y}x}", "a/.b/c.tsx")', true],
  ['glob("a**/b", "ab")', false],
  ['glob("[!a-c]?[x-]", "d😀-")', true],
  ['glob("a[!b]c", "a/c")', false],
  ['glob("(a|b)+.\\\\*,}", "(a|b)+.*,}")', true],
  [`glob("${'*a'.repeat(15)}b", "${'a'.repeat(60)}")`, false],
])('%s is %j, and its negation is not', (test, holds) => {
  expect(solve(`.decl r(x: number) r(1) :- ${test}. r(0) :- !${test}.`).values).toEqual([Number(holds)]);
});

test('text with no value passes neither a test nor its negation', () => {
  const none = 'to_string(1 / 0)';
  expect(
    solve(`.decl r(x: number) r(1) :- !match("a", ${none}); ${none} != "a"; !contains(${none}, "a").`).values,
  ).toEqual([]);
});

test.each([
  ['float', [1e16, 1, -1e16, 0.1, 0.2]],
  ['number', [Number.MAX_SAFE_INTEGER, 5, -7, 1]],
])('a sum and a mean of %ss are the same in any order', (type, values) => {
  const text = `.decl a(x: ${type}) .decl r(s: ${type}, m: float) r(s, m) :- s = sum x : a(x), m = mean x : a(x).`;
  const results = values.map(
    (_, at) => solve(text, { a: [...values.slice(at), ...values.slice(0, at)].map((x) => [x]) }).values,
  );
  expect(results[0]).toHaveLength(2);
  expect(new Set(results.map(String)).size).toBe(1);
});

test('a guard keeps text that is no number from to_number, wherever it is written', () => {
  const text =
    '.decl a(x: symbol) .decl r(x: number) r(n) :- n = to_number(substr(s, 1, 9)), match("[0-9]+", substr(s, 1, 9)), a(s).';
  expect(solve(text, { a: [['v12'], ['vx']] }).values).toEqual([12]);
});

test.each([
  ['f(x) :- n(x).', 'write to_float(x).'],
  ['f(x * y) :- n(x), f(y).', 'x is a number, but an operand of * is a float. Write to_float(x).'],
  ['n(x) :- n(x), x < 0.5.', 'Write to_float(x).'],
  ['n(as(x, number)) :- f(x).', 'Write to_number(x), which drops the fraction.'],
  ['n(m) :- m = mean x : f(x).', 'Convert the mean with to_number(…)'],
  ['n(0.5).', 'make the column a float'],
  ['s("a" + "b").', 'cat('],
  ['s(substr("a", 1)).', 'substr takes 3 arguments, but has 2 here.'],
  ['s(concat("a", "b")).', 'There is no functor concat.'],
  ['n(as(1, Nmber)).', 'There is no type Nmber.'],
  ['n(7days).', '7days is not a duration.'],
  ['n(1 & 2).', 'Write band'],
  ['n(1) :- n(x), as(x, instant) > 7d.', 'Compare 7d with a difference of two instants.'],
  ['n(1) :- s(x), match("a[", x).', '2:15 "a[" is not a pattern for match: missing closing ].'],
  ['n(1) :- s(x), !match("(?=a)", x).', 'no lookaround'],
  ['n(1) :- s(x), !match("a.{ts,js}", x).', 'Write (a|b)'],
  ['n(1) :- s(x), glob("{a,b", x).', 'a bracket is never closed'],
  ['s("a["). n(1) :- s(x), !match(x, "a").', 'gives match "a[", which is not a pattern'],
  ['n(to_number("1.5")).', 'gives to_number "1.5", which is not a whole number'],
  ['f(to_float("NaN")).', 'which is not a number'],
  ['f(1e+308 * 10).', 'computes a float beyond'],
  ['n(1 bshl 31).', 'beyond 32 signed bits'],
  ['n(1 bshr 32).', 'shifts by 32 bits'],
  ['n(0xffffffff band 1).', 'beyond 32 signed bits'],
  ['n(range(0, 99999999999)).', 'has a range of more than'],
  ['s("a"). s(cat(x, x)) :- s(x).', 'makes a text of more than 1000000 characters'],
  [`s("a"). s(cat(x, "${'b'.repeat(99)}")) :- s(x).`, 'takes the text that rules make past'],
])('%s is refused with %j', (rule, message) => {
  const messages = messagesOf(() => {
    const { program, facts } = fromText(`.decl n(x: number) .decl f(x: float) .decl s(x: symbol)\n${rule}`, {});
    const model = bgstm.evaluate(program, facts);
    for (const relation of program.relations.values()) model.count({ relation, values: [] });
  });
  expect(messages[0]).toContain(message);
});

test('the new words stay free as names of relations, variables and types', () => {
  const text = `.type float <: symbol .type duration <: number
    .decl match, contains(x: float, y: duration) .decl cat, range, mean, glob, as, r(x: duration)
    match("a", 1). contains("a", 2). cat(3). range(4). mean(5). glob(6). as(7).
    r(match + cat + range + mean + float + band + bnot - 1) :-
      match(x, match), contains(x, cat), cat(range), range(mean), mean(float), glob(band), as(bnot), bgstm.match("a", x).`;
  expect(solve(text).values).toEqual([27]);
});

test('proofs show durations, patterns and ranges as they are written', () => {
  const { said } = solve(`.decl at(t: instant) .decl most(d: duration) .decl r(x: number)
    at("2026-01-01"). at("2026-01-09T12:00:00Z"). most(1w).
    r(1) :- at(a), at(b), most(m), b - a > m, b - a > 5, (b - a) / 1d > 7, !glob("*.md", "a.ts"), x = range(2, 9, 3), x > 6.`);
  expect(said).toEqual(
    expect.arrayContaining([
      'most(7d)',
      '8d12h is greater than 7d',
      '8d12h is greater than 5ms',
      '8 is greater than 7',
      '"a.ts" does not match "*.md"',
      '8 is in range(2, 9, 3)',
    ]),
  );
});

test('the checker refuses a value from outside a range', () => {
  const { proofs, checker, relation } = solve('.decl r(x: number) r(x) :- x = range(0, 4, 2).');
  const [sound] = proofs.filter((proof) => proof.kind === 'derived');
  const premises = [{ ...sound.premises[0], left: 1, right: 1 }];
  expect(checker.check({ ...sound, fact: { relation, values: [1] }, bindings: { x: 1 }, premises })).toEqual([
    '1 = 1 is false.',
  ]);
});

test('why-not finds the test of text or the range that fails', () => {
  const { model, relation } = solve('.decl r(x: number) r(x) :- x = range(0, 20), match("1.", to_string(x)).');
  const failing = (value: number) =>
    nearestMiss(model.program.rules[0], { relation, values: [value] }, model.database, 100)!.premises.map(
      (premise) => premise.kind === 'compared' && !premise.holds,
    );
  expect([failing(5), failing(25)]).toEqual([
    [false, true],
    [true, true],
  ]);
});

test('the builder writes the rules that the text does', () => {
  const {
    cast,
    cat,
    duration,
    eq,
    Float,
    glob,
    greatest,
    Instant,
    lt,
    mean,
    minus,
    not,
    quotient,
    range,
    Text,
    toFloat,
    toText,
  } = bgstm;
  const a = bgstm.input('a', { name: Text, score: Float, at: Instant }, '');
  const r = bgstm.relation('r', { name: Text, score: Float }, '');
  const { rules } = bgstm.link([
    bgstm.rules('m', ({ Name, At, Mean, Score, N, _ }) => [
      r(cat(cast(Name, Text), toText(N)), greatest(Mean, quotient(1, 2), toFloat(N))).if(
        a(Name, 0.5, At),
        not(glob('*.md', Name)),
        lt(minus(At, At), duration('36h')),
        eq(range(0, 2), N),
        mean(Mean, Score, a(_, Score, _)),
      ),
    ]),
  ]);
  expect(bgstm.printRule(rules[0])).toBe(
    'r(cat(as(Name, symbol), to_string(N)), max(Mean, 1.0 / 2.0, to_float(N))) :- a(Name, 0.5, At), !glob("*.md", Name), ' +
      'At - At < 1d12h, N = range(0, 2), Mean = mean Score : { a(_, Score, _) }.',
  );
});
