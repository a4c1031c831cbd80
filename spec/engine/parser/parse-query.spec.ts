import { relation } from '../../../engine/language/builder';
import { Instant, Integer, symbolType, Text } from '../../../engine/language/column-types';
import { printBody } from '../../../engine/language/printer';
import type { Relation } from '../../../engine/language/syntax';
import { parsePattern, parseQuery } from '../../../engine/parser/parse-query';
import { messagesOf } from './problems-of';

const relations = new Map<string, Relation>(
  [
    relation('stale', { run: Text, test: Text, change: Text }, ''),
    relation('run', { run: Text, time: Instant, count: Integer }, ''),
    relation('result', { test: Text, outcome: symbolType('Outcome', ['pass', 'fail']) }, ''),
    relation('ready', {}, ''),
  ].map((each) => [each.name, each]),
);

describe('parseQuery', () => {
  test.each([
    ['stale(X)', 'stale(X, _, _)', 'X'],
    ['stale', 'stale(run, test, change)', 'run test change'],
    ['ready.', 'ready()', ''],
    ['stale(test: T, run: R)', 'stale(R, T, _)', 'T R'],
    [`stale('a"b', change:C).`, String.raw`stale("a\"b", _, C)`, 'C'],
    ['run(count: N), N-1 > 0', 'run(_, _, N), N - 1 > 0', 'N'],
    ['run(R), not stale(R), !result(_, "fail")', 'run(R, _, _), !stale(R, _, _), !result(_, "fail")', 'R'],
    ['not stale', '!stale(_, _, _)', ''],
    ['run(R), not (stale(R); R = "x")', 'run(R, _, _), !stale(R, _, _), R != "x"', 'R'],
    [
      'stale, run, count > 1',
      'stale(run, test, change), run(run, time, count), count > 1',
      'run test change time count',
    ],
    ['run(R), N = count : { stale(R, T) }', 'run(R, _, _), N = count : { stale(R, T, _) }', 'R N'],
    ['run(R), count : stale(R) > 1', 'run(R, _, _), count_1 = count : { stale(R, _, _) }, count_1 > 1', 'R'],
    ['T = max time : run', 'T = max time : { run(run, time, count) }', 'T'],
  ])('%s means %s', (text, body, columns) => {
    const query = parseQuery(text, relations);
    expect([printBody(query.body), query.columns.join(' ')]).toEqual([body, columns]);
  });

  test('alternatives report the variables that all of them have', () => {
    const { body, alternatives = [], columns } = parseQuery('stale(R, T) ; run(R, Time)', relations);
    expect([[body, ...alternatives].map(printBody), columns]).toEqual([['stale(R, T, _)', 'run(R, Time, _)'], ['R']]);
  });

  test.each([
    ['stael(X)', '1:1 There is no relation stael. Did you mean "stale"?'],
    ['__proto__', 'The relations are ready, result, run, stale.'],
    ['stale(tset: T)', '1:7 stale has no column tset. Did you mean "test"?'],
    ['stale(RUN-001)', '1:7 RUN-001 is not in quotes. Quote it: "RUN-001".'],
    ['stale(test:login.spec.ts)', 'Quote it: "login.spec.ts".'],
    ['stale(12e4567)', 'Quote it: "12e4567".'],
    ['stale(0012345)', 'Quote it: "0012345".'],
    ['stale(R), R = RUN-001', 'Quote it: "RUN-001".'],
    ['result(T, pass)', 'Quote it: "pass".'],
    ['run(_, T), T > 2026-01-01', 'Quote it: "2026-01-01".'],
    ['run(_, 2026-01-01T09:00:00Z)', 'Quote it: "2026-01-01T09:00:00Z".'],
    ['result(A, B, C, D)', 'result is given 4 arguments, which is too many. Its columns are test, outcome.'],
    ['stale(R, run: S)', 'The column run of stale is given twice.'],
    ['stale(test: T, R)', 'An argument without a name follows a named one.'],
    ['stale(R); run(S)', 'The alternatives have no variable in common'],
    ['stale(R) run(R)', '1:10 Expected "," or the end of the query, but found "run".'],
    ['stale(R', '1:8 Expected "," or ")", but found the end.'],
    ['', 'Expected a relation, but found the end.'],
  ])('%j is refused with %j', (text, message) => {
    expect(messagesOf(() => parseQuery(text, relations))).toEqual([expect.stringContaining(message)]);
  });

  test('every misspelt name is told at once', () => {
    expect(messagesOf(() => parseQuery('stael(X), run(tiem: T)', relations))).toHaveLength(2);
  });
});

describe('parsePattern', () => {
  test.each([
    ['run("R", "1970-01-01T01:00:01+01:00", -3)', ['R', 1000, -3]],
    ['run(_, 1000)', [undefined, 1000, undefined]],
    ['run(count: 2)', [undefined, undefined, 2]],
    ['run', [undefined, undefined, undefined]],
  ])('%s gives its values', (text, values) => {
    expect(parsePattern(text, relations)).toEqual({ relation: relations.get('run'), values });
  });

  test.each([
    ['run(R)', 'R is not a value. Quote it: "R", or write _ to match anything.'],
    ['run(-1)', 'The column run of run holds text, not -1.'],
    ['run(count: "2")', 'The column count of run holds numbers, not "2".'],
    ['run(time: "yesterday")', 'The column time of run holds instants, not "yesterday".'],
    ['run("R"), ready', 'Expected a single fact.'],
    ['!ready', 'Expected a single fact.'],
  ])('%s is refused with %j', (text, message) => {
    expect(messagesOf(() => parsePattern(text, relations))).toEqual([expect.stringContaining(message)]);
  });
});
