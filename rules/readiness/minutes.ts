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

export default rules('minutes', ({ R, J, U, Ceiling, Copies, Attempts, Factor, Per, Need, Left, Kept, Free, _ }) => [
  // The reader picks the unit so that this division leaves nothing over.
  cost(R, J, times(times(quotient(Ceiling, Per), Factor), times(Copies, Attempts))).if(
    job(R, J, Ceiling, Copies, Attempts, Factor, Per),
  ),
  amount('estimated', R, Need).if(cost(R, _, _), sum(Need, U, cost(R, _, U))),
  estimate(Need).if(meteredPlan(_, _), sum(Need, U, cost(_, _, U))),
  amount('estimated', '', Need).if(estimate(Need)),
  amount('required', '', plus(Need, Kept)).if(estimate(Need), reserve(Kept)),
  usable(minus(Left, Kept)).if(remaining(Left), reserve(Kept), gt(Left, Kept)),
  usable(0).if(remaining(Left), reserve(Kept), le(Left, Kept)),
  amount('paid', '', minus(Need, Free)).if(estimate(Need), usable(Free), gt(Need, Free)),
  amount('paid', '', 0).if(estimate(Need), usable(Free), le(Need, Free)),
  amount('paid', '', 0).if(estimate(_), not(remaining(_))),
]);

// Rules make no text, so 7.05 is spelt in three columns: 7, ".0" and 5. A whole number has no point.
export const decimals = rules(
  'decimals',
  ({ Q, R, U, P, Per, Point, Shift, F, E, EPoint, EFraction, RPoint, RFraction, Paid, PPoint, PFraction, _ }) => [
    ...Array.from({ length: MOST_PLACES }, (_each, zeros) => decimalPoint(`.${'0'.repeat(zeros)}`, 10 ** zeros)),
    ratio(Q, R, U, Per).if(amount(Q, R, U), scale(Per)),
    ratio(Q, R, quotient(U, 10), quotient(Per, 10)).if(ratio(Q, R, U, Per), gt(Per, 1), eq(remainder(U, 10), 0)),
    minutes(Q, R, U, '', 0).if(ratio(Q, R, U, 1)),
    minutes(Q, R, quotient(U, Per), Point, F).if(
      ratio(Q, R, U, Per),
      eq(F, remainder(U, Per)),
      ne(remainder(F, 10), 0),
      decimalPoint(Point, Shift),
      lt(F, quotient(Per, Shift)),
      ge(F, quotient(quotient(Per, Shift), 10)),
    ),
    planMinutes(P, E, EPoint, EFraction, R, RPoint, RFraction, Paid, PPoint, PFraction).if(
      meteredPlan(P, _),
      minutes('estimated', '', E, EPoint, EFraction),
      minutes('required', '', R, RPoint, RFraction),
      minutes('paid', '', Paid, PPoint, PFraction),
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
