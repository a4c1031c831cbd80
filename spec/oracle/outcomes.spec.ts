import { change, day, fail, graph, obliged, pass, reconcile, run, skip, testCases } from './cases';
import type { Defect, Obligation, Result, Run } from './release';

const CONTRADICTION = 'contradiction:T blocking review';
const FAILED = 'failed-obligation:O';
const INSUFFICIENT = 'insufficient-evidence:O';
const UNSUPPORTED = 'unsupported-obligation:O';
const FLAKY = 'flaky-test:T warning';
const FAILING = 'failing-test:T blocking refutes';

const results = (...all: Result[]) => ({ runs: [run('R', all)] });
const LAST = { policy: { retries: 'last-attempt' as const } };
const WEBKIT = { browser: 'webkit' };
const FIREFOX = { browser: 'firefox' };
const LOG = { artifacts: ['log'] };
const CONFLICTS: Obligation = { id: 'P', applies_to: 'conflicts' };

// prettier-ignore
testCases('observations and retries', [
  ['a skip is no pass', results(skip()), UNSUPPORTED],
  ['a skip contradicts nothing', results(pass(), skip('T', { attempt: 1 })), 'READY'],
  ['different browsers are not repeats', results(pass('T', WEBKIT), fail('T', FIREFOX)), FAILED],
  ['different variants are not repeats', results(pass('T', { variant: 'v' }), fail('T', { variant: 'w' })), FAILED],
  ['by default a retry that passes is a contradiction', results(fail(), pass('T', { attempt: 1 })), CONTRADICTION, 'INSUFFICIENT_EVIDENCE'],
  ['last-attempt takes the pass and calls the test flaky', { ...LAST, ...results(fail(), pass('T', { attempt: 1 })) }, FLAKY, 'O is supported', 'READY_WITH_RESIDUAL_RISK'],
  ['attempts are compared as numbers', { ...LAST, ...results(fail('T', { attempt: 10 }), pass('T', { attempt: 9 })) }, FAILED],
  ['failing every attempt is not flaky', { ...LAST, ...results(fail(), fail('T', { attempt: 1 })) }, FAILED],
  ['nor is a pass between two failures', { ...LAST, ...results(fail(), pass('T', { attempt: 1 }), fail('T', { attempt: 2 })) }, FAILED],
  ['a skipped last attempt hides no failure', { ...LAST, ...results(fail(), skip('T', { attempt: 1 })) }, FAILED],
  ['two results of the last attempt both count', { ...LAST, ...results(fail(), pass()) }, CONTRADICTION],
  ['last-attempt does not reach across runs', { ...LAST, runs: [run('R', [fail()]), run('S', [pass('T', { attempt: 1 })])] }, CONTRADICTION],
  ['nor across browsers', { ...LAST, ...results(fail('T', WEBKIT), pass('T', { attempt: 1 })) }, FAILED],
  ['a retry off the candidate is not flaky', { ...LAST, ...obliged({ evidence_from: 'history' }), runs: [run('R', [fail(), pass('T', { attempt: 1 })], { sha: 'b' })] }, 'READY'],
  ['a dropped attempt supplies no artifact', { ...LAST, ...obliged(LOG), ...results(pass('T', LOG), pass('T', { attempt: 1 })) }, INSUFFICIENT],
]);

const SPLIT = { runs: [run('F', [fail('T', WEBKIT)]), run('P', [pass('T', { ...WEBKIT, ...LOG })])] };
const plus = (result: Result) => ({ runs: [...SPLIT.runs, run('NEW', [result], { time: day(25) })] });
const AS_PASS = { reconciliations: [reconcile('pass', ['F'])] };
const AS_FAIL = { reconciliations: [reconcile('fail', ['P'])] };

