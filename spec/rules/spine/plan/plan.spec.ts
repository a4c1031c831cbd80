import type { Rule } from '../../../../engine/language/syntax';
import { openProject } from '../../../../rules/runtime/assess/open-project';
import { planOf } from '../../../../rules/runtime/plan/plan';
import { BASE, change, day, fail, graph, obliged, pass, reconcile, run, waive } from '../../../oracle/cases';
import { projectOf } from '../../../oracle/judge';
import type { Defect, Release } from '../../../oracle/release';
import { EXAMPLE, scratch } from '../../../support/scratch';

const open = (edits: Partial<Release>) => openProject({ project: projectOf({ ...BASE, ...edits }) });

const fixed = (more: Partial<Defect>) => ({
  ...obliged({}, { id: 'V', applies_to: 'fixed-defects' }),
  defects: [{ id: 'D', status: 'fixed', fix_sha: 'b', verified_by: ['T'], ...more } satisfies Defect],
});
const twoDefinitions = (properties: Record<string, string>) => ({
  ...obliged({ environment: 'A' }, { id: 'P', tests: ['U'], environment: 'B' }),
  environment_definitions: [
    { id: 'A', properties: { db: 'real' } },
    { id: 'B', properties },
  ],
});
const disputed = (sha = 'c') => [run('R', [pass()], { sha }), run('S', [fail()], { sha })];
const RECONCILE = 'Have a person reconcile T, which failed in S and passed in R.';
const FIX = 'Fix what makes T fail in R.';
const GAP = 'INSUFFICIENT_EVIDENCE';

// prettier-ignore
const cases: [name: string, edits: Partial<Release>, summaries: string[], after: string, ...left: string[]][] = [
  ['a ready release has no actions', {}, [], 'READY'],
  ['a missing test is run', { runs: [] }, ['Run T at c, on any environment.'], 'READY'],
  ['a waived finding needs nothing', { runs: [], waivers: [waive('unsupported-obligation:O')], release: { id: 'REL', candidate: 'c', time: day(1) } }, [], 'READY_WITH_RESIDUAL_RISK'],
  ['one run brings the test, its browser and its artifact', { runs: [], ...obliged({ environment: 'DEF', browsers: ['webkit'], artifacts: ['log'] }) }, ['Run T on webkit (with log attached) at c, on GOOD.'], 'READY'],
  ['a browser goes to the test that has run on it', { ...obliged({ tests: ['T', 'U'], browsers: ['webkit'] }), runs: [run('R', [pass(), pass('U')]), run('S', [pass('U', { browser: 'webkit' })], { sha: 'a' })] }, ['Run U on webkit at c, on any environment.'], 'READY'],
  ['one environment serves two definitions', twoDefinitions({ pay: 'sandbox' }), ['Run T, U at c, on GOOD.'], 'READY'],
  ['definitions that disagree take a run each', twoDefinitions({ db: 'mock' }), ['Run U at c, on BAD.', 'Run T at c, on GOOD.'], 'READY'],
  ['an environment is described when none is declared', { ...twoDefinitions({ pay: 'live' }), environments: [] }, ['Run T, U at c, on an environment that meets A and B.'], 'READY'],
  ['a run comes after a change that only its time places', { changes: [change(undefined, 15)] }, ['Run T at c, on any environment.'], 'READY'],
  ['a new pass keeps the artifact of the one it supersedes', { ...obliged({ evidence_from: 'history', artifacts: ['log'] }, { id: 'P', tests: ['T'] }), runs: [run('R', [pass('T', { artifacts: ['log'] })], { sha: 'a' })] }, ['Run T (with log attached) at c, on any environment.'], 'READY'],
  ['an incomplete run is repeated where it ran', { runs: [run('R', [pass()], { complete: false, environment: 'BAD' })] }, ['Run T at c, on BAD, to its end, in place of R.'], 'READY'],
  ['a lost shard calls for the whole suite', { runs: [run('R', [pass()], { complete: false, shards: ['1/2'], lost_shards: ['2/2'] })] }, ['Run the whole suite at c, with no environment recorded, to its end, in place of R.'], 'READY'],
  ['a run that broke off at once is repeated whole', { runs: [run('R', [pass()]), run('S', [], { complete: false })] }, ['Run the whole suite at c, with no environment recorded, to its end, in place of S.'], 'READY'],
  ['a contradiction goes to a person', { runs: disputed() }, [RECONCILE], 'READY'],
  ['an artifact goes to a test that is not in dispute', { ...obliged({ tests: ['T', 'U'], artifacts: ['log'] }), runs: [...disputed(), run('Q', [pass('U')])] }, ['Run U (with log attached) at c, on any environment.', RECONCILE], 'READY'],
  ['a pass that would supersede a contradiction does not settle it', { ...obliged({ evidence_from: 'history' }, { id: 'P', tests: ['T'] }), runs: disputed('a') }, ['Run T at c, on any environment.', RECONCILE], 'READY'],
  ['opposite reconciliations go to a person', { runs: disputed(), reconciliations: [reconcile('pass', ['S']), reconcile('fail', ['R'])] }, [RECONCILE], 'READY'],
  ['a failure is fixed and not run again', { runs: [run('R', [fail()])] }, [FIX], 'NOT_READY', 'failed-obligation:O'],
  ['a stray failure is not offset by a pass', { ...obliged({ environment: 'DEF' }), runs: [run('R', [fail()])] }, [FIX], 'NOT_READY', 'failing-test:T', 'unsupported-obligation:O'],
  ['a repeat leaves a failure standing', { runs: [run('R', [fail()], { complete: false })] }, [FIX, 'Run T at c, with no environment recorded, to its end, in place of R.'], 'NOT_READY', 'failed-obligation:O'],
  ['a serious defect is fixed', { defects: [{ id: 'D', status: 'open', severity: 'high' }] }, ['Fix D, of severity high, and verify the fix.'], 'NOT_READY', 'open-defect:D'],
  ['a fix in the candidate is verified by one test', fixed({ verified_by: ['U', 'W'] }), ['Run U at c, on any environment.'], 'READY'],
  ['a fix that the candidate lacks is merged', { ...fixed({ fix_sha: 'x' }), commits: graph('a', 'c a', 'x a') }, ['Merge x, the fix of D, and verify it.'], GAP, 'unverified-defect:D'],
  ['a fix outside the known history is shown, then tested', fixed({ fix_sha: 'x', verified_by: ['U'] }), ['Show that the tested build, c, contains the fix of D (x).', 'Run U at c, on any environment.'], 'READY'],
  ['a defect is given its fix and its test', fixed({ fix_sha: undefined, verified_by: [] }), ['Record the commit that fixed D as its fix_sha.', 'Name a test that verifies D under verified_by.'], GAP, 'unverified-defect:D'],
  ['a risk is given an obligation', { risks: [{ id: 'K' }] }, ['Give K an obligation.'], GAP, 'uncovered-risk:K'],
  ['an obligation is given tests', obliged({ tests: undefined }), ['List the tests that satisfy O.'], GAP, 'unsupported-obligation:O'],
  ['a release with no obligation is given one', { obligations: [], requirements: [] }, ['Add an obligation that lists a test.'], GAP],
];

