import { MOST_PLACES } from '../../facts/readiness/decimal';
import { meteredPlan, scale } from '../../facts/readiness/relations';
import {
  cat,
  eq,
  finding,
  gt,
  Integer,
  min,
  minus,
  power,
  quotient,
  range,
  relation,
  remainder,
  rules,
  strlen,
  substr,
  Text,
  toText,
  type Argument,
} from '../shared/language';
import { amount, Quantity, WHOLE_PLAN } from './minutes';

const TOTALS = 'minutes: {estimated} estimated, {required} required with the reserve, {paid} paid';
const LONGEST_POINT = '.'.padEnd(MOST_PLACES, '0');

/** 7.05 is 7, ".0" and 5. A whole number has no point. */
export const minutes = relation(
  'minutes',
  { quantity: Quantity, run: Text, whole: Integer, point: Text, fraction: Integer },
  '{quantity} minutes[ of {run}]: {whole}[{point}{fraction}]',
);
const total = relation('total_minutes', { quantity: Quantity, minutes: Text }, 'the {quantity} total is {minutes}');
const planMinutes = relation('plan_minutes', { plan: Text, estimated: Text, required: Text, paid: Text }, TOTALS);

const digits = (number: Argument) => strlen(toText(number));

// Text and not floats, as an amount may have 16 digits, which a float can't always hold.
export default rules(
  'decimals',
  ({ Kind, Run, Units, Per, Rest, Zeros, Whole, Point, Fraction, Plan, Estimated, Required, Paid, _ }) => [
    minutes(Kind, Run, quotient(Units, Per), '', 0).if(
      amount(Kind, Run, Units),
      scale(Per),
      eq(remainder(Units, Per), 0),
    ),
    minutes(Kind, Run, quotient(Units, Per), substr(LONGEST_POINT, 0, minus(digits(Per), digits(Rest))), Fraction).if(
      amount(Kind, Run, Units),
      scale(Per),
      eq(Rest, remainder(Units, Per)),
      gt(Rest, 0),
      min(
        Fraction,
        quotient(Rest, power(10, Zeros)),
        eq(Zeros, range(0, MOST_PLACES)),
        eq(remainder(Rest, power(10, Zeros)), 0),
      ),
    ),
    total(Kind, toText(Whole)).if(minutes(Kind, WHOLE_PLAN, Whole, '', _)),
    total(Kind, cat(toText(Whole), Point, toText(Fraction))).if(
      minutes(Kind, WHOLE_PLAN, Whole, Point, Fraction),
      gt(Fraction, 0),
    ),
    planMinutes(Plan, Estimated, Required, Paid).if(
      meteredPlan(Plan, _),
      total('estimated', Estimated),
      total('required', Required),
      total('paid', Paid),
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
