import { change, day, fail, graph, obliged, pass, run, skip, testCases } from './cases';
import type { Run } from './release';

const ABSENT = 'change-not-in-candidate:CH';
const STALE = 'stale-execution:OLD note';
const UNSUPPORTED = 'unsupported-obligation:O';
const HISTORY = obliged({ evidence_from: 'history' });

const changeOnX = (...commits: string[]) => ({ commits: graph(...commits), changes: [change('x')] });
const old = (sha: string, on: number) => ({ runs: [run('R', [pass()]), run('OLD', [pass()], { sha, time: day(on) })] });
const only = (more: Partial<Run>) => ({ runs: [run('R', [pass()], more)] });

// prettier-ignore
testCases('history has three values', [
  ['a commit contains a distant ancestor', changeOnX('x', 'a x', 'b a', 'c b')],
  ['it contains its second parent', changeOnX('a', 'x a', 'c a x')],
  ['it lacks its own child', changeOnX('c', 'x c'), ABSENT],
  ['it contains what it picks', changeOnX('a', 'x a', 'c a +x')],
  ['it contains what an ancestor picks', changeOnX('a', 'x a', 'b a +x', 'c b')],
  ['it contains the far end of a chain of picks', changeOnX('a', 'x a', 'y a +x', 'z a +y', 'c a +z')],
  ['a pick does not bring ancestors', changeOnX('a', 'x a', 'y x', 'c a +y'), ABSENT],
  ['nor what those ancestors picked', changeOnX('a', 'x a', 'y a +x', 'z y', 'c a +z'), ABSENT],
  ['being picked does not bring the picker', changeOnX('a', 'c a', 'x a +c'), ABSENT],
  ['an unlisted commit is never lacking', changeOnX('a', 'c a')],
  ['a commit named only as a parent is not listed', changeOnX('a', 'c a', 'y x')],
  ['an unlisted candidate lacks nothing', changeOnX('x')],
  ['an unlisted ancestor makes it unknown', changeOnX('x', 'b gone', 'c b')],
  ['so does one behind a second parent', changeOnX('a', 'x a', 'b gone', 'c a b')],
  ['an unlisted pick leaves history complete', changeOnX('a', 'x a', 'c a +gone'), ABSENT],
  ["the lacking commit's own history need not be complete", changeOnX('c', 'x gone'), ABSENT],
]);

// prettier-ignore
testCases('staleness', [
  ['a run on a commit that lacks the change is stale', { ...old('a', 1), changes: [change('b')] }, STALE, 'READY'],
  ['running an old build again does not make it fresh', { ...old('a', 9), changes: [change('b')] }, STALE],
  ['a run that contains the change is fresh whatever the clocks say', { ...old('b', 1), changes: [change('b')] }],
  ['a run that picked the change is fresh', { ...old('p', 1), commits: graph('a', 'b a', 'c b', 'p a +b'), changes: [change('b')] }],
  ['where history is unknown, an earlier run is stale', { ...old('gone', 4), changes: [change('b')] }, STALE],
  ['and one at the same instant is not', { ...old('gone', 5), changes: [change('b')] }],
  ['times compare across offsets', { ...only({ time: '2026-03-05T13:00:00+02:00' }), changes: [change(undefined)] }, 'stale-execution:R', UNSUPPORTED],
  ['a change with no commit applies, even to a run on the candidate', { changes: [change(undefined, 11)] }, 'stale-execution:R', UNSUPPORTED],
  ['a change that the candidate lacks makes nothing stale', changeOnX('a', 'c a', 'x a'), ABSENT, 'O is supported'],
  ['a change reaches an obligation through a risk', { ...old('a', 1), requirements: [{ id: 'Q', risks: ['K'] }], risks: [{ id: 'K', obligations: ['O'] }], changes: [change('b')] }, STALE],
  ['a change to an unrelated requirement does not', { ...old('a', 1), requirements: [{ id: 'Q' }], changes: [change('b')] }],
  ['a skip is never stale', { runs: [run('R', [pass()]), run('OLD', [skip()], { sha: 'a' })], changes: [change('b')] }],
  ['stale history supports nothing', { ...HISTORY, ...only({ sha: 'a' }), changes: [change('b')] }, 'stale-execution:R', UNSUPPORTED],
]);

const BUILDS = {
  builds: [
    { id: 'B', sha: 'b' },
    { id: 'C', sha: 'c' },
  ],
};

// prettier-ignore
testCases('builds', [
  ['a run on an ancestor does not count', only({ sha: 'b' }), UNSUPPORTED],
  ['unless evidence comes from history', { ...HISTORY, ...only({ sha: 'a' }) }, 'READY'],
  ['history takes an unlisted parent', { ...HISTORY, commits: graph('c gone'), ...only({ sha: 'gone' }) }, 'READY'],
  ['history does not take an unknown commit', { ...HISTORY, ...only({ sha: 'gone' }) }, UNSUPPORTED],
  ['nor a descendant', { ...HISTORY, commits: graph('c', 'd c'), ...only({ sha: 'd' }) }, UNSUPPORTED],
  ['nor a commit that was only picked', { ...HISTORY, commits: graph('a', 'x a', 'c a +x'), ...only({ sha: 'x' }) }, UNSUPPORTED],
  ['a build ties a run to its commit', { ...BUILDS, ...only({ sha: undefined, build: 'C' }) }, 'READY'],
  ['a sha and a build may agree', { ...BUILDS, ...only({ build: 'C' }) }, 'READY'],
  ['a sha does not win over its build', { ...BUILDS, ...only({ build: 'B' }) }, UNSUPPORTED, 'disputed-run:R'],
  ['a build does not win over a sha, even in history', { ...BUILDS, ...HISTORY, ...only({ sha: 'b', build: 'C' }) }, UNSUPPORTED, 'disputed-run:R'],
]);