// prettier-ignore
testCases('reconciliations', [
  ['an unsettled group contradicts a conflicts obligation too', { ...SPLIT, ...obliged({}, CONFLICTS) }, CONTRADICTION, 'O is contradicted', 'P is contradicted'],
  ['one that names the failing run settles it as pass', { ...SPLIT, ...AS_PASS, ...obliged({}, CONFLICTS) }, 'READY', 'P is supported'],
  ['one that names the passing run settles it as fail', { ...SPLIT, ...AS_FAIL, ...obliged({}, CONFLICTS) }, FAILED, 'P is supported'],
  ['one that names only the agreeing run settles nothing', { ...SPLIT, reconciliations: [reconcile('pass', ['P'])] }, CONTRADICTION],
  ['it may name the browser', { ...SPLIT, reconciliations: [reconcile('pass', ['F'], WEBKIT)] }, 'READY'],
  ['one for another browser settles nothing', { ...SPLIT, reconciliations: [reconcile('pass', ['F'], FIREFOX)] }, CONTRADICTION],
  ['one for another test settles nothing', { ...SPLIT, reconciliations: [reconcile('pass', ['F'], { test: 'U' })] }, CONTRADICTION],
  ['a new disagreeing result reopens it', { ...plus(fail('T', WEBKIT)), ...AS_PASS }, CONTRADICTION],
  ['a new agreeing result does not', { ...plus(pass('T', WEBKIT)), ...AS_PASS }, 'READY'],
  ['two halves do not add up', { ...plus(fail('T', WEBKIT)), reconciliations: [reconcile('pass', ['F']), reconcile('pass', ['NEW'])] }, CONTRADICTION],
  ['two opposite ones settle nothing', { ...SPLIT, reconciliations: [reconcile('pass', ['F']), reconcile('fail', ['P'])] }, CONTRADICTION],
  ['an opposite one that would not settle it is no obstacle', { ...SPLIT, reconciliations: [reconcile('pass', ['F']), reconcile('fail', ['F'])] }, 'READY'],
  ['it settles attempts within one run', { ...results(fail(), pass('T', { attempt: 1 })), reconciliations: [reconcile('pass', ['R'])] }, 'READY'],
  ['it cannot turn a plain failure into a pass', { runs: [run('F', [fail()])], ...AS_PASS }, FAILED],
  ['nor a plain pass into a failure', { runs: [run('P', [pass()])], ...AS_FAIL }, 'READY'],
  ['an overruled pass supplies no artifact', { ...SPLIT, ...AS_FAIL, ...obliged(LOG) }, FAILED, INSUFFICIENT],
  ['a pass in an unsettled group does', { ...SPLIT, ...obliged(LOG) }, CONTRADICTION],
  ['an overruled last attempt is not flaky', { ...LAST, ...AS_FAIL, runs: [run('F', [fail()]), run('P', [fail(), pass('T', { attempt: 1 })])] }, FAILED],
]);

// prettier-ignore
testCases('obligation status', [
  ['failed comes first, and hides no finding', { ...obliged({ tests: ['T', 'U', 'V'] }), ...results(fail(), pass(), fail('U')) }, 'O is failed', FAILED, CONTRADICTION, UNSUPPORTED],
  ['contradicted comes before unsupported', { ...obliged({ tests: ['T', 'U'] }), ...SPLIT }, 'O is contradicted', CONTRADICTION, UNSUPPORTED],
  ['a missing test does not hide a missing artifact', obliged({ tests: ['T', 'U'], ...LOG }), 'O is unsupported', UNSUPPORTED, INSUFFICIENT],
  ['with no group at all, nothing more is said', obliged({ tests: ['U'], ...LOG }), 'O is unsupported', UNSUPPORTED, 'orphan-test:T'],
  ['a missing browser is insufficient', { ...obliged({ browsers: ['webkit', 'firefox'] }), ...results(pass('T', WEBKIT), skip('T', FIREFOX)) }, 'O is insufficient', `${INSUFFICIENT} blocking`, 'skipped-case:T warning'],
  ['a browser that failed is not missing', { ...obliged({ browsers: ['webkit'] }), ...results(fail('T', WEBKIT)) }, FAILED],
  ['any one test may supply a browser or an artifact', { ...obliged({ tests: ['T', 'U'], browsers: ['webkit', 'firefox'], ...LOG }), ...results(pass('T', WEBKIT), pass('U', { ...FIREFOX, ...LOG })) }, 'READY'],
  ["another obligation's test may not", { ...obliged(LOG, { id: 'P', tests: ['U'] }), ...results(pass(), pass('U', LOG)) }, INSUFFICIENT],
  ['every artifact is needed', { ...obliged({ artifacts: ['log', 'video'] }), ...results(pass('T', LOG)) }, INSUFFICIENT],
  ['an artifact on a failure does not count', { ...obliged(LOG), ...results(fail('T', LOG), pass('T', { attempt: 1 })) }, INSUFFICIENT, CONTRADICTION],
  ['nor does one on an unqualified pass', { ...obliged(LOG), runs: [run('R', [pass()]), run('S', [pass('T', LOG)], { sha: 'b' })] }, INSUFFICIENT],
]);

const UNVERIFIED = 'unverified-defect:D blocking';
const fixed = (defect: Partial<Defect> = {}, obligation: Partial<Obligation> = {}) => ({
  ...obliged({}, { id: 'V', applies_to: 'fixed-defects', ...obligation }),
  defects: [{ id: 'D', status: 'fixed' as const, fix_sha: 'b', verified_by: ['T'], ...defect }],
});
const checked = (more: Partial<Run>) => ({ runs: [run('R', [pass()]), run('S', [pass('U')], more)] });
const BY_U = { verified_by: ['U'] };
const NO_FIX = { fix_sha: undefined };

