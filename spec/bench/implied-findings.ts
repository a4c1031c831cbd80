import type { Assessment } from '../../rules/runtime/assessment';
import { obligationOf, TESTS_PER_OBLIGATION } from './outcomes';
import { testId, type Release, type Run } from './release';

/** The ids of a generated release's findings, worked out by plain loops that share nothing with the rules. */
export function impliedFindings(release: Release): Set<string> {
  const { shape, runs, changes, defects } = release;
  const lastChange = new Array<number>(shape.obligations).fill(0);
  for (const { obligation, commit } of changes) lastChange[obligation] = Math.max(lastChange[obligation], commit);

  const findings = new Set<string>();
  for (let test = 0; test < shape.obligations * TESTS_PER_OBLIGATION; test++) {
    for (const id of findingsOfTest(release, test, lastChange[obligationOf(test)])) findings.add(id);
  }
  defects.forEach(({ commit, test }, id) => {
    const verified = runs.some((run) => run.commit >= commit && run.outcomes[test] === 'pass');
    if (!verified) findings.add(`unverified-defect:defect-${id}`);
  });
  return findings;
}

function* findingsOfTest({ shape, runs }: Release, test: number, lastChange: number): Generator<string> {
  const qualifying: Run[] = [];
  const strays: Run[] = [];
  for (const [id, run] of runs.entries()) {
    const onCandidate = run.commit === shape.commits - 1;
    if (run.outcomes[test] === 'skip') continue;
    if (run.commit < lastChange) yield `stale-execution:run-${id}`;
    else if (!onCandidate && shape.evidenceFrom === 'candidate') continue;
    else if (run.environment === 'ci') qualifying.push(run);
    else {
      yield `environment-mismatch:run-${id}`;
      if (onCandidate) strays.push(run);
    }
  }

  const group = qualifying.filter((run) => run.commit === qualifying.at(-1)?.commit);
  const has = (some: Run[], outcome: string) => some.some((run) => run.outcomes[test] === outcome);
  const obligation = `obligation-${obligationOf(test)}`;
  if (group.length === 0) yield `unsupported-obligation:${obligation}`;
  if (has(group, 'fail'))
    yield has(group, 'pass') ? `contradiction:${testId(test)}` : `failed-obligation:${obligation}`;
  if (has(strays, 'fail'))
    yield `${has([...group, ...strays], 'pass') ? 'flaky-test' : 'failing-test'}:${testId(test)}`;
}

/** The tests of the first obligation always fail, so every generated release is NOT_READY. */
export function requireFindings(report: string, implied: ReadonlySet<string>): void {
  const { verdict, findings } = JSON.parse(report) as Assessment;
  if (verdict !== 'NOT_READY') throw new Error(`the verdict is ${verdict}, not NOT_READY`);
  const reported = new Set(findings.map((finding) => finding.finding_id));
  for (const id of implied) if (!reported.has(id)) throw new Error(`the report lacks ${id}`);
  for (const id of reported) if (!implied.has(id)) throw new Error(`nothing implies ${id}`);
  if (findings.length !== implied.size) throw new Error('the report repeats a finding');
}