test.each(cases.map(([name, ...rest]) => ({ name, rest })))('$name', ({ rest: [edits, summaries, after, ...left] }) => {
  const plan = planOf(open(edits));
  expect(plan.actions.map(({ summary }) => summary)).toEqual(summaries);
  expect([plan.verdict_after, ...plan.not_cleared.map(({ finding_id }) => finding_id)]).toEqual([after, ...left]);
  expect(JSON.stringify(plan.actions)).not.toMatch(/waive/i);
});

test('the example takes three actions', () => {
  expect(planOf(openProject({ project: EXAMPLE }))).toMatchObject({
    actions: [
      { kind: 'show-fix', clears: ['unverified-defect:BUG-001'] },
      { kind: 'run', tests: ['TC-005'], artifacts: ['no_order_created'], environment: 'ENV-001' },
      { kind: 'reconcile', test: 'TC-004' },
    ],
    verdict_after: 'READY_WITH_RESIDUAL_RISK',
    not_cleared: [],
  });
});

test('a partial export is made again before anything else', () => {
  const { actions, not_cleared } = planOf(openProject({ project: EXAMPLE, assume: ['partial_source("S", "page 1")'] }));
  expect(actions[0].summary).toBe('Get all of S: page 1.');
  expect(not_cleared).toMatchObject([{ finding_id: 'incomplete-source:S', new: false }]);
});

test('a test that clears nothing is dropped from its run, unless the search stops first', () => {
  const evaluation = open({
    ...obliged({ tests: ['T', 'U'], environment: 'DEF' }, { id: 'P', tests: ['W'] }),
    runs: [run('R', [fail()])],
  });
  expect(planOf(evaluation)).toMatchObject({ actions: [{ kind: 'fix' }, { tests: ['W'] }], minimal: true });
  expect(planOf(evaluation, 1)).toMatchObject({ actions: [{ kind: 'fix' }, { tests: ['U', 'W'] }], minimal: false });
});

test('a next step stands as its author wrote it', () => {
  const project = scratch({
    's.md': '| Journey | Priority | Result |\n|-|-|-|\n| J1 | P0 | PARTIAL |\n\nVerdict: PASS',
  });
  expect(planOf(openProject({ pack: 'qa', project })).not_cleared[0].next_step).toBe(
    'Check J1 and update the sign-off, or waive this in qa.yaml.',
  );
});

test('a pack without a planner lists its next steps as not cleared', () => {
  const evaluation = open({ risks: [{ id: 'K' }] });
  expect(planOf({ ...evaluation, pack: { ...evaluation.pack, planner: undefined } })).toMatchObject({
    actions: [],
    verdict_after: GAP,
    not_cleared: [
      { finding_id: 'uncovered-risk:K', next_step: 'Give K an obligation, or waive the finding to accept the risk.' },
    ],
  });
});

test('editing the environment rule changes the plan', () => {
  const project = projectOf({ ...BASE, ...obliged({ environment: 'DEF' }), runs: [] });
  expect(planOf(openProject({ project })).actions).toMatchObject([{ environment: 'GOOD' }]);

  jest.isolateModules(() => {
    const path = '../../../../rules/spine/environments';
    jest.doMock(path, () => {
      const actual = jest.requireActual(path);
      const rules = actual.default.rules.filter((rule: Rule) => rule.head.relation.name !== 'property_differs');
      return { ...actual, __esModule: true, default: { ...actual.default, rules } };
    });
    const evaluation = jest.requireActual('../../../../rules/runtime/assess/open-project').openProject({ project });
    const plan = jest.requireActual('../../../../rules/runtime/plan/plan').planOf(evaluation);
    jest.dontMock(path);
    expect(plan).toMatchObject({ actions: [{ environment: 'BAD' }], verdict_after: 'READY' });
  });
});