// prettier-ignore
testCases('defects', [
  ['a pass on a commit that contains the fix verifies', fixed(), 'READY', 'V is supported'],
  ['no fix commit means unverified', fixed(NO_FIX), UNVERIFIED, 'V is unsupported'],
  ['no test means unverified', fixed({ verified_by: [] }), UNVERIFIED],
  ['one of its tests is enough', fixed({ verified_by: ['T', 'U'] })],
  ['unknown history does not verify', fixed({ fix_sha: 'gone' }), UNVERIFIED],
  ['a picked fix is contained', { ...fixed({ fix_sha: 'x' }), commits: graph('a', 'x a', 'c a +x') }],
  ['a pass on an ancestor that has the fix verifies', { ...fixed(BY_U), ...checked({ sha: 'b' }) }],
  ['a pass before the fix does not', { ...fixed(BY_U), ...checked({ sha: 'a' }) }, UNVERIFIED],
  ['nor does one on an unmerged branch', { ...fixed(BY_U), ...checked({ sha: 'side' }), commits: graph('b', 'c b', 'side b') }, UNVERIFIED],
  ['nor does a skip', { ...fixed(BY_U), ...results(pass(), skip('U')) }, UNVERIFIED],
  ['the right environment verifies', { ...fixed(BY_U, { environment: 'DEF' }), ...checked({ environment: 'GOOD' }) }],
  ['the wrong one does not', { ...fixed(BY_U, { environment: 'DEF' }), ...checked({ environment: 'BAD' }) }, UNVERIFIED],
  ['a contradicted pass verifies', { ...fixed(), ...SPLIT }, CONTRADICTION, 'V is supported'],
  ['an overruled pass does not', { ...fixed(), ...SPLIT, ...AS_FAIL }, FAILED, UNVERIFIED],
  ['nor does a dropped attempt', { ...fixed(), ...LAST, ...results(pass(), fail('T', { attempt: 1 })) }, FAILED, UNVERIFIED],
  ['a fix before since is not covered', fixed({ ...NO_FIX, fixed_at: day(4) }, { since: day(5) })],
  ['a fix at since is', fixed({ ...NO_FIX, fixed_at: day(5) }, { since: day(5) }), UNVERIFIED],
  ['so is a fix with no date', fixed(NO_FIX, { since: day(5) }), UNVERIFIED],
  ['a defect that was not fixed is not covered', fixed({ ...NO_FIX, status: 'not-fixed' })],
  ['with no such obligation nothing is covered', { defects: [{ id: 'D', status: 'fixed' }] }, 'READY'],
  ['each obligation verifies for itself', { ...fixed(), ...obliged({}, { id: 'V', applies_to: 'fixed-defects' }, { id: 'W', applies_to: 'fixed-defects', environment: 'DEF' }) }, UNVERIFIED, 'V is supported', 'W is unsupported'],
]);

const strays = (...runs: Run[]) => ({
  ...obliged({ tests: ['U'] }),
  tests: [{ id: 'T', secondary: true }],
  runs: [run('R', [pass('U')]), ...runs],
});
const GOOD = { environment: 'GOOD' };
const BAD = { environment: 'BAD' };
const NEEDS = obliged({ environment: 'DEF' });
const MISMATCH = 'environment-mismatch:S';

// prettier-ignore
testCases('stray failures', [
  ['a failure that no obligation takes refutes', strays(run('S', [fail()])), FAILING, 'NOT_READY'],
  ['an orphan can fail too', results(pass(), fail('U')), 'failing-test:U', 'orphan-test:U'],
  ['a failure off the candidate is not stray', strays(run('S', [fail()], { sha: 'b' })), 'READY'],
  ['a stray pass on the same environment makes it flaky', strays(run('S', [fail()], BAD), run('P', [pass()], BAD)), FLAKY, 'READY_WITH_RESIDUAL_RISK'],
  ['so does one where neither run has an environment', strays(run('S', [fail()]), run('P', [pass()])), FLAKY],
  ['a stray pass on another environment does not', strays(run('S', [fail()], BAD), run('P', [pass()], GOOD)), FAILING],
  ['nor does one with no environment', strays(run('S', [fail()], BAD), run('P', [pass()])), FAILING],
  ['nor does one off the candidate', strays(run('S', [fail()]), run('P', [pass()], { sha: 'b' })), FAILING],
  ['nor does one in another browser', strays(run('S', [fail('T', WEBKIT), pass('T', FIREFOX)])), FAILING],
  ['one test can be both failing and flaky', strays(run('S', [fail('T', WEBKIT), fail(), pass()])), FAILING, FLAKY],
  ['a failure on the wrong environment is stray', { ...NEEDS, runs: [run('S', [fail()], BAD)] }, FAILING, MISMATCH, UNSUPPORTED],
  ['a stale failure on the candidate is stray', { changes: [change(undefined, 11)], ...results(fail()) }, FAILING, 'stale-execution:R', UNSUPPORTED],
  ['a pass in a group makes it flaky', { ...NEEDS, runs: [run('S', [fail()], BAD), run('P', [pass()], GOOD)] }, FLAKY, MISMATCH],
  ['an overruled pass does not', { ...NEEDS, ...AS_FAIL, runs: [run('S', [fail()], BAD), run('P', [pass()], GOOD), run('F', [fail()], GOOD)] }, FAILING, MISMATCH, FAILED],
  ['a failure that any obligation takes is not stray', { ...obliged({}, { id: 'P', tests: ['T'], environment: 'DEF' }), runs: [run('S', [fail()])] }, FAILED, MISMATCH, 'unsupported-obligation:P'],
]);