const NEEDS = obliged({ environment: 'DEF' });
const MISMATCH = 'environment-mismatch:R note';
const on = (properties?: Record<string, string>, definition?: string) => ({
  ...NEEDS,
  ...only({ environment: 'E' }),
  environments: [{ id: 'E', properties, definition }],
});

// prettier-ignore
testCases('environments', [
  ['extra properties and another label do no harm', on({ db: 'real', pay: 'sandbox', os: 'linux' }, 'other'), 'READY'],
  ['one different property unqualifies', on({ db: 'real', pay: 'stub' }), MISMATCH, UNSUPPORTED],
  ['so does one that is not recorded', on({ db: 'real' }), MISMATCH, UNSUPPORTED],
  ['a label is never trusted', on(undefined, 'DEF'), MISMATCH, UNSUPPORTED],
  ['a run with no environment is unqualified', NEEDS, MISMATCH, UNSUPPORTED],
  ['even for a definition that requires nothing', { ...NEEDS, environment_definitions: [{ id: 'DEF', properties: {} }] }, MISMATCH, UNSUPPORTED],
  ['an obligation that names no definition takes any', only({ environment: 'BAD' }), 'READY'],
  ['a run that is also on the wrong build is no mismatch', { ...NEEDS, ...only({ environment: 'BAD', sha: 'b' }) }, UNSUPPORTED],
  ['nor is one that is also stale', { ...NEEDS, changes: [change(undefined, 11)] }, 'stale-execution:R', UNSUPPORTED],
  ['each obligation judges for itself', obliged({ environment: 'DEF' }, { id: 'P', tests: ['T'] }), MISMATCH, UNSUPPORTED, 'P is supported'],
]);

const MERGE = { ...HISTORY, commits: graph('a', 'left a', 'right a', 'c left right') };
const passes = (sha: string, time = day(10)) => run(`PASS-${sha}`, [pass()], { sha, time });
const fails = (sha: string) => run(`FAIL-${sha}`, [fail()], { sha });

// prettier-ignore
testCases('superseding', [
  ['a pass on a descendant supersedes a failure, though it ran earlier', { ...HISTORY, runs: [fails('a'), passes('b', day(1))] }, 'READY'],
  ['a failure on a descendant supersedes a pass', { ...HISTORY, runs: [passes('a'), fails('c')] }, 'failed-obligation:O'],
  ['a later run on the same commit supersedes nothing', { ...HISTORY, runs: [fails('b'), passes('b', day(11))] }, 'contradiction:T'],
  ['a descendant supersedes a contradiction', { ...HISTORY, runs: [fails('b'), passes('b'), passes('c')] }, 'READY'],
  ['the two sides of a merge do not supersede each other', { ...MERGE, runs: [fails('left'), passes('right')] }, 'contradiction:T'],
  ['the merge supersedes both', { ...MERGE, runs: [fails('left'), fails('right'), passes('c')] }, 'READY'],
  ['one side supersedes the fork', { ...MERGE, runs: [fails('a'), passes('right')] }, 'READY'],
  ['an unmerged branch supersedes nothing', { ...HISTORY, commits: graph('a', 'c a', 'side a'), runs: [fails('a'), passes('side')] }, 'failed-obligation:O'],
  ['a pick does not supersede what it picks', { ...HISTORY, commits: graph('a', 'left a', 'right a +left', 'c left right'), runs: [fails('left'), passes('right')] }, 'contradiction:T'],
  ['a skip supersedes nothing', { ...HISTORY, runs: [fails('a'), run('R', [skip()])] }, 'failed-obligation:O'],
  ['nor does another browser', { ...HISTORY, runs: [fails('a'), run('R', [pass('T', { browser: 'webkit' })])] }, 'failed-obligation:O'],
  ['nor does another variant', { ...HISTORY, runs: [fails('a'), run('R', [pass('T', { variant: 'v' })])] }, 'failed-obligation:O'],
  ['nor does an unqualified repeat', { ...obliged({ evidence_from: 'history', environment: 'DEF' }), runs: [{ ...fails('a'), environment: 'GOOD' }, run('R', [pass()])] }, 'failed-obligation:O', MISMATCH],
  ['a superseded pass supplies no artifact', { ...obliged({ evidence_from: 'history', artifacts: ['log'] }), runs: [run('R', [pass('T', { artifacts: ['log'] })], { sha: 'a' }), passes('c')] }, 'insufficient-evidence:O'],
]);
