import { _, input, relation, rules } from '../../../engine/language/builder';
import { Integer, Text } from '../../../engine/language/column-types';
import * as is from '../../../engine/language/operators';
import { printRule } from '../../../engine/language/printer';
import { problemsOf } from '../parser/problems-of';

const edge = input('edge', { from: Integer, to: Integer }, '{from} leads to {to}');
const node = relation('node', { id: Integer }, '{id} is a node');
const thing = relation('thing', { kind: Text, name: Text }, '{name} is a {kind}');

test.each<[string, Parameters<typeof rules>[1]]>([
  ['edge(1, 2).', () => [edge(1, 2)]],
  ['node(X) :- edge(X, _), !edge(_, X).', ({ X }) => [node(X).if(edge(X, _), is.not(edge(_, X)))]],
  ['node(Target) :- edge(_, Target).', ({ Target }) => [node(Target).if(edge({ to: Target }))]],
  ['node(0) :- edge(0, _), thing("", _).', () => [node(0).if(edge({ from: 0 }), thing({ kind: '' }))]],
  [
    'node(X) :- X = 1, X != 2, X < 3, X <= 4, X > 5, X >= 6.',
    ({ X }) => [node(X).if(is.eq(X, 1), is.ne(X, 2), is.lt(X, 3), is.le(X, 4), is.gt(X, 5), is.ge(X, 6))],
  ],
  [
    'edge((1 + 2) * (3 - (-4)), (5 / 6) % (7 ^ 8)).',
    () => [edge(is.times(is.plus(1, 2), is.minus(3, -4)), is.remainder(is.quotient(5, 6), is.power(7, 8)))],
  ],
  [
    'edge(N, S) :- N = count : { node(_) }, S = sum (X * 2) : { node(X) }.',
    ({ N, S, X }) => [edge(N, S).if(is.count(N, node(_)), is.sum(S, is.times(X, 2), node(X)))],
  ],
  [
    'edge(A, B) :- A = min X : { node(X) }, B = max X : { node(X) }.',
    ({ A, B, X }) => [edge(A, B).if(is.min(A, X, node(X)), is.max(B, X, node(X)))],
  ],
])('the builder writes %s', (text, write) => expect(rules('m', write).rules.map(printRule)).toEqual([text]));

test('rules are numbered within their relation', () => {
  const { rules: all } = rules('graph', () => [node(1), edge(1, 2), node(2)]);
  expect(all.map(({ name }) => name)).toEqual(['graph:node#1', 'graph:edge#1', 'graph:node#2']);
});

test('only input() declares an input', () => expect([edge.input, node.input]).toEqual([true, false]));

test('a misspelt column is refused at run time too, where it was written', () => {
  const named: Record<string, number> = { form: 1 };
  expect(problemsOf(() => edge(named))).toMatchObject([
    { message: 'edge has no column form.', remedy: 'Did you mean "from"?', location: { file: __filename } },
  ]);
});
