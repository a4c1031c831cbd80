import { ge, input, Integer, lt, not, relation, rules, Text } from '../../shared/language';

// A rate is a whole number of parts of WHOLE.
export const WHOLE = 1e15;

export const target = input('rollup_target', { rate: Integer }, 'the target is {rate}');
export const measured = input(
  'rollup_measured',
  { rate: Integer, lower: Integer, upper: Integer },
  'the share of fixtures at parity is {rate}, with the bounds {lower} and {upper}',
  { absent: 'no fixture was compared' },
);
export const unitLeftOut = input('rollup_left_out', { unit: Text }, '{unit} has no complete run as it is today', {
  absent: 'every unit has a complete run as it is today',
});
export const oracle = input('rollup_oracle', { source: Text, rate: Integer }, '{source} reconciles a share of {rate}');

export const discrepancy = relation('rollup_discrepancy', { name: Text, source: Text }, '{source} disagrees: {name}', {
  absent: 'no oracle disagrees',
});
export const tooSmall = relation('rollup_too_small', {}, 'the sample is too small to tell');
const reached = relation('rollup_reached', {}, 'the lower bound reaches the target', {
  absent: 'the lower bound does not reach the target',
});
const missed = relation('rollup_missed', {}, 'even the upper bound is below the target', {
  absent: 'the target is within reach',
});
const earned = relation('rollup_earned', {}, 'all units together reach the target, and no oracle disagrees', {
  absent: 'parity is not shown',
});
export const result = relation('rollup_result', { result: Text }, 'the rollup is {result}');

export default rules('rollup', ({ Target, Rate, Theirs, Lower, Upper, Source, _ }) => [
  reached().if(target(Target), measured(_, Lower, _), ge(Lower, Target)),
  missed().if(target(Target), measured(_, _, Upper), lt(Upper, Target)),
  tooSmall().if(not(reached()), not(missed())),

  discrepancy('oracle_below_target', Source).if(
    target(Target),
    measured(Rate, _, _),
    oracle(Source, Theirs),
    ge(Rate, Target),
    lt(Theirs, Target),
  ),
  discrepancy('harness_below_target', Source).if(
    target(Target),
    measured(Rate, _, _),
    oracle(Source, Theirs),
    lt(Rate, Target),
    ge(Theirs, Target),
  ),

  // An oracle can set a pass aside, and can't excuse a failure.
  earned().if(reached(), not(unitLeftOut(_)), not(discrepancy(_, _))),
  result('PARITY').if(earned()),
  result('DIVERGED').if(missed()),
  result('UNVERIFIABLE').if(not(earned()), not(missed())),
]);
