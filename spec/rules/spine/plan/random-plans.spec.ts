import { openProject } from '../../../../rules/runtime/assess/open-project';
import { planOf, type CheckedAction } from '../../../../rules/runtime/plan/plan';
import { reconcile } from '../../../oracle/cases';
import { Dice } from '../../../oracle/dice';
import { projectOf } from '../../../oracle/judge';
import { judgePlainly } from '../../../oracle/plain/judge-plainly';
import { randomRelease } from '../../../oracle/random-release';
import type { Release } from '../../../oracle/release';

/** Set the variable for a longer search. */
const COUNT = Number(process.env.BGSTM_RANDOM_RELEASES ?? 80);

interface RunAction extends CheckedAction {
  readonly commit: string;
  readonly environment: string | null;
  readonly not_before: string;
  readonly shards?: string[];
  readonly cases: readonly {
    test: string;
    browser?: string;
    variants?: string[];
    artifacts: string[];
    failing?: true;
  }[];
}

const isRun = (action: CheckedAction): action is RunAction => action.kind === 'run';

/** Writes into the project file what a team would, going only by the fields of the action. */
function carryOut(release: Release, action: CheckedAction, at: number): Release {
  const { runs = [], reconciliations = [], commits = [] } = release;
  if (isRun(action)) {
    const results = action.cases.flatMap(({ test, browser, variants = [''], artifacts, failing }) =>
      variants.map((variant) => {
        const outcome = failing ? ('fail' as const) : ('pass' as const);
        return { test, browser, variant: variant || undefined, artifacts, outcome };
      }),
    );
    const { commit: sha, not_before: time, environment, shards, summary } = action;
    if (summary.startsWith('Run the whole suite')) {
      results.push({ test: 'another', browser: undefined, variant: undefined, artifacts: [], outcome: 'pass' });
    }
    return {
      ...release,
      runs: [...runs, { id: `N${at}`, sha, time, environment: environment ?? undefined, shards, results }],
    };
  }
  if (action.kind === 'reconcile' && action.assumes) {
    const test = String(action.test);
    const others = reconciliations.filter((each) => each.test !== test || each.outcome === 'pass');
    return { ...release, reconciliations: [...others, reconcile('pass', action.failed_in as string[], { test })] };
  }
  if (action.kind !== 'show-fix') return release;
  const sha = release.release.candidate;
  const { parents = ['unlisted'], picks = [] } = commits.find((each) => each.sha === sha) ?? {};
  const fixes = (action.fixes as { commit: string }[]).map(({ commit }) => commit);
  const others = commits.filter((each) => each.sha !== sha);
  return { ...release, commits: [...others, { sha, parents, picks: [...picks, ...fixes] }] };
}

const samples = Array.from({ length: COUNT }, (_, seed) => {
  const { release, asOf } = randomRelease(new Dice(seed));
  const after = (actions: readonly CheckedAction[]) => {
    const { verdict, findings } = judgePlainly(actions.reduce(carryOut, release), asOf);
    const open = Object.entries(findings).filter(([, grade]) => /^blocking(?!.*waived)/.test(grade));
    const refuting = open.filter(([, grade]) => grade.includes('refutes')).map(([id]) => id);
    return { verdict, blocking: open.map(([id]) => id).sort(), refuting };
  };
  return { seed, after, plan: planOf(openProject({ project: projectOf(release), asOf })) };
});

test('carrying out a plan gives its verdict, and leaves what it says it leaves', () => {
  for (const { seed, plan, after } of samples) {
    const blocking = plan.not_cleared.map(({ finding_id }) => finding_id).sort();
    expect({ seed, ...after(plan.actions) }).toMatchObject({ seed, verdict: plan.verdict_after, blocking });
  }
});

test('no plan claims to clear a failure', () => {
  expect(samples.flatMap(({ after }) => after([]).refuting)).not.toEqual([]);
  for (const { seed, plan, after } of samples) {
    const left = plan.not_cleared.map(({ finding_id }) => finding_id);
    expect({ seed, left }).toEqual({ seed, left: expect.arrayContaining(after([]).refuting) });
  }
});

test('no run, test or history can be dropped', () => {
  for (const { seed, plan, after } of samples) {
    const left = after(plan.actions).blocking;
    const shorter = plan.actions.flatMap((action, at) => [
      ...(isRun(action) || action.kind === 'show-fix' ? [plan.actions.toSpliced(at, 1)] : []),
      ...(isRun(action) ? action.cases : []).map((_case, index, cases) =>
        plan.actions.with(at, { ...action, cases: cases.toSpliced(index, 1) }),
      ),
    ]);
    const needless = shorter.filter((actions) => after(actions).blocking.every((id) => left.includes(id)));
    expect({ seed, needless }).toEqual({ seed, needless: [] });
  }
});

test('the plans reach every kind of action that a project file can call for', () => {
  const kinds = new Set(samples.flatMap(({ plan }) => plan.actions.map(({ kind }) => kind)));
  expect(kinds).toEqual(new Set(['merge', 'fix', 'link', 'show-fix', 'run', 'reconcile']));
});
