import { assess } from '../../rules/runtime/assess/assess';
import { bgstm } from '../support/cli';
import { BASE, day, fail, obliged, pass, run, testCases, waive } from './cases';
import { findingIn, projectOf } from './judge';
import type { Release, Waiver } from './release';

const FAILED = 'failed-obligation:O';
const OPEN = `${FAILED} blocking refutes`;
const WAIVED = `${OPEN} waived`;

const failing = (waiver: Partial<Waiver> = {}) => ({ runs: [run('R', [fail()])], waivers: [waive(FAILED, waiver)] });
const dated = (on: number) => ({ release: { ...BASE.release, time: day(on) } });
const TWO = obliged({ tests: ['T', 'U'] });
const BOTH_FAIL = { ...TWO, runs: [run('R', [fail(), fail('U')])] };

// prettier-ignore
testCases('waivers', [
  ['a waiver leaves the finding and the status in sight', failing(), WAIVED, 'O is failed', 'READY_WITH_RESIDUAL_RISK'],
  ['it holds at its last instant', failing({ until: day(10) }), WAIVED],
  ['it has lapsed a millisecond later', failing({ until: '2026-03-10T11:59:59.999Z' }), OPEN, 'NOT_READY'],
  ["it lapses by the release's time", { ...failing(), ...dated(21) }, OPEN],
  ['it lapses by the latest run on any commit', { ...failing(), ...dated(1), runs: [run('R', [fail()]), run('S', [], { sha: 'a', time: day(21) })] }, OPEN],
  ['it lapses by --as-of', { ...failing(), asOf: day(21) }, OPEN],
  ['--as-of wins over later times', { ...failing({ until: day(5) }), ...dated(21), asOf: day(5) }, WAIVED],
  ['a lapsed waiver does not spoil its renewal', { ...failing(), waivers: [waive(FAILED, { until: day(1) }), waive(FAILED)] }, WAIVED],
  ['it covers one subject', { ...failing(), ...obliged({}, { id: 'P', tests: ['T'] }) }, WAIVED, 'failed-obligation:P blocking refutes', 'NOT_READY'],
  ["it leaves the obligation's other findings", { ...failing(), ...TWO }, WAIVED, 'unsupported-obligation:O blocking', 'INSUFFICIENT_EVIDENCE'],
  ['with tests, it holds while no other test fails', { ...failing({ tests: ['T'] }), ...TWO, runs: [run('R', [fail(), pass('U')])] }, WAIVED],
  ['and stops when another does', { ...failing({ tests: ['T'] }), ...BOTH_FAIL }, OPEN],
  ['it may list more tests than fail', failing({ tests: ['T', 'U'] }), WAIVED],
  ['an empty list of tests is no limit', { ...failing({ tests: [] }), ...BOTH_FAIL }, WAIVED],
  ['two waivers of one test each do not add up', { ...BOTH_FAIL, waivers: [waive(FAILED, { tests: ['T'] }), waive(FAILED, { tests: ['U'] })] }, OPEN],
  ['a missing test can be waived by name', { ...TWO, waivers: [waive('unsupported-obligation:O', { tests: ['U'] })] }, 'unsupported-obligation:O blocking waived'],
  ['until a second goes missing', { ...TWO, ...dated(1), runs: [], waivers: [waive('unsupported-obligation:O', { tests: ['U'] })] }, 'unsupported-obligation:O blocking'],
  ['a subject may hold a colon', { runs: [run('R', [pass(), pass('a:b')])], waivers: [waive('orphan-test:a:b')] }, 'orphan-test:a:b note waived', 'READY'],
  ['a waiver whose finding is gone does nothing', { waivers: [waive(FAILED)] }, 'READY'],
  ['a contradiction cannot be waived', { runs: [run('R', [pass(), fail()])], waivers: [waive('contradiction:T')] }, 'contradiction:T blocking review', 'INSUFFICIENT_EVIDENCE'],
]);

// prettier-ignore
testCases('verdicts', [
  ['a refutation comes before missing evidence', { ...TWO, runs: [run('R', [fail()])] }, FAILED, 'unsupported-obligation:O', 'NOT_READY'],
  ['a release with no obligation is not ready', { requirements: [], obligations: [], runs: [] }, 'INSUFFICIENT_EVIDENCE'],
  ['nor is one whose obligations list no test', { obligations: [{ id: 'O', applies_to: 'conflicts' }], runs: [] }, 'INSUFFICIENT_EVIDENCE', 'O is supported'],
  ['and no waiver changes that', { ...dated(1), obligations: [{ id: 'O' }], runs: [], waivers: [waive('unsupported-obligation:O')] }, 'unsupported-obligation:O blocking waived', 'INSUFFICIENT_EVIDENCE'],
  ['a waived warning is still residual risk', { risks: [{ id: 'K', severity: 'low' }], waivers: [waive('uncovered-risk:K')] }, 'uncovered-risk:K warning waived', 'READY_WITH_RESIDUAL_RISK'],
]);

describe('bgstm check', () => {
  test.each<[string, number, Partial<Release>, string[]]>([
    ['READY', 0, {}, []],
    ['READY_WITH_RESIDUAL_RISK', 0, failing(), []],
    ['NOT_READY', 1, failing(), ['--as-of', day(21)]],
    ['NOT_READY', 0, { ...failing(), waivers: [] }, ['--exit-zero']],
    ['INSUFFICIENT_EVIDENCE', 2, {}, ['--candidate', 'b']],
  ])('says %s and exits with %i', async (verdict, exit, edits, flags) => {
    const { code, stdout } = await bgstm(['check', '--format', 'json', ...flags], {
      cwd: projectOf({ ...BASE, ...edits }),
    });
    expect([JSON.parse(stdout).verdict, code]).toEqual([verdict, exit]);
  });
});

test('a finding that gathers 25 tuples proves 20 and counts the rest', () => {
  const tests = Array.from({ length: 25 }, (_, index) => `U${index}`);
  const project = projectOf({ ...BASE, ...obliged({ tests: ['T', ...tests] }) });
  const { roots, omitted } = findingIn(assess({ project }), 'unsupported-obligation:O').derivation;
  expect([roots.length, omitted]).toEqual([20, 5]);
});
