import type { Concern, Defect, Obligation, Release, Result, Run } from '../release';
import { earlier, type Evidence, type Observation, repeats } from './evidence';
import { historyOf } from './history';

/** One of the tuples that a finding gathers. */
export interface Ground extends Concern {
  readonly id: string;
  readonly grade: string;
  readonly obligation?: Obligation;
}

const REFUTES = 'blocking refutes';

const caseOf = ({ test, browser, variant, run }: Observation) => ({
  test,
  browser,
  variant,
  environment: run.environment,
});

export function groundsOf(release: Release, evidence: Evidence): Ground[] {
  return [
    obligationGrounds,
    setAsideGrounds,
    strayGrounds,
    skipGrounds,
    defectGrounds,
    traceGrounds,
    runGrounds,
  ].flatMap((find) => [...find(release, evidence)]);
}

function* obligationGrounds({ obligations = [] }: Release, { groups, passes }: Evidence): Iterable<Ground> {
  for (const { obligation, test, outcome, members } of groups) {
    for (const failure of members.filter((member) => outcome === 'fail' && member.outcome === 'fail')) {
      yield { id: `failed-obligation:${obligation.id}`, grade: REFUTES, obligation, ...caseOf(failure) };
    }
    if (outcome === 'contradicted') yield { id: `contradiction:${test}`, grade: 'blocking review', test, obligation };
  }
  for (const obligation of obligations.filter(({ applies_to }) => !applies_to)) {
    const { id, tests = [], browsers = [], artifacts = [] } = obligation;
    const members = groups.filter((group) => group.obligation === obligation).flatMap((group) => group.members);
    const untested = tests.filter((test) => !members.some((member) => member.test === test));
    for (const test of tests.length ? untested : [undefined]) {
      yield { id: `unsupported-obligation:${id}`, grade: 'blocking', test, obligation };
    }
    const complete =
      browsers.every((browser) => members.some((member) => member.browser === browser)) &&
      artifacts.every((name) => members.some((member) => passes.includes(member) && member.artifacts?.includes(name)));
    if ((members.length || !tests.length) && !complete)
      yield { id: `insufficient-evidence:${id}`, grade: 'blocking', obligation };
  }
}

function* setAsideGrounds(_: Release, { weighed }: Evidence): Iterable<Ground> {
  for (const { observation, reasons } of weighed) {
    const { run, test } = observation;
    if (reasons.includes('stale')) yield { id: `stale-execution:${run.id}`, grade: 'note', test };
    if (reasons.join() === 'environment') yield { id: `environment-mismatch:${run.id}`, grade: 'note', test };
  }
}

function* strayGrounds({ release }: Release, { strays, groups, passes, dropped }: Evidence): Iterable<Ground> {
  const excuses = (pass: Observation, failure: Observation) =>
    (strays.includes(pass) && pass.run.environment === failure.run.environment) ||
    groups.some(({ members }) => members.includes(pass));
  for (const failure of strays.filter(({ outcome }) => outcome === 'fail')) {
    const { test } = failure;
    const flaky = passes.some((pass) => repeats(pass, failure) && excuses(pass, failure));
    yield flaky
      ? { id: `flaky-test:${test}`, grade: 'warning', test }
      : { id: `failing-test:${test}`, grade: REFUTES, ...caseOf(failure) };
  }
  for (const failure of dropped.filter(({ outcome, commit }) => outcome === 'fail' && commit === release.candidate)) {
    if (passes.some((pass) => pass.run === failure.run && repeats(pass, failure))) {
      yield { id: `flaky-test:${failure.test}`, grade: 'warning', test: failure.test };
    }
  }
}

function* skipGrounds(release: Release, { groups, accepts }: Evidence): Iterable<Ground> {
  const { commitOf } = historyOf(release);
  for (const run of (release.runs ?? []).filter((each) => commitOf(each) === release.release.candidate)) {
    for (const skip of run.results.filter(({ outcome }) => outcome === 'skip')) {
      for (const obligation of (release.obligations ?? []).filter((each) => accepts(each, run))) {
        const own = groups.filter((group) => group.obligation === obligation && group.test === skip.test);
        if (own.length && !own.some(({ members }) => repeats(members[0], skip)))
          yield { id: `skipped-case:${skip.test}`, grade: 'warning', test: skip.test };
      }
    }
  }
}

