import { MOST_PLACES } from '../../facts/readiness/decimal';
import { job, meteredPlan, remaining, reserve, scale } from '../../facts/readiness/relations';
import {
  eq,
  finding,
  ge,
  gt,
  Integer,
  le,
  lt,
  minus,
  ne,
  not,
  plus,
  quotient,
  relation,
  remainder,
  rules,
  sum,
  symbolType,
  Text,
  times,
} from '../shared/language';

const Quantity = symbolType('Quantity', ['estimated', 'required', 'paid']);
/** In the place of a run, for an amount that covers every run. */
export const WHOLE_PLAN = '';
const AMOUNT = { quantity: Quantity, run: Text };
const TOTALS =
  'minutes: {estimated}[{e_point}{e_fraction}] estimated, {required}[{r_point}{r_fraction}] required with the reserve, {paid}[{p_point}{p_fraction}] paid';

const cost = relation('cost', { run: Text, job: Integer, units: Integer }, 'job {job} of {run} may use {units} units');
export const estimate = relation('estimate', { units: Integer }, 'all the jobs together may use {units} units');
export const amount = relation(
  'amount',
  { ...AMOUNT, units: Integer },
  'the {quantity} amount[ of {run}] is {units} units',
);
export const usable = relation('usable', { units: Integer }, '{units} units can be used with the reserve kept');
const ratio = relation(
  'ratio',
  { ...AMOUNT, units: Integer, per: Integer },
  'the {quantity} minutes[ of {run}] are {units}/{per}',
);
const decimalPoint = relation(
  'decimal_point',
  { point: Text, shift: Integer },
  '"{point}" makes the digits after it {shift} times smaller than "." does',
);
export const minutes = relation(
  'minutes',
  { ...AMOUNT, whole: Integer, point: Text, fraction: Integer },
  '{quantity} minutes[ of {run}]: {whole}[{point}{fraction}]',
);
const planMinutes = relation(
  'plan_minutes',
  {
    plan: Text,
    estimated: Integer,
    e_point: Text,
    e_fraction: Integer,
    required: Integer,
    r_point: Text,
    r_fraction: Integer,
    paid: Integer,
    p_point: Text,
    p_fraction: Integer,
  },
  TOTALS,
);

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

// Rules make no text, so 7.05 is spelt in three columns: 7, ".0" and 5. A whole number has no point.
export const decimals = rules(
  'decimals',
  ({
    Quantity,
    Run,
    Required,
    Units,
    Plan,
    Per,
    Point,
    Shift,
    Fraction,
    Estimated,
    EstimatedPoint,
    EstimatedFraction,
    RequiredPoint,
    RequiredFraction,
    Paid,
    PaidPoint,
    PaidFraction,
    _,
  }) => [
    ...Array.from({ length: MOST_PLACES }, (_each, zeros) => decimalPoint(`.${'0'.repeat(zeros)}`, 10 ** zeros)),
    ratio(Quantity, Run, Units, Per).if(amount(Quantity, Run, Units), scale(Per)),
    ratio(Quantity, Run, quotient(Units, 10), quotient(Per, 10)).if(
      ratio(Quantity, Run, Units, Per),
      gt(Per, 1),
      eq(remainder(Units, 10), 0),
    ),
    minutes(Quantity, Run, Units, '', 0).if(ratio(Quantity, Run, Units, 1)),
    minutes(Quantity, Run, quotient(Units, Per), Point, Fraction).if(
      ratio(Quantity, Run, Units, Per),
      eq(Fraction, remainder(Units, Per)),
      ne(remainder(Fraction, 10), 0),
      decimalPoint(Point, Shift),
      lt(Fraction, quotient(Per, Shift)),
      ge(Fraction, quotient(quotient(Per, Shift), 10)),
    ),
    planMinutes(
      Plan,
      Estimated,
      EstimatedPoint,
      EstimatedFraction,
      Required,
      RequiredPoint,
      RequiredFraction,
      Paid,
      PaidPoint,
      PaidFraction,
    ).if(
      meteredPlan(Plan, _),
      minutes('estimated', '', Estimated, EstimatedPoint, EstimatedFraction),
      minutes('required', '', Required, RequiredPoint, RequiredFraction),
      minutes('paid', '', Paid, PaidPoint, PaidFraction),
    ),
  ],
);

export const meteredMinutes = finding('metered-minutes', {
  subject: 'plan',
  severity: 'note',
  claim: TOTALS,
  nextStep: 'check that the plan lists every trigger, matrix job and retry',
  evidence: [{ relation: planMinutes, reason: 'each job of {plan} counts as ceiling × count × attempts × multiplier' }],
});
