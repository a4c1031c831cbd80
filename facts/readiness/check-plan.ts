import { parseTime, timeProblem } from '../files/parse-time';
import { parseDecimal } from './decimal';
import type { Entry } from './entry';

const SCOPES = ['capacity_billing_scope', 'execution_billing_scope'];
const AUTHORISATIONS = ['paid_overage_authorization', 'consumed_authorization_ids'];
const LONGEST_SNAPSHOT = 60 * 60_000;
const OBSERVE_AGAIN = 'Observe the capacity again, or correct --as-of.';

/** What makes a plan malformed, beyond its schema. */
export function checkPlan(plan: Entry, now: number | undefined): void {
  for (const key of ['provider', 'execution_id', 'evidence_source', ...SCOPES]) plan.faultIfBlank(key);
  const [observedScope, billedScope] = SCOPES.map((key) => plan.text(key));
  if (observedScope && billedScope && observedScope !== billedScope) {
    plan
      .at(SCOPES[1])
      .fault(
        `The runs are billed to ${billedScope}, but the capacity is that of ${observedScope}.`,
        'Observe the scope that is billed.',
      );
  }
  for (const key of AUTHORISATIONS.filter((each) => plan.value(each) !== undefined)) {
    plan.at(key).fault('A file cannot authorise paid use.', `Remove "${key}", and ask the person who can.`);
  }
  if (plan.text('capacity_status') === 'observed' && (plan.value('remaining_minutes') ?? null) === null) {
    plan
      .at('capacity_status')
      .fault(
        'The capacity is observed, but there is no "remaining_minutes".',
        'Give them, or mark the capacity as unknown.',
      );
  }
  checkTimes(plan, now);
  for (const key of ['remaining_minutes', 'reserve_minutes']) checkAmount(plan, key, '0 or more');
  for (const run of plan.list('planned_runs')) {
    run.faultIfBlank('name');
    for (const job of run.list('jobs')) {
      for (const key of ['ceiling_minutes', 'billing_multiplier']) checkAmount(job, key, 'above 0');
    }
  }
}

function checkAmount(owner: Entry, key: string, bound: '0 or more' | 'above 0'): void {
  const value = owner.value(key);
  if (typeof value !== 'number' && typeof value !== 'string') return;
  const amount = parseDecimal(value);
  if (amount && (amount.digits > 0n || bound === '0 or more')) return;
  owner.at(key).fault(`"${key}" must be a number that is ${bound}.`, 'Write it like 12 or 7.5.');
}

function checkTimes(plan: Entry, now = NaN): void {
  const [observed, until, refresh] = ['observed_at', 'valid_until', 'refresh_at'].map((key) => timeAt(plan.at(key)));
  // A time that could not be read is NaN, so no comparison with it adds a second problem.
  if (until < observed || until - observed > LONGEST_SNAPSHOT) {
    plan
      .at('valid_until')
      .fault('"valid_until" is not 0 to 60 minutes after "observed_at".', 'A snapshot holds for an hour at most.');
  }
  if (refresh <= observed)
    plan
      .at('refresh_at')
      .fault('"refresh_at" is not after "observed_at".', 'Give the start of the next billing period.');
  if (now < observed) plan.at('observed_at').fault('The snapshot is later than --as-of.', OBSERVE_AGAIN);
  if (now > until) plan.at('valid_until').fault('The snapshot has expired by --as-of.', OBSERVE_AGAIN);
  if (now >= refresh) plan.at('refresh_at').fault('The allowance has been refreshed by --as-of.', OBSERVE_AGAIN);
}

function timeAt(entry: Entry): number {
  if (typeof entry.value() !== 'string') return NaN;
  const text = entry.text();
  const time = parseTime(text);
  // Elsewhere a bare date is midnight in UTC, which is too loose for a window of an hour.
  if (time !== undefined && /\d:\d|T\d/.test(text)) return time;
  const message = time === undefined ? timeProblem(text).message : `The time ${JSON.stringify(text)} has no zone.`;
  entry.fault(message, 'Write it like 2026-09-10T14:00:00Z.');
  return NaN;
}