function* defectGrounds(release: Release, { observations, groups, passes, accepts }: Evidence): Iterable<Ground> {
  const { contains, descends } = historyOf(release);
  const { candidate } = release.release;
  function verified({ verified_by = [], fix_sha }: Defect, obligation: Obligation): boolean {
    const bearing = observations.filter(
      ({ test, run, commit }) =>
        verified_by.includes(test) &&
        accepts(obligation, run) &&
        contains(commit, fix_sha) &&
        descends(candidate, commit),
    );
    const verifying = bearing.filter((observation) => passes.includes(observation));
    const answered = (failure: Observation) =>
      verifying.some((pass) => repeats(pass, failure) && descends(pass.commit, failure.commit)) &&
      !groups.some(({ outcome, members }) => outcome === 'fail' && members.includes(failure));
    const failures = bearing.filter(({ outcome }) => outcome === 'fail');
    return verifying.length > 0 && contains(candidate, fix_sha) && failures.every(answered);
  }
  for (const defect of release.defects ?? []) {
    const { id, status, severity, fixed_at } = defect;
    if (status === 'open' && (severity === 'high' || severity === 'critical'))
      yield { id: `open-defect:${id}`, grade: REFUTES };
    for (const obligation of release.obligations ?? []) {
      const covered =
        obligation.applies_to === 'fixed-defects' && status === 'fixed' && !earlier(fixed_at, obligation.since);
      if (covered && !verified(defect, obligation))
        yield { id: `unverified-defect:${id}`, grade: 'blocking', obligation };
    }
  }
}

function* traceGrounds(release: Release, { observations, applying }: Evidence): Iterable<Ground> {
  const {
    obligations = [],
    links = [],
    defects = [],
    tests = [],
    requirements = [],
    risks = [],
    changes = [],
  } = release;
  const wanted = [
    ...obligations.flatMap((obligation) => obligation.tests ?? []),
    ...links.map(({ test }) => test),
    ...defects.flatMap((defect) => defect.verified_by ?? []),
    ...tests.filter(({ secondary }) => secondary).map(({ id }) => id),
  ];
  for (const { test } of observations)
    if (!wanted.includes(test)) yield { id: `orphan-test:${test}`, grade: 'note', test };
  for (const { requirement, test, confirmed_at } of links) {
    const times = [
      requirements.find(({ id }) => id === requirement)?.modified_at,
      ...applying.filter((change) => change.requirements.includes(requirement)).map(({ time }) => time),
    ];
    if (times.some((time) => earlier(confirmed_at, time)))
      yield { id: `outdated-trace:${requirement}`, grade: 'warning', test };
  }
  for (const { id, severity } of risks.filter((risk) => !risk.obligations?.length)) {
    yield { id: `uncovered-risk:${id}`, grade: severity === 'low' || severity === 'medium' ? 'warning' : 'blocking' };
  }
  for (const { id } of changes.filter((change) => !applying.includes(change))) {
    yield { id: `change-not-in-candidate:${id}`, grade: 'warning' };
  }
}

function* runGrounds(release: Release, { observations }: Evidence): Iterable<Ground> {
  const { commitOf, namedBy } = historyOf(release);
  const { candidate } = release.release;
  const seenIn = (...runs: Run[]) => observations.filter(({ run }) => runs.includes(run));
  const fails = ({ outcome }: Result) => outcome === 'fail';
  const endsInFailure = (result: Observation) =>
    fails(result) &&
    seenIn(result.run).every(
      (other) => !repeats(other, result) || fails(other) || (other.attempt ?? 0) < (result.attempt ?? 0),
    );
  for (const run of (release.runs ?? []).filter((each) => !commitOf(each))) {
    const blocks = (run.failure || run.results.some(fails)) && namedBy(run).includes(candidate);
    yield { id: `disputed-run:${run.id}`, grade: blocks ? 'blocking' : 'note' };
  }
  const runs = (release.runs ?? []).filter((run) => commitOf(run) === candidate);
  for (const run of runs.filter((each) => each.failure && !seenIn(each).some(endsInFailure))) {
    yield { id: `unexplained-build-failure:${run.id}`, grade: 'blocking' };
  }
  for (const run of runs.filter(({ complete }) => complete === false)) {
    const later = runs.filter((next) => next.environment === run.environment && earlier(run.time, next.time));
    const seen = seenIn(...later);
    const redone =
      seen.length > 0 &&
      [...run.results, ...(run.expected ?? [])].every((wanted) => seen.some((other) => repeats(other, wanted))) &&
      (run.lost_shards ?? []).every((shard) => seen.some((other) => other.run.shards?.includes(shard)));
    yield { id: `incomplete-run:${run.id}`, grade: redone ? 'note' : 'blocking' };
  }
}
