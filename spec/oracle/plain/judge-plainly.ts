import type { Judgement } from '../judge';
import type { Concern, Obligation, Release } from '../release';
import { earlier, evidenceOf, type Group } from './evidence';
import { type Ground, groundsOf } from './findings';

/** The evidence rules read slowly and literally, sharing no code with the product. */
export function judgePlainly(release: Release, asOf?: string): Judgement {
  const evidence = evidenceOf(release);
  const grounds = groundsOf(release, evidence);
  const findings = Object.fromEntries(
    grounds.map(({ id, grade }) => [id, isWaived(id, grounds, release, asOf) ? `${grade} waived` : grade]),
  );
  const obligations = (release.obligations ?? []).map((obligation) => [obligation.id, statusOf(obligation, grounds)]);
  return {
    verdict: verdictOf(Object.values(findings), release, evidence.groups),
    obligations: Object.fromEntries(obligations),
    findings,
  };
}

const FIELDS = ['test', 'browser', 'variant', 'environment'] as const;
const same = (one: Concern, other: Concern) => FIELDS.every((field) => one[field] === other[field]);

export const concernsOf = (id: string, grounds: Ground[]): Concern[] =>
  grounds
    .filter((ground) => ground.id === id)
    .map((ground) => Object.fromEntries(FIELDS.map((field) => [field, ground[field]])))
    .filter((concern) => !same(concern, {}));

function isWaived(
  id: string,
  grounds: Ground[],
  { release, runs = [], waivers = [] }: Release,
  asOf?: string,
): boolean {
  const times = asOf ? [asOf] : [release.time, ...runs.map(({ time }) => time)];
  const concerned = concernsOf(id, grounds);
  return waivers.some(
    ({ finding, until, tests, concerns }) =>
      finding === id &&
      !id.startsWith('contradiction:') &&
      !times.some((time) => earlier(until, time)) &&
      (!tests?.length || concerned.every(({ test }) => !test || tests.includes(test))) &&
      (!concerns?.length || concerned.every((concern) => concerns.some((seen) => same(seen, concern)))),
  );
}

const STATUSES = [
  ['failed-obligation:', 'failed'],
  ['contradiction:', 'contradicted'],
  ['unsupported-obligation:', 'unsupported'],
  ['unverified-defect:', 'unsupported'],
  ['insufficient-evidence:', 'insufficient'],
];

function statusOf(obligation: Obligation, grounds: Ground[]): string {
  const own = grounds.filter((ground) =>
    obligation.applies_to === 'conflicts' ? ground.id.startsWith('contradiction:') : ground.obligation === obligation,
  );
  return STATUSES.find(([rule]) => own.some(({ id }) => id.startsWith(rule)))?.[1] ?? 'supported';
}

const reconcilesEnvironments = ({ outcome, members }: Group) =>
  outcome !== 'contradicted' &&
  members.some((one) =>
    members.some((other) => one.outcome !== other.outcome && one.run.environment !== other.run.environment),
  );

function verdictOf(grades: string[], { obligations = [], defects = [] }: Release, groups: Group[]): string {
  const blocking = grades.filter((grade) => grade.startsWith('blocking') && !grade.endsWith('waived'));
  if (blocking.some((grade) => grade.includes('refutes'))) return 'NOT_READY';
  if (blocking.length || !obligations.some(({ tests }) => tests?.length)) return 'INSUFFICIENT_EVIDENCE';
  const risky =
    grades.some((grade) => !grade.startsWith('note')) ||
    defects.some(({ status }) => status === 'open') ||
    groups.some(reconcilesEnvironments);
  return risky ? 'READY_WITH_RESIDUAL_RISK' : 'READY';
}
