import { result, retryPolicy } from '../../facts/spine/relations';
import { Outcome, Run, Test } from '../../facts/spine/types';
import { gt, Integer, lt, ne, not, relation, rules } from '../shared/language';
import { CASE, THE_CASE } from './case';

const decidingRetry = relation(
  'deciding_retry',
  { run: Run, ...CASE, attempt: Integer },
  `{run} retried ${THE_CASE} as attempt {attempt}, and the last attempt decides`,
);
export const dropped = relation(
  'dropped',
  { run: Run, ...CASE, outcome: Outcome, attempt: Integer },
  `the {outcome} of ${THE_CASE} in {run}, attempt {attempt}, gives way to a later attempt`,
  { absent: 'no later attempt replaces that result of {test} in {run}' },
);
export const observed = relation(
  'observed',
  { run: Run, ...CASE, outcome: Outcome },
  `{run} observed a {outcome} of ${THE_CASE}`,
  { absent: `{run} observed no[ {outcome}] result of ${THE_CASE}` },
);
export const everObserved = relation('ever_observed', { test: Test }, 'some run has a pass or a fail of {test}', {
  absent: 'no run has a pass or a fail of {test}',
});

export default rules('observations', ({ R, T, B, V, Out, Attempt, Later }) => [
  observed(R, T, B, V, Out).if(
    result(R, T, Out, B, V, Attempt),
    ne(Out, 'skip'),
    not(dropped(R, T, B, V, Out, Attempt)),
  ),
  everObserved(T).if(observed({ test: T })),

  // A retry that was skipped shows nothing, so it replaces nothing.
  decidingRetry(R, T, B, V, Attempt).if(
    retryPolicy('last-attempt'),
    result(R, T, Out, B, V, Attempt),
    gt(Attempt, 0),
    ne(Out, 'skip'),
  ),
  dropped(R, T, B, V, Out, Attempt).if(
    result(R, T, Out, B, V, Attempt),
    decidingRetry(R, T, B, V, Later),
    lt(Attempt, Later),
  ),
]);
