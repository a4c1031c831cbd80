import { bgstm, scratch } from '../../support/cli';

test.each([
  [
    'the root cause first',
    ['supported("QO-003")'],
    /Root causes\n.*blocked.*\n.*because.*\n {2}✗ no artifact no_order_created .*TC-005 in RUN-003\n +although the pass of TC-005 in RUN-003/,
  ],
  ["an absence's id", ['!supported("QO-003")'], /does not hold\.\n\nRoot causes/],
  ['a finding that is not raised', ['contradiction:TC-001'], /is not raised\.\n\nRoot causes\n.*fail for TC-001/],
  ['absences in place', ['insufficient("QO-003")', '--absences'], /✗ no artifact no_order_created .* in RUN-003/],
  ['where it stopped', ['supported("QO-003")', '--depth', '1'], /Raise --depth, or go on with: bgstm explain '/],
  ['causes as JSON', ['supported("QO-003")', '--format', 'json'], /"causes": \[[^]*"step": "!artifact\(/],
  ['a proof as a graph', ['supported("QO-001")', '--format', 'dot'], /^digraph [^]*n0 -> n1;[^]*\}\n$/],
])('explain shows %s', async (_name, args, output) => {
  expect(await bgstm(['explain', ...args])).toEqual({ code: 0, stdout: expect.stringMatching(output), stderr: '' });
});

test('a why-not that rests on an assumption says so, and does not exit 0', async () => {
  const { code, stdout } = await bgstm(['explain', 'supported("QO-9")', '--assume', 'obligation("QO-9")']);
  expect({ code, stdout }).toEqual({ code: 2, stdout: expect.stringMatching(/What if: [^]*\[assumed\]/) });
});

test('a misspelt subject gets a suggestion', async () => {
  const { code, stderr } = await bgstm(['explain', 'contradiction:TC-04']);
  expect({ code, stderr }).toEqual({ code: 3, stderr: expect.stringContaining('"contradiction:TC-004"') });
});

const PROGRAM = `
.decl edge(a: number, b: number) edge(1, 2). edge(2, 3). edge(3, 1). edge(3, 4).
.decl path(a: number, b: number) path(A, B) :- edge(A, B). path(A, C) :- edge(A, B), path(B, C).
.decl busy(a: number) busy(A) :- edge(A, _), N = count : { edge(A, _) }, N >= 2.
.decl low(a: number, m: number) low(A, M) :- edge(_, A), M = min B : { edge(A, B) }.
.decl next(a: number) next(A + 1) :- edge(A, _).
.decl loop(a: number) loop(A) :- edge(A, A).
.decl up(n: number) up(0). up(N) :- up(N - 1), edge(N, _).
.decl name(s: symbol)`;

test.each([
  ['a cycle', ['path(1, 9)'], /Root causes\n {2}✗ no edge\(3, 9\)[^]*\(see above\)/],
  ['the closest facts', ['edge(3, 9)'], /closest: edge\(3, 1\)/],
  [
    'a count that is too low',
    ['busy(1)'],
    /1 is less than 2, and the rule needs N >= 2\n.*\n +although the count .* is 1/,
  ],
  ['that a count held', ['busy(1)'], /✓ the count .* is 1/],
  ['a min over nothing', ['low(4, _)'], /no edge\(4, _\)/],
  ['a min of another value', ['low(3, 4)'], /1 is the least of 2, and the rule needs 4/],
  ['an expression in a head', ['next(9)'], /the rule needs A \+ 1 = 9/],
  ['a repeated variable', ['loop(_)'], /no edge\(1, 1\)/],
  ['the depth limit', ['up(99)'], /go on with: bgstm run p.dl --explain 'up\(91\)'/],
  ['the step limit', ['up(99)', '--steps', '2'], /Raise --steps/],
  ['the row limit', ['next(9)', '--rows', '1'], /Raise --rows/],
  ['text as text in a graph', ['name("a\\"&lt;")', '--format', 'dot'], /label="no name\(\\"a\\\\\\"&amp;lt;\\"\)\\n/],
])('run --explain shows %s', async (_name, args, output) => {
  const { stdout } = await bgstm(['run', 'p.dl', '--explain', ...args], { cwd: scratch({ 'p.dl': PROGRAM }) });
  expect(stdout).toMatch(output);
});

test.each(['explain', 'query'])('%s refuses a word outside a vocabulary', async (command) => {
  const { code, stderr } = await bgstm([command, 'result(_, _, "passed")']);
  expect([code, stderr]).toEqual([3, expect.stringContaining('Did you mean "pass"?')]);
});
