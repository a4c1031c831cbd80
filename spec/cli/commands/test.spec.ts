import { bgstm, scratch, type Result } from '../../support/cli';
import type { Files } from '../../support/scratch';

const RULES = `.decl a(x: symbol)
.decl b(x: symbol)
.decl c(x: symbol)
.decl wide(x: symbol, y: symbol, n: number)
c(X) :- a(X), !b(X).
`;
const PROJECT = 'version: 1\nrules: [own.dl]\nsources: [{ type: junit, path: absent.xml }]\n';

const file = (...cases: string[]) =>
  `version: 1\ngiven: |\n  a("x").\n  a("y"). b("y").\ncases:\n${cases.map((each, at) => `  - { name: n${at}, ${each} }\n`).join('')}`;

function run(cases: string, args: string[] = [], files: Files = {}): Promise<Result> {
  const cwd = scratch({ 'bgstm.yaml': PROJECT, 'own.dl': RULES, 'own.cases.yaml': cases, ...files });
  return bgstm(['test', ...args], { cwd });
}

const WEAK = file(`expect: ['c("x")']`);
const STRONG = file(`exactly: { c: ['c("x")'] }`);
const excuse = (rule: string, without: string) =>
  `survivors: [{ rule: '${rule}', without: '${without}', because: Speed. }]`;

describe('a case passes when', () => {
  test.each([
    ['a pattern matches', `expect: ['c(_)'], expect_not: ['c("y")']`],
    ['without removes a shared fact', `without: ['b(_)'], exactly: { c: ['c("x")', 'c("y")'], b: [] }`],
    ['columns are left to their defaults', `given: 'wide("a. b")', expect: ['wide("a. b", "", 0)']`],
    ['a finding is reported', `given: 'orphan("a:b").', findings: ['orphan-test:a:b'], no_findings: [contradiction]`],
  ])('%s', async (_name, written) => {
    expect(await run(file(written))).toEqual({ code: 0, stdout: '1 case: 1 passed, 0 failed.\n', stderr: '' });
  });

  test.each([
    ['JSON', { 'own.cases.json': { version: 1, cases: [{ name: 'n', given: 'a("x").', expect: ['c'] }] } }],
    ['UTF-16 with CRLF', { 'b.cases.yml': Buffer.from(`\uFEFF${WEAK.replaceAll('\n', '\r\n')}`, 'utf16le') }],
  ])('it is saved as %s', async (_name, files) => {
    expect((await run(WEAK, [], files)).stdout).toBe('2 cases: 2 passed, 0 failed.\n');
  });
});

describe('a failure shows', () => {
  test.each([
    ['the proof', `expect_not: ['c("x")']`, /yaml:6:\d+: Expected no c\("x"\).*Why:.*\[own.cases.yaml:3\]/s],
    ['the blocking fact', `expect: ['c("y")']`, /Why not:.*blocked.*\[own.cases.yaml:4\]/s],
    ['a tuple too many', `exactly: { a: ['a("x")'] }`, /no other tuple of a, but found a\("y"\)/],
    ['a missing finding', `findings: [orphan-test]`, /Expected a finding orphan-test.*Why not:/s],
    ['an unwanted finding', `given: 'orphan("T").', no_findings: [orphan-test]`, /Expected no finding orphan-test/],
    ['the wrong verdict', `verdict: NOT_READY`, /Expected the verdict NOT_READY/],
    [
      'control characters as text',
      `given: "a(\\"\\e[2J\\").", exactly: { c: ['c("x")'] }`,
      /^[^\p{Cc}]*(\n[^\p{Cc}]*)*$/u,
    ],
  ])('%s', async (_name, written, text) => {
    expect(await run(file(written))).toEqual({ code: 1, stdout: expect.stringMatching(text), stderr: '' });
  });
});

