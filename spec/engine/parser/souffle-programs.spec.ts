import { link } from '../../../engine/checks/link';
import { evaluate } from '../../../engine/model';
import { parseProgram } from '../../../engine/parser/parse-program';
import { FactSet } from '../../../engine/storage/fact-set';

const DATA = `
  .decl n(x: number)                        n(1). n(2). n(3).
  .decl none(x: number)
  .decl edge(a: number, b: number)          edge(1, 2). edge(2, 3). edge(1, 3).
  .decl score(who: symbol, team: symbol, points: number)
  score("ann", "red", 5). score("bob", "red", 5). score("cy", "red", 2). score("di", "blue", 1).`;

const ONE = '.decl out(a: number)';
const TWO = '.decl out(a: number, b: number)';
const NAMED = '.decl out(a: symbol, b: number)';

/** The rows of `out`, as `1,2 3,4`. */
function outputOf(text: string): string {
  const program = link([parseProgram(text + DATA, { file: 'test.dl' }).module]);
  const rows = evaluate(program, new FactSet()).rows({ relation: program.relations.get('out')!, values: [] });
  return rows.join(' ');
}

test.each([
  ['recursion closes a graph', `${TWO} out(3, 4). out(x, z) :- edge(x, y), out(y, z).`, '1,4 2,4 3,4'],
  ['negation takes wildcards', `${ONE} out(x) :- n(x), !edge(x, _).`, '3'],
  [
    'a relation may have no columns',
    `${ONE} .decl yes, no() yes() :- n(2). out(1) :- yes(), !no(). out(2) :- no().`,
    '1',
  ],
  ['true and false are premises', `${ONE} out(1) :- true. out(2) :- false. out(3) :- n(3), (false; true).`, '1 3'],
  ['= binds on either side, in any order', `${TWO} out(y, z) :- y * 2 = z, y = x + 1, n(x).`, '2,4 3,6 4,8'],
  ['expressions are arguments', `${ONE} out(x * 10) :- n(x), n(x + 1), !n(x - 1).`, '10'],
  ['division truncates towards zero', `${TWO} out(-7 / 2, -7 % 2).`, '-3,-1'],
  ['division by zero gives nothing', `${ONE} out(6 / (x - 1)) :- n(x).`, '3 6'],
  ['precedence is as in Soufflé', `${TWO} out(-2 ^ 2, 2 ^ 3 ^ 2). out(10 - 3 - 2, 1 + 2 * 3).`, '-4,512 5,7'],
  [
    'bounded arithmetic recursion ends',
    `${TWO} out(0, 1). out(1, 1). out(i + 1, a + b) :- out(i, a), out(i - 1, b), i < 5.`,
    '0,1 1,1 2,2 3,3 4,5 5,8',
  ],
  ['alternatives and heads multiply', `${ONE} out(x), out(-x) :- n(x), (x = 1; x > 2).`, '-3 -1 1 3'],
  ['a negated group follows De Morgan', `${ONE} out(x) :- n(x), !(edge(x, _), edge(_, x)).`, '1 3'],
  ['count groups by the outer variables', `${TWO} out(x, c) :- n(x), c = count : edge(x, _).`, '1,2 2,1 3,0'],
  ['sum counts equal values of different tuples', `${ONE} out(sum p : score(_, _, p)).`, '13'],
  ['over nothing, count and sum are 0', `${TWO} out(count : none(_), sum x : none(x)).`, '0,0'],
  ['over nothing, min fails', `${ONE} out(m) :- m = min x : none(x).`, ''],
  ['an aggregate may be compared', `${ONE} out(x) :- n(x), count : edge(_, x) >= 1.`, '2 3'],
  ['an aggregate may test a bound variable', `${ONE} out(x) :- n(x), x = count : edge(_, _).`, '3'],
  ['an aggregate may stand in a negated atom', `${ONE} out(x) :- n(x), !n(count : edge(x, _)).`, '3'],
  ['two aggregates keep their locals apart', `${ONE} out(max x : { n(x) } - min x : { n(x) }).`, '2'],
  ['locals of one name may differ in type', `${TWO} out(count : { n(x) }, count : { score(x, _, _) }).`, '3,4'],
  ['the aggregated variable hides an outer one', `${TWO} out(x, s) :- n(x), s = sum x : n(x).`, '1,6 2,6 3,6'],
  ['the result may share its name with the value', `${ONE} out(x) :- x = max x : n(x).`, '3'],
  ['an outer variable may scale the value', `${ONE} out(s) :- n(k), s = sum k * x : n(x).`, '6 12 18'],
  ['aggregates nest in a body', `${ONE} out(m) :- m = max c : { n(x), c = count : edge(x, _) }.`, '2'],
  ['aggregates nest in a value', `${ONE} out(sum (count : edge(x, _)) : n(x)).`, '3'],
  [
    'an inner aggregate sees the rule',
    `${TWO} out(k, count : { n(x), count : { n(y), y > k } >= x }) :- n(k).`,
    '1,2 2,1 3,0',
  ],
  ['every tied witness is given', `${NAMED} out(w, m) :- m = max p : score(w, _, p).`, 'ann,5 bob,5'],
  [
    'witnesses are found in each group',
    `${NAMED} out(w, m) :- score(_, t, _), m = min p : score(w, t, p).`,
    'cy,2 di,1',
  ],
  ['_ takes an extreme of which only the witness is wanted', `${ONE} out(a) :- _ = max b : edge(a, b).`, '1 2'],
  [
    '_ may follow the aggregate, which must still hold',
    `${ONE} out(1) :- min x : n(x) = _. out(2) :- min x : none(x) = _.`,
    '1',
  ],
  [
    'a count in a value needs no parentheses',
    `${TWO} out(sum count : edge(x, _) : n(x), max count : { edge(x, _) } : { n(x) }).`,
    '3,2',
  ],
  ['a variable named count may be added up', `${ONE} out(s) :- s = sum count : n(count).`, '6'],
  ['a wildcard in a sum counts each of its values', `${ONE} out(sum 1 : { n(x), edge(x, _) }).`, '3'],
  ['a negative power is truncated', `${ONE} out(2 ^ (x - 2)) :- n(x).`, '0 1 2'],
  [
    'an inline relation runs like any other',
    `${ONE} .decl big(x: number) inline big(x) :- n(x), x > 1. out(x) :- big(x).`,
    '2 3',
  ],
  [
    'a program may have its own type named instant',
    '.type instant <: number .decl out(at: instant) out(x * 2) :- n(x).',
    '2 4 6',
  ],
  [
    'the legacy pragma lets a head take another subtype',
    '.pragma "legacy" .type A .type B .decl a(x: A) .decl out(x: B) a("a"). out(x) :- a(x).',
    'a',
  ],
  ['the value may be its own witness', `${ONE} out(x) :- 3 = max x : n(x).`, '3'],
  [
    'a witness may feed another aggregate',
    `${NAMED} out(t, c) :- m = max p : score(_, t, p), c = count : score(_, t, _).`,
    'red,3',
  ],
  [
    'a witness may come from a nested count',
    `${TWO} out(x, m) :- m = max c : { n(x), c = count : edge(_, x) }.`,
    '3,2',
  ],
  [
    'a witness reaches out of an extreme that is nested in another',
    `${NAMED} out(w, m) :- m = min best : { score(_, t, _), best = max p : score(w, t, p) }.`,
    'di,1',
  ],
  [
    'and out of one in a count, which it does not multiply',
    `${NAMED} out(w, c) :- c = count : { score(_, _, q), q < max p : score(w, _, p) }.`,
    'ann,2 bob,2',
  ],
  ['a witness may be used inside an aggregate', `${ONE} out(sum b : { m = min a : edge(a, b) }).`, '5'],
  [
    'a union takes each of its members',
    '.type A <: symbol .type B <: symbol .type U = A | B .decl a(x: A) .decl b(x: B) .decl out(x: U) a("a"). b("b"). out(x) :- a(x); b(x).',
    'a b',
  ],
  [
    'instants compare across offsets',
    `${ONE} .decl at(id: number, time: instant) at(1, "2026-01-01T12:00:00+05:00"). at(2, "2026-01-01T08:00:00Z").
     out(id) :- at(id, time), time < "2026-01-01T07:30:00Z".`,
    '1',
  ],
])('%s', (_name, text, expected) => expect(outputOf(text)).toBe(expected));
