import { PACK_NAMES } from '../../../rules/packs';
import { bgstm, scratch, spawnBgstm, type Result } from '../../support/cli';

interface Reported {
  readonly check: string;
  readonly file: string;
  readonly line: number;
  readonly column: number;
  readonly source: string;
}

const problemsOf = ({ stdout }: Result): Reported[] => JSON.parse(stdout).problems;
/** Each problem as its check and the word under its caret. */
const summaryOf = (result: Result) =>
  problemsOf(result).map(({ check, source, column }) => `${check} ${/^["']?\w*["']?/.exec(source.slice(column - 1))}`);

const PRELUDE = `.decl a, b(x: number) input
.decl e(x: number, y: number) input
.decl p(x: number) output
`;

describe('a stand-alone program', () => {
  test.each<[string, string, string[]]>([
    [
      'a misspelt variable stands once',
      'p(X) :- e(X, Next), e(X, Nxt).',
      ['single-use-variable Next', 'single-use-variable Nxt'],
    ],
    ['an underscore says that once is meant', 'p(X) :- e(X, _y).', []],
    ['a variable may be joined in one alternative only', 'p(X) :- e(X, Y), (a(Y) ; b(X)).', []],
    ['an unbound variable is told once', 'p(X) :- a(X), !e(X, Y).', ['unbound-variable Y']],
    ['a cycle through negation is found', 'p(X) :- a(X), !p(X).', ['negation-cycle p']],
    ['unjoined premises are a cross product', 'p(X + Y) :- a(X), b(Y).', ['cross-product b']],
    ['an aggregate can hold one', 'p(N) :- a(X), N = count : { e(X, _), b(Y), a(Y) }.', ['cross-product b']],
    ['the keys of an aggregate join', 'p(N) :- e(X, Y), N = count : { e(X, _), e(Y, _) }.', []],
    ['an unsafe rule makes none dead', 'p(X) :- a(_).\np(X) :- a(X).', ['unbound-variable X']],
    ['a comparison joins', 'p(X) :- a(X), b(Y), X < Y.', []],
    ['a negation joins', 'p(X) :- a(X), b(Y), !e(X, Y).', []],
    ['a constant key needs no join', 'p(X + Y) :- a(X), e(1, Y).', []],
    ['one row needs no join', '.decl n(x: number)\nn(N) :- N = count : { a(_) }.\np(X + N) :- b(X), n(N).', []],
    ['an alternative absorbs a stronger one', 'p(X) :- (a(X), b(X)) ; b(X).', ['dead-rule p']],
    ['a shared invariant is sound', 'p(X) :- (a(X) ; b(X)), e(X, _).', []],
    ['of two rules that differ by names, one is dead', 'p(X) :- a(X).\np(Y) :- a(Y).', ['dead-rule p']],
    [
      'a named strong path is seen through',
      '.decl s(x: number)\ns(X) :- a(X), b(X).\np(X) :- s(X) ; b(X).',
      ['dead-rule p'],
    ],
    ['a looser bound absorbs a tighter one', 'p(X) :- a(X), X > 5.\np(X) :- a(X), 3 < X.', ['dead-rule p']],
    ['opposite bounds are both alive', 'p(X) :- a(X), X > 5.\np(X) :- a(X), X < 3.', []],
    ['a wildcard under a negation asks for more', 'p(X) :- a(X), !e(X, _).\np(X) :- a(X), b(X), !e(X, 1).', []],
    ['two wildcards are not one value', 'p(X) :- e(X, Y), b(Y).\np(X) :- a(X), e(X, _), b(_).', []],
    ['a premise and its negation never hold', 'p(X) :- a(X), !a(X).', ['dead-rule p']],
    ['nor with a wildcard under the negation', 'p(X) :- e(X, 1), !e(X, _).', ['dead-rule p']],
    ['a wildcard in the premise leaves room', 'p(X) :- e(X, _), !e(X, 1).', []],
    ['other variables leave room', 'p(X) :- e(X, Y), !e(Y, X).', []],
    [
      'a premise may imply what is denied',
      '.decl s(x: number)\ns(X) :- a(X), b(X).\np(X) :- s(X), !a(X).',
      ['dead-rule p'],
    ],
    ['bounds that do not meet never hold', 'p(X) :- a(X), X > 5, 6 > X.', ['dead-rule p']],
    ['bounds that meet in one value can hold', 'p(X) :- a(X), X >= 5, X < 6.', []],
    ['a variable has one value', 'p(X) :- a(X), X = 1, X = 2.', ['dead-rule p']],
    ['a value within its bounds can hold', 'p(X) :- a(X), X = 1, X != 2, X <= 1, X > 0.', []],
    ['one alternative that can hold is enough', 'p(X) :- (a(X) ; b(X)), (!a(X) ; e(X, _)).', []],
    ['a relation with no rule is never filled', '.decl q(x: number)\np(X) :- q(X).', ['never-filled q']],
    ['a recursion needs a start', 'p(X) :- p(Y), e(Y, X).', ['never-filled p']],
    [
      'a relation that only reads itself is never used',
      '.decl q(x: number)\np(1). q(1). q(X) :- q(Y), e(Y, X).',
      ['never-used q'],
    ],
    ['a syntax error hides no other rule', 'p(X) :- a(X) b(X).\np(X) :- e(X, Y).', ['load b', 'single-use-variable Y']],
    ['an allowance covers the rule below', '// lint-allow cross-product: all sums\np(X + Y) :-\n a(X),\n b(Y).', []],
    ['an allowance may end the line', 'p(X + Y) :- a(X), b(Y). // lint-allow cross-product: all sums', []],
    ['a needless allowance is reported', '// lint-allow cross-product: once\np(X) :- a(X).', ['allowance ']],
    [
      'an allowance needs a reason',
      '// lint-allow cross-product\np(X + Y) :- a(X), b(Y).',
      ['allowance ', 'cross-product b'],
    ],
  ])('%s', async (_name, text, expected) => {
    const cwd = scratch({ 'p.dl': `${PRELUDE}.output a, b, e\n${text}` });
    const result = await bgstm(['lint', 'p.dl', '--format', 'json'], { cwd });
    expect(summaryOf(result)).toEqual(expected);
    expect(result.code).toBe(expected.length > 0 ? 1 : 0);
  });
});

