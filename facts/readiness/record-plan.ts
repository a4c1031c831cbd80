import type { Relation } from '../../engine/language/syntax';
import { requireTime } from '../files/parse-time';
import { type Decimal, MOST_PLACES, parseDecimal, unitsOf } from './decimal';
import type { Entry, RecordEntry } from './entry';
import * as inputs from './relations';

const ZERO: Decimal = { digits: 0n, places: 0 };
const ONE: Decimal = { digits: 1n, places: 0 };

type Job = ReturnType<typeof jobsOf>[number];

/** The unit is the largest in which every amount, and every ceiling times its multiplier, is whole. */
export function recordPlan(plan: Entry, now: number, record: RecordEntry): void {
  const jobs = jobsOf(plan);
  const remaining = decimalAt(plan, 'remaining_minutes');
  const reserve = decimalAt(plan, 'reserve_minutes') ?? ZERO;
  const places = jobs.reduce(
    (most, { ceiling, multiplier }) => Math.max(most, ceiling.places + multiplier.places),
    Math.max(reserve.places, remaining?.places ?? 0),
  );
  if (!isExact(jobs, [reserve, remaining ?? ZERO], places)) {
    plan.fault(
      'The minutes are too large or too fine to add up exactly.',
      `Keep to ${MOST_PLACES} decimal places, a ceiling's and its multiplier's together, and 15 digits in all.`,
    );
    return;
  }

  const [id, provider] = [plan.text('execution_id'), plan.text('provider')];
  const units = (amount: Decimal) => Number(unitsOf(amount, places));
  const state = (relation: Relation, values: (string | number)[], key: string) =>
    record(relation, values, plan.at(key), id);
  state(inputs.meteredPlan, [id, provider], 'execution_id');
  state(inputs.scale, [10 ** places], 'planned_runs');
  state(inputs.capacity, [plan.text('capacity_status')], 'capacity_status');
  state(inputs.snapshot, [requireTime(plan.text('observed_at')), requireTime(plan.text('valid_until'))], 'observed_at');
  record(inputs.asOf, [now], plan.at('valid_until'), '--as-of');
  state(inputs.reserve, [units(reserve)], 'reserve_minutes');
  if (remaining) state(inputs.remaining, [units(remaining)], 'remaining_minutes');
  if (plan.value('paid_overage_available') === true) state(inputs.paidAvailable, [provider], 'paid_overage_available');
  for (const [index, { entry, run, ceiling, count, attempts, multiplier }] of jobs.entries()) {
    record(
      inputs.job,
      [run, index + 1, units(ceiling), count, attempts, Number(multiplier.digits), 10 ** multiplier.places],
      entry,
      run,
    );
  }
}

function jobsOf(plan: Entry) {
  return plan.list('planned_runs').flatMap((run) =>
    run.list('jobs').map((entry) => ({
      entry,
      run: run.text('name'),
      ceiling: decimalAt(entry, 'ceiling_minutes') ?? ZERO,
      count: Number(entry.value('count') ?? 1),
      attempts: Number(entry.value('attempts') ?? 1),
      multiplier: decimalAt(entry, 'billing_multiplier') ?? ONE,
    })),
  );
}

function decimalAt(owner: Entry, key: string): Decimal | undefined {
  const value = owner.value(key);
  return typeof value === 'number' || typeof value === 'string' ? parseDecimal(value) : undefined;
}

/** Whether every number that the rules meet is one that they can hold. */
function isExact(jobs: readonly Job[], amounts: readonly Decimal[], places: number): boolean {
  if (places > MOST_PLACES) return false;
  const costs = jobs.map(
    ({ ceiling, count, attempts, multiplier }) =>
      unitsOf(ceiling, places - multiplier.places) * BigInt(count) * BigInt(attempts) * multiplier.digits,
  );
  const stated = [...amounts, ...jobs.map(({ ceiling }) => ceiling)].map((amount) => unitsOf(amount, places));
  return [...costs, ...stated].reduce((total, each) => total + each) <= Number.MAX_SAFE_INTEGER;
}