describe('bad input is refused:', () => {
  test.each<[string, string, string[], RegExp]>([
    ['a misspelt relation', WEAK.replace('b("y")', 'stalee("y")'), [], /yaml:4:11.*Did you mean "stale"/s],
    ['a misspelt relation in exactly', file('exactly: { stalee: [] }'), [], /yaml:6:.*Did you mean "stale"/s],
    ['a misspelt finding rule', file('no_findings: [orphan-tests]'), [], /yaml:6:.*Did you mean "orphan-test"/s],
    ['a misspelt verdict', file('verdict: REDY'), [], /Did you mean "READY"/],
    ['a misspelt key', file(`expect: [c], expct_not: [c]`), [], /yaml:6:.*expct_not/s],
    ['a value outside a vocabulary', file(`expect_not: ['result(_, _, "passed")']`), [], /yaml:6:.*"passed" is not/s],
    ['a case that expects nothing', file('expect: []'), [], /expects nothing/],
    ['a without that removes nothing', file(`without: ['a("z")'], expect: [c]`), [], /matches none/],
    ['a wildcard in a fact', file(`given: 'a(_).', expect: [c]`), [], /needs values/],
    ['a rule among facts', file(`given: 'a(X) :- b(X).', expect: [c]`), [], /only facts/],
    ['a tuple of another relation', file(`exactly: { c: ['a("x")'] }`), [], /not a tuple of c/],
    ['a repeated name', file('expect: [c]', 'expect: [c]').replace('n1', 'n0'), [], /same name/],
    ['another version', WEAK.replace('version: 1', 'version: 2'), [], /yaml:1:/],
    ['a file without cases', 'version: 1\ncases: []', [], /no cases/],
    ['a path that does not exist', WEAK, ['absent'], /does not exist/],
    ['an unknown module', WEAK, ['--coverage', '--module', 'owm'], /Did you mean "own"/],
    ['a survivor of no rule', WEAK + excuse('own:c#2', '!b(X)'), ['--mutate'], /yaml:7:.*no rule own:c#2/s],
    ['a survivor of no literal', WEAK + excuse('own:c#1', '!b(Y)'), ['--mutate'], /no literal/],
    ['a survivor that is noticed', STRONG + excuse('own:c#1', '!b(X)'), ['--mutate'], /A case notices/],
  ])('%s', async (_name, cases, args, text) => {
    expect(await run(cases, args)).toMatchObject({ code: 3, stderr: expect.stringMatching(text) });
  });

  test('a project without cases', async () => {
    expect(await bgstm(['test'], { cwd: scratch({ 'bgstm.yaml': 'version: 1' }) })).toMatchObject({
      code: 3,
      stderr: expect.stringContaining('There are no cases'),
    });
  });

  test('coverage of no rules', async () => {
    const result = await run('version: 1\ncases: [{ name: n, expect_not: [stale] }]', ['--coverage'], {
      'bgstm.yaml': 'version: 1',
    });
    expect(result).toMatchObject({ code: 3, stderr: expect.stringContaining('--stock') });
  });
});

describe('coverage and mutation:', () => {
  const COUNTER = '.decl n(x: number)\nn(0).\nn(X + 1) :- n(X), X < 3.';
  const COUNT = '.decl k(n: number)\nk(N) :- b(X), N = count : { wide(X, _, _) }.';
  const FILTERED = '.decl k(n: number)\nk(N) :- N = count : { a(X), !b(X) }.';
  const LOOSE = STRONG + `  - { name: m, without: ['b(_)'], expect: ['k(2)'] }\n`;
  test.each<[string, string, string, string, number, RegExp]>([
    ['a rule that repeats a tuple has fired', WEAK, 'c(X) :- a(X), X = "x".', '--coverage', 0, /2 fired, 0 never/],
    ['a rule with no instance is listed', WEAK, 'c(X) :- b(X), !a(X).', '--coverage', 1, /FIRED own:c#2\n +own.dl:6/],
    ['an unnoticed change is listed', WEAK, '', '--mutate', 1, /SURVIVED own:c#1 without !b\(X\)/],
    ['a noticed change is not', STRONG, '', '--mutate', 0, /1 noticed.*Not tried: 1 change /s],
    ['an explained change is not', WEAK + excuse('own:c#1', '! b(X)'), '', '--mutate', 0, /1 explained, 0 survived/],
    ['a runaway is noticed', STRONG + `  - { name: m, expect: ['n(3)'] }`, COUNTER, '--mutate', 0, /2 noticed/],
    ['a group key must stay bound', STRONG, COUNT, '--mutate', 0, /Not tried: 3 changes/],
    [
      'a literal in an aggregate is dropped',
      LOOSE,
      FILTERED,
      '--mutate',
      1,
      /SURVIVED own:k#1 without !b\(X\) in count/,
    ],
    ['and can be explained', LOOSE + excuse('own:k#1', '!b(X) in count'), FILTERED, '--mutate', 0, /1 explained/],
    [
      'a tuple that is lost is noticed',
      STRONG + `  - { name: m, expect: ['k(1)'] }`,
      FILTERED,
      '--mutate',
      0,
      /2 noticed/,
    ],
    ['a failing case notices nothing', file('exactly: { c: [] }'), '', '--mutate', 1, /0 noticed/],
  ])('%s', async (_name, cases, more, flag, code, text) => {
    const result = await run(cases, [flag], { 'own.dl': RULES + more });
    expect(result).toEqual({ code, stdout: expect.stringMatching(text), stderr: '' });
  });

  test('JSON lists the same', async () => {
    const { stdout } = await run(WEAK, ['--coverage', '--mutate', '--format', 'json']);
    expect(JSON.parse(stdout)).toMatchObject({
      passed: false,
      cases: [{ name: 'n0', failures: [] }],
      coverage: { rules: 1, unfired: [] },
      mutation: { mutants: 1, unbound: 1, survivors: [{ rule: 'own:c#1', without: '!b(X)', location: { line: 5 } }] },
    });
  });
});
