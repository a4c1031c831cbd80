import { evaluate } from '../../engine/model';
import { partialSource } from '../../facts/spine/relations';
import { assessEvaluation } from '../../rules/runtime/assess/assess';
import { openProject } from '../../rules/runtime/assess/open-project';
import { BASE, change, day, fail, graph, obliged, pass, run, skip, testCases, waive } from './cases';
import { judgementOf, projectOf } from './judge';
import type { Release, Result, Run } from './release';

const alongside = (...results: Result[]) => ({ runs: [run('R', [pass(), ...results])] });
const linked = (confirmed_at?: string) => ({ links: [{ requirement: 'Q', test: 'T', confirmed_at }] });
const modified = (on: number) => ({ requirements: [{ id: 'Q', modified_at: day(on) }] });
const SIDE = { commits: graph('a', 'c a', 'side a') };

// prettier-ignore
testCases('unsupported-obligation and failed-obligation', [
  ['the base release has no finding', {}, 'READY', 'O is supported'],
  ['a listed test with no result is unsupported', obliged({ tests: ['T', 'U'] }), 'unsupported-obligation:O blocking', 'INSUFFICIENT_EVIDENCE'],
  ['an obligation with no test is unsupported', obliged({}, { id: 'P' }), 'unsupported-obligation:P', 'P is unsupported'],
  ['an empty list of tests is no list', obliged({}, { id: 'P', tests: [] }), 'unsupported-obligation:P'],
  ['an applies_to obligation needs no test', obliged({}, { id: 'P', applies_to: 'conflicts' }, { id: 'V', applies_to: 'fixed-defects' }), 'READY', 'P is supported', 'V is supported'],
  ['a qualifying failure fails the obligation', { runs: [run('R', [fail()])] }, 'failed-obligation:O blocking refutes', 'NOT_READY'],
  ['a failure on an older commit does not', { runs: [run('R', [pass()]), run('S', [fail()], { sha: 'b' })] }, 'READY'],
]);

// prettier-ignore
testCases('uncovered-risk', [
  ['a low risk with no obligation is a warning', { risks: [{ id: 'K', severity: 'low' }] }, 'uncovered-risk:K warning', 'READY_WITH_RESIDUAL_RISK'],
  ['so is a medium one', { risks: [{ id: 'K', severity: 'medium', obligations: [] }] }, 'uncovered-risk:K warning'],
  ['a high one blocks', { risks: [{ id: 'K', severity: 'high' }] }, 'uncovered-risk:K blocking', 'INSUFFICIENT_EVIDENCE'],
  ['a critical one blocks', { risks: [{ id: 'K', severity: 'critical' }] }, 'uncovered-risk:K blocking'],
  ['an unrated one blocks', { risks: [{ id: 'K' }] }, 'uncovered-risk:K blocking'],
  ["its requirement's obligation does not cover it", { requirements: [{ id: 'Q', risks: ['K'], obligations: ['O'] }], risks: [{ id: 'K' }] }, 'uncovered-risk:K'],
  ['a risk with an obligation is covered', { risks: [{ id: 'K', severity: 'critical', obligations: ['O'] }] }, 'READY'],
]);

// prettier-ignore
testCases('orphan-test', [
  ['an observed test that nothing names is an orphan', alongside(pass('U')), 'orphan-test:U note', 'READY'],
  ['a skipped one is not observed', alongside(skip('U'))],
  ['nor is one that is only declared', { tests: [{ id: 'U' }] }],
  ['a link adopts it', { ...alongside(pass('U')), links: [{ requirement: 'Q', test: 'U' }] }],
  ['a defect of any status adopts it', { ...alongside(pass('U')), defects: [{ id: 'D', status: 'not-fixed', verified_by: ['U'] }] }],
  ['being secondary excuses it', { ...alongside(pass('U')), tests: [{ id: 'U', secondary: true }] }],
  ['secondary: false does not', { ...alongside(pass('U')), tests: [{ id: 'U', secondary: false }] }, 'orphan-test:U'],
]);

// prettier-ignore
testCases('outdated-trace', [
  ['a link confirmed before a change is outdated', { ...linked(day(4)), changes: [change('b')] }, 'outdated-trace:Q warning'],
  ['one confirmed at that instant is not', { ...linked('2026-03-05T07:00:00-05:00'), changes: [change('b')] }],
  ['one confirmed before modified_at is outdated', { ...linked(day(4)), ...modified(5) }, 'outdated-trace:Q'],
  ['one confirmed at modified_at is not', { ...linked(day(5)), ...modified(5) }],
  ['one with no confirmed_at is not', { ...linked(), ...modified(5), changes: [change('b')] }],
  ['a change that does not apply outdates nothing', { ...linked(day(4)), ...SIDE, changes: [change('side')] }, 'change-not-in-candidate:CH'],
]);

