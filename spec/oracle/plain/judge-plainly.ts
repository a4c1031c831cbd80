import type { Judgement } from '../judge';
import type { Obligation, Release } from '../release';
import { earlier, evidenceOf } from './evidence';
import { type Ground, groundsOf } from './findings';

/** The evidence rules read slowly and literally, sharing no code with the product. */
export function judgePlainly(release: Release, asOf?: string): Judgement {
  const grounds = groundsOf(release, evidenceOf(release));
  const findings = Object.fromEntries(
    grounds.map(({ id, grade }) => [id, isWaived(id, grounds, release, asOf) ? `${grade} waived` : grade]),
  );
  const obligations = (release.obligations ?? []).map((obligation) => [obligation.id, statusOf(obligation, grounds)]);
  return {
    verdict: verdictOf(Object.values(findings), release),
    obligations: Object.fromEntries(obligations),
    findings,
  };
}

function isWaived(
  id: string,
  grounds: Ground[],
  { release, runs = [], waivers = [] }: Release,
  asOf?: string,
): boolean {
  const times = asOf ? [asOf] : [release.time, ...runs.map(({ time }) => time)];
  const concerned = grounds.flatMap((ground) => (ground.id === id && ground.test ? [ground.test] : []));
  return waivers.some(
    ({ finding, until, tests }) =>
      finding === id &&
      !id.startsWith('contradiction:') &&
      !times.some((time) => earlier(until, time)) &&
      (!tests?.length || concerned.every((test) => tests.includes(test))),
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

function verdictOf(grades: string[], { obligations = [], defects = [] }: Release): string {
  const blocking = grades.filter((grade) => grade.startsWith('blocking') && !grade.endsWith('waived'));
  if (blocking.some((grade) => grade.includes('refutes'))) return 'NOT_READY';
  if (blocking.length || !obligations.some(({ tests }) => tests?.length)) return 'INSUFFICIENT_EVIDENCE';
  const risky = grades.some((grade) => !grade.startsWith('note')) || defects.some(({ status }) => status === 'open');
  return risky ? 'READY_WITH_RESIDUAL_RISK' : 'READY';
}
