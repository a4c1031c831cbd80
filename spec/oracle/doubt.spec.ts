import { BASE, change, day, fail, graph, obliged, pass, reconcile, run, skip, testCases, waive } from './cases';
import type { Release, Run } from './release';

const UNVERIFIED = 'unverified-defect:D blocking';

/** The defect D was fixed in f, where its test V passed. */
const fixed = (commits: string[], ...runs: Run[]): Partial<Release> => ({
  ...obliged({}, { id: 'FIXES', applies_to: 'fixed-defects' }),
  commits: graph('a', 'f a', ...commits),
  defects: [{ id: 'D', status: 'fixed', fix_sha: 'f', verified_by: ['V'] }],
  runs: [run('R', [pass()]), run('THEN', [pass('V')], { sha: 'f' }), ...runs],
});

// prettier-ignore
testCases('reverts', [
  ['a reverted fix is unverified', fixed(['c f -f']), UNVERIFIED, 'FIXES is unsupported'],
  ['a pass after the revert does not verify it', fixed(['c f -f'], run('S', [pass('V')])), UNVERIFIED],
  ['the revert of the revert restores it', fixed(['r f -f', 'c r -r']), 'READY'],
  ['a third revert undoes it again', fixed(['r f -f', 's r -r', 'c s -s']), UNVERIFIED],
  ['a pick after the revert lands it again', fixed(['r f -f', 'c r +f']), 'READY'],
  ['a revert on another branch does nothing', fixed(['r f -f', 'c f']), 'READY'],
  ['a pick of that revert undoes it', fixed(['r f -f', 'c f +r']), UNVERIFIED],
  ['so does the revert of its merge', fixed(['m a f', 'c m -m']), UNVERIFIED],
  ["a merge's revert spares its first parent", fixed(['x a', 'm f x', 'c m -m']), 'READY'],
  [
    'the revert of a change is a change',
    { ...obliged({ evidence_from: 'history' }), commits: graph('a', 'b a', 'c b -b'), changes: [change('b')], runs: [run('R', [pass()], { sha: 'b' })] },
    'stale-execution:R', 'unsupported-obligation:O', 'change-not-in-candidate:CH',
  ],
]);

const on = (sha: string, ...results: Run['results']) => run(`ON-${sha}`, results, { sha });
const LINE = ['g f', 'h g', 'c h'];

// prettier-ignore
testCases("failures of a fix's test", [
  ['a later failure unverifies it', fixed(LINE, on('g', fail('V'))), UNVERIFIED],
  ['a pass on the same commit answers that', fixed(LINE, on('g', fail('V'), pass('V'))), 'READY'],
  ['so does one on a descendant', fixed(LINE, on('g', fail('V')), on('h', pass('V'))), 'READY'],
  ['but not one on another browser', fixed(LINE, on('g', fail('V')), on('h', pass('V', { browser: 'webkit' }))), UNVERIFIED],
  ['a failure before the fix needs no answer', fixed(LINE, on('a', fail('V'))), 'READY'],
]);

const beside = (...others: Run[]) => ({ runs: [run('R', [pass()]), ...others] });
const LATE = { commits: BASE.commits!.map((commit) => ({ ...commit, time: day(25) })) };
const DISPUTED = { builds: [{ id: 'B', sha: 'b' }] };
const RED = { failure: 'exit code 1' };

// prettier-ignore
testCases('failures that no obligation sees', [
  ['a red runner blocks', beside(run('S', [pass()], RED)), 'unexplained-build-failure:S blocking'],
  ['its own failing test explains it', beside(run('S', [fail('U')], RED)), 'failing-test:U', 'orphan-test:U'],
  ['on another commit it does not count', beside(run('S', [pass()], { ...RED, sha: 'b' })), 'READY'],
  ['a disputed failure blocks', { ...DISPUTED, ...beside(run('S', [fail()], { build: 'B' })) }, 'disputed-run:S blocking'],
  ['unless neither name is the candidate', { ...DISPUTED, ...beside(run('S', [fail()], { build: 'B', sha: 'a' })) }, 'disputed-run:S note'],
  ['a pass that is older than its commit is set aside', LATE, 'disputed-run:R', 'unsupported-obligation:O'],
  ['a skipped case is shown', beside(run('S', [skip('T', { variant: 'amex' })])), 'skipped-case:T warning'],
]);

const [VISA, AMEX] = [{ variant: 'visa' }, { variant: 'amex' }];
const waived = { waivers: [waive('failed-obligation:O', { concerns: [{ test: 'T', ...VISA }] })] };

// prettier-ignore
testCases('what a record covers', [
  ['a waiver holds for its case', { ...waived, ...beside(run('S', [fail('T', VISA)])) }, 'failed-obligation:O blocking refutes waived'],
  ['and not beside another', { ...waived, ...beside(run('S', [fail('T', VISA), fail('T', AMEX)])) }, 'failed-obligation:O blocking refutes'],
  ['a reconciliation settles its variant', { reconciliations: [reconcile('pass', ['S'], VISA)], ...beside(run('S', [fail('T', VISA), pass('T', VISA)])) }, 'READY'],
  ['and no other', { reconciliations: [reconcile('pass', ['S'], VISA)], ...beside(run('S', [fail('T', AMEX), pass('T', AMEX)])) }, 'contradiction:T'],
]);
