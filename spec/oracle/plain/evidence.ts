import type { Case, Change, Obligation, Release, Result, Run } from '../release';
import { historyOf } from './history';

export interface Observation extends Result {
  readonly run: Run;
  readonly commit: string | undefined;
}

export interface Group {
  readonly obligation: Obligation;
  readonly test: string;
  readonly members: Observation[];
  readonly outcome: 'pass' | 'fail' | 'contradicted';
}

export const earlier = (first?: string, second?: string) =>
  !!first && !!second && Date.parse(first) < Date.parse(second);

export const repeats = (a: Case, b: Case) => a.test === b.test && a.browser === b.browser && a.variant === b.variant;

/** Which results count for which obligation, and what they come to. */
export function evidenceOf(release: Release) {
  const { runs = [], obligations = [], changes = [], requirements = [], risks = [], reconciliations = [] } = release;
  const { candidate } = release.release;
  const { descends, contains, lacks, listed, revertsOf, commitOf } = historyOf(release);

  const shown: Observation[] = runs
    .flatMap((run) => run.results.map((result) => ({ ...result, run, commit: commitOf(run) })))
    .filter(({ outcome }) => outcome !== 'skip');
  const retried = (first: Observation) =>
    release.policy?.retries === 'last-attempt' &&
    shown.some((next) => next.run === first.run && repeats(next, first) && (next.attempt ?? 0) > (first.attempt ?? 0));
  const dropped = shown.filter(retried);
  const observations = shown.filter((result) => !retried(result));
  const withReverts = (change: Change): Change[] => [
    change,
    ...revertsOf(change.sha).flatMap((sha) => withReverts({ ...change, sha, time: listed(sha)?.time ?? change.time })),
  ];
  const applying = changes.flatMap(withReverts).filter(({ sha }) => !lacks(candidate, sha));

  function affects(change: Change, { id }: Obligation): boolean {
    return requirements
      .filter((requirement) => change.requirements.includes(requirement.id))
      .flatMap((requirement) => [requirement, ...risks.filter((risk) => requirement.risks?.includes(risk.id))])
      .some((holder) => holder.obligations?.includes(id));
  }

  function misses({ commit, run }: Observation, { sha, time }: Change): boolean {
    return !contains(commit, sha) && (lacks(commit, sha) || earlier(run.time, time));
  }

  function accepts(obligation: Obligation, run: Run): boolean {
    const definition = release.environment_definitions?.find(({ id }) => id === obligation.environment);
    const environment = release.environments?.find(({ id }) => id === run.environment);
    if (!definition) return true;
    if (!environment) return false;
    return Object.entries(definition.properties).every(([name, value]) => environment.properties?.[name] === value);
  }

  function reasonsAgainst(observation: Observation, obligation: Obligation): string[] {
    const { commit, run } = observation;
    const reasons = {
      stale: applying.some((change) => affects(change, obligation) && misses(observation, change)),
      build: obligation.evidence_from === 'history' ? !descends(candidate, commit) : commit !== candidate,
      environment: !accepts(obligation, run),
    };
    return Object.entries(reasons).flatMap(([reason, holds]) => (holds ? [reason] : []));
  }

  const weighed = obligations.flatMap((obligation) =>
    observations
      .filter(({ test }) => obligation.tests?.includes(test))
      .map((observation) => ({ obligation, observation, reasons: reasonsAgainst(observation, obligation) })),
  );
  const qualifyingFor = (wanted: Obligation) =>
    weighed.flatMap(({ obligation, observation, reasons }) =>
      obligation === wanted && !reasons.length ? [observation] : [],
    );

  function outcomeOf(members: Observation[]): Group['outcome'] {
    const [first] = members;
    if (members.every(({ outcome }) => outcome === first.outcome)) return first.outcome === 'pass' ? 'pass' : 'fail';
    const settling = reconciliations
      .filter(({ test, browser }) => test === first.test && (browser === undefined || browser === first.browser))
      .filter(({ variant }) => variant === undefined || variant === first.variant)
      .filter(({ outcome, runs }) =>
        members.every((member) => member.outcome === outcome || runs.includes(member.run.id)),
      );
    return new Set(settling.map(({ outcome }) => outcome)).size === 1 ? settling[0].outcome : 'contradicted';
  }

  function groupsOf(obligation: Obligation): Group[] {
    const qualifying = qualifyingFor(obligation);
    const standing = qualifying.filter(
      (old) =>
        !qualifying.some(
          (next) => repeats(next, old) && next.commit !== old.commit && descends(next.commit, old.commit),
        ),
    );
    return standing
      .filter((observation) => observation === standing.find((other) => repeats(other, observation)))
      .map((first) => standing.filter((other) => repeats(other, first)))
      .map((members) => ({ obligation, test: members[0].test, members, outcome: outcomeOf(members) }));
  }

  const groups = obligations.flatMap(groupsOf);
  const overruled = groups.flatMap(({ outcome, members }) => (outcome === 'fail' ? members : []));
  const passes = observations.filter(
    (observation) => observation.outcome === 'pass' && !overruled.includes(observation),
  );
  const qualifying = obligations.flatMap(qualifyingFor);
  const strays = observations.filter(
    (observation) => observation.commit === candidate && !qualifying.includes(observation),
  );

  return { observations, dropped, applying, weighed, groups, passes, strays, accepts };
}

export type Evidence = ReturnType<typeof evidenceOf>;