// prettier-ignore
testCases('open-defect', [
  ['an open high defect refutes', { defects: [{ id: 'D', status: 'open', severity: 'high' }] }, 'open-defect:D blocking refutes', 'NOT_READY'],
  ['so does a critical one', { defects: [{ id: 'D', status: 'open', severity: 'critical' }] }, 'open-defect:D blocking refutes'],
  ['a medium one is residual risk', { defects: [{ id: 'D', status: 'open', severity: 'medium' }] }, 'READY_WITH_RESIDUAL_RISK'],
  ['so is an unrated one', { defects: [{ id: 'D', status: 'open' }] }, 'READY_WITH_RESIDUAL_RISK'],
  ['one closed without a fix is not open', { defects: [{ id: 'D', status: 'not-fixed', severity: 'critical' }] }, 'READY'],
]);

// prettier-ignore
testCases('change-not-in-candidate', [
  ['a change on a side branch is not in the candidate', { ...SIDE, changes: [change('side')] }, 'change-not-in-candidate:CH warning', 'READY_WITH_RESIDUAL_RISK'],
  ['one that was merged is', { commits: graph('a', 'side a', 'c a side'), changes: [change('side')] }, 'READY'],
]);

const cut = (results: Result[], more: Partial<Run> = {}) =>
  run('CUT', results, { complete: false, time: day(9), ...more });
const TWO = obliged({ tests: ['T', 'U'] });
const BLOCKS = 'incomplete-run:CUT blocking';
const NOTED = 'incomplete-run:CUT note';

// prettier-ignore
testCases('incomplete-run', [
  ['an incomplete run blocks, though its results count', { runs: [cut([pass()])] }, BLOCKS, 'O is supported', 'INSUFFICIENT_EVIDENCE'],
  ['complete: true is no finding', { runs: [cut([pass()], { complete: true })] }, 'READY'],
  ['one on another commit is no finding', { runs: [cut([pass()], { sha: 'b' }), run('R', [pass()])] }, 'READY'],
  ['a later complete run of its cases makes it a note', { runs: [cut([pass()]), run('R', [pass()])] }, NOTED, 'READY'],
  ['several later runs may share its cases', { ...TWO, runs: [cut([pass(), pass('U')]), run('R', [pass()]), run('S', [pass('U')])] }, NOTED],
  ['a later run that misses a case does not do', { ...TWO, runs: [cut([pass(), pass('U')]), run('R', [pass()])] }, BLOCKS],
  ['a case that it skipped must be held too', { runs: [cut([pass(), skip('U')]), run('R', [pass()])] }, BLOCKS],
  ['a later skip makes nothing good', { runs: [cut([pass(), skip('U')]), run('R', [pass(), skip('U')])] }, BLOCKS],
  ['another browser is another case', { runs: [cut([pass('T', { browser: 'webkit' })]), run('R', [pass()])] }, BLOCKS],
  ['a run at the same instant is not later', { runs: [cut([pass()], { time: day(10) }), run('R', [pass()])] }, BLOCKS],
  ['a later run on the same environment does', { runs: [cut([pass()], { environment: 'GOOD' }), run('R', [pass()], { environment: 'GOOD' })] }, NOTED],
  ['a later run on another environment does not', { runs: [cut([pass()], { environment: 'GOOD' }), run('R', [pass()])] }, BLOCKS],
  ['nor does one on another commit', { runs: [cut([pass()]), run('R', [pass()], { sha: 'b' })] }, BLOCKS],
  ['another incomplete run does, and blocks in its turn', { runs: [cut([pass()]), run('R', [pass()], { complete: false })] }, NOTED, 'incomplete-run:R blocking'],
  ['a run that died before any result blocks', { runs: [run('R', [pass()]), cut([], { time: day(11) })] }, BLOCKS],
  ['until a complete run follows it', { runs: [cut([]), run('R', [pass()])] }, NOTED],
]);

describe('incomplete-source', () => {
  function judgeWithPartial(sources: string[], release: Release = BASE) {
    const evaluation = openProject({ project: projectOf(release) });
    const facts = evaluation.loaded.facts.fork({});
    const [{ origin }] = facts.entries('candidate');
    for (const source of sources) facts.add(partialSource, [source, 'page 1 of 27'], origin);
    const model = evaluate(evaluation.model.program, facts);
    return assessEvaluation({ ...evaluation, loaded: { ...evaluation.loaded, facts }, model });
  }

  test('a partial export blocks, and says how it is partial', () => {
    const assessment = judgeWithPartial(['bugs.json']);
    expect(assessment.verdict).toBe('INSUFFICIENT_EVIDENCE');
    expect(judgementOf(assessment).findings).toEqual({ 'incomplete-source:bugs.json': 'blocking' });
    expect(assessment.findings[0].reason).toContain('page 1 of 27');
  });

  test('whole exports do not', () => {
    expect(judgeWithPartial([])).toMatchObject({ verdict: 'READY', findings: [] });
  });

  test('it can be waived', () => {
    const release = { ...BASE, waivers: [waive('incomplete-source:bugs.json')] };
    expect(judgeWithPartial(['bugs.json'], release).verdict).toBe('READY_WITH_RESIDUAL_RISK');
  });
});
