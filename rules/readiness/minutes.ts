import { job, meteredPlan, remaining, reserve } from '../../facts/readiness/relations';
import {
  gt,
  Integer,
  le,
  minus,
  not,
  plus,
  quotient,
  relation,
  rules,
  sum,
  symbolType,
  Text,
  times,
} from '../shared/language';

export const Quantity = symbolType('Quantity', ['estimated', 'required', 'paid']);
/** In the place of a run, for an amount that covers every run. */
export const WHOLE_PLAN = '';

const cost = relation('cost', { run: Text, job: Integer, units: Integer }, 'job {job} of {run} may use {units} units');
export const estimate = relation('estimate', { units: Integer }, 'all the jobs together may use {units} units');
export const amount = relation(
  'amount',
  { quantity: Quantity, run: Text, units: Integer },
  'the {quantity} amount[ of {run}] is {units} units',
);
export const usable = relation('usable', { units: Integer }, '{units} units can be used with the reserve kept');

export default rules(
  'minutes',
  ({ Run, Job, Units, Ceiling, Copies, Attempts, Factor, Per, Estimate, Remaining, Reserve, Usable, _ }) => [
    // The reader picks the unit so that this division leaves nothing over.
    cost(Run, Job, times(times(quotient(Ceiling, Per), Factor), times(Copies, Attempts))).if(
      job(Run, Job, Ceiling, Copies, Attempts, Factor, Per),
    ),
    amount('estimated', Run, Estimate).if(cost({ run: Run }), sum(Estimate, Units, cost(Run, _, Units))),
    estimate(Estimate).if(meteredPlan(_, _), sum(Estimate, Units, cost({ units: Units }))),
    amount('estimated', WHOLE_PLAN, Estimate).if(estimate(Estimate)),
    amount('required', WHOLE_PLAN, plus(Estimate, Reserve)).if(estimate(Estimate), reserve(Reserve)),
    usable(minus(Remaining, Reserve)).if(remaining(Remaining), reserve(Reserve), gt(Remaining, Reserve)),
    usable(0).if(remaining(Remaining), reserve(Reserve), le(Remaining, Reserve)),
    amount('paid', WHOLE_PLAN, minus(Estimate, Usable)).if(estimate(Estimate), usable(Usable), gt(Estimate, Usable)),
    amount('paid', WHOLE_PLAN, 0).if(estimate(Estimate), usable(Usable), le(Estimate, Usable)),
    amount('paid', WHOLE_PLAN, 0).if(estimate(_), not(remaining(_))),
  ],
);