describe('a project', () => {
  const project = (files: Record<string, string>) =>
    scratch({ 'bgstm.yaml': { rules: Object.keys(files), sources: [{ junit: 'absent.xml' }] }, ...files });

  test.each<[string, string, string[]]>([
    ['an atom keeps to the vocabulary', 'orphan(T) :- result(_, T, "passed", _, _, _).', ['vocabulary "passed"']],
    ['so does a comparison', 'orphan(T) :- result(_, T, O, _, _, _), O != "failed".', ['vocabulary "failed"']],
    [
      'a word that no rule gives is found',
      'orphan(T) :- obligation_test(O, T), !tagged(O).\n.decl tagged(o: Obligation)\ntagged(O) :- tag(O, "od").\n.decl tag, mark(o: Obligation, word: symbol)\ntag(O, W) :- mark(O, W).\nmark(O, "odd") :- obligation(O).',
      ['never-filled "od"'],
    ],
    ['a column that a source fills holds any word', 'orphan(T) :- test(T), ran_on("nightly", _).', []],
    ['a run is not a test', 'orphan(T) :- result(T, _, "skip", _, _, _).', ['type-mismatch T']],
    ['the candidate is one row', 'ran_on(R, C) :- run(R, _), candidate(C), !result(R, _, _, _, _, _).', []],
  ])('%s', async (_name, text, expected) => {
    const result = await bgstm(['lint', '--format', 'json'], { cwd: project({ 'own.dl': text }) });
    expect(summaryOf(result).filter((each) => !each.startsWith('dead-rule'))).toEqual(expected);
  });

  test.each<[string, string, string, RegExp]>([
    ['uses its evidence', 'note', '{test} is odd', /^No problems/],
    ['has its parameters checked', 'nte', '{test} is odd', /^own.dl:3:\d+: .*"nte"[^]*Did you mean "note"\?\n$/],
    ['has its wording checked', 'note', '{tset} is odd', /^own.dl:3:\d+: .*column tset[^]*Did you mean "test"\?\n$/],
  ])('a .finding %s', async (_name, severity, claim, output) => {
    const text = `.decl odd(test: Test)
      odd(T) :- orphan(T).
      .finding "odd"(subject=test, severity=${severity}, claim="${claim}", next_step="look", evidence=odd)`;
    expect((await bgstm(['lint'], { cwd: project({ 'own.dl': text }) })).stdout).toMatch(output);
  });

  test('a rule that weakens one of the pack is reported', async () => {
    const result = await bgstm(['lint'], {
      cwd: project({ 'own.dl': 'predates(R, C) :- run(R, T), change(C, M), T < M.' }),
    });
    expect(result.stdout).toContain('gives all that freshness:predates#3 gives');
  });

  test('a named file sees the relations of the others, and not their problems', async () => {
    const cwd = project({
      'a.dl': '.decl odd(t: Test)\nodd(T) :- result(R, T, _, _, _, _).',
      'b.dl': 'orphan(T) :- odd(T).',
    });
    expect(await bgstm(['lint', 'b.dl'], { cwd })).toMatchObject({ code: 0, stdout: 'No problems in 1 file.\n' });
  });

  test('TypeScript modules are checked by the compiler and the engine, and each fault is told once', () => {
    const cwd = project({
      'broken.ts': 'export const x = (;',
      'own.ts': `import { ne, relation, rules } from 'bgstm';
import { orphan, result, run, Test } from 'bgstm/spine';
const limit: number = 'three';
// lint-allow never-used: queried by hand
export const odd = relation('odd', { test: Test }, '{test} is odd');
export default rules('own', ({ R, T, O, Lone, _ }) => [
  orphan(T).if(
    result(Lone, T, O, _, _, _),
    ne(O, 'passed'),
  ),
  odd(T).if(result(R, T, 'skip', _, _, _), run(R)),
]);`,
    });
    expect(summaryOf(spawnBgstm(['lint', '--format', 'json'], { cwd }))).toEqual([
      'load ',
      'typescript limit',
      'single-use-variable Lone',
      "vocabulary 'passed'",
      'type-mismatch run',
    ]);
  });
});

test.each(PACK_NAMES)('the pack %s is clean', (pack) => {
  const { code, stdout } = spawnBgstm(['lint', '--pack', pack, '--stock']);
  expect(stdout).toMatch(/^No problems in \d\d? files/);
  expect(code).toBe(0);
});

test.each([[['absent.dl']], [['notes.txt']], [['--pack', 'spin']], [['p.dl', '--stock']], [[]]])(
  'lint %j is bad usage',
  async (args) => {
    const cwd = scratch({ 'notes.txt': 'text', 'p.dl': PRELUDE });
    expect(await bgstm(['lint', ...args], { cwd })).toMatchObject({ code: 3, stdout: '' });
  },
);

test('check refuses a constant outside a vocabulary', async () => {
  const cwd = scratch({
    'bgstm.yaml': { version: 1, release: { id: 'R', candidate: 'abc1234' }, rules: ['own.dl'] },
    'own.dl': 'orphan(T) :- result(test: T, outcome: "passed").',
  });
  expect(await bgstm(['check'], { cwd })).toMatchObject({
    code: 3,
    stderr: expect.stringContaining('Did you mean "pass"?'),
  });
});
