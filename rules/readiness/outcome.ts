import { asOf, capacity, job, meteredPlan, paidAvailable, remaining, snapshot } from '../../facts/readiness/relations';
import { finding, ge, Integer, le, lt, not, relation, rules, symbolType, Text } from '../shared/language';
import { obligationStatus } from '../shared/relations';
import { amount, estimate, WHOLE_PLAN } from './minutes';

export const HOLDS = [
  'HOLD_PROVIDER_UNAVAILABLE',
  'HOLD_UNKNOWN',
  'AUTHORITY_REQUIRED_PAID',
  'HOLD_RESERVE',
  'HOLD_INSUFFICIENT',
] as const;
const Outcome = symbolType('PlanOutcome', ['PROCEED', ...HOLDS]);
const OUTCOME = { outcome: Outcome, because: Text };

const allowance = relation('allowance', { units: Integer }, 'a current observation shows {units} units left', {
  absent: 'no current observation shows what is left',
});
const tooLittleLeft = relation(
  'too_little_left',
  { units: Integer },
  'the {units} units left are fewer than the runs and the reserve require',
);
export const outcome = relation('outcome', OUTCOME, 'the outcome is {outcome}: {because}', {
  absent: 'the outcome is not {outcome}',
});
const overdrawn = relation('overdrawn', { plan: Text, ...OUTCOME }, '{plan} gets {outcome}: {because}');
const capacityUnknown = relation('capacity_unknown', { plan: Text, ...OUTCOME }, '{plan} gets {outcome}: {because}');

export default rules('outcome', ({ Remaining, Required, Estimate, Now, From, Until, Outcome, Why, Plan, Run, _ }) => [
  allowance(Remaining).if(
    capacity('observed'),
    remaining(Remaining),
    asOf(Now),
    snapshot(From, Until),
    le(From, Now),
    le(Now, Until),
  ),
  tooLittleLeft(Remaining).if(allowance(Remaining), amount('required', WHOLE_PLAN, Required), lt(Remaining, Required)),

  outcome('HOLD_PROVIDER_UNAVAILABLE', 'the provider is unavailable').if(capacity('unavailable')),
  outcome('HOLD_UNKNOWN', 'the capacity is not known').if(
    meteredPlan(_, _),
    not(capacity('unavailable')),
    not(allowance(_)),
  ),
  outcome('PROCEED', 'what remains covers the runs and the reserve').if(
    allowance(Remaining),
    amount('required', WHOLE_PLAN, Required),
    ge(Remaining, Required),
  ),
  outcome('AUTHORITY_REQUIRED_PAID', 'it needs paid minutes, which a person must authorise and no file can').if(
    tooLittleLeft(_),
    paidAvailable(_),
  ),
  outcome('HOLD_RESERVE', 'the runs would eat into the reserve').if(
    tooLittleLeft(Remaining),
    not(paidAvailable(_)),
    estimate(Estimate),
    ge(Remaining, Estimate),
  ),
  outcome('HOLD_INSUFFICIENT', 'the runs need more than remains').if(
    tooLittleLeft(Remaining),
    not(paidAvailable(_)),
    estimate(Estimate),
    lt(Remaining, Estimate),
  ),

  overdrawn(Plan, Outcome, Why).if(meteredPlan(Plan, _), outcome(Outcome, Why), tooLittleLeft(_)),
  capacityUnknown(Plan, Outcome, Why).if(meteredPlan(Plan, _), outcome(Outcome, Why), not(allowance(_))),
  obligationStatus(Run, 'permitted').if(job({ run: Run }), outcome('PROCEED', _)),
  obligationStatus(Run, 'held').if(job({ run: Run }), not(outcome('PROCEED', _))),
]);

export const overCapacity = finding('over-capacity', {
  subject: 'plan',
  severity: 'blocking',
  refutes: true,
  claim: '{plan} does not fit in the included minutes',
  nextStep: 'plan fewer runs, run them elsewhere, or ask the person who can authorise paid minutes',
  evidence: [{ relation: overdrawn }],
});

export const unknownCapacity = finding('unknown-capacity', {
  subject: 'plan',
  severity: 'blocking',
  claim: 'nothing shows that there is capacity for {plan}',
  nextStep: 'observe the capacity without starting a job, or run the checks elsewhere',
  evidence: [{ relation: capacityUnknown }],
});
